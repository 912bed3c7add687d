package notation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
)

// optionsOf parses such as "size=4x4 hole=2,3 as=grid double all". The word "board" asks for ReadBoard.
// A last word "roles" asks for the role of each line, and "written" for the answers as we write them.
func optionsOf(flags string) (o ReadOptions, board *BoardOptions) {
	pair := func(text, between string) (int, int) {
		first, second, _ := strings.Cut(text, between)
		a, _ := strconv.Atoi(first)
		b, _ := strconv.Atoi(second)
		return a, b
	}
	for flag := range strings.FieldsSeq(flags) {
		switch name, value, _ := strings.Cut(flag, "="); name {
		case "size":
			o.Rows, o.Cols = pair(value, "x")
		case "hole":
			row, col := pair(value, ",")
			o.Hole = &solve.Square{Row: row - 1, Col: col - 1}
		case "block":
			row, col := pair(value, ",")
			o.Puzzle, _ = solve.NewPuzzle(o.Rows, &solve.PuzzleOptions{
				Blocked: []solve.Square{{Row: row - 1, Col: col - 1}},
			})
		case "as":
			o.As = Form(value)
		case "double":
			o.Double = true
		case "all":
			o.All = true
		case "board":
			board = &BoardOptions{N: o.Rows, BlockedSymbol: value}
		}
	}
	return o, board
}

// roles names the rule that accounts for each line, and the option that an error points to.
func roles(ctx context.Context, text string, o *ReadOptions) string {
	_, explanation, err := Explain(ctx, strings.NewReader(text), o)
	var names []string
	for _, line := range cmp.Or(explanation, &Explanation{}).lines {
		names = append(names, strings.Join(slice.Map(line.parts, func(p classify.Part) string { return p.Rule }), "+"))
	}
	if e, ok := errors.AsType[*Error](err); ok {
		names = append(names, "refused", e.Option)
	}
	return strings.TrimSpace(strings.Join(names, " "))
}

// summary tells what is made of a text, in terms that no change of wording touches.
func summary(ctx context.Context, flags, text string) string {
	refused := func(err error) string {
		if e, ok := errors.AsType[*Error](err); ok {
			return fmt.Sprintf("refused @%d", e.Line)
		}
		return err.Error()
	}
	o, board := optionsOf(flags)
	if board != nil {
		n, blocked, err := ReadBoard(ctx, strings.NewReader(text), board)
		if err != nil {
			return refused(err)
		}
		return fmt.Sprintf("board of %d, %d blocked", n, len(blocked))
	}
	if strings.HasSuffix(flags, "roles") {
		return roles(ctx, text, &o)
	}
	a, err := Read(ctx, strings.NewReader(text), &o)
	if err != nil {
		return refused(err)
	}
	if strings.HasSuffix(flags, "written") {
		var out strings.Builder
		if err := a.Write(&out, nil); err != nil {
			return "unwritable"
		}
		return strings.ReplaceAll(out.String(), "\n", "¶")
	}
	v, err := a.Check(ctx)
	if err != nil {
		return refused(err)
	}
	parts := []string{"valid"}
	if !v.Valid() {
		parts[0] = string(v.Faults[0].Code)
	}
	for _, e := range a.entries {
		parts = append(parts, fmt.Sprintf("%s %dx%d @%d-%d", e.form, e.size().Rows, e.size().Cols, e.lines.First,
			e.lines.Last))
	}
	for _, t := range a.totals {
		parts = append(parts, fmt.Sprintf("count %s for %d @%d", t.Value, t.puzzle.N(), t.Line))
	}
	return strings.Join(slices.Compact(parts), ", ")
}

func TestTheCasesThatEachConditionDecides(t *testing.T) {
	data, err := os.ReadFile("testdata/clauses.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		function, flags, want := fields[0], fields[1], fields[3]
		text, err := strconv.Unquote(fields[2])
		if err != nil {
			t.Fatal(line, err)
		}
		if got := summary(t.Context(), flags, lines(text)); got != want {
			t.Errorf("%s: %q with %q\n got %s\nwant %s", function, text, flags, got, want)
		}
	}
}
