package notation

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/solve"
)

// TestMain seeds the properties, so that every run tries the same cases unless
// -rapid.seed and -rapid.checks ask for others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func pick[T any](t *rapid.T, what string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, what)
}

func anyTiling(t *rapid.T) *solve.Tiling {
	size := pick(t, "size", [2]int{4, 4}, [2]int{8, 8}, [2]int{16, 16}, [2]int{32, 32}, [2]int{7, 7}, [2]int{6, 9},
		[2]int{4, 10}, [2]int{12, 6})
	var hole []solve.Square
	if size[0]*size[1]%3 == 1 {
		hole = append(hole, solve.Square{
			Row: rapid.IntRange(0, size[0]-1).Draw(t, "row"), Col: rapid.IntRange(0, size[1]-1).Draw(t, "col"),
		})
	}
	b, _ := solve.NewBoard(size[0], size[1], hole...)
	tiling, err := solve.Tile(t.Context(), b)
	if err != nil {
		t.Fatal(err)
	}
	return tiling
}

// labelsOf spells a tiling's ids in one of the usual ways.
func labelsOf(t *rapid.T, tiling *solve.Tiling) [][]string {
	hole, first := pick(t, "hole", "0", "-1", "#", "X", "*"), 1
	if hole != "0" {
		first = rapid.IntRange(0, 1).Draw(t, "first id")
	}
	grid := make([][]string, tiling.Board().Rows())
	for row := range grid {
		for col := range tiling.Board().Cols() {
			label := hole
			if id := tiling.At(solve.Square{Row: row, Col: col}); id != solve.Hole {
				label = strconv.Itoa(int(id) - 1 + first)
			}
			grid[row] = append(grid[row], label)
		}
	}
	return grid
}

// printed lays out a table as some program might.
func printed(t *rapid.T, grid [][]string) string {
	widest := 0
	for _, cells := range grid {
		for _, c := range cells {
			widest = max(widest, len([]rune(c)))
		}
	}
	type style struct{ before, cell, between, after string }
	tight := strconv.Itoa(widest)
	s := pick(t, "style", style{"", "%s", " ", ""}, style{"", "%s", "\t", "\t"}, style{"", "%5s", "", ""},
		style{"", "%-4s", "", ""},
		style{"", "%" + tight + "s", "", ""}, style{"", "%-" + tight +
			"s", "", ""}, style{"", "%s", ",", ""}, style{"", "%s", ";", ";"},
		style{"[", "%s", ", ", "]"}, style{"  {", "%s", ",", "},"}, style{"| ", "%3s", " | ", " |"}, style{"│", "%s",
			"│", "│"},
		style{"　　", "%s", "\u00a0", ""}, style{"", "\x1b[42m%s\x1b[0m", " ", " "}, style{"", `"%s"`, ",", ""}, style{"",
			"[%s]", "", ""})
	if s.between != "" && s.before == "" && pick(t, "headers", false, false, true) {
		ruler := []string{""}
		for col := range grid[0] {
			ruler = append(ruler, strconv.Itoa(col))
		}
		numbered := [][]string{ruler}
		for row, cells := range grid {
			numbered = append(numbered, append([]string{strconv.Itoa(row)}, cells...))
		}
		grid = numbered
	}
	var rows []string
	for _, cells := range grid {
		cells = slices.Clone(cells)
		for i, c := range cells {
			cells[i] = fmt.Sprintf(s.cell, c)
		}
		rows = append(rows, s.before+strings.Join(cells, s.between)+s.after)
	}
	return strings.Join(rows, pick(t, "between rows", "\n", "\n", "\n\n", "\n+---+---+\n")) + "\n"
}

// saved wraps a program's output in its prompts, line ends and encoding.
func saved(t *rapid.T, echo, body string) string {
	text := pick(t, "opening", "", "Result:\n", echo+"\n", "请输入：\n"+echo+"\n\n",
		"Enter the input: "+echo+"\nThe answer is\n", "=====\n") +
		body + pick(t, "closing", "", "\n", "Done\n", "Time: 12 ms\n", "请按任意键继续. . .",
		"\nProcess finished with exit code 0\n")
	text = strings.ReplaceAll(text, "\n", pick(t, "line end", "\n", "\r\n", "\r"))
	text, err := pick[encoding.Encoding](t, "encoding", unicode.UTF8, unicode.UTF8BOM, simplifiedchinese.GB18030,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian,
			unicode.UseBOM)).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func echoOf(b solve.Board) string {
	if hole, ok := b.Hole(); ok {
		return fmt.Sprintf("%d\n%d %d", b.Rows(), hole.Row+1, hole.Col+1)
	}
	return fmt.Sprintf("%d %d", b.Rows(), b.Cols())
}

func TestAnySpellingOfATiling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiling := anyTiling(t)
		text := saved(t, echoOf(tiling.Board()), printed(t, labelsOf(t, tiling)))
		a, err := Read(t.Context(), strings.NewReader(text), nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if got := a.Tilings(); len(got) != 1 || !sameTiling(got[0], tiling) {
			t.Fatalf("read as %s\n%s", a.Reading(), text)
		}
	})
}

func TestOneChangedSquareIsCaught(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiling := anyTiling(t)
		grid := labelsOf(t, tiling)
		row, col := rapid.IntRange(0, len(grid)-1).Draw(t, "row"), rapid.IntRange(0, len(grid[0])-1).Draw(t, "col")
		label := strconv.Itoa(rapid.IntRange(0, tiling.Len()+1).Draw(t, "label"))
		if label == grid[row][col] || tiling.At(solve.Square{Row: row, Col: col}) == solve.Hole {
			t.Skip("still valid")
		}
		grid[row][col] = label
		text := saved(t, echoOf(tiling.Board()), printed(t, grid))
		a, err := Read(t.Context(), strings.NewReader(text), nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if got := a.Tilings(); len(got) != 1 || len(got[0].Faults()) == 0 || got[0].Board().Rows() != len(grid) {
			t.Fatalf("read as %s\n%s", a.Reading(), text)
		}
	})
}

func TestAShortRowIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiling := anyTiling(t)
		grid := labelsOf(t, tiling)
		row := rapid.IntRange(0, len(grid)-1).Draw(t, "row")
		grid[row] = grid[row][1:]
		text := saved(t, echoOf(tiling.Board()), printed(t, grid))
		if a, err := Read(t.Context(), strings.NewReader(text), nil); err == nil {
			t.Fatalf("read as %s\n%s", a.Reading(), text)
		}
	})
}

func TestAnySpellingOfQueens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(4, 11).Draw(t, "n")
		puzzle, _ := solve.NewPuzzle(n, nil)
		symbols := pick(t, "symbols", "Q.", "10", "Q*", "#.", "♛□", "XO", "后口", "")
		base, spoilt := rapid.IntRange(0, 1).Draw(t, "base"), rapid.IntRange(-1, 1).Draw(t, "spoilt")
		var want [][]int
		var lists, boards [][]string
		for solution := range puzzle.Solutions(t.Context()) {
			columns := solution.Columns(solve.Plain)
			if len(want) == spoilt {
				columns[slices.Index(columns, 1)] = 2
			}
			var list []string
			for _, col := range columns {
				list = append(list, strconv.Itoa(col+base))
				if runes := []rune(symbols); symbols != "" {
					boards = append(boards, slices.Repeat([]string{string(runes[1])}, n))
					boards[len(boards)-1][col] = string(runes[0])
				}
			}
			if want, lists = append(want, columns), append(lists, list); len(want) == 2 {
				break
			}
		}
		var body string
		if symbols == "" {
			separator := pick(t, "separator", " ", ", ", "\t")
			body = strings.Join(lists[0], separator) + pick(t, "between", "\n", "\n\n",
				"\nNext:\n") + strings.Join(lists[1], separator) + "\n"
		} else {
			body = printed(t, boards[:n]) + "Solution 2:\n" + printed(t, boards[n:])
		}
		text := saved(t, strconv.Itoa(n), body)
		a, err := Read(t.Context(), strings.NewReader(text), nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if !slices.EqualFunc(a.Placements(), want,
			func(p *solve.Placement, columns []int) bool { return slices.Equal(p.Columns(solve.Plain), columns) }) {
			t.Fatalf("read as %s\n%s", a.Reading(), text)
		}
	})
}

// sameTiling compares all that a picture or an animation depends on.
func sameTiling(a, b *solve.Tiling) bool {
	same := a.Board() == b.Board() && a.Len() == b.Len() && a.Levels() == b.Levels() &&
		a.Recursive() == b.Recursive() && len(a.Faults()) == 0
	for id := solve.TileID(1); same && int(id) <= a.Len(); id++ {
		same = a.Tromino(id) == b.Tromino(id) && a.Level(id) == b.Level(id) && a.SubBoard(id) == b.SubBoard(id)
	}
	return same
}
