package notation

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
)

const (
	fourByFour = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n"
	fourQueens = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
	otherFour  = ". . Q .\nQ . . .\n. . . Q\n. Q . .\n"
	everyStep  = "Step 1¶0 0 0 0¶0 1 x 0¶0 1 1 0¶0 0 0 0¶Step 2¶2 2 3 3¶2 1 x 3¶0 1 1 0¶0 0 0 0¶Step 3¶" +
		"2 2 3 3¶2 1 x 3¶4 1 1 5¶4 4 5 5¶"
	fourTiles = "3 2 2\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n"
)

// lines lets a case fit on one line, with ¶ for a line end.
func lines(s string) string { return strings.ReplaceAll(s, "¶", "\n") }

func check(t testing.TB, text string, o *ReadOptions) (*Answers, Verdict, error) {
	t.Helper()
	a, err := Read(t.Context(), strings.NewReader(lines(text)), o)
	if err != nil {
		return nil, Verdict{}, err
	}
	v, err := a.Check(t.Context())
	return a, v, err
}

func written(t testing.TB, a *Answers, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := a.Write(&out, &WriteOptions{Format: format}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// wantValid checks that each case is valid and, written again, is want.
func wantValid(t *testing.T, o *ReadOptions, format Format, want string, cases map[string]string) {
	t.Helper()
	for name, text := range cases {
		t.Run(name, func(t *testing.T) {
			a, v, err := check(t, text, o)
			if err != nil || !v.Valid() {
				t.Fatalf("error %v; read as %s; faults %v", err, v.Reading, v.Faults[:min(len(v.Faults), 2)])
			}
			if got := written(t, a, format); got != lines(want) {
				t.Errorf("read as %s:\n%s", v.Reading, got)
			}
		})
	}
}

func TestGridsAsProgramsPrintThem(t *testing.T) {
	wantValid(t, nil, Text, fourByFour, map[string]string{
		"no spaces":           "2233¶2103¶4115¶4455",
		"no spaces, prompted": "n: 4¶Board: 2233¶2103¶4115¶4455¶Done",
		"zero padded":         "02 02 03 03¶02 01 00 03¶04 01 01 05¶04 04 05 05",
		"zero padded, joined": "02020303¶02010003¶04010105¶04040505",
		"signs":               "+2 +2 +3 +3¶+2 +1 −1 +3¶+4 +1 +1 +5¶+4 +4 +5 +5",
		"full width":          "２，２，３，３¶２，１，０，３¶４，１，１，５¶４，４，５，５",
		"numpy":               "[[2 2 3 3]¶ [2 1 0 3]¶ [4 1 1 5]¶ [4 4 5 5]]",
		"numpy floats": "array([[2., 2., 3., 3.],¶  [2., 1., 0., 3.],¶  [4., 1., 1., 5.],¶" +
			"  [4., 4., 5., 5.]], dtype=float32)",
		"numpy wrapped":     "[[2 2 3¶  3]¶ [2 1 0¶  3]¶ [4 1 1¶  5]¶ [4 4 5¶  5]]",
		"numpy scalars":     "[np.int64(2), np.int64(2), 3, 3]¶[2, 1, 0, np.int64(3)]¶[4, 1, 1, 5]¶[4, 4, 5, 5]",
		"savetxt":           "2.0e+00 2.0e+00 3.0e+00 3.0e+00¶2.0e+00 1.0e+00 0.0e+00 3.0e+00¶4 1 1 5¶4 4 5 5",
		"decimal commas":    "2,00;2,00;3,00;3,00¶2,00;1,00;0,00;3,00¶4,00;1,00;1,00;5,00¶4,00;4,00;5,00;5,00",
		"one line":          "board = [[2, 2, 3, 3], [2, 1, None, 3], [4, 1, 1, 5], [4, 4, 5, 5]]",
		"other JSON":        `{"size": 4, "hole": [1, 2], "board": [[2,2,3,3],[2,1,0,3],[4,1,1,5],[4,4,5,5]]}`,
		"one number a line": "[¶[¶2,¶2,¶3,¶3¶],¶[¶2,¶1,¶0,¶3¶],¶[¶4,¶1,¶1,¶5¶],¶[¶4,¶4,¶5,¶5¶]¶]",
		"C":                 "int a[4][4] = {¶\t{2, 2, 3, 3},¶\t{2, 1, 0, 3},¶\t{4, 1, 1, 5},¶\t{4, 4, 5, 5}¶};",
		"MATLAB": ">> board¶¶board =¶¶     2     2     3     3¶     2     1     0     3¶" +
			"     4     1     1     5¶     4     4     5     5¶¶>> ",
		"mat2str": "[2 2 3 3;2 1 0 3;4 1 1 5;4 4 5 5]",
		"R":       "     [,1] [,2] [,3] [,4]¶[1,] 2 2 3 3¶[2,] 2 1 0 3¶[3,] 4 1 1 5¶[4,] 4 4 5 5",
		"pandas": "   0  1  2  3¶0  2  2  3  3¶1  2  1  0  3¶2  4  1  1  5¶3  4  4  5  5¶¶" +
			"[4 rows x 4 columns]",
		"pandas CSV":      ",0,1,2,3¶0,2,2,3,3¶1,2,1,0,3¶2,4,1,1,5¶3,4,4,5,5",
		"column header":   "0,1,2,3¶2,2,3,3¶2,1,0,3¶4,1,1,5¶4,4,5,5",
		"named columns":   "c1,c2,c3,c4¶2,2,3,3¶2,1,0,3¶4,1,1,5¶4,4,5,5",
		"row labels":      "Row 1: 2 2 3 3¶Row 2: 2 1 0 3¶Row 3: 4 1 1 5¶Row 4: 4 4 5 5",
		"ruled headers":   "  | 1 2 3 4¶--+--------¶1 | 2 2 3 3¶2 | 2 1 0 3¶3 | 4 1 1 5¶4 | 4 4 5 5",
		"quoted":          `"2","2","3","3"¶"2","1","0","3"¶"4","1","1","5"¶"4","4","5","5"`,
		"trailing commas": "2,2,3,3,¶2,1,0,3,¶4,1,1,5,¶4,4,5,5",
		"leading tabs":    "\t2\t2\t3\t3¶\t2\t1\t0\t3¶\t4\t1\t1\t5¶\t4\t4\t5\t5",
		"padded echo":     "4,,,¶2,3,,¶2,2,3,3¶2,1,,3¶4,1,1,5¶4,4,5,5",
		"blank hole":      "  2  2  3  3¶  2  1     3¶  4  1  1  5¶  4  4  5  5",
		"cell brackets":   "[ 2][ 2][ 3][ 3]¶[ 2][ 1][  ][ 3]¶[ 4][ 1][ 1][ 5]¶[ 4][ 4][ 5][ 5]",
		"starred hole":    "2 2 3 3¶2 1 ** 3¶4 1 1 5¶4 4 5 5",
		"unset hole":      "2 2 3 3¶2 1 -858993460 3¶4 1 1 5¶4 4 5 5",
		"Markdown": "| 2 | 2 | 3 | 3 |¶|:-:|:-:|:-:|:-:|¶| 2 | 1 | **0** | 3 |¶| 4 | 1 | 1 | 5 |¶" +
			"| 4 | 4 | 5 | 5 |",
		"Markdown, blank head": "|  |  |  |  |¶|--|--|--|--|¶|2|2|3|3|¶|2|1|0|3|¶|4|1|1|5|¶|4|4|5|5|",
		"code fence":           "```text¶" + fourByFour + "```",
		"boxes": "┌─┬─┬─┬─┐¶│2│2│3│3│¶├─┼─┼─┼─┤¶│2│1│■│3│¶├─┼─┼─┼─┤¶│4│1│1│5│¶├─┼─┼─┼─┤¶│4│4│5│5│¶" +
			"└─┴─┴─┴─┘",
		"colours": "\x1b]0;title\a\x1b[2J\x1b[41m2 2\x1b[0m 3 3¶2 1 \x1b[1;7m0\x1b(B\x1b[m 3¶4 1 1 5¶" +
			"4 4 5 5",
		"old Mac":              strings.ReplaceAll(fourByFour, "\n", "\r"),
		"double spaced":        "4¶¶2 3¶¶" + strings.ReplaceAll(fourByFour, "\n", "\r\n\r\n"),
		"a stray blank line":   "2 2 3 3¶2 1 0 3¶¶4 1 1 5¶4 4 5 5",
		"banners":              "********¶** Result **¶********¶" + fourByFour + "====",
		"echo of equal width":  "4 4 2 3¶" + fourByFour,
		"echo on two lines":    "4 4¶2 3¶" + fourByFour,
		"echo in prompts":      "Enter k (1-10): 2¶Enter the hole (row, col): 1 2¶" + fourByFour,
		"the bare board first": "Before:¶0 0 0 0¶0 0 -1 0¶0 0 0 0¶0 0 0 0¶After:¶" + fourByFour,
		"glued at both ends":   "请输入边长2 2 3 3¶2 1 0 3¶4 1 1 5¶4 4 5 5请按任意键继续. . .",
		"Dev-C++": fourByFour +
			"¶--------------------------------¶Process exited after 2.31 seconds with return value 0¶" +
			"Press any key to continue . . .",
		"numbers in the title": "Board 1, with the hole at (2, 3):¶" + fourByFour,
		"trailers":             fourByFour + "5¶Total: 5 tiles¶2024-05-01 12:30:45¶real\t0m0.003s¶0.003",
		"LaTeX": `\begin{tabular}{|c|c|c|c|}¶\hline¶2 & 2 & 3 & 3 \\ \hline¶` +
			`2 & 1 & \cellcolor{gray}\textbf{0} & 3 \\¶\hline¶4&1&1&5\\¶4&4&5&5¶\end{tabular}`,
		"framed": "#########¶#2 2 3 3#¶#2 1 0 3#¶#4 1 1 5#¶#4 4 5 5#¶#########",
		"split by MATLAB": "b =¶¶  Columns 1 through 3¶¶  2  2  3¶  2  1  0¶  4  1  1¶  4  4  5¶¶  Column 4¶¶" +
			"  3¶  3¶  5¶  5¶¶>>",
		"variables":         "n = 4, x = 2, y = 3¶int b[N][N] = {{2,2,3,3},{2,1,0,3},{4,1,1,5},{4,4,5,5}};",
		"short words":       "32x32¶OK¶" + fourByFour + "0.003 s¶OK",
		"a prompt repeated": "Enter k (1-9):¶" + fourByFour + "Enter k (1-9):",
		"echo as x and y":   "4¶3 2¶" + fourByFour + "0 0",
		"a trace":           "tile 1: (2,2) (3,2) (3,3)¶tile 2: (1,1) (1,2) (2,1)¶" + fourByFour,
		"a list":            fourTiles,
		"three squares":     "2 2 3 2 3 3¶1 1 1 2 2 1¶1 3 1 4 2 4¶3 1 4 1 4 2¶3 4 4 3 4 4",
		"labelled squares": "1: (1,1) (2,1) (2,2)¶2: (0,0) (0,1) (1,0)¶3: (0,2) (0,3) (1,3)¶" +
			"4: (2,0) (3,0) (3,1)¶5: (2,3) (3,2) (3,3)",
		"the bare board last":  fourByFour + "¶0 0 0 0¶0 0 x 0¶0 0 0 0¶0 0 0 0",
		"a log of calls":       "0 0 1 2 4¶0 0 1 1 2¶0 2 1 2 2¶2 0 2 1 2¶2 2 2 2 2¶¶" + fourByFour,
		"a log of moves after": fourByFour + "¶" + fourTiles,
		"debugging":            "call(0, 0, 1, 2, 4)¶call(0, 0, 1, 1, 2)¶" + fourByFour,
		"every step":           everyStep,
		"split by R": "     [,1] [,2] [,3]¶[1,] 2 2 3¶[2,] 2 1 0¶[3,] 4 1 1¶[4,] 4 4 5¶     [,4]¶[1,] 3¶" +
			"[2,] 3¶[3,] 5¶[4,] 5",
		"dots after":          fourByFour + "¶. . .",
		"a list from 0":       "2 1 2¶0 0 4¶0 3 3¶3 0 2¶3 3 1",
		"a list with ids":     "id row col shape¶1 3 2 2¶2 1 1 4¶3 1 4 3¶4 4 1 2¶5 4 4 1",
		"a list, echoed":      "2¶2 3¶" + fourTiles,
		"a list, echoed wide": "2 2 3¶" + fourTiles,
	})
}

func TestLabelsThatAreNotDistinctNumbers(t *testing.T) {
	wantValid(t, nil, Text, "1 1 2 2¶1 3 0 2¶4 3 3 5¶4 4 5 5¶", map[string]string{
		"letters":              "e e b b¶e a # b¶d a a c¶d d c c",
		"letters joined":       "Result¶BBCC¶BA#C¶DAAE¶DDEE¶Done",
		"names":                "T2 T2 T3 T3¶T2 T1 hole T3¶T4 T1 T1 T5¶T4 T4 T5 T5",
		"three colours":        "7 7 8 8¶7 9 0 8¶8 9 9 7¶8 8 7 7",
		"shape codes":          "4 4 3 3¶4 2 0 3¶2 2 2 1¶2 2 1 1",
		"other codes":          "1 1 2 2¶1 4 0 2¶4 4 4 3¶4 4 3 3",
		"corners":              "UL UL UR UR¶UL LL X UR¶LL LL LL LR¶LL LL LR LR",
		"lower case":           "ul ul ur ur¶ul dl * ur¶dl dl dl dr¶dl dl dr dr",
		"Chinese corners":      "左上 左上 右上 右上¶左上 左下 # 右上¶左下 左下 左下 右下¶左下 左下 右下 右下",
		"drawn corners":        "┌┌┐┐¶┌└x┐¶└└└┘¶└└┘┘",
		"a space for the hole": "bbcc¶ba c¶daae¶ddee",
	})
}

func TestQueensAsProgramsPrintThem(t *testing.T) {
	cases := map[string]string{
		"ones":        "0 1 0 0¶0 0 0 1¶1 0 0 0¶0 0 1 0",
		"ones joined": "4¶0100¶0001¶1000¶0010¶2",
		"booleans": "[False, True, False, False]¶[False, False, False, True]¶" +
			"[True, False, False, False]¶[False, False, True, False]",
		"Java":           "[[.Q.., ...Q, Q..., ..Q.]]",
		"pprint":         "[['.Q..',¶  '...Q',¶  'Q...',¶  '..Q.']]",
		"chars":          "['.', 'Q', '.', '.']¶['.', '.', '.', 'Q']¶['Q', '.', '.', '.']¶['.', '.', 'Q', '.']",
		"spaced strings": `[". Q . .", ". . . Q", "Q . . .", ". . Q ."]`,
		"binary strings": `["0100","0001","1000","0010"]`,
		"ruled": "+---+---+---+---+¶|   | Q |   |   |¶+---+---+---+---+¶|   |   |   | Q |¶" +
			"+---+---+---+---+¶| Q |   |   |   |¶+---+---+---+---+¶|   |   | Q |   |¶+---+---+---+---+",
		"floors":           "|___|_Q_|___|___|¶|___|___|___|_Q_|¶|_Q_|___|___|___|¶|___|___|_Q_|___|",
		"cell brackets":    "[ ][Q][ ][ ]¶[ ][ ][ ][Q]¶[Q][ ][ ][ ]¶[ ][ ][Q][ ]",
		"spreadsheet":      ",Q,,¶,,,Q¶Q,,,¶,,Q,",
		"chessboard":       "4 . Q . .¶3 . . . Q¶2 Q . . .¶1 . . Q .¶  a b c d",
		"framed in labels": "  a b c d¶4 . Q . . 4¶3 . . . Q 3¶2 Q . . . 2¶1 . . Q . 1¶  a b c d",
		"numbered":         "  0 1 2 3¶0 . Q . .¶1 . . . Q¶2 Q . . .¶3 . . Q .",
		"chequered":        "□♛□■¶■□■♛¶♛■□■¶■□♛□",
		"prompted":         "Enter n: .Q..¶...Q¶Q...¶..Q.",
		"list":             "2 4 1 3",
		"list from 0":      "Solution #1: [1, 3, 0, 2]",
		"list numbered":    "1. 2 4 1 3",
		"list after dash":  "Solution 1 - 2 4 1 3",
		"list in Chinese":  "请输入皇后个数：4¶第1种解法：2 4 1 3¶共有2种解法",
		"squares":          "(1,2) (2,4) (3,1) (4,3)",
		"squares by line":  "0 1¶1 3¶2 0¶3 2",
		"squares unsorted": "(3,1) (1,2) (4,3) (2,4)",
		"squares in words": "Row 0, Column 1¶Row 1, Column 3¶Row 2, Column 0¶Row 3, Column 2¶¶" +
			"Process returned 0 (0x0)",
		"squares in Chinese":   "第1个皇后放在第2列¶第2个皇后放在第4列¶第3个皇后放在第1列¶第4个皇后放在第3列",
		"numbered queens":      ". Q1 . .¶. . . Q2¶Q3 . . .¶. . Q4 .",
		"touching zeros":       " 0Q1 0 0¶ 0 0 0Q2¶Q3 0 0 0¶ 0 0Q4 0",
		"a flanked title":      "Enter n:----- 1 -----¶0 1 0 0¶0 0 0 1¶1 0 0 0¶0 0 1 0",
		"two fillers":          "# Q # .¶. # . Q¶Q . # .¶. # Q #",
		"indented":             "  Q¶      Q¶Q¶    Q",
		"chess names":          "b4 d3 a2 c1",
		"assignments":          "x[1]=2 x[2]=4 x[3]=1 x[4]=3",
		"a column a line":      "2¶4¶1¶3",
		"squares above board":  "(1,2) (2,4) (3,1) (4,3)¶" + fourQueens,
		"unset first element":  "[null, 2, 4, 1, 3]",
		"OCaml":                "[|2; 4; 1; 3|]",
		"Scala":                "List(2, 4, 1, 3)",
		"Lisp":                 "((1 . 2) (2 . 4) (3 . 1) (4 . 3))",
		"Prolog":               "X = [1/2, 2/4, 3/1, 4/3].",
		"a dictionary":         "{0: 1, 1: 3, 2: 0, 3: 2}",
		"tries first":          "Trying: 1 1 1 1¶Trying: 1 3 1 1¶Solution: 2 4 1 3",
		"the bare board after": fourQueens + "¶....¶....¶....¶....",
		"the problem twice":    "4¶" + strings.Repeat("0 1 1 1¶1 1 1 1¶1 1 1 1¶1 1 1 1¶", 2) + fourQueens,
		"framed":               "######¶#.Q..#¶#...Q#¶#Q...#¶#..Q.#¶######",
		"list, then board":     "Solution 1: 2 4 1 3¶" + fourQueens,
		"list above board":     "2 4 1 3¶" + fourQueens,
		"echoed board":         "4¶1 1 1 1¶1 1 1 1¶1 1 1 1¶1 1 1 1¶" + fourQueens + "2",
	}
	for _, pair := range []string{"Q*", "Q-", "Q_", "Q#", "Qx", "Q0", "*.", "#.", "XO", "OX", "X.", "■□", "●○", "♕·",
		"后口", "皇〇", "@-", "1.", "*0", "#*"} {
		board := strings.NewReplacer("Q", string([]rune(pair)[0]), ".", string([]rune(pair)[1])).Replace(fourQueens)
		cases[pair], cases[pair+" joined"] = board, strings.ReplaceAll(board, " ", "")
	}
	wantValid(t, nil, List, "2 4 1 3¶", cases)
}

func TestSeveralSolutions(t *testing.T) {
	wantValid(t, &ReadOptions{All: true}, List, "2 4 1 3¶3 1 4 2¶", map[string]string{
		"run together":   fourQueens + otherFour,
		"ruled apart":    fourQueens + "-------¶" + otherFour,
		"starred apart":  fourQueens + "****¶" + otherFour,
		"counted off":    "1¶" + fourQueens + "2¶" + otherFour,
		"titled":         "Found 2 solutions¶No. 1¶" + fourQueens + "No. 2¶" + otherFour,
		"double spaced":  strings.ReplaceAll(fourQueens+"\n"+otherFour, "\n", "\n\n"),
		"nested":         "[[1 3 0 2] [2 0 3 1]]",
		"numbered lists": "1: 2 4 1 3¶2: 3 1 4 2¶Total: 2¶Time: 15 ms",
		"indexed lists":  "1 2 4 1 3¶2 3 1 4 2",
		"joined lists":   "2413¶3142¶2",
		"squares":        "(1,2)(2,4)(3,1)(4,3)¶(1,3)(2,1)(3,4)(4,2)",
	})
	wantValid(t, nil, Text, fourByFour+"¶"+fourByFour, map[string]string{
		"grids run together": fourByFour + fourByFour,
		"grids with echoes":  "2¶4¶2 3¶" + fourByFour + "4¶2 3¶" + fourByFour,
		"prompts and times":  "Enter k: 2¶" + fourByFour + "Time: 3¶Enter k: 2¶" + fourByFour + "Time: 4¶Enter k: 0",
		"a word after each":  fourByFour + "Done¶" + fourByFour + "Done¶Process returned 0 (0x0)",
		"lists of tiles":     fourTiles + "¶" + fourTiles,
	})
}

func TestTwoColours(t *testing.T) {
	const want = "2 4 1 3 / 3 1 4 2¶"
	wantValid(t, nil, List, want, map[string]string{
		"letters":       ". W B .¶B . . W¶W . . B¶. B W .",
		"crowns":        "·♕♛·¶♛··♕¶♕··♛¶·♛♕·",
		"Chinese":       "口白黑口¶黑口口白¶白口口黑¶口黑白口",
		"two and three": "0 2 3 1¶3 1 1 2¶2 1 1 3¶1 3 2 1",
		"one and two":   "0 1 2 0¶2 0 0 1¶1 0 0 2¶0 2 1 0",
		"titled boards": "Black:¶" + otherFour + "White:¶" + fourQueens,
		"named lists":   "white: [1, 3, 0, 2] black: [2, 0, 3, 1]",
		"slash":         "2 4 1 3/3 1 4 2",
	})
	wantValid(t, &ReadOptions{Double: true}, List, want, map[string]string{
		"two boards": fourQueens + "¶" + otherFour,
		"two lines":  "2 4 1 3¶3 1 4 2",
		"one line":   "2 4 1 3 | 3 1 4 2",
	})
}

func TestFaultsOfFiles(t *testing.T) {
	blocked, _ := solve.NewPuzzle(4, &solve.PuzzleOptions{Blocked: []solve.Square{{Row: 0, Col: 1}}})
	eight := &ReadOptions{Rows: 8, Cols: 8}
	for name, c := range map[string]struct {
		text    string
		options *ReadOptions
		want    solve.FaultCode // "" for a valid file
	}{
		"garbled square":     {"2 2 3 3¶2 1 0 3¶4 oops 1 5¶4 4 5 5", nil, solve.NotAnL},
		"unfinished":         {"0 0 0 0¶0 1 -1 0¶0 1 1 0¶0 0 0 0", nil, solve.UncoveredSquare},
		"a dotted L":         {"2 2 3 3¶2 1 0 3¶4 1 1 .¶4 4 . .", nil, solve.UncoveredSquare},
		"second of two":      {fourByFour + "2 2 3 3¶2 1 0 3¶4 1 1 5¶5 4 4 5", nil, solve.NotAnL},
		"another hole":       {fourByFour, &ReadOptions{Hole: &solve.Square{}}, solve.WrongHole},
		"another size":       {fourByFour, eight, WrongSize},
		"tile listed twice":  {fourTiles + "4 4 1", &ReadOptions{Rows: 4, Cols: 4}, solve.CoveredTwice},
		"extra first tile":   {"1 1 4¶" + fourTiles, nil, solve.CoveredTwice},
		"tile off the board": {"3 2 2¶1 1 4¶1 4 3¶4 1 2¶4 4 4", nil, solve.OffBoard},
		"an early step":      {"9 9 1¶5 5 1¶5 12 2¶12 5 3¶12 12 4", nil, solve.UncoveredSquare},
		"tile missing":       {"3 2 2¶1 1 4¶1 4 3¶4 4 1", nil, solve.UncoveredSquare},
		"wrong shape code":   {"1 1 3 3¶1 2 0 3¶2 2 2 1¶2 2 1 1", &ReadOptions{As: Shapes}, solve.WrongShape},
		"a ruler of queens":  {"1 2 3 4¶2 4 1 3¶3 1 4 2", nil, solve.Attack},
		"a square's row wrong": {"Queen at (1,2)¶Queen at (1,4)¶Queen at (3,1)¶Queen at (4,3)¶2",
			&ReadOptions{Rows: 4, Cols: 4}, solve.Attack},
		"a fraction":             {"1.5 1¶1 2¶2 2", nil, solve.NotAnL},
		"a 2×2 like an echo":     {"1 1¶1 1¶¶0 1¶1 1", nil, solve.NoHole},
		"a word for a cell":      {"2 2 3 3¶oops 1 0 3¶4 1 1 5¶4 4 5 5", nil, solve.NotAnL},
		"a word in an array":     {"[[2,2,3,3],[2,1,0,3],[4,1,1,5],[oops,4,5,5]]", nil, solve.NotAnL},
		"an L of zeros":          {"2 2 3 3¶2 1 x 3¶4 1 1 0¶4 4 0 0", nil, solve.UncoveredSquare},
		"the last step is wrong": {strings.Replace(everyStep, "4 4 5 5", "4 4 4 5", 1), nil, solve.NotAnL},
		"a shape misnamed":       {"UL UL UR UR¶UL LL X UR¶LL LL LL LR¶LL LL LR LL", nil, solve.NotAnL},
		"three squares in a row": {"2 2 3 2 3 3¶1 1 1 2 2 1¶1 3 1 4 2 4¶3 1 4 1 4 2¶3 4 4 3 4 1", nil, solve.NotAnL},
		"a total beside a time":  {"2 4 1 3¶3 1 4 2¶Found 3 solutions in 2 ms", nil, WrongCount},
		"a negative total":       {"2 4 1 3¶3 1 4 2¶Total: -2", nil, WrongCount},
		"a fractional total":     {"2 4 1 3¶3 1 4 2¶Total: 2.5", nil, WrongCount},
		"a minus sign":           {"2 4 -1 3", &ReadOptions{Rows: 4, Cols: 4}, solve.MissingQueen},
		"no solution":            {"无解", &ReadOptions{Rows: 3, Cols: 3}, ""},
		"no solution, wrongly":   {"No solution exists", eight, WrongCount},
		"a table of counts":      {"n solutions¶4 2¶5 10¶6 4¶7 40", nil, ""},
		"a wrong one in a table": {"n solutions¶4 2¶5 10¶6 5¶7 40", nil, WrongCount},
		"counts in sentences":    {"n=4: 2 solutions¶n=5: 11 solutions", nil, WrongCount},
		"a spare ruled column":   {"|2|2|3|3| |¶|2|1|0|3| |¶|4|1|1|5| |¶|4|4|5|5| |", nil, solve.UncoveredSquare},
		"one joined list":        {"8¶15863724¶92", &ReadOptions{As: Columns}, ""},
		"a list like a count":    {"15863724", eight, ""},
		"total after the board":  {"4¶1 1 1 1¶1 1 1 1¶1 1 1 1¶1 1 1 1¶2 4 1 3¶Total: 1", nil, WrongCount},
		"letters past z":         {"y y z aa aa ab ac ac ad¶y z z aa ab ab ac ad ad", nil, ""},
		"wrong among words":      {"Solution 1: 2 4 1 3¶Solution 2: 1 1 1 1", nil, solve.Attack},
		"wrong joined list":      {"15863724¶16837425¶17468252", nil, solve.Attack},
		"column off the board":   {"2 4 1 9", nil, solve.OffBoard},
		"empty row":              {".Q..¶....¶Q...¶..Q.", nil, solve.MissingQueen},
		"empty ruled column":     {"| |Q| | |¶| | | |Q|¶| | | | |¶| | |Q| |", nil, solve.MissingQueen},
		"no queens at all":       {"No. 1¶" + fourQueens + "No. 2¶....¶....¶....¶....", nil, solve.MissingQueen},
		"one colour only":        {fourQueens, &ReadOptions{Double: true}, solve.MissingQueen},
		"shared square":          {"2 4 1 3 / 2 4 1 3", nil, solve.SharedSquare},
		"blocked square":         {fourQueens, &ReadOptions{Puzzle: blocked}, solve.OnBlocked},
		"listed twice":           {fourQueens + "¶" + fourQueens, nil, Duplicate},
		"one is missing":         {fourQueens, &ReadOptions{All: true}, MissingSolution},
		"wrong total":            {"2 4 1 3¶3 1 4 2¶3", nil, WrongCount},
		"wrong total in words":   {"2 4 1 3¶There are 5 solutions.", nil, WrongCount},
		"total of those listed":  {"2 4 1 3¶Total: 1", nil, WrongCount},
		"not the problem's":      {"2 4 1 3¶Total: 1", &ReadOptions{Rows: 4, Cols: 4}, WrongCount},
		"totals of two sizes":    {"4¶2 4 1 3¶2¶¶5¶1 3 5 2 4¶10", nil, ""},
		"sizes ruled apart":      {"1 1 2¶1 2 2¶-----¶1 1¶1 2¶2 2", nil, ""},
		"sizes named apart":      {"n=4: 2 4 1 3¶n=5: 1 3 5 2 4", nil, ""},
		"a total after prompt":   {"请输入皇后个数：共有91种解", eight, WrongCount},
		"one echo for two":       {"1 2¶¶1 0¶1 1¶¶1 0¶1 1", nil, ""},
		"glued to joined rows":   {"No 1: 0100¶0001¶1000¶0010¶No 2: 0010¶1000¶0001¶0100", &ReadOptions{All: true}, ""},
		"a count":                {"92", eight, ""},
		"a count after N":        {"8¶92¶", eight, ""},
		"a count in words":       {"N = 8¶Number of solutions: 92¶Total time: 3", eight, ""},
		"a count after board":    {"4¶1 0 1 1¶1 1 1 1¶1 1 1 1¶1 1 1 1¶1", &ReadOptions{Puzzle: blocked}, ""},
		"a wrong count":          {"93", eight, WrongCount},
		"a count in JSON":        {`{"version":1,"kind":"queens","n":6,"count":5}`, nil, WrongCount},
		"a hole that JSON moves": {
			`{"version":1,"kind":"tiling","rows":2,"cols":2,"hole":[1,1],"grid":[[0,1],[1,1]]}`, nil, solve.WrongHole},
	} {
		t.Run(name, func(t *testing.T) {
			_, v, err := check(t, c.text, c.options)
			found := slices.ContainsFunc(v.Faults, func(f Fault) bool { return f.Code == c.want })
			if err != nil || v.Valid() != (c.want == "") || !v.Valid() && !found {
				t.Errorf("error %v; read as %s; faults %v; want %q", err, v.Reading, v.Faults, c.want)
			}
		})
	}
}

func TestErrors(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		options *ReadOptions
		says    string
	}{
		"nothing": {"", nil, "no answer"},
		"a crash": {"Traceback (most recent call last):¶  File \"a.py\", line 3, in <module>¶" +
			"IndexError", nil, "no answer"},
		"only the echo":            {"8 6 2¶Segmentation fault", nil, "no answer"},
		"short first row":          {"2 2 3¶2 1 0 3¶4 1 1 5¶4 4 5 5", nil, "line 1 has"},
		"short second row":         {"2 2 3 3¶2 1 0¶4 1 1 5¶4 4 5 5", nil, "line 2 has"},
		"one number left":          {"2 2 3 3¶2 1 0 3¶4¶4 4 5 5", nil, "line 3 has"},
		"long row":                 {"2 2 3 3¶2 1 0 3¶4 1 1 5 5¶4 4 5 5", nil, "line 3 has"},
		"short last row":           {"2 2 3 3¶2 1 0 3¶4 1 1 5¶4 4", nil, "line 4 has"},
		"short, with tabs":         {"2\t2\t3\t3\t¶2\t1\t3\t¶4\t1\t1\t5\t¶4\t4\t5\t5\t", nil, "line 2 has"},
		"short, joined":            {"2233¶2103¶415¶4455", nil, "line 3 has"},
		"short, in brackets":       {"[2, 2, 3, 3]¶[2, 1]¶[4, 1, 1, 5]¶[4, 4, 5, 5]", nil, "line 2 has"},
		"a list like a tile":       {"No. 1¶1 0 2¶No. 2¶2 0 3 1", nil, "line 2"},
		"a list cut short":         {"Solution: 2 4 1 3¶Result¶Solution: 3 1 4", nil, "line 3"},
		"a number after a prompt":  {"Enter n: 92", &ReadOptions{Rows: 8, Cols: 8}, "no answer"},
		"only a time":              {"Time: 92 ms", &ReadOptions{Rows: 8, Cols: 8}, "no answer"},
		"a total in strange words": {"2 4 1 3¶3 1 4 2¶Grand tally 3", nil, "line 3"},
		"words lost in a pipe":     {"2 4 1 3¶3 1 4 2¶??3???", nil, "PowerShell"},
		"touching tiles alike":     {"1 1 1 1¶1 2 0 1¶1 2 2 1¶1 1 1 1", nil, "touch"},
		"a spare ruled row":        {"|2|2|3|3|¶|2|1|0|3|¶|4|1|1|5|¶|4|4|5|5|¶| | | | |", nil, "line 5"},
		"queens, with a hole":      {fourQueens, &ReadOptions{Hole: &solve.Square{}}, "ReadOptions.Hole"},
		"a tiling, with all":       {fourByFour, &ReadOptions{All: true}, "tile grid"},
		"an extra short row":       {fourByFour + "6 6 7", nil, "line 5 has"},
		"a valid upper half":       {"1 1 2¶1 2 2¶3 3¶3 4", nil, "line 3 has"},
		"a case cut short":         {fourByFour + "Case 2:¶2 2 3 3", nil, "line 6"},
		"short list":               {"2 4 6 1 3 5¶2 4 1 3¶4 1 5 2 6 3", nil, "line 2 has"},
		"short first list":         {"Solution 1: 2 4 1¶Solution 2: 3 1 4 2", nil, "line 1 has"},
		"one number of a list":     {"Case 1:¶2¶Case 2:¶1 3 0 2", nil, "line 2"},
		"two of a list":            {"4 1¶3 0 2 4 1¶0 3 1 4 2", nil, "line 1 has"},
		"a small first case":       {"No. 1¶1 0¶1 4 1¶No. 2¶1 0¶1 1", nil, "line 3 has"},
		"a 2×2 cut short":          {fourByFour + "¶0 1¶¶" + fourByFour, nil, "line 6"},
		"a 2×2 of letters":         {"b b c c¶b a * c¶d a a e¶d d e e¶¶a a", nil, "line 6"},
		"same title, no answer":    {"Result:¶" + fourByFour + "Result:¶3 *¶Result:¶" + fourByFour, nil, "line 7"},
		"a word in a list":         {"[2, oops, 1, 3]¶[3, 1, 4, 2]", nil, "line 1 has"},
		"one queen left":           {"A = [. . . Q . .;¶Q];", nil, "line 1"},
		"a rectangle cut off":      {"A A B C D D¶A B B C C D¶E E", nil, "line 3 has"},
		"a row begun":              {fourByFour + "¶2 2", nil, "line 6"},
		"a title at the end":       {"Case 1:¶" + fourByFour + "Case 2:¶", nil, "line 6"},
		"a part and a count":       {"1 3 0¶2", &ReadOptions{Rows: 4, Cols: 4}, "line 1"},
		"an echo like a tile":      {"1 1 1¶Segmentation fault", nil, "ReadOptions.As"},
		"a number like a list":     {"15863724", nil, "ReadOptions.As columns"},
		"two valid readings":       {"Solution 5 2 4 1 3", nil, "ReadOptions.Rows"},
		"columns cut off":          {" Columns 1 through 3¶ 2 2 3¶ 2 1 0¶ Column 4¶ 3", nil, "line 5"},
		"letter in a list":         {"2 4 1 3¶3 x 4 2", nil, "line 2 has"},
		"short board row":          {".Q..¶...Q¶Q..¶..Q.", nil, "line 3 has"},
		"board lacks a row":        {".Q..¶...Q¶Q...", nil, "must be square"},
		"elided":                   {"[[3 3 4 ... 8 9 9]¶ [3 2 2 ... 7 7 9]]", nil, "whole grid"},
		"a lone number":            {"92", nil, "ReadOptions.Rows"},
		"another form":             {fourQueens, &ReadOptions{As: Tiles}, "ReadOptions.As"},
		"no such form":             {fourQueens, &ReadOptions{As: "maze"}, "ReadOptions.As"},
		"no such encoding":         {fourQueens, &ReadOptions{Encoding: "morse"}, "ReadOptions.Encoding"},
		"both problems":            {fourQueens, &ReadOptions{Hole: &solve.Square{}, All: true}, "ReadOptions.Hole"},
		"a picture":                {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01\x02\x03\x06\x10", nil, "not text"},
		"newer JSON":               {`{"version":3,"kind":"tiling","grid":"new"}`, nil, "newer"},
		"broken JSON":              {`{"version":1,"kind":"tiling","grid":[[0,1],`, nil, "broken"},
		"JSON without N":           {`{"kind":"queens","solutions":[]}`, nil, "line 1"},
		"ragged JSON": {`{"version":1,"kind":"tiling","rows":2,"cols":2,"grid":[[0,1],[1]]}`, nil,
			"row 2"},
		"more after JSON": {`{"version":1,"kind":"queens","n":4,"count":2}¶1 1 1 1`, nil, "line 2"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, v, err := check(t, c.text, c.options); err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("error %v; read as %s; want %q", err, v.Reading, c.says)
			}
		})
	}
}

func TestTitlesThatLookLikeLists(t *testing.T) {
	var text strings.Builder
	for i := 1200; i < 1250; i++ {
		fmt.Fprintf(&text, "Case %d:¶1 0¶1 1¶", i)
	}
	if a, v, err := check(t, text.String(), nil); err != nil || !v.Valid() || len(a.Tilings()) != 50 {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestUTF16WithoutAMarkMustBeNamed(t *testing.T) {
	for name, order := range map[string]unicode.Endianness{"utf-16le": unicode.LittleEndian,
		"utf-16be": unicode.BigEndian} {
		text, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String("2 4 1 3\n3 1 4 2\n")
		if _, err := Read(t.Context(), strings.NewReader(text), nil); err == nil ||
			!strings.Contains(err.Error(), "ReadOptions.Encoding") {
			t.Errorf("%s, not named: %v", name, err)
		}
		if _, v, err := check(t, text, &ReadOptions{Encoding: name}); err != nil || !v.Valid() {
			t.Errorf("%s: got %v, %v", name, v, err)
		}
	}
}

func TestAByteOrderMarkOutranksAName(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian,
			unicode.UseBOM), unicode.UTF8BOM,
	} {
		text, _ := e.NewEncoder().String("共有92种解")
		if got, err := ReadText(strings.NewReader(text), "big5"); strings.TrimPrefix(got, "\ufeff") != "共有92种解" {
			t.Errorf("%v: got %q, %v", e, got, err)
		}
	}
}

func TestNamedEncoding(t *testing.T) {
	// In Big5 the second byte of this character is a bar.
	if _, v, err := check(t, "\xa5\x7c:"+fourByFour, &ReadOptions{Encoding: "Big5"}); err != nil || !v.Valid() {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestReading(t *testing.T) {
	for text, want := range map[string]string{
		"4¶2 3¶" + fourByFour: "4×4 tile grid, lines 3–6, hole at 2,3",
		"1 3 0 2¶2 0 3 1¶2":   "2 column lists of 4×4, counted from 0, lines 1–2; a count of 2, line 3",
		"#" + fourQueens[1:]:  "4×4 queens board, lines 1–4, 1 blocked square from the file itself",
	} {
		if _, v, err := check(t, text, nil); err != nil || v.Reading != want {
			t.Errorf("got %q, %v; want %q", v.Reading, err, want)
		}
	}
}

func limitOf(err error) int {
	if e, ok := errors.AsType[*Error](err); ok && e.Kind == OverLimit {
		return e.Limit
	}
	return 0
}

func TestInputLimit(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(MaxInput + 1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(t.Context(), file, nil); limitOf(err) != MaxInput {
		t.Errorf("got %v", err)
	}
}

func TestMemoryLimit(t *testing.T) {
	for name, text := range map[string]string{
		"one long row": strings.Repeat(",", int(budget.Limit/budget.Row)) + "1",
		"JSON": `{"version":1,"kind":"queens","solutions":[` + strings.Repeat("{},",
			int(budget.Limit/budget.Answer)) + "{}]}",
	} {
		if _, err := Read(t.Context(), strings.NewReader(text), nil); limitOf(err) != int(budget.Limit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
