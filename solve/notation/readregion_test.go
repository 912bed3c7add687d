package notation

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// pictureOf draws a board's region with 1 and 0, and a slash after each row but the last.
func pictureOf(b solve.Board) string {
	var picture strings.Builder
	for row := range b.Rows() {
		for col := range b.Cols() {
			picture.WriteString(map[bool]string{true: "1", false: "0"}[b.Contains(solve.Square{Row: row, Col: col})])
		}
		picture.WriteString("/")
	}
	return strings.TrimSuffix(picture.String(), "/")
}

func readRegion(t *testing.T, text, blockedSymbol string) (string, error) {
	t.Helper()
	o := &BoardOptions{Region: true, BlockedSymbol: blockedSymbol}
	problem, err := ReadProblem(t.Context(), strings.NewReader(lines(text)), o)
	if err != nil {
		return "", err
	}
	return pictureOf(problem.Start.Board()), nil
}

func TestRegionsAsPeopleWriteThem(t *testing.T) {
	const want = "0110/1111/1100"
	for name, c := range map[string]struct{ text, blockedSymbol string }{
		"a picture":          {text: " ##¶####¶##"},
		"indented":           {text: "     ##¶    ####¶    ##  "},
		"spaced":             {text: "  # #¶# # # #¶# #"},
		"double-spaced":      {text: " oo¶¶oooo¶¶oo¶"},
		"stars":              {text: " **¶****¶**"},
		"dashes":             {text: " --¶----¶--"},
		"letters":            {text: " XX¶XXXX¶XX"},
		"full-width":         {text: "　口口¶口口口口¶口口"},
		"with a title":       {text: "My region:¶ ##¶####¶##¶Done"},
		"with a comment":     {text: "# a small region¶ ##¶####¶##"},
		"banners":            {text: "========¶ ##¶####¶##¶========"},
		"dots are inside":    {text: "#..#¶....¶..##"},
		"short rows":         {text: "#..¶....¶.."},
		"dots are blocked":   {text: ".##.¶####¶##..", blockedSymbol: "."},
		"ones and zeros":     {text: "0110¶1111¶1100"},
		"rows and columns":   {text: "3 4¶0 1 1 0¶1 1 1 1¶1 1 0 0"},
		"columns and rows":   {text: "4 3¶0110¶1111¶1100"},
		"only the rows":      {text: "3¶ ##¶####¶##"},
		"a size with an x":   {text: "3x4¶ ##¶####¶##"},
		"a size in words":    {text: "rows = 3, cols = 4¶ ##¶####¶##"},
		"a judge's input":    {text: "1¶3 4¶0110¶1111¶1100¶0 0"},
		"a judge's page":     {text: "样例输入1¶3 4¶0 1 1 0¶1 1 1 1¶1 1 0 0¶样例输出1¶2"},
		"on one line":        {text: "3 4¶0110 1111 1100"},
		"a spreadsheet":      {text: ",1,1,¶1,1,1,1¶1,1,,"},
		"short rows, commas": {text: ",#,#¶#,#,#,#¶#,#"},
		"tabs":               {text: "\tx\tx\t¶x\tx\tx\tx¶x\tx\t\t"},
		"headers":            {text: ",A,B,C,D¶1,0,1,1,0¶2,1,1,1,1¶3,1,1,0,0"},
		"a jagged array":     {text: "region = [[0,1,1],¶ [1,1,1,1],¶ [1,1]]"},
		"booleans":           {text: "[[False, True, True, False], [True, True, True, True], [True, True]]"},
		"strings":            {text: `["#..#",¶ "....",¶ "..##"]`},
	} {
		if got, err := readRegion(t, c.text, c.blockedSymbol); err != nil || got != want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestASizeIsToldFromARow(t *testing.T) {
	row := strings.Repeat("1", 10)
	for text, want := range map[string]string{
		"#": "1", "1": "1", "1¶1": "1/1", "11¶1": "11/10", "1 1¶1 0": "11/10", "1¶1 1": "10/11", "00¶00": "11/11",
		"11¶11¶1111": "1100/1100/1111", "1 3¶###": "111", "2 1¶#¶#": "1/1", "2 3¶#¶##": "100/110",
		"1¶2 10¶" + row + "¶1": row + "/1000000000", "1¶1 10¶" + row: row,
		"1 10¶" + row: row, "10¶" + strings.Repeat(row+"¶", 10): strings.Repeat(row+"/", 9) + row,
		"1 1 1¶1 0 0": "111/100", "##¶#¶##": "11/10/11", "1 1¶1 1¶1": "11/11/10", "1,1¶1,1¶0": "11/11/00",
	} {
		if got, err := readRegion(t, text, ""); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestRegionErrors(t *testing.T) {
	for text, says := range map[string]string{
		"":                           "no region",
		"4 4":                        "no region",
		"hello there":                "no region",
		"3 4¶####¶####":              "is 2×4, but the size before it is 3×4",
		"2 2¶###¶###":                "is 2×3",
		"10 10¶1 1 1¶1 1 1":          "is 2×3",
		"5000 5000¶##":               "4,096",
		"##¶##¶¶###¶###":             "one board",
		"##¶##¶and¶###¶###":          "one board",
		"2 2¶##¶##¶2 3¶###¶###":      "before it is 2×2",
		"inf,1,1,0¶1,1,1,1¶1,1,0,0":  "line 1 has a word",
		"1,oops,1,0¶1,1,1,1¶1,1,0,0": "line 1 has a word",
		"# # # #¶# # # #¶# # oops #": "line 3 has a word",
		"*.¶..":                      "BoardOptions.BlockedSymbol",
		"..##¶....¶..o#":             `"o"`,
		"1 1 1¶1 2 1¶0 1 1":          `"2"`,
		strings.Repeat("#", 5000):    "4,096",
	} {
		if got, err := readRegion(t, text, ""); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.40q: got %s, %v; want %q", text, got, err, says)
		}
	}
}

func TestAnyRegionReadsBack(t *testing.T) {
	styles := []struct{ inside, outside, between string }{
		{"#", " ", ""}, {"*", " ", " "}, {".", "#", ""}, {".", "x", " "}, {"1", "0", ""}, {"1", "0", "  "},
		{"1", "0", ","}, {"1", "", ","}, {"#", "", "\t"}, {"1", "0", ";"}, {"o", " ", ""},
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		style, rows, cols := styles[dice.IntN(len(styles))], 2+dice.IntN(10), 2+dice.IntN(10)
		text, want, fullRow, fullCol := "", "", dice.IntN(rows), dice.IntN(cols)
		if dice.IntN(2) == 0 {
			text = fmt.Sprintf("%d %d\n", rows, cols)
		}
		for row := range rows {
			var cells []string
			for col := range cols {
				if row == fullRow || col == fullCol || dice.IntN(3) > 0 {
					cells, want = append(cells, style.inside), want+"1"
				} else {
					cells, want = append(cells, style.outside), want+"0"
				}
			}
			text, want = text+strings.Join(cells, style.between)+"\n", want+"/"
		}
		if got, err := readRegion(t, text, ""); err != nil || got+"/" != want {
			t.Fatalf("got %s, %v; want %s from\n%s", got, err, want, text)
		}
	}
}
