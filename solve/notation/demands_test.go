package notation

import (
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestABoardWithNoHole(t *testing.T) {
	board, _ := solve.NewBoard(4, 4)
	start, _ := solve.TilingSoFar(board, nil)
	for _, text := range []string{fourByFour, fourTiles} {
		a, v, err := check(t, text, &ReadOptions{NoHole: true})
		if err != nil || len(v.Faults) != 1 || v.Faults[0].Code != solve.WrongHole || v.Hint != nil {
			t.Fatalf("got %v, %v", v, err)
		}
		if _, err := a.RightTiling(t.Context(), a.Tilings()[0]); err == nil {
			t.Error("4×4 has no tiling without a hole, but one was given")
		}
	}
	wantValid(t, &ReadOptions{Start: start}, Text, fourByFour, map[string]string{
		"a blank board leaves the hole open": fourByFour,
	})
	wantValid(t, &ReadOptions{NoHole: true}, Text, "1 1 2¶1 2 2¶", map[string]string{"2×3": "a a b¶a b b"})
	wantValid(t, &ReadOptions{Start: start, Hole: &solve.Square{Row: 1, Col: 2}}, Text, fourByFour,
		map[string]string{"a hole given beside the problem": fourByFour})
	for _, o := range []*ReadOptions{{NoHole: true}, {NoHole: true, Hole: &solve.Square{}}, {NoHole: true, All: true}} {
		if _, _, err := check(t, fourQueens, o); err == nil || !strings.Contains(err.Error(), "NoHole") {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

func TestNoDemandIsPassedOver(t *testing.T) {
	for _, c := range []struct {
		text    string
		options ReadOptions
		valid   bool
	}{
		{"92", ReadOptions{Rows: 8, Cols: 8, Require: RequireOrder}, false},
		{"n solutions¶3 0¶4 2¶5 10", ReadOptions{Require: RequireOrder}, false},
		{`{"version":1,"kind":"queens","n":4,"count":2}`, ReadOptions{Require: RequireOrder}, false},
		{"92", ReadOptions{Rows: 8, Cols: 8, Require: RequireMethod}, false},
		{"92", ReadOptions{Rows: 8, Cols: 8, All: true}, false},
		{"92", ReadOptions{Rows: 8, Cols: 8, NoHole: true}, false},
		{"2 4 1 3¶n=5: 10 solutions", ReadOptions{Rows: 4, Cols: 4, As: Count}, false},
		{"92", ReadOptions{Rows: 8, Cols: 8, As: Columns}, false},
		{"15", ReadOptions{As: Queens}, false},
		{"No solution", ReadOptions{Rows: 3, Cols: 3, Require: RequireOrder}, true},
		{"2 4 1 3¶Total: 2", ReadOptions{Rows: 4, Cols: 4, Require: RequireOrder}, true},
	} {
		if _, v, err := check(t, c.text, &c.options); (err == nil && v.Valid()) != c.valid {
			t.Errorf("%q with %+v: got %v, %v", c.text, c.options, v, err)
		}
	}
}
