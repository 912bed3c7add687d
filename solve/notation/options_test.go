package notation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestOptionsThatDisagree(t *testing.T) {
	board, _ := solve.NewBoard(4, 4, solve.Square{})
	start, _ := solve.TilingSoFar(board, nil)
	open, _ := solve.NewPuzzle(4, nil)
	for i, c := range []struct {
		options ReadOptions
		agree   bool
	}{
		{ReadOptions{Cols: 4}, false},
		{ReadOptions{Unfinished: true, All: true}, false},
		{ReadOptions{Unfinished: true, Require: RequireOrder}, false},
		{ReadOptions{Require: RequireMethod, Rows: 4, Cols: 8}, false},
		{ReadOptions{Require: RequireMethod, Rows: 6, Cols: 6}, false},
		{ReadOptions{Start: &solve.Tiling{}}, false},
		{ReadOptions{Start: start, NoHole: true}, false},
		{ReadOptions{Start: start, Hole: &solve.Square{Row: 1}}, false},
		{ReadOptions{Start: start, Hole: &solve.Square{}}, true},
		{ReadOptions{Start: start, Rows: 4, Cols: 4}, true},
		{ReadOptions{Puzzle: open, NoneBlocked: true}, true},
	} {
		if err := c.options.Check(); (err == nil) != c.agree {
			t.Errorf("case %d: got %v", i, err)
		}
	}
}

func TestOptionsSetTheQueensProblem(t *testing.T) {
	open, _ := solve.NewPuzzle(4, nil)
	double, _ := solve.NewPuzzle(4, &solve.PuzzleOptions{Double: true})
	corner := &Given{[]solve.Queen{{}}}
	const blocking, echo = "# Q . .¶. . . Q¶Q . . .¶. . Q .¶", "1 0 1 1¶1 1 1 1¶1 1 1 1¶1 1 1 1¶¶"
	for i, c := range []struct {
		text    string
		options ReadOptions
		blocked bool // the reading speaks of blocked squares
		valid   bool
	}{
		{blocking, ReadOptions{NoneBlocked: true}, false, true},
		{blocking, ReadOptions{Puzzle: open}, false, true},
		{echo + fourQueens, ReadOptions{}, true, false},
		{echo + fourQueens, ReadOptions{NoneBlocked: true}, false, true},
		{fourQueens, ReadOptions{Puzzle: double}, false, false},
		{fourQueens, ReadOptions{Puzzle: open, Double: true}, false, false},
		{fourQueens, ReadOptions{Given: corner}, false, false},
		{fourQueens, ReadOptions{Given: corner, Puzzle: open}, false, false},
	} {
		_, v, err := check(t, c.text, &c.options)
		if err != nil || v.Valid() != c.valid || strings.Contains(v.Reading, "blocked") != c.blocked {
			t.Errorf("case %d: got %v, %v", i, v, err)
		}
	}
}

func TestWhatIsWrongWithJSON(t *testing.T) {
	for fields, says := range map[string]string{
		`"blocked":[[0,null]],"count":2`:                      "[row, column]",
		`"solutions":[{"queens":7}]`:                          "array of whole numbers",
		`"solutions":[{"queens":[1,3,0,"x"]}]`:                "array of whole numbers",
		`"solutions":[{"queens":[]}]`:                         "4 columns",
		`"solutions":[{"queens":[1,3,0,2],"white":[1]}]`:      "4 columns",
		`"count":"two"`:                                       "wrong type",
		`¶"count":two`:                                        "line 2 is not JSON",
		`"solutions":[{"queens":[1,3,0,2]}]}¶Total: 3 {"x":1`: "other text follows",
	} {
		_, _, err := check(t, fmt.Sprintf(`{"version":1,"kind":"queens","n":4,%s}`, fields), nil)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v; want %q", fields, err, says)
		}
	}
	if _, v, err := check(t, `{"version":1,"kind":"queens","n":3,"solutions":[]}`, nil); err != nil || !v.Valid() {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestAProblemInJSON(t *testing.T) {
	const bare = `{"version":1,"kind":"tiling","rows":2,"cols":2,"hole":[0,0],"grid":[[0,null],[null,null]]}`
	for text, isProblem := range map[string]bool{
		bare: true, bare + bare: false,
		`{"version":1,"kind":"tiling","rows":1,"cols":1,"hole":[0,0],"grid":[[0]]}`:          true,
		`{"version":1,"kind":"queens","n":2,"count":0,"solutions":[{"queens":[null,null]}]}`: false,
	} {
		if _, err := ReadProblem(t.Context(), strings.NewReader(text), &BoardOptions{N: 2}); (err == nil) != isProblem {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
