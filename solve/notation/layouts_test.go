package notation_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve/notation"
)

// queensBoard draws a queen in each row. Two symbols for the free squares make it chequered.
func queensBoard(columns []int, queen string, free ...string) [][]string {
	return mapped(columns, func(row, own int) []string {
		return mapped(columns, func(col, _ int) string {
			if col == own {
				return queen
			}
			return free[(row+col)%len(free)]
		})
	})
}

// expectVerdict reads a text with its size given and without, and wants it valid or not both times.
func expectVerdict(t *testing.T, text string, side int, valid bool) {
	t.Helper()
	for _, options := range []notation.ReadOptions{{}, {Rows: side, Cols: side}} {
		if got, why := outcome(t, sample{text: text, options: options}); (got == 'v') != valid {
			t.Errorf("with %d rows asked for: %c: %s\n%s", options.Rows, got, why, text)
		}
	}
}

// A symbol can clash with one layout alone, as a dash does with the number of its row. Chance
// seldom brings the two together, so this test tries every pair.
func TestEverySymbolInEveryLayout(t *testing.T) {
	var right, wrong [][][]string
	for _, symbols := range []string{"Q .", "Q -", "1 -", "* -", "Q - +", "Q _", "1 0", "1 --", "皇后 ."} {
		queen, free := strings.Fields(symbols)[0], strings.Fields(symbols)[1:]
		for _, columns := range [][]int{{1, 3, 0, 2}, {0, 2, 4, 1, 3}, {0, 4, 7, 5, 2, 6, 1, 3}} {
			right = append(right, queensBoard(columns, queen, free...))
		}
		wrong = append(wrong, queensBoard([]int{1, 3, 0, 0}, queen, free...))
		wrong = append(wrong, queensBoard([]int{1, 3, 2, 0}, queen, free...))
	}
	for _, hole := range []string{"0", "-1", "X", "-", "*"} {
		for _, at := range [][2]int{{0, 0}, {0, 1}, {1, 2}, {3, 1}} {
			g := textbook(4, at[0], at[1], "", 0)
			right = append(right, g.labelled(hole, "0", strconv.Itoa))
			g[3][3] = 2
			wrong = append(wrong, g.labelled(hole, "0", strconv.Itoa))
		}
	}
	for _, layout := range boardLayouts() {
		for _, board := range right {
			expectVerdict(t, layout.print(board), len(board), true)
		}
		for _, board := range wrong {
			expectVerdict(t, layout.print(board), len(board), false)
		}
	}
}

// A program that prints no line break after its title leaves the title on the table's first line.
func TestATitleOnTheFirstLineOfATable(t *testing.T) {
	titles := []string{"Solution 1: ", "Solution 1 - ", "Solution 1 -> ", "1 - ", "1. ", "#1 ", "方案1：", "Enter n: "}
	tables := []string{
		"%s¶%s¶%s¶%s",
		"+---+---+---+---+¶%s¶%s¶%s¶%s¶+---+---+---+---+",
		"|---|---|---|---|¶%s¶%s¶%s¶%s",
		"-------¶%s¶%s¶%s¶%s¶-------",
		"a b c d¶%s¶%s¶%s¶%s",
		"  1 2 3 4¶1|%s¶2|%s¶3|%s¶4|%s",
		"0) %s¶1) %s¶2) %s¶3) %s",
		"Row 1: %s¶-------¶Row 2: %s¶-------¶Row 3: %s¶-------¶Row 4: %s",
	}
	for _, c := range []struct {
		rows  []any
		valid bool
	}{
		{[]any{". Q . .", ". . . Q", "Q . . .", ". . Q ."}, true},
		{[]any{", Q , ,", ", , , Q", "Q , , ,", ", , Q ,"}, true},
		{[]any{"2 2 3 3", "2 1 0 3", "4 1 1 5", "4 4 5 5"}, true},
		{[]any{"Q . . .", ". . . Q", "Q . . .", ". . Q ."}, false},
		{[]any{". Q . . .", ". . . Q", "Q . . .", ". . Q ."}, false},
		{[]any{"2 3 3 3", "2 1 0 3", "4 1 1 5", "4 4 5 5"}, false},
	} {
		for _, title := range titles {
			for _, layout := range tables {
				expectVerdict(t, title+fmt.Sprintf(strings.ReplaceAll(layout, "¶", "\n"), c.rows...), 4, c.valid)
			}
		}
	}
}

func TestRightAnswersInRareLayouts(t *testing.T) {
	const board = ". Q . .¶. . . Q¶Q . . .¶. . Q .¶"
	for side, texts := range map[int][]string{
		2: {
			"Row 1: 1 1¶Row 2: 0 1", "Enter n: 1, 1¶0, 1", "A (1, 1)¶B (0, 1)", "1: 1 1¶------¶2: 0 1",
			"1) A A¶2) . A", "1 | 1 1¶2 | - 1", "No 1: 1 1¶0 1¶¶No 2: 0 1¶1 1", `Enter n: 1 & 2 \\¶1 & 1 \\¶0 & 1 \\`,
		},
		4: {
			"1 | | . | Q | . | . |¶2 | | . | . | . | Q |¶3 | | Q | . | . | . |¶4 | | . | . | Q | . |",
			"1 | |2|2|3|3|¶2 | |2|1|0|3|¶3 | |4|1|1|5|¶4 | |4|4|5|5|",
			"1: , Q , ,¶2: , , , Q¶3: Q , , ,¶4: , , Q ,",
			"1: ,Q,,¶2: ,,,Q¶3: Q,,,¶4: ,,Q,",
			`1 ".Q..",¶2 "...Q",¶3 "Q...",¶4 "..Q.",`,
			`[1] "2233"¶[2] "2103"¶[3] "4115"¶[4] "4455"`,
			"A [. Q . .]¶-----------¶B [. . . Q]¶-----------¶C [Q . . .]¶-----------¶D [. . Q .]",
			"\t   1 2 3 4¶\t1) . Q . .¶\t2) . . . Q¶\t3) Q . . .¶\t4) . . Q .",
			"1:¶1: 2 2 3 3¶2: 2 1 0 3¶3: 4 1 1 5¶4: 4 4 5 5",
			`1: \ 1 2 3 4¶Row 1: . Q . .¶Row 2: . . . Q¶Row 3: Q . . .¶Row 4: . . Q .`,
			"1 - 5¶3 2 2¶1 1 4¶1 4 3¶4 1 2¶4 4 1",
			"2024-03-01 12:30:01¶" + board + ">>> ",
			"Solution 1: 2->4->1->3¶" + board,
			"[2] [2] [3] [3]¶[2] [1] [ ] [3]¶[4] [1] [1] [5]¶[4] [4] [5] [5]",
			`".Q..",¶"...Q",¶"Q...",¶"..Q.",`,
			"|_Q__|¶|___Q|¶|Q___|¶|__Q_|",
			"[.. Q1 .. ..]¶[.. .. .. Q2]¶[Q3 .. .. ..]¶[.. .. Q4 ..]",
			"A [2, 2, 3, 3]¶B [2, 1, 0, 3]¶C [4, 1, 1, 5]¶D [4, 4, 5, 5]",
			"\t1 [2 2 3 3]¶\t2 [2 1 0 3]¶\t3 [4 1 1 5]¶\t4 [4 4 5 5]",
			"  1 2 3 4¶1 2 2 3 3¶2 2 1 0 3¶3 4 1 1 5¶4 4 4 5 5¶  1 2 3 4",
			"The board is: 1) 2 2 3 3¶2) 2 1 0 3¶3) 4 1 1 5¶4) 4 4 5 5",
			"Enter n:    a b c d¶1: . Q . .¶2: . . . Q¶3: Q . . .¶4: . . Q .",
			"Enter n: +---+---+---+---+¶" + board,
			"Enter n: (1,2)¶(2,4)¶(3,1)¶(4,3)",
			"方案1：1,2¶2,4¶3,1¶4,3",
			"Solution 1 - -- Q -- --¶-- -- -- Q¶Q -- -- --¶-- -- Q --",
			"1 - 2 4 1 3¶2 - 3 1 4 2",
			"[1] 2 4 1 3¶[2] 3 1 4 2",
			"2-4-1-3¶3-1-4-2",
			"□ Queen □ □¶□ □ □ Queen¶Queen □ □ □¶□ □ Queen □",
			"\t1 2 3 4¶\t2,2,3,3¶\t2,1,0,3¶\t4,1,1,5¶\t4,4,5,5",
			"2413¶" + board,
			"2 4 1 3¶¶  1 2 3 4¶1 . Q . .¶2 . . . Q¶3 Q . . .¶4 . . Q .",
			"2024-03-01 12:30:01¶1) 2 4 1 3",
			"1:¶" + board + ">>> ",
			board + "2¶OK", board + "Total: 2¶True", board + "2¶None",
			"3 2 2¶1 1 4¶1 4 3¶4 1 2¶4 4 1¶0.003",
			".Q..¶...Q¶Q...¶..Q.¶0.003",
		},
		5: {
			"2 - 4 - 1 - 3 - 5¶- Q - - -¶- - - Q -¶Q - - - -¶- - Q - -¶- - - - Q",
			"1 - - W - B¶2 - B - - W¶3 - W - B -¶4 B - - W -¶5 W - B - -",
		},
	} {
		for _, text := range texts {
			expectVerdict(t, strings.ReplaceAll(text, "¶", "\n"), side, true)
		}
	}
	// A doubled row must not vanish as a label and two numbers.
	expectVerdict(t, "2 2 3 3\n2 1 1 3\n4 4 1 5\n4 - 5 5\n4 - 5 5\n", 4, false)
	expectVerdict(t, "0 1\n0 1\n1 1\n", 2, false)
	expectVerdict(t, "2->4->3\n\n3->1->4->2\n", 4, false)
	expectVerdict(t, "a b\na b\nb b\n", 2, false)
	expectVerdict(t, "2->4->1->3\n3->1->1->2\n", 4, false)
	// Where free squares are empty, an empty first column is a column too many.
	expectVerdict(t, "1 | | |Q| | |\n2 | | | | |Q|\n3 | |Q| | | |\n4 | | | |Q| |\n", 4, false)
	// Under numbered lists, a count from 1 is a wrong list and no footer.
	expectVerdict(t, "1 2 4 1 3\n2 3 1 4 2\n1 2 3 4\n", 4, false)
}
