package notation_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func sized(n int) notation.ReadOptions { return notation.ReadOptions{Rows: n, Cols: n} }

func plainly(g grid) string {
	return strings.Join(mapped(g, func(_ int, row []int) string { return strings.Join(spelt(row, 0), " ") + "\n" }), "")
}

func TestARunOfNumbersIsNeverValid(t *testing.T) {
	for _, before := range []string{"", "n = 2\n", "k, for a side of 2^k: n = 2\nmissing square: 1 3\n",
		"Enter n:\n4\n", "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n"} {
		for _, line := range []string{"  0\n", "2\n", "4\n", "-1\n", "0\n\n", "0\n0\n---\n"} {
			for _, after := range []string{"", "0\n", "2\n", "Total: 2\n", "Press any key to continue . . ."} {
				for _, o := range []notation.ReadOptions{{}, sized(2), sized(4)} {
					text := before + strings.Repeat(line, 16) + after
					if got, why := outcome(t, sample{text: text, options: o}); got == 'v' {
						t.Fatalf("%q is valid as %s", text, why)
					}
				}
			}
		}
	}
	for _, text := range []string{
		"n = 2\n" + strings.Repeat("square: 0\n", 16) + "0", "n = 2\n" + strings.Repeat("0\n0\nnext\n", 2),
		"Enter n:\n4\n3\nEnter n:\n5\n10",
	} {
		if got, why := outcome(t, sample{text: text}); got == 'v' {
			t.Errorf("%q is valid as %s", text, why)
		}
	}
}

func TestAWrongGridIsJudgedAsAGrid(t *testing.T) {
	for _, side := range []int{4, 8} {
		for square := range side * side {
			o := sized(side)
			o.Hole = &solve.Square{Row: square / side, Col: square % side}
			right := textbook(side, o.Hole.Row, o.Hole.Col, "", 0)
			// An id for each square: the three of a tile in turn, or all in reading order.
			seen := map[int]int{}
			inTurn := mapped(right, func(_ int, row []int) []int {
				return mapped(row, func(_, id int) int { seen[id]++; return max(3*id-3+seen[id], 0) })
			})
			inOrder := mapped(right, func(r int, row []int) []int {
				return mapped(row, func(c, id int) int { return min(id, 1) * (r*side + c + 1) })
			})
			for want, grids := range map[string][]grid{
				fmt.Sprintf("%d×%[1]d tile grid", side): {inTurn, inOrder},
				fmt.Sprintf("%d×%[1]d tile grid", side-1): {
					mapped(right[1:], func(_ int, row []int) []int { return row[1:] }),
					mapped(right[:side-1], func(_ int, row []int) []int { return row[:side-1] }),
				},
			} {
				for _, g := range grids {
					if got, why := outcome(t, sample{text: plainly(g), options: o}); got != 'f' ||
						!strings.HasPrefix(why, want) {
						t.Errorf("%c: %s\n%s", got, why, plainly(g))
					}
				}
			}
		}
	}
}

func TestQueensInAwkwardDress(t *testing.T) {
	aLine := func(layout string) func([]int) string {
		return func(s []int) string {
			return strings.Join(mapped(s, func(_, col int) string {
				return fmt.Sprintf(layout, col+1)
			}), "") + ".........\n"
		}
	}
	board := func(above, dark, light, queen, trim string) func([]int) string {
		return func(s []int) string {
			return above + strings.Join(mapped(s, func(row, at int) string {
				squares := mapped(s, func(col, _ int) string { return []string{dark, light}[(row+col)%2] })
				squares[at] = queen
				return strings.TrimRight(strings.Join(squares, ""), trim) + "\n"
			}), "")
		}
	}
	for name, dress := range map[string]func([]int) string{
		"a column a line":     aLine("A queen goes in column: %d\n"),
		"the same in Chinese": aLine("皇后放在第%d列\n"),
		"dots and spaces":     board("Answer\n", ".", " ", "Q", ""),
		"spaces first":        board("Solution\n", " ", "#", "Q", " "),
		"wide squares":        board("\n", ". ", "  ", "Q ", " "),
		"after typed squares": board("2\n0 1\n3 2\n", ".", ".", "Q", ""),
		"the same, in digits": board("1\n2 3\n", "0 ", "0 ", "1 ", ""),
		"numbered, touching":  board("\n", " -", " -", "Q1", ""),
	} {
		for _, n := range []int{5, 6, 8, 10} {
			solutions := allSolutions(n, nil)[:2]
			o := sized(n)
			answers, err := notation.Read(t.Context(), strings.NewReader(dress(solutions[0])+dress(solutions[1])), &o)
			got := mapped(answers.Placements(), func(_ int, p *solve.Placement) []int {
				return mapped(p.Queens(), func(_ int, q solve.Queen) int { return q.Square.Col })
			})
			if !slices.EqualFunc(got, solutions, slices.Equal) {
				t.Errorf("%s, n = %d: got %v, %v", name, n, got, err)
			}
			for _, wrong := range [][]int{solutions[1][1:], slices.Sorted(slices.Values(solutions[1])),
				make([]int, n)} {
				if slices.Max(wrong) >= len(wrong) {
					continue
				}
				if got, why := outcome(t, sample{text: dress(solutions[0]) + dress(wrong), options: o}); got == 'v' {
					t.Errorf("%s: %v is valid as %s", name, wrong, why)
				}
			}
		}
	}
}

// A row that begins " 5 -" looks like a title, but here the dash is the hole.
func TestADashInTheSecondOfTouchingColumnsIsTheHole(t *testing.T) {
	for side, width := range map[int]int{8: 2, 16: 2, 32: 3} {
		for row := range side {
			board, err := solve.NewBoard(side, side, solve.Square{Row: row, Col: 1})
			if err != nil {
				t.Fatal(err)
			}
			tiling, err := solve.Tile(t.Context(), board)
			if err != nil {
				t.Fatal(err)
			}
			text := ""
			for i := range side * side {
				cell := fmt.Sprint(tiling.At(solve.Square{Row: i / side, Col: i % side}))
				if i == row*side+1 {
					cell = "-"
				}
				text += fmt.Sprintf("%*s", width, cell)
				if i%side == side-1 {
					text += "\n"
				}
			}
			if got, why := outcome(t, sample{text: text}); got != 'v' {
				t.Errorf("%s\n%s", text, why)
			}
		}
	}
}

func TestOnlyAZipArchiveIsToBeUnpacked(t *testing.T) {
	zipOf := func(names ...string) string {
		var out bytes.Buffer
		w := zip.NewWriter(&out)
		for _, name := range names {
			if _, err := w.Create(name); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	var gzipped, tarred bytes.Buffer
	err := errors.Join(gzip.NewWriter(&gzipped).Close(),
		tar.NewWriter(&tarred).WriteHeader(&tar.Header{Name: "ann.txt"}))
	if err != nil {
		t.Fatal(err)
	}
	for text, packed := range map[string]bool{
		zipOf("ann.txt", "bo.docx"): true, zipOf(): true, gzipped.String(): false, tarred.String() + "2 4 1 3\n": false,
		zipOf("word/document.xml", "[Content_Types].xml"): false, zipOf("mimetype",
			"content.xml"): false, "PK, a program": false,
	} {
		if got, why := outcome(t, sample{text: text}); got != 'u' || strings.Contains(why, "unpack") != packed {
			t.Errorf("%.40q: %c: %s", text, got, why)
		}
	}
}

func TestOurOwnTableIsNoAnswer(t *testing.T) {
	const marks = "\ufefffile,verdict,kind,size,faults,hint\r\nann.txt,faulty,queens,4×4,1,It has 2 solutions\r\n"
	for _, text := range []string{marks, strings.ReplaceAll(marks, ",", ";")} {
		if got, why := outcome(t, sample{text: text, options: sized(4)}); got != 'u' ||
			!strings.Contains(why, "table of marks") {
			t.Errorf("%c: %s", got, why)
		}
	}
}
