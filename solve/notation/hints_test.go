package notation_test

import (
	"cmp"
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
	return strings.Join(mapped(g.labelled("0", "0", strconv.Itoa), func(_ int, row []string) string {
		return strings.Join(row, " ")
	}), "\n")
}

// Package hint tests the mistakes. These are the answers that none of them prints.
func TestHintsBesideTheMistakes(t *testing.T) {
	hole := func(row, col int) notation.ReadOptions {
		return notation.ReadOptions{Hole: &solve.Square{Row: row, Col: col}}
	}
	exercise, err := notation.ReadProblem(t.Context(), strings.NewReader(
		`{"kind":"tiling","rows":4,"cols":4,"hole":[0,0],"grid":[[0,1,null,null],[1,1,null,null],[null,null,null,`+
			`null],[null,null,null,null]]}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, text string
		options    notation.ReadOptions
		code       notation.HintCode
		cause      bool
	}{
		{"a right tiling of another hole", textbook(8, 0, 1, "", 0).String(), hole(2, 2), "", false},
		{"a typo in an exercise", "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 9", *exercise, "", false},
		{"a typo", "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 9", hole(0, 0), "first-wrong-call", false},
		{"letters", "b b c c\nb a a c\nd # a e\nd d e e", hole(1, 2), "hole-swapped", true},
		{"other numbers", "7 7 3 3\n7 9 9 3\n4 0 9 5\n4 4 5 5", hole(1, 2), "hole-swapped", false},
		{"the hole marked afterwards", "0 2 3 3\n2 # 1 3\n4 1 1 5\n4 4 5 5", hole(1, 1), "hole-off-by-one", true},
		{"k for the side", textbook(4, 1, 1, "", 0).String(), notation.ReadOptions{Rows: 16, Cols: 16}, "side-or-k",
			true},
		{"a side that has no k", textbook(4, 1, 1, "", 0).String(), notation.ReadOptions{Rows: 48, Cols: 48}, "",
			false},
		{"a row too few", "2 4 1 3", notation.ReadOptions{Rows: 5, Cols: 5}, "size-off-by-one", false},
		{"attacks of distant rows", "1 3 2 2 2 2 2 2", notation.ReadOptions{Rows: 8, Cols: 8}, "attack-lines", false},
		{"a count", "57", notation.ReadOptions{Rows: 8, Cols: 8}, "", false},
		{"too large to replay", strings.Repeat("1 3 ", 10), notation.ReadOptions{Rows: 20, Cols: 20}, "attack-lines",
			false},
	} {
		v := verdictOn(t, c.text, c.options)
		got := cmp.Or(v.Hint, &notation.Hint{})
		if v.Valid() || got.Code != c.code || strings.Contains(got.Message, "prints exactly this") != c.cause {
			t.Errorf("%s: got %q, %q", c.name, got.Code, got.Message)
		}
	}
}

func TestAGuessedHoleIsNotStated(t *testing.T) {
	for _, text := range []string{
		"2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 0", "2 2 3 3\n2 0 1 3\n4 1 1 0\n4 4 0 0",
		"2 2 3 3\n2 7 1 3\n4 1 1 5\n4 4 5 8",
	} {
		for _, hole := range []*solve.Square{nil, {}} {
			v := verdictOn(t, text, notation.ReadOptions{Hole: hole})
			if strings.Contains(v.Reading, "hole") || slices.Contains(codesOf(v), solve.WrongHole) {
				t.Errorf("read as %q, with %v:\n%s", v.Reading, codesOf(v), text)
			}
		}
	}
	if v := verdictOn(t, "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 8", notation.ReadOptions{}); !strings.Contains(v.Reading,
		"hole at 2,2") {
		t.Errorf("the only empty square is not the hole in %q", v.Reading)
	}
}

func codesOf(v notation.Verdict) []solve.FaultCode {
	return slices.Compact(mapped(v.Faults, func(_ int, f notation.Fault) solve.FaultCode { return f.Code }))
}

func TestRequirements(t *testing.T) {
	right := textbook(8, 2, 2, "", 0)
	relabelled := func(label func(int) string) string {
		return strings.Join(mapped(right.labelled("#", "", label), func(_ int, row []string) string {
			return strings.Join(row, " ")
		}), "\n")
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
		{relabelled(func(id int) string {
			return strconv.Itoa(50 - id)
		}), notation.RequireOrder, false, notation.OtherOrder},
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
	if v := verdictOn(t, strings.Join(lines, "\n"),
		notation.ReadOptions{Require: notation.RequireOrder, All: true}); !v.Valid() {
		t.Errorf("got %s", v.Faults[0].Message)
	}
}

func TestTheTellingFaultsComeFirst(t *testing.T) {
	v := verdictOn(t, strings.Repeat("1 2 3 4 5 6\n", 400)+"Total: 83",
		notation.ReadOptions{Rows: 6, Cols: 6, All: true})
	if want := []solve.FaultCode{notation.WrongCount, notation.MissingSolution, solve.Attack}; !slices.Equal(codesOf(v),
		want) || !v.More {
		t.Errorf("got %v", codesOf(v))
	}
}

func TestAMessageAgreesWithTheFile(t *testing.T) {
	for _, f := range verdictOn(t, "2 2 3 3\n2 1 0 3\n4 1 1 5\n3 4 5 5", notation.ReadOptions{}).Faults {
		if f.Squares[0] == (solve.Square{Row: 3}) && !strings.Contains(f.Message, "4 squares labelled 3") {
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
	start, _ := notation.ReadProblem(t.Context(),
		strings.NewReader(`{"kind":"tiling","rows":2,"cols":3,"grid":[[1,1,null],[1,null,null]]}`), nil)
	answers, _ := notation.Read(t.Context(), strings.NewReader("1 2 2\n1 1 2"), start)
	if right, err := answers.RightTiling(t.Context(), answers.Tilings()[0]); err != nil ||
		right.Tromino(1) != start.Start.Tromino(1) {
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
