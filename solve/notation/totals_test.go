package notation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// threeOfFour lacks the solution 5 3 1 6 4 2 of 6 queens.
const threeOfFour = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n"

func verdictOfText(t *testing.T, text string, o notation.ReadOptions) notation.Verdict {
	t.Helper()
	answers, err := notation.Read(t.Context(), strings.NewReader(text), &o)
	if err != nil {
		t.Fatal(text, err)
	}
	verdict, err := answers.Check(t.Context())
	if err != nil {
		t.Fatal(text, err)
	}
	return verdict
}

func TestATotalIsAClaimAboutTheProblem(t *testing.T) {
	wrong := []string{"There is 1 solution\n2 4 1 3", "2 4 1 3\nTotal: 1", "Total: 3\n" + threeOfFour}
	for _, total := range []string{"Total: 3", "共有3个解", "3", "count=3", "Found 3 solutions",
		"All 3 solutions printed"} {
		wrong = append(wrong, threeOfFour+total)
	}
	for _, text := range wrong {
		v := verdictOfText(t, text, notation.ReadOptions{})
		if len(v.Faults) != 1 || v.Faults[0].Code != notation.WrongCount {
			t.Errorf("%q has the faults %v", text, v.Faults)
		}
	}
}

func TestAWholeRunIsJudgedOnItsOwnBoard(t *testing.T) {
	const row = "1 1 1 1\n"
	// The open board has 2 solutions with one colour or two. The blocked one has 1 with one colour, and 0 with two.
	const open, blocked = "4\n" + row + row + row + row, "4\n1 0 1 1\n" + row + row + row
	double := notation.ReadOptions{Double: true}
	otherBoard, err := solve.NewPuzzle(4, &solve.PuzzleOptions{Double: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		text    string
		options notation.ReadOptions
		want    string
	}{
		{open + "2", double, "valid"},
		{open + "2", notation.ReadOptions{}, "valid"},
		{"请输入n：" + blocked + "0", double, "valid"},
		{blocked + "0", double, "valid"},
		{blocked + "1", double, "faulty"},
		{blocked + "2", double, "faulty"},
		{open + "4", double, "faulty"},
		{blocked + "2", notation.ReadOptions{}, "faulty"},
		{blocked + "0", notation.ReadOptions{}, "unreadable"},
		{blocked + "1", notation.ReadOptions{}, "unreadable"},
		{blocked + "1", notation.ReadOptions{Rows: 4, Cols: 4}, "valid"},
		{open + "7\n2", double, "unreadable"},
		{open + "7\n" + open + "2", double, "unreadable"},
		{"5" + open[1:] + "2", double, "unreadable"},
		{open[2:] + "2", double, "unreadable"},
		{open + "2", notation.ReadOptions{Double: true, Rows: 5, Cols: 5}, "unreadable"},
		{blocked + "0", notation.ReadOptions{Double: true, Puzzle: otherBoard}, "faulty"},
		{blocked + "0", notation.ReadOptions{Double: true, NoneBlocked: true}, "faulty"},
		{"20\n" + strings.Repeat(strings.Repeat("1 ", 20)+"\n", 20) + "2", double, "unreadable"},
	} {
		var verdict notation.Verdict
		answers, err := notation.Read(t.Context(), strings.NewReader(c.text), &c.options)
		if err == nil {
			verdict, err = answers.Check(t.Context())
		}
		got := map[bool]string{true: "valid", false: "faulty"}[verdict.Valid()]
		if err != nil {
			got = "unreadable"
		}
		if got != c.want {
			t.Errorf("%q with %+v is %s, want %s: %v", c.text, c.options, got, c.want, err)
		}
	}
}

func TestATotalOfTheListedSolutionsIsToldTheFix(t *testing.T) {
	for language, advice := range map[solve.Language]string{
		solve.English: "3 solutions shown",
		solve.Chinese: "已输出 3 个解",
	} {
		advises := func(total string, o notation.ReadOptions) bool {
			return strings.Contains(verdictOfText(t, threeOfFour+total, o).In(language).Faults[0].Message, advice)
		}
		if !advises("Total: 3", notation.ReadOptions{}) {
			t.Errorf("the fault does not suggest %q", advice)
		}
		if advises("Total: 5", notation.ReadOptions{}) || advises("Total: 3", notation.ReadOptions{Rows: 6, Cols: 6}) {
			t.Errorf("%q is suggested for another total, or although the size was given", advice)
		}
		if v := verdictOfText(t, threeOfFour+advice, notation.ReadOptions{}); !v.Valid() {
			t.Errorf("a file that follows the advice has the faults %v", v.Faults)
		}
	}
	if v := verdictOfText(t, "2 4 1 3\n1 solutions shown", notation.ReadOptions{}); !v.Valid() {
		t.Errorf("a single solution that follows the advice has the faults %v", v.Faults)
	}
}

func TestAValidFileSaysHowManySolutionsItLists(t *testing.T) {
	for text, want := range map[string]string{
		threeOfFour:                       "3 of the 4 solutions",
		threeOfFour + "Total: 4":          "3 of the 4 solutions",
		threeOfFour + "3 solutions shown": "3 of the 4 solutions",
		threeOfFour + "已输出3个解":            "3 of the 4 solutions",
		"2 4 1 3\nFound 1 solution":       "1 of the 2 solutions",
		"2 4 1 3\n\n" + threeOfFour:       "1 of the 2 solutions on 4×4; 3 of the 4 solutions on 6×6",
		threeOfFour + "5 3 1 6 4 2":       "",
		"n = 6\nTotal: 4":                 "",
		"1 1\n0 1":                        "",
	} {
		if v := verdictOfText(t, text, notation.ReadOptions{}); !v.Valid() || v.Note != want {
			t.Errorf("%q has the faults %v and the note %q, want %q", text, v.Faults, v.Note, want)
		}
	}
}

func TestTheNoteIsInEveryFormatAndLanguage(t *testing.T) {
	v := verdictOfText(t, threeOfFour, notation.ReadOptions{})
	v.File = "a"
	for _, c := range []struct {
		language solve.Language
		format   notation.Format
		want     string
	}{
		{solve.English, notation.Text, "a: valid, 3 of the 4 solutions\n"},
		{solve.English, notation.CSV, "a,valid,queens,6x6,0,3 of the 4 solutions\r\n"},
		{solve.English, notation.JSON, `"note":"3 of the 4 solutions"`},
		{solve.Chinese, notation.Text, "a: valid（正确），列出了全部 4 个解中的 3 个\n"},
	} {
		var out strings.Builder
		err := notation.WriteVerdict(&out, v.In(c.language), &notation.WriteOptions{Format: c.format})
		if err != nil || !strings.Contains(out.String(), c.want) {
			t.Errorf("got %q, %v; want %q", out.String(), err, c.want)
		}
	}
}

func TestAVerdictHoldsTheMissingSolution(t *testing.T) {
	v := verdictOfText(t, threeOfFour, notation.ReadOptions{All: true})
	columns := mapped(v.Missing.Queens(), func(_ int, q solve.Queen) int { return q.Square.Col + 1 })
	if !slices.Equal(columns, []int{5, 3, 1, 6, 4, 2}) {
		t.Errorf("the missing solution has the columns %v", columns)
	}
	if v := verdictOfText(t, threeOfFour+"5 3 1 6 4 2", notation.ReadOptions{All: true}); v.Missing != nil {
		t.Errorf("a complete list lacks %v", v.Missing.Queens())
	}
}

// Counting the solutions of 24 queens would take days.
func TestALargeAnswerOfTheWrongSizeIsNotCounted(t *testing.T) {
	text := "2 4 6 8 10 12 14 16 18 20 22 24 1 3 5 7 9 11 13 15 17 19 21 23\nTotal: 2"
	v := verdictOfText(t, text, notation.ReadOptions{Rows: 4, Cols: 4})
	if len(v.Faults) != 1 || v.Faults[0].Code != notation.WrongSize {
		t.Errorf("the faults are %v", v.Faults)
	}
}
