package notation_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func verdictOn(t *testing.T, text string, o notation.ReadOptions) notation.Verdict {
	t.Helper()
	answers, err := notation.Read(t.Context(), strings.NewReader(text), &o)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	v, err := answers.Check(t.Context())
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return v
}

func (g grid) String() string {
	return strings.Join(mapped(g.labelled("0", "0", strconv.Itoa), func(_ int, row []string) string { return strings.Join(row, " ") }), "\n")
}

func wantHint(t *testing.T, name string, v notation.Verdict, code, says string) {
	t.Helper()
	if v.Hint == nil || string(v.Hint.Code) != code || !strings.Contains(v.Hint.Message, says) {
		t.Errorf("%s: got %+v; want %s, saying %q", name, v.Hint, code, says)
	} else {
		t.Logf("%s: %s", name, v.Hint.Message)
	}
}

func TestHintsOnTheTextbooksProgram(t *testing.T) {
	o := notation.ReadOptions{Rows: 8, Cols: 8, Hole: &solve.Square{Row: 5, Col: 6}}
	for bug, says := range map[string]string{
		"stops early":          "stop too soon",
		"square not written":   "branch for the top-right quadrant",
		"centres not written":  "is the tile written",
		"wrong offset":         "branch for the top-right quadrant",
		"wrong special square": "top-right quadrant",
		"call left out":        "call for the top-right quadrant",
	} {
		wantHint(t, bug, verdictOn(t, textbook(8, 5, 6, bug, 1).String(), o), "first-wrong-call", says)
	}
	wantHint(t, "test never holds", verdictOn(t, textbook(8, 5, 6, "test never holds", 3).String(), o), "first-wrong-call", "test for a special square in the bottom-right")
	wantHint(t, "shared counter", verdictOn(t, textbook(8, 5, 6, "shared counter", 0).String(), o), "ids-reused", "local variable")
	wantHint(t, "swapped", verdictOn(t, textbook(8, 6, 5, "", 0).String(), o), "hole-swapped", "7,6")
	wantHint(t, "from 1", verdictOn(t, textbook(8, 6, 7, "", 0).String(), o), "hole-off-by-one", "past")
	wantHint(t, "k", verdictOn(t, textbook(4, 1, 1, "", 0).String(), notation.ReadOptions{Rows: 16, Cols: 16}), "side-or-k", "16")
	marked := textbook(8, 4, 5, "", 0)
	marked[5][6] = 0
	wantHint(t, "marked over", verdictOn(t, strings.Replace(marked.String(), " 0 ", " . ", 1), o), "hole-off-by-one", "before")
}

// A wrong call is named for any one square that is changed, and nothing grander is claimed.
func TestOneChangedSquareHasAWrongCall(t *testing.T) {
	o := notation.ReadOptions{Rows: 8, Cols: 8, Hole: &solve.Square{Row: 2, Col: 5}}
	for square := range 64 {
		g := textbook(8, 2, 5, "", 0)
		if id := &g[square/8][square%8]; *id > 0 {
			*id = *id%21 + 1
			if v := verdictOn(t, g.String(), o); v.Hint == nil || v.Hint.Code != "first-wrong-call" {
				t.Errorf("got %+v for\n%s", v.Hint, g)
			}
		}
	}
}

// search lists what backtracking finds when attacks is its test of two queens.
func search(n int, start []int, attacks func(row, col, r, c int) bool) (lines []string) {
	if len(start) == n {
		return []string{strings.Join(spelt(start, 1), " ")}
	}
	for col := range n {
		safe := true
		for r, c := range start {
			safe = safe && !attacks(len(start), col, r, c)
		}
		if safe {
			lines = append(lines, search(n, append(start, col), attacks)...)
		}
	}
	return lines
}

func rightTest(row, col, r, c int) bool { return col == c || row-r == col-c || row-r == c-col }

func TestHintsOnQueens(t *testing.T) {
	for code, attacks := range map[string]func(row, col, r, c int) bool{
		"one-diagonal":           func(row, col, r, c int) bool { return col == c || row-r == col-c },
		"diagonals-unchecked":    func(_, col, _, c int) bool { return col == c },
		"columns-unchecked":      func(row, col, r, c int) bool { return row-r == col-c || row-r == c-col },
		"first-row-unchecked":    func(row, col, r, c int) bool { return r > 0 && rightTest(row, col, r, c) },
		"previous-row-unchecked": func(row, col, r, c int) bool { return r < row-1 && rightTest(row, col, r, c) },
		"previous-row-only":      func(row, col, r, c int) bool { return r == row-1 && rightTest(row, col, r, c) },
	} {
		wantHint(t, code, verdictOn(t, strings.Join(search(5, nil, attacks), "\n"), notation.ReadOptions{Rows: 5, Cols: 5}), code, "")
	}
	eight, all := notation.ReadOptions{Rows: 8, Cols: 8, All: true}, search(8, nil, rightTest)
	wantHint(t, "half", verdictOn(t, strings.Join(all[:46], "\n"), eight), "mirrors-missed", "half")
	wantHint(t, "last column", verdictOn(t, strings.Join(all[:88], "\n"), eight), "square-skipped", "1,8")
	wantHint(t, "aliased", verdictOn(t, strings.Repeat(all[0]+"\n", 92), eight), "not-copied", "92")
	wantHint(t, "plus one", verdictOn(t, "2 6 9 7 4 8 3 5", eight), "columns-off-by-one", "")
}

func TestHintsOnCounts(t *testing.T) {
	oneDiagonal := len(search(8, nil, func(row, col, r, c int) bool { return col == c || row-r == col-c }))
	for count, code := range map[int]string{
		46: "mirrors-missed", 12: "mirrors-missed", 184: "counted-twice", 1: "stops-at-first", 93: "count-off-by-one",
		oneDiagonal: "one-diagonal", 40320: "diagonals-unchecked", 352: "size-off-by-one",
	} {
		wantHint(t, code, verdictOn(t, fmt.Sprint("Total: ", count), notation.ReadOptions{Rows: 8, Cols: 8}), code, "")
	}
	for count, code := range map[int]string{20: "colors-not-exchanged", 10: "one-color", 100: "colors-share"} {
		wantHint(t, code, verdictOn(t, fmt.Sprint(count), notation.ReadOptions{Rows: 5, Cols: 5, Double: true}), code, "")
	}
	if v := verdictOn(t, "57", notation.ReadOptions{Rows: 8, Cols: 8}); v.Hint != nil {
		t.Errorf("a count that fits no bug has the hint %+v", v.Hint)
	}
}

func codesOf(v notation.Verdict) []solve.FaultCode {
	return slices.Compact(mapped(v.Faults, func(_ int, f notation.Fault) solve.FaultCode { return f.Code }))
}

func TestRequirements(t *testing.T) {
	right := textbook(8, 2, 2, "", 0)
	relabelled := func(label func(int) string) string {
		return strings.Join(mapped(right.labelled("#", "", label), func(_ int, row []string) string { return strings.Join(row, " ") }), "\n")
	}
	const bySearch = "1 1 2 2 3 3\n1 4 2 5 5 3\n4 4 6 6 5 7\n8 8 6 9 7 7\n8 10 11 9 9 12\n10 10 11 11 12 12"
	for _, c := range []struct {
		text    string
		require notation.Requirement
		double  bool
		want    solve.FaultCode
	}{
		{relabelled(func(id int) string { return strconv.Itoa(id + 9) }), notation.RequireOrder, false, ""},
		{relabelled(func(id int) string { return string(rune('A' + id - 1)) }), notation.RequireOrder, false, ""},
		{relabelled(func(id int) string { return "T" + strconv.Itoa(id) }), notation.RequireOrder, false, ""},
		{relabelled(func(id int) string { return strconv.Itoa(50 - id) }), notation.RequireMethod, false, ""},
		{relabelled(func(id int) string { return strconv.Itoa(50 - id) }), notation.RequireOrder, false, notation.OtherOrder},
		{bySearch, notation.RequireMethod, false, notation.OtherMethod},
		{"2 4 6 1 3 5\n3 6 2 5 1 4", notation.RequireOrder, false, ""},
		{"2 4 6 1 3 5\n4 1 5 2 6 3", notation.RequireOrder, false, notation.OtherOrder},
		{"2 4 1 3 / 3 1 4 2", notation.RequireOrder, true, ""},
		{"3 1 4 2 / 2 4 1 3", notation.RequireOrder, true, notation.OtherOrder},
	} {
		v := verdictOn(t, c.text, notation.ReadOptions{Require: c.require, Double: c.double})
		if v.Valid() != (c.want == "") || !v.Valid() && v.Faults[0].Code != c.want {
			t.Errorf("got %v; want %q for\n%s", codesOf(v), c.want, c.text)
		}
	}
}

func TestEitherSearchOfTwoColoursIsInOrder(t *testing.T) {
	var lines []string
	all := allSolutions(7, nil)
	for _, white := range all {
		for _, black := range all {
			shared := false
			for row := range white {
				shared = shared || white[row] == black[row]
			}
			if !shared {
				lines = append(lines, strings.Join(spelt(white, 1), " ")+" / "+strings.Join(spelt(black, 1), " "))
			}
		}
	}
	if v := verdictOn(t, strings.Join(lines, "\n"), notation.ReadOptions{Require: notation.RequireOrder, All: true}); !v.Valid() {
		t.Errorf("got %s", v.Faults[0].Message)
	}
}

func TestTheTellingFaultsComeFirst(t *testing.T) {
	v := verdictOn(t, strings.Repeat("1 2 3 4 5 6\n", 400)+"Total: 83", notation.ReadOptions{Rows: 6, Cols: 6, All: true})
	if want := []solve.FaultCode{notation.WrongCount, notation.MissingSolution, solve.Attack}; !slices.Equal(codesOf(v), want) || !v.More {
		t.Errorf("got %v", codesOf(v))
	}
}

func TestAMessageAgreesWithTheFile(t *testing.T) {
	for _, f := range verdictOn(t, "2 2 3 3\n2 1 0 3\n4 1 1 5\n3 4 5 5", notation.ReadOptions{}).Faults {
		if f.Squares[0] == (solve.Square{Row: 3}) && !strings.Contains(f.Message, "3 stands on 4 squares") {
			t.Errorf("got %q", f.Message)
		}
	}
}

func TestAProblemGivesItsPieces(t *testing.T) {
	for problem, answers := range map[string]map[string]solve.FaultCode{
		`{"version":1,"kind":"queens","n":4,"blocked":[[3,3]],"solutions":[{"queens":[1,null,null,null]}]}`: {
			"2 4 1 3": "", "3 1 4 2": solve.MissingQueen,
		},
		`{"version":1,"kind":"tiling","rows":2,"cols":3,"hole":null,"grid":[[1,1,null],[1,null,null]]}`: {
			"1 1 2\n1 2 2": "", "1 2 2\n1 1 2": notation.MissingTile,
		},
	} {
		o, err := notation.ReadProblem(t.Context(), strings.NewReader(problem), nil)
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range answers {
			if v := verdictOn(t, text, *o); v.Valid() != (want == "") || !v.Valid() && v.Faults[0].Code != want {
				t.Errorf("%q: got %v; want %q", text, codesOf(v), want)
			}
		}
	}
	start, _ := notation.ReadProblem(t.Context(), strings.NewReader(`{"kind":"tiling","rows":2,"cols":3,"grid":[[1,1,null],[1,null,null]]}`), nil)
	answers, _ := notation.Read(t.Context(), strings.NewReader("1 2 2\n1 1 2"), start)
	if right, err := answers.RightTiling(t.Context(), answers.Tilings()[0]); err != nil || right.Tromino(1) != start.Start.Tromino(1) {
		t.Errorf("the right answer lacks the given tile: %v", err)
	}
	whole := `{"version":1,"kind":"queens","n":4,"solutions":[{"queens":[1,3,0,2]}]}`
	if _, err := notation.ReadProblem(t.Context(), strings.NewReader(whole), nil); err == nil {
		t.Error("a solution is taken for a problem")
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	var out strings.Builder
	o := &notation.WriteOptions{Format: notation.CSV}
	if err := notation.WriteVerdictHeader(&out, o); err != nil {
		t.Fatal(err)
	}
	if err := notation.WriteVerdict(&out, notation.Verdict{File: "=A1,乙", Error: " @x"}, o); err != nil {
		t.Fatal(err)
	}
	if want := "\ufefffile,verdict,kind,size,faults,hint\r\n\"'=A1,乙\",unreadable,,,,' @x\r\n"; out.String() != want {
		t.Errorf("got %q", out.String())
	}
}
