package notation

import (
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func explainedLines(t *testing.T, text string) []string {
	t.Helper()
	_, e, _ := Explain(t.Context(), strings.NewReader(lines(text)), nil)
	return e.Lines(solve.English)
}

func TestEachLineIsExplained(t *testing.T) {
	for text, roles := range map[string]string{
		"4¶2 3¶¶" + fourByFour + "Done":                 "remark input layout answer answer answer answer remark",
		"n = 4¶Trying: 1 1 1 1¶2 4 1 3¶Total: 2":        "input log answer count",
		"2 4 1 3¶Result¶7 7 7 7 7 7 7 7 7":              "answer remark not",
		`{"version":1,"kind":"queens","n":4,"count":2}`: "answer",
	} {
		got, want := explainedLines(t, text), strings.Fields(roles)
		if len(got) != len(want) {
			t.Fatalf("got %q", got)
		}
		for i, line := range got {
			if _, part, _ := strings.Cut(line, "← "); !strings.HasPrefix(part, want[i]) {
				t.Errorf("got %q; want the part %q", line, want[i])
			}
		}
	}
}

func TestALongRunIsShortened(t *testing.T) {
	got := explainedLines(t, strings.Repeat("2 4 1 3¶", 500)+"Done")
	if len(got) != 19 || !strings.HasPrefix(got[16], "17–499") || !strings.Contains(got[18], "501") {
		t.Errorf("got %q", got)
	}
}

func TestAdviceIsNotWhatWasGiven(t *testing.T) {
	for _, as := range []Form{Grid, Shapes, Tiles, Queens, Columns} {
		_, _, err := check(t, "7 8 9¶Segmentation fault", &ReadOptions{As: as})
		if err != nil && strings.Contains(err.Error(), "give ReadOptions.As") {
			t.Errorf("%s: %v", as, err)
		}
	}
}

func TestStepsGiveTheOrder(t *testing.T) {
	a, _, err := check(t,
		"0 0 0 0¶0 0 x 0¶0 0 0 e¶0 0 e e¶¶0 0 c c¶0 0 x c¶0 0 0 e¶0 0 e e¶¶b b c c¶b a x c¶d a a e¶d d e e", nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := written(t, a, List); !strings.HasPrefix(got, "4 4 1\n1 4 3\n") {
		t.Errorf("got\n%s", got)
	}
	a, v, err := check(t, "Q...¶....¶....¶....¶¶.Q..¶....¶....¶....¶¶.Q..¶...Q¶....¶....¶¶.Q..¶...Q¶Q...¶....¶¶"+
		strings.ReplaceAll(fourQueens, " ", ""), nil)
	if err != nil || !v.Valid() || len(a.Positions()) != 5 || len(a.Placements()) != 1 {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestEachPartSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"Found 2 solutions in 3 ms, 4 ms¶2 4 1 3": "count (its words say so); remark (a time)",
		"Case 1¶" + fourByFour:                    "remark (a tiling is judged by its squares alone)",
		"4¶" + fourByFour:                         "remark (a tiling is judged by its squares alone)",
		"Board¶" + fourByFour:                     "remark (words without a number)",
		"+--+¶" + fourByFour:                      "layout (a rule, a frame, a bracket, or a part of a row above)",
		"4 2¶5 10":                                "count (table of counts)",
		"[[2, 4, 1, 3], [3, 1, 4, 2]]":            "answer (4×4 column list, a queen for each row)",
		"9 7 9 7 9 7 9¶Board¶" + fourByFour:       "not read (no rule accounts for it)",
	} {
		if _, got, _ := strings.Cut(explainedLines(t, text)[0], "← "); got != want {
			t.Errorf("%q: got %q; want %q", text, got, want)
		}
	}
	if got := explainedLines(t, "2 2 3 3¶+--+¶2 1 0 3¶+--+¶4 1 1 5¶+--+¶4 4 5 5"); !strings.Contains(got[1],
		"← layout") {
		t.Errorf("got %q", got)
	}
}

func TestAnErrorGivesOnlyAdviceThatHelps(t *testing.T) {
	for _, c := range []struct{ flags, text, says, never string }{
		{"", "1 1 1¶Crash", "tiles", "leave out"},
		{"", "7 8 9¶Crash", "not clearly", "anyway"},
		{"all", "1 1 1¶Crash", "not clearly", "tiles"},
		{"", "9 7 1 8 8 1 7 30¶Crash", "not clearly", "tiles"},
		{"as=grid", "7 8 9¶Crash", "cannot be read as grid", "plainly"},
		{"", fourByFour + "¶7 8 9 7 8 9 7", "not a whole answer", "unexplained"},
		{"", fourByFour + "¶7¶7¶9¶7", "unexplained numbers", "whole answer"},
		{"", "Solution 5 2 4 1 3", "Rows", ".As"},
		{"", "[2, 4, 1, 3, 0, 0, 0, 0]", "say which", "plainly"},
		{"", "2 4 1 3 0 0 0 0", "unused entries", "say which"},
		{"size=2x2", "[2, 4, 1, 3, 0, 0, 0, 0]", "unused entries", "say which"},
		{"", "0 0¶0 x", "tile 0", "touch"},
		{"", "??? 92", "PowerShell", "columns"},
		{"", "? ? ? 92", "PowerShell", "columns"},
		{"size=4x5", "92", "give the problem", "columns"},
	} {
		o, _ := optionsOf(c.flags)
		_, _, err := check(t, c.text, &o)
		if err == nil || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), c.never) {
			t.Errorf("%.40q: got %v; want %q without %q", c.text, err, c.says, c.never)
		}
	}
}

func TestPartsLineUpRoundJSON(t *testing.T) {
	const object = `{"version":1,"kind":"queens","n":4,"count":2}`
	got := explainedLines(t, "结果¶"+object+"¶¶"+object+"¶Done")
	for i, want := range []string{"结果  ← remark", "}  ← answer", ":       ← layout", "}  ← answer", "Done  ← remark"} {
		if !strings.Contains(got[i], want) {
			t.Errorf("got %q; want %q", got[i], want)
		}
	}
}
