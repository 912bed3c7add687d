package notation

import (
	"errors"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestErrorsGiveTheirKindOptionLineAndLimit(t *testing.T) {
	read := func(text string, o *ReadOptions) error {
		_, _, err := check(t, text, o)
		return err
	}
	board := func(text string) error {
		_, _, err := ReadBoard(t.Context(), strings.NewReader(lines(text)), nil)
		return err
	}
	for i, c := range []struct {
		err  error
		want Error
	}{
		{read("2 2 3 3¶2 1 0¶4 1 1 5¶4 4 5 5", nil), Error{Kind: Unreadable, Line: 2}},
		{read("¶92", nil), Error{Kind: Ambiguous, Option: "ReadOptions.Rows", Line: 2}},
		{read(fourQueens, &ReadOptions{Encoding: "morse"}), Error{Kind: BadOption, Option: "ReadOptions.Encoding"}},
		{read(fourQueens, &ReadOptions{Rows: 5000, Cols: 5000}), Error{Kind: OverLimit, Limit: solve.MaxSide}},
		{read("1", &ReadOptions{Rows: 21, Cols: 21}), Error{Kind: OverLimit, Limit: solve.MaxCount}},
		{board("*.¶.."), Error{Kind: Ambiguous, Option: "BoardOptions.BlockedSymbol"}},
		{board("5000¶1 1"), Error{Kind: OverLimit, Line: 1, Limit: solve.MaxQueens}},
	} {
		e, ok := errors.AsType[*Error](c.err)
		if !ok || e.Kind != c.want.Kind || e.Option != c.want.Option || e.Line != c.want.Line ||
			e.Limit != c.want.Limit {
			t.Errorf("case %d: %v: %#v", i, c.err, e)
		}
	}
}

func TestAVerdictInChinese(t *testing.T) {
	_, v, err := check(t, "2 4 1 4", &ReadOptions{Base: solve.FromZero})
	var out strings.Builder
	v.File = "a"
	if err = errors.Join(err, WriteVerdict(&out, v.In(solve.Chinese), nil)); err != nil ||
		out.String() != "a: 1 处错误\n  attack: (1, 3) 和 (3, 3) 处的皇后在同一列上，互相攻击\n" {
		t.Errorf("%v\n%s", err, &out)
	}
	if !strings.Contains(v.Faults[0].Message, "attack each other") {
		t.Errorf("the verdict itself has changed: %v", v)
	}
}
