package notation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// sketch draws tilings with a letter for each tile in reading order, # outside, 0 for a hole and . if empty.
func sketch(tilings []*solve.Tiling) string {
	var boards []string
	for _, t := range tilings {
		letters := map[solve.TileID]byte{solve.Hole: '0', solve.Uncovered: '.'}
		rows := make([]string, t.Board().Rows())
		for row := range rows {
			for col := range t.Board().Cols() {
				s := solve.Square{Row: row, Col: col}
				if letters[t.At(s)] == 0 {
					letters[t.At(s)] = 'a' + byte(len(letters)-2)
				}
				if t.Board().Contains(s) {
					rows[row] += string(letters[t.At(s)])
				} else {
					rows[row] += "#"
				}
			}
		}
		boards = append(boards, strings.Join(rows, "/"))
	}
	return strings.Join(boards, " ")
}

func TestGridsOfAnyPiecesReadAsTheyArePrinted(t *testing.T) {
	const dominoes, diamond, tetrominoes = "aabc/debc/deff", "#aa#/bcdd/bcee/#ff#", "aaabb/acbbd/cccdd/eeeed"
	for name, c := range map[string]struct{ text, want string }{
		"ids":                 {"1 1 2 3\n4 5 2 3\n4 5 6 6\n", dominoes},
		"ids from 0":          {"0 0 1 2\n3 4 1 2\n3 4 5 5\n", dominoes},
		"colours from 0":      {"0 0 1 2\n1 2 1 2\n1 2 0 0\n", dominoes},
		"digits":              {"1123\n4523\n4566\n", dominoes},
		"digits from 0":       {"0012\n3412\n3455\n", dominoes},
		"run together":        {"10101112\n13141112\n13141515\n", dominoes},
		"partly together":     {" 8 8 910\n1112 910\n11121313\n", dominoes},
		"commas":              {"1,1,2,3\n4,5,2,3\n4,5,6,6\n", dominoes},
		"tabs":                {"1\t1\t2\t3\t\n4\t5\t2\t3\t\n4\t5\t6\t6\t\n", dominoes},
		"python":              {"[[1, 1, 2, 3], [4, 5, 2, 3], [4, 5, 6, 6]]\n", dominoes},
		"numpy":               {"[[1. 1. 2. 3.]\n [4. 5. 2. 3.]\n [4. 5. 6. 6.]]\n", dominoes},
		"quoted rows":         {"['aabc',\n 'debc',\n 'deff']\n", dominoes},
		"lists of letters":    {"['a', 'a', 'b', 'c']\n['d', 'e', 'b', 'c']\n['d', 'e', 'f', 'f']\n", dominoes},
		"boxed":               {"+----+\n|aabc|\n|debc|\n|deff|\n+----+\n", dominoes},
		"ruled":               {"|1|1|2|3|\n+-+-+-+-+\n|4|5|2|3|\n+-+-+-+-+\n|4|5|6|6|\n", dominoes},
		"markdown":            {"| 1 | 2 | 3 | 4 |\n|-|-|-|--|\n|1|1|2|3|\n|4|5|2|3|\n|4|5|6|6|\n", dominoes},
		"column numbers":      {"1 2 3 4\n1 1 2 3\n4 5 2 3\n4 5 6 6\n", dominoes},
		"both headers":        {"  1 2 3 4\n1 1 1 2 3\n2 4 5 2 3\n3 4 5 6 6\n", dominoes},
		"headers from 0":      {"  0 1 2 3\n0 a a b c\n1 d e b c\n2 d e f f\n", dominoes},
		"headers in CSV":      {",A,B,C,D\n1,1,1,2,3\n2,4,5,2,3\n3,4,5,6,6\n", dominoes},
		"numbered rows":       {"1 aabc\n2 debc\n3 deff\n", dominoes},
		"labelled rows":       {"Row 1: 1 1 2 3\nRow 2: 4 5 2 3\nRow 3: 4 5 6 6\n", dominoes},
		"labelled letters":    {"Row 1: aabc\nRow 2: debc\nRow 3: deff\n", dominoes},
		"title on the row":    {"Solution 1: aabc\ndebc\ndeff\n", dominoes},
		"double spaced":       {"1 1 2 3\n\n4 5 2 3\n\n4 5 6 6\n", dominoes},
		"size":                {"3 4\n1 1 2 3\n4 5 2 3\n4 5 6 6\n", dominoes},
		"size apart":          {"3 4\n\n1 1 2 3\n4 5 2 3\n4 5 6 6\n", dominoes},
		"cases and size":      {"1\n3 4\n1 1 2 3\n4 5 2 3\n4 5 6 6\n", dominoes},
		"number of tiles":     {"6\n1 1 2 3\n4 5 2 3\n4 5 6 6\n", dominoes},
		"number, digits":      {"6\n1123\n4523\n4566\n1\n", dominoes},
		"prompts":             {"Enter rows and columns: 3 4\n1 1 2 3\n4 5 2 3\n4 5 6 6\nTime: 0.01 s\n", dominoes},
		"bare board":          {"Board:\n....\n....\n....\nSolved:\naabc\ndebc\ndeff\ndone\n0.003\n", dominoes},
		"log":                 {"placing tile 1\nplacing tile 2\naabc\ndebc\ndeff\nSuccess!\n", dominoes},
		"list beside":         {"1 1 1 2\n2 1 2 2\n\n1 1\n2 2\n", "aa/bb"},
		"steps":               {"1 1 0 0\n0 0 0 0\n\n1 1 2 2\n0 0 0 0\n\n1 1 2 2\n3 3 4 4\n", "aabb/ccdd"},
		"Chinese":             {"请输入棋盘大小：3 4\n覆盖结果：\naabc\ndebc\ndeff\n完成\n", dominoes},
		"coloured squares":    {"🟥🟥🟦🟩\n🟦🟨🟦🟩\n🟦🟨🟥🟥\n", dominoes},
		"words":               {"red red blue green\nblue pink blue green\nblue pink red red\n", dominoes},
		"doubled letters":     {"AA AA BB CC\nDD EE BB CC\nDD EE FF FF\n", dominoes},
		"among words":         {"Solving...\nAAABB\nACBBD\nCCCDD\nEEEED\nTook 4 ms\n", tetrominoes},
		"by piece":            {"LLLSS\nLTSSY\nTTTYY\nIIIIY\n", tetrominoes},
		"judge":               {"YES\naab\nccb\nNO\nYES\nab\nab\n", "aab/ccb ab/ab"},
		"sizes between":       {"2 3\naab\nccb\n2 4\nabba\nacca\n", "aab/ccb abbc/addc"},
		"square of two":       {"2 2\n1 1\n2 2\n", "aa/bb"},
		"empty squares":       {"4\naabc\n..bc\nd...\nd...\n", "aabc/..bc/d.../d..."},
		"dashes":              {"1 - 2 2\n1 - - _\n- - - -\n3 3 4 4\n", "a.bb/a.../..../ccdd"},
		"outside":             {"##  1  1 ##\n 2  3  4  4\n 2  3  5  5\n##  6  6 ##\n", diamond},
		"outside, unspaced":   {"#11#\n2344\n2355\n#66#\n", diamond},
		"indented":            {"  a a\nb c d d\nb c e e\n  f f\n", diamond},
		"indented, unspaced":  {" aa\nbcdd\nbcee\n ff\n", diamond},
		"indented numbers":    {"    8  8\n 9 10 11 11\n 9 10 12 12\n   13 13\n", diamond},
		"empty cells":         {",1,1,\n2,3,4,4\n2,3,5,5\n,6,6,\n", diamond},
		"one in a row":        {"## 1 ##\n 2 1 3\n 2 ## 3\n", "#a#/bac/b#c"},
		"slanted":             {"a a\n  b b\n    c c\n", "aa##/#bb#/##cc"},
		"gap":                 {"aabbc\nd   c\ndeeff\n", "aabbc/d###c/deeff"},
		"gap, spaced":         {"1 1 2\n3   2\n3 4 4\n", "aab/c#b/cdd"},
		"row outside":         {"1 1 2 2\n# # # #\n3 3 4 4\n", "aabb/####/ccdd"},
		"staircase":           {"p\np p\nq q r\nq s r r\n", "a###/aa##/bbc#/bdcc"},
		"staircase of ids":    {"1\n2 2\n3 3 4\n5 5 4 6\n", "a###/bb##/ccd#/eedf"},
		"L of Ls":             {"1 1\n1 2\n3 2 2 4\n3 3 4 4\n", "aa##/ab##/cbbd/ccdd"},
		"holes":               {"0 1 1 1 2\n3 3 3 0 2\n-1 4 4 4 2\n", "0aaab/ccc0b/0dddb"},
		"holes that touch":    {"0 0 1\n2 2 1\n2 3 1\n3 3 .\n", "00a/bba/bca/cc."},
		"holes like a tile":   {"1 1 2 2 3\n4 0 0 5 3\n4 6 6 5 .\n", "aabbc/d00ec/dffe."},
		"like a list":         {"1 1 1 2 2 2\n3 3 3 4 4 4\n", "aaabbb/cccddd"},
		"like a header":       {"1 2 3 4\n1 2 3 4\n5 5 6 6\n", "abcd/abcd/eeff"},
		"like row numbers":    {"1 1\n2 2\n3 3\n4 4\n", "aa/bb/cc/dd"},
		"monominoes":          {"1 2 3\n4 5 6\n", "abc/def"},
		"two standing":        {"1 2\n1 2\n", "ab/ab"},
		"bars between":        {"  | 1 | 1\n2 | 3 | 4 | 4\n2 | 3 | 5 | 5\n  | 6 | 6\n", diamond},
		"letters and digits":  {"3 4\n8 8 9 A\nB C 9 A\nB C D D\n", dominoes},
		"size above commas":   {"2 2\n0,1\n0,1\n", "ab/ab"},
		"digits with a gap":   {"112  3\n442553\n667788\n", "aab##c/ddbeec/ffgghh"},
		"short row of digits": {"8 8\nc c I\n1 1 I\n", "aa#/bbc/ddc"},
		"like a size":         {"3 3\n4 4 1\n5 5 1\n2 2\n", "aa#/bbc/ddc/ee#"},
		"one row":             {"1 1 2 2 3 3\n", "aabbcc"},
		"one row of letters":  {"aabb\n", "aabb"},
		"one column":          {"1\n1\n2\n2\n", "a/a/b/b"},
		"several":             {"1 2 3\n1 2 3\n\n1 1 3\n2 2 3\n\n2\n", "abc/abc aab/ccb"},
		"parted by a rule":    {"abc\nabc\n-----\naab\nccb\n=====\n", "abc/abc aab/ccb"},
		"nothing between":     {"1 2 3\n1 2 3\n1 1 3\n2 2 3\n", "abc/abc aab/ccb"},
		"of two sizes":        {"1 1\n2 2\n\n1 1 2\n3 3 2\n", "aa/bb aab/ccb"},
	} {
		for _, ending := range []string{"\n", " \r\n"} {
			text := strings.ReplaceAll(c.text, "\n", ending)
			answers, err := notation.Read(t.Context(), strings.NewReader(text), &notation.ReadOptions{AnyPieces: true})
			if got := sketch(answers.Tilings()); got != c.want {
				t.Errorf("%s: got %q (%v), want %q", name, got, err, c.want)
				break
			}
			if v, err := answers.Check(t.Context()); err != nil || !v.Valid() {
				t.Errorf("%s: %v, %v", name, v.Faults, err)
			}
		}
	}
}

func TestWhatIsNoGridOfPiecesIsRefused(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"list of dominoes": {"1 1 1 2\n1 3 1 4\n2 1 2 2\n2 3 2 4\n", "list the squares"},
		"halves":           {"LRUU\nLRDD\n", "halves"},
		"arrows":           {"<>^\n<>v\n", "no answer"},
		"walls":            {"+--+--+\n|     |\n+--+--+\n|  |  |\n+--+--+\n", ""},
		"queens":           {". Q . .\n. . . Q\nQ . . .\n. . Q .\n", "not clearly"},
		"numbers":          {"17 4 9\n23 8 41\n", "not clearly"},
		"numbers beside":   {"1 1 2\n3 3 2\n\n17 4 9\n23 8 41\n5 7 1\n", "not clearly"},
		"uneven indents":   {"  9 9\n10 11 12 12\n10 11 13 13\n", "indented"},
		"a count":          {"1188\n", "counted only"},
		"words":            {"Hello\nworld\n", "no answer"},
	} {
		answers, err := notation.Read(t.Context(), strings.NewReader(c.text), &notation.ReadOptions{AnyPieces: true})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %q, %v; want an error with %q", name, sketch(answers.Tilings()), err, c.want)
		}
	}
}

func withPieces(t *testing.T, list string, o notation.ReadOptions) *notation.ReadOptions {
	t.Helper()
	var err error
	if o.Pieces, err = solve.ParsePolyominoes(list); err != nil {
		t.Fatal(err)
	}
	return &o
}

// faultKindsOf returns the kinds of fault that a text has, or "error".
func faultKindsOf(t *testing.T, text string, o *notation.ReadOptions) string {
	t.Helper()
	answers, err := notation.Read(t.Context(), strings.NewReader(text), o)
	if err != nil {
		return "error"
	}
	v, err := answers.Check(t.Context())
	if err != nil {
		return "error"
	}
	var codes []string
	for _, f := range v.Faults {
		codes = append(codes, string(f.Code))
	}
	if v.Hint != nil {
		codes = append(codes, "hint:"+string(v.Hint.Code))
	}
	return strings.Join(slices.Compact(codes), " ")
}

func TestNamedPiecesAreChecked(t *testing.T) {
	type options = notation.ReadOptions
	const all = "1 2 3\n1 2 3\n\n1 1 3\n2 2 3\n\n1 2 2\n1 3 3\n"
	bent, _ := solve.BoardFromMask([][]bool{{true, true}, {true, true, true, true}})
	begun, _ := solve.TilingFromGrid([][]int{{1, 1, 0}, {0, 0, 0}}, &solve.GridOptions{AnyPieces: true})
	onBent, small, corners := options{Start: solve.EmptyTiling(bent)}, options{Rows: 2, Cols: 3},
		options{Holes: []solve.Square{{Row: 0, Col: 0}, {Row: 0, Col: 3}}}
	for _, c := range []struct {
		text, pieces string
		o            options
		want         string
	}{
		{"1 1 2\n3 3 2\n", "domino", small, ""},
		{"1 1 2\n3 3 2\n", "straight-tromino", small, "wrong-piece"},
		{"1 1 2\n1 2 2\n", "domino", small, "wrong-piece"},
		{"1 1 2 2\n3 3 4 4\n", "domino", small, "wrong-size"},
		{"1 1 2\n3 3 2\n4 4 5\n6 6 5\n", "domino", small, "wrong-size"},
		{"1 1 2\n3 3 4 4\n5 5 6 6\n", "domino", options{}, "wrong-piece"},
		{"1 1 .\n2 2 .\n", "domino", options{}, "uncovered"},
		{"1 1 0 0\n2 2 0 0\n", "domino", options{}, "uncovered"},
		{"0 0 0\n0 0 0\n", "domino", options{}, "uncovered"},
		{"0 1 1 0\n2 2 3 3\n", "domino", options{}, ""},
		{"0 1 1 0\n2 2 3 3\n", "domino", options{Rows: 2, Cols: 4}, "uncovered"},
		{"0 1 1 0\n2 2 3 3\n", "domino", options{NoHole: true}, "wrong-hole"},
		{"0 1 1 0\n2 2 3 3\n", "domino", corners, ""},
		{"X 1 1 #\n2 2 3 3\n", "domino", corners, ""},
		{"1 1 2 2\n0 3 3 0\n", "domino", corners, "no-hole uncovered"},
		{"1 1 2\n3 0 2\n3 4 4\n", "domino", options{Hole: &solve.Square{}}, "wrong-hole"},
		{"1 1 2\n3 9 2\n3 4 4\n", "domino", options{Rows: 3, Cols: 3}, ""},
		{"1 1 2\n3 # 2\n3 4 4\n", "domino", options{Rows: 3, Cols: 3}, ""},
		{"#####\n#aab#\n#ccb#\n#####\n", "domino", small, ""},
		{"1 1 #\n2 2 #\n", "domino", small, "wrong-region"},
		{"1 1\n2 2 3 3\n", "domino", onBent, ""},
		{"1 1 -1 -1\n2 2 3 3\n", "domino", onBent, ""},
		{"1 1 4 4\n2 2 3 3\n", "domino", onBent, "wrong-region"},
		{"aab\nabb\n", "trominoes", options{Once: true}, "piece-reused missing-piece"},
		{"aaa\nbb.\nb..\n", "trominoes", options{Once: true}, ""},
		{"aab\nabb\n", "l-tromino,l-tromino", options{Once: true}, ""},
		{"0 1 1 2\n1 1 2 2\n", "l-tromino", options{}, "uncovered not-an-l"},
		{"0 1 2 2\n1 1 2 0\n", "l-tromino", options{}, ""},
		{all, "domino", options{Rows: 2, Cols: 3, All: true}, ""},
		{all[13:], "domino", options{Rows: 2, Cols: 3, All: true}, "missing-solution"},
		{all, "domino", options{All: true}, "error"},
		{all + "\ncba\ncba\n", "domino", small, "duplicate"},
		{all + "3 tilings\n", "domino", options{}, ""},
		{all + "Total: 4\n", "domino", options{}, "error"},
		{all + "Total: 4\n", "domino", small, "wrong-count"},
		{all + "2 distinct solutions\n", "domino", small, ""},
		{"Found 1 solution\n4\n1 1 2 2\n3 3 4 4\nTotal: 4\n", "domino", options{Rows: 2, Cols: 4}, ""},
		{"573147844013817084101\n", "domino", options{Rows: 2, Cols: 100}, ""},
		{"12988817\n", "domino", options{Rows: 8, Cols: 8}, "wrong-count"},
		{"1 1 2\n3 3 2\n", "domino", options{Start: begun}, "error"},
		{"1 1 2\n3 3 2\n", "domino", options{Require: notation.RequireOrder}, "error"},
	} {
		if got := faultKindsOf(t, c.text, withPieces(t, c.pieces, c.o)); got != c.want {
			t.Errorf("%q as %s: got %q, want %q", c.text, c.pieces, got, c.want)
		}
	}
}

func TestTheRightTilingIsOfTheSameProblem(t *testing.T) {
	o := withPieces(t, "domino", notation.ReadOptions{})
	answers, err := notation.Read(t.Context(), strings.NewReader("0 1 1 0\n2 2 2\n3 4 2\n. 4\n"), o)
	if err != nil {
		t.Fatal(err)
	}
	answer := answers.Tilings()[0]
	right, err := answers.RightTiling(t.Context(), answer)
	if err != nil || right.Board() != answer.Board() || strings.Contains(sketch([]*solve.Tiling{right}), ".") {
		t.Errorf("got %s, %v", sketch([]*solve.Tiling{right}), err)
	}
}

func TestOtherPiecesGetAPointer(t *testing.T) {
	for text, want := range map[string]bool{
		"1 1 2 3\n4 5 2 3\n4 5 6 6\n7 7 8 8\n":    true,
		"  a a\nb c d d\nb c e e\n  f f\n":        true,
		"AAABB\nACBBD\nCCCDD\nEEEED\n":            true,
		"1 1 1 2 2 2\n3 3 3 4 4 4\n5 5 5 6 6 6\n": true,
		"1 1 # #\n1 2 # #\n3 2 2 4\n3 3 4 4\n":    true,
		"0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 9\n":    false,
		"0 2 3 3\n2 2 1 3\n4 1 1\n4 4 5 5\n":      false,
		"1 1 0 0\n0 0 0 0\n0 0 1 0\n0 0 1 0\n":    false,
	} {
		answers, err := notation.Read(t.Context(), strings.NewReader(text), nil)
		v, _ := answers.Check(t.Context())
		said := fmt.Sprint(err, v.Hint)
		if got := strings.Contains(said, "other pieces"); got != want || v.Valid() && err == nil {
			t.Errorf("%q: %s", text, said)
		}
	}
}

// Whatever the solver finds is printed in several ways, and must read back as the same valid tiling.
func TestSolvedTilingsReadBack(t *testing.T) {
	for _, list := range []string{"domino", "trominoes", "T4,L4,monomino", "pentominoes,domino"} {
		o := withPieces(t, list, notation.ReadOptions{})
		for seed := range 60 {
			mask := make([][]bool, 1+seed%7)
			for row := range mask {
				for col := range 2 + seed/7 {
					mask[row] = append(mask[row], col < 2 || row+col < 12-seed%5*2)
				}
			}
			b, _ := solve.BoardFromMask(mask)
			b, _ = b.WithPieces(o.Pieces, false)
			want, err := solve.Tile(t.Context(), b)
			if err != nil || want.Len() > 26 || !b.Contains(solve.Square{Col: b.Cols() - 1}) {
				continue
			}
			letters := sketch([]*solve.Tiling{want})
			texts := []string{strings.ReplaceAll(letters, "/", "\n")}
			for _, format := range []string{"%d ", "%3d", "%d,"} {
				var text strings.Builder
				for _, c := range letters {
					if c == '/' {
						text.WriteString("\n")
					} else if c != '#' {
						fmt.Fprintf(&text, format, c-'a'+1)
					}
				}
				texts = append(texts, text.String())
			}
			for _, text := range texts {
				answers, err := notation.Read(t.Context(), strings.NewReader(text), o)
				hasLone := strings.Contains(list, "monomino")
				if got := sketch(answers.Tilings()); got != letters && (!hasLone || err == nil) {
					t.Errorf("%s:\n%s\ngot %q, %v", list, text, got, err)
				}
			}
		}
	}
}
