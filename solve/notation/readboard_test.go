package notation

import (
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

const fourBoard = "1 0 1 1\n1 1 1 1\n1 1 1 1\n0 1 1 1\n"

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	want := []solve.Square{{Row: 0, Col: 1}, {Row: 3, Col: 0}}
	for name, c := range map[string]struct {
		text    string
		options BoardOptions
	}{
		"plain":            {text: fourBoard},
		"with N":           {text: "4¶" + fourBoard, options: BoardOptions{N: 4}},
		"N twice":          {text: "4 4¶" + fourBoard},
		"N in words":       {text: "n = 4¶" + fourBoard},
		"one case of N":    {text: "1¶4¶" + fourBoard},
		"joined":           {text: "4¶1011¶1111¶1111¶0111"},
		"one line":         {text: "4 " + strings.ReplaceAll(fourBoard, "\n", " ")},
		"one line, joined": {text: "4 1011 1111 1111 0111"},
		"one field":        {text: "4¶1011111111110111"},
		"one a line":       {text: "4¶" + strings.ReplaceAll(fourBoard, " ", "\n")},
		"any breaks":       {text: "4 1 0 1¶1 1 1 1 1 1 1¶1 1 0 1 1 1"},
		"N on the first":   {text: "4 " + fourBoard},
		"dots":             {text: ".#..¶....¶....¶x..."},
		"dots on one line": {text: "4 .#.. .... .... X..."},
		"a judge's page":   {text: "样例输入1¶4¶" + fourBoard + "样例输出1¶2"},
		"closing zero":     {text: "4¶" + fourBoard + "0"},
		"array":            {text: "board = [[1,0,1,1],[1,1,1,1],¶ [1,1,1,1],[0,1,1,1]]"},
		"headers":          {text: ",A,B,C,D¶1,1,0,1,1¶2,1,1,1,1¶3,1,1,1,1¶4,0,1,1,1"},
		"banners":          {text: "********¶" + fourBoard + "********"},
		"stars are free":   {text: "4¶*.**¶****¶****¶.***", options: BoardOptions{BlockedSymbol: "."}},
		"ones are blocked": {text: "0100¶0000¶0000¶1000", options: BoardOptions{BlockedSymbol: "1"}},
		"dashes are free":  {text: "-o--¶----¶----¶o---", options: BoardOptions{BlockedSymbol: "o"}},
	} {
		t.Run(name, func(t *testing.T) {
			n, blocked, err := ReadBoard(t.Context(), strings.NewReader(lines(c.text)), &c.options)
			if err != nil || n != 4 || !slices.Equal(blocked, want) {
				t.Errorf("got %d, %v, %v", n, blocked, err)
			}
		})
	}
}

func TestSmallestBoards(t *testing.T) {
	for text, want := range map[string][2]int{
		"1": {1, 0}, "0": {1, 1}, ".": {1, 0}, "1¶1": {1, 0}, "1¶0": {1, 1}, "1 1": {1, 0}, "1¶#": {1, 1},
		"1 1¶1 0": {2, 1}, "2¶11¶01": {2, 1}, "11¶11": {2, 0}, "..¶##": {2, 2}, "###¶###¶###": {3,
			9}, "3¶111¶000¶111": {3, 3},
		"101¶000¶111": {3, 4}, "array([['.', '.'],¶ ['.', '#']])": {2, 1},
	} {
		n, blocked, err := ReadBoard(t.Context(), strings.NewReader(lines(text)), nil)
		if err != nil || [2]int{n, len(blocked)} != want {
			t.Errorf("%q: got %d, %v, %v", text, n, blocked, err)
		}
	}
}

func TestBoardErrors(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		options BoardOptions
		says    string
	}{
		"empty":          {text: "", says: "no board"},
		"only N":         {text: "4", says: "no board"},
		"huge N":         {text: "2000000000¶1 1", says: "1,024"},
		"endless":        {text: strings.Repeat("y\n", 2<<20), says: "too long"},
		"one huge line":  {text: strings.Repeat("1 ", 17<<20), says: "too long"},
		"N disagrees":    {text: "3¶" + fourBoard, says: "N is 3"},
		"N in words":     {text: "n = 4¶" + fourBoard, options: BoardOptions{N: 5}, says: "BoardOptions.N"},
		"short row":      {text: "4¶1 1 1 1¶1 1 1¶", says: "line 3 has"},
		"short, no N":    {text: "1111¶111¶1111¶1111", says: "line 2 has"},
		"short and long": {text: "4¶1 1 1 1¶1 1 1¶1 1 1 1 1¶1 1 1 1", says: "line 3 has"},
		"lacks a row":    {text: "4¶1 1 1 1¶1 1 1 1¶1 1 1 1", says: "3 rows"},
		"two boards":     {text: "4¶" + fourBoard + "4¶" + fourBoard, says: "one board"},
		"stars":          {text: "*.¶..", says: "BoardOptions.BlockedSymbol"},
		"other symbol":   {text: "*.¶..", options: BoardOptions{BlockedSymbol: "#"}, says: "one of them"},
		"a third symbol": {text: "1 1 1¶1 2 1¶0 1 1", says: `"2"`},
	} {
		t.Run(name, func(t *testing.T) {
			n, _, err := ReadBoard(t.Context(), strings.NewReader(lines(c.text)), &c.options)
			if err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %d, %v; want %q", n, err, c.says)
			}
		})
	}
}
