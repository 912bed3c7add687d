package notation_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// These print answers as other people's programs do. They share no code with the reader.

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func mapped[T, U any](items []T, f func(int, T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(i, item)
	}
	return out
}

func spelt(numbers []int, base int) []string {
	return mapped(numbers, func(_, n int) string { return strconv.Itoa(n + base) })
}

// A boardLayout is a way to print a board with the numbers of its rows and columns.
type boardLayout struct {
	rowLabel string // a format for the row's number, or ""
	header   bool   // the columns are numbered above the board
	gap      string // between the cells
	lineEnd  string
}

var boardLayouts = sync.OnceValue(func() (all []boardLayout) {
	for _, rowLabel := range []string{"", "%d", "%d:", "%d)", "%d.", "%d -", "[%d]", "Row %d:", "第%d行："} {
		for _, gap := range []string{" ", "\t", " | "} {
			for _, lineEnd := range []string{"\n", "\n\n"} {
				all = append(all, boardLayout{rowLabel, false, gap, lineEnd}, boardLayout{rowLabel, true, gap, lineEnd})
			}
		}
	}
	return all
})

func (l boardLayout) print(rows [][]string) string {
	afterLabel := " "
	if l.rowLabel == "%d" {
		afterLabel = l.gap
	}
	lines := mapped(rows, func(row int, cells []string) string {
		if l.rowLabel == "" {
			return strings.Join(cells, l.gap)
		}
		return fmt.Sprintf(l.rowLabel, row+1) + afterLabel + strings.Join(cells, l.gap)
	})
	if l.header {
		header := strings.Join(mapped(rows[0], func(col int, _ string) string { return strconv.Itoa(col + 1) }), l.gap)
		if l.rowLabel != "" {
			header = " " + afterLabel + header
		}
		lines = slices.Insert(lines, 0, header)
	}
	return strings.Join(lines, l.lineEnd) + "\n"
}

// printTable lays cells out in one of the usual ways, at times with the numbers of the rows and columns.
func printTable(r *rand.Rand, rows [][]string) string {
	if layout := oneOf(r, boardLayouts()...); r.IntN(5) == 0 {
		return layout.print(rows)
	}
	return printUnnumbered(r, rows)
}

func printUnnumbered(r *rand.Rand, rows [][]string) string {
	var lines []string
	widest := 1
	for _, c := range slices.Concat(rows...) {
		widest = max(widest, len([]rune(c)))
	}
	rule := "+" + strings.Repeat("----+", len(rows[0])) + "\n"
	type style struct{ before, left, cell, between, right, after string }
	s := oneOf(r,
		style{cell: "%s", between: " "}, style{cell: "%s ",
			between: ""}, style{cell: "%s\t"}, style{cell: "%5s"}, style{cell: "%-4s"},
		style{cell: "%" + strconv.Itoa(widest) + "s"}, style{cell: "%s", between: ","}, style{
			left: "[", cell: "%s", between: ", ", right: "]",
		},
		style{before: "[\n", left: "  [ ", cell: "%s", between: ", ", right: " ],", after: "]\n"},
		style{left: "[", cell: "'%s'", between: ", ", right: "]"}, style{
			left: "(", cell: "%s", between: " ", right: ")",
		},
		style{before: rule, left: "|", cell: "%3s |", right: "\n" + strings.TrimSpace(rule)},
		style{before: "\\begin{tabular}{cc}\n", cell: "%s", between: " & ", right: ` \\`, after: "\\end{tabular}\n"},
		style{cell: "\x1b[42m%s\x1b[0m", between: " "}, style{cell: "[%s]"})
	for _, cells := range rows {
		row := mapped(cells, func(_ int, c string) string { return fmt.Sprintf(s.cell, c) })
		lines = append(lines, s.left+strings.Join(row, s.between)+s.right+"\n")
	}
	return s.before + strings.Join(lines, "") + s.after
}

// A grid has the textbook's ids, with 0 for the hole and -1 where no tile is.
type grid [][]int

func (g grid) clone() grid {
	return mapped(g, func(_ int, row []int) []int { return slices.Clone(row) })
}

func (g grid) squaresOf(id int) (squares [][2]int) {
	for row, ids := range g {
		for col := range ids {
			if ids[col] == id {
				squares = append(squares, [2]int{row, col})
			}
		}
	}
	return squares
}

func (g grid) tiles() int { return slices.Max(slices.Concat(g...)) }

// shapeOf returns the quadrant that an L lacks, from 0, and its corner.
func shapeOf(squares [][2]int) (lacks int, corner [2]int) {
	top, left := squares[0][0], min(squares[0][1], squares[1][1], squares[2][1])
	for q := range 4 {
		if !slices.Contains(squares, [2]int{top + q/2, left + q%2}) {
			lacks = q
		}
	}
	return lacks, [2]int{top + 1 - lacks/2, left + 1 - lacks%2}
}

func (g grid) labelled(hole, unfilled string, label func(id int) string) [][]string {
	return mapped(g, func(_ int, row []int) []string {
		return mapped(row, func(_, id int) string {
			if id > 0 {
				return label(id)
			}
			return []string{hole, unfilled}[-id]
		})
	})
}

// idCells labels a grid with numbers or letters.
func idCells(r *rand.Rand, g grid) [][]string {
	hole, unfilled := oneOf(r, "0", "0", "-1", "X", "#", "*", "-"), oneOf(r, "0", "0", "-1", ".")
	if g.tiles() <= 21 && r.IntN(5) == 0 {
		return g.labelled(hole, unfilled, func(id int) string { return string(rune('a' + id - 1)) })
	}
	first := oneOf(r, 1, 1, 1, 0, 2)
	if hole == "-1" && first == 2 || len(g) == 2 {
		first = 1
	}
	return g.labelled(hole, unfilled, func(id int) string { return strconv.Itoa(id - 1 + first) })
}

// printTiling prints g. The right one gives the shapes, and the steps on the way.
func printTiling(r *rand.Rand, g, right grid) string {
	switch base := r.IntN(2); r.IntN(9) {
	case 0:
		names := oneOf(r, []string{"↖", "↗", "↙", "↘"}, []string{"1", "2", "3", "4"}, []string{"c", "a", "d", "b"})
		return printTable(r, g.labelled("X", ".", func(id int) string {
			lacks, _ := shapeOf(right.squaresOf(id))
			return names[lacks]
		}))
	case 1:
		layout := oneOf(r, "%[2]d %[3]d %[4]d %[5]d %[6]d %[7]d\n", "%d: (%d,%d) (%d,%d) (%d,%d)\n",
			"%d号骨牌：(%d, %d)、(%d, %d)、(%d, %d)\n",
			"[(%[2]d, %[3]d), (%[4]d, %[5]d), (%[6]d, %[7]d)]\n", "Tile %d covers [%d][%d] [%d][%d] [%d][%d]\n")
		var text strings.Builder
		for id := 1; id <= g.tiles(); id++ {
			if s := g.squaresOf(id); len(s) >= 3 {
				fmt.Fprintf(&text, layout, id, s[0][0]+base, s[0][1]+base, s[1][0]+base, s[1][1]+base, s[2][0]+base,
					s[2][1]+base)
			}
		}
		return text.String()
	case 2:
		var text strings.Builder
		for id := 1; id <= right.tiles(); id++ {
			lacks, corner := shapeOf(right.squaresOf(id))
			fmt.Fprintf(&text, "%d %d %d\n", corner[0]+1, corner[1]+1, lacks+1)
		}
		return text.String() + "\n" + printTable(r, idCells(r, g))
	case 3:
		var text strings.Builder
		seed, title := r.Uint64(), oneOf(r, "Step %d:\n", "第%d步\n", "\n")
		for step := base; step <= right.tiles(); step += max(right.tiles()/6, 1) {
			soFar := mapped(g, func(_ int, row []int) []int {
				return mapped(row, func(_, id int) int { return []int{id, -1}[min(max(id-step, 0), 1)] })
			})
			same := rand.New(rand.NewPCG(seed, 0))
			text.WriteString(strings.Replace(title, "%d", strconv.Itoa(step), 1))
			text.WriteString(printUnnumbered(same, grid(soFar).labelled("X", "0", strconv.Itoa)))
		}
		final := printUnnumbered(rand.New(rand.NewPCG(seed, 0)), g.labelled("X", "0", strconv.Itoa))
		return text.String() + "\nFinal board:\n" + final
	}
	return printTable(r, idCells(r, g))
}

// printQueens prints solutions, each the column of every row's queen from 0.
func printQueens(r *rand.Rand, solutions [][]int) string {
	base, seed := r.IntN(2), r.Uint64()
	pairs := func(layout, between string) func([]int) string {
		return func(s []int) string {
			return strings.Join(mapped(s, func(row, col int) string {
				return fmt.Sprintf(layout, row+base, col+base)
			}), between) + "\n"
		}
	}
	list := func(left, between, right string) func([]int) string {
		return func(s []int) string { return left + strings.Join(spelt(s, base), between) + right + "\n" }
	}
	symbols := oneOf(r, "Q..", "100", "Q**", "#..", "♛□□", "XOO", "后口口", "Q--", "♛□■", "Q#.", "*00", "Q__")
	numbered := r.IntN(8) == 0
	board := func(s []int) string {
		glyphs := strings.Split(symbols, "")
		return printTable(rand.New(rand.NewPCG(seed, 0)), mapped(s, func(row, queen int) []string {
			return mapped(s, func(col, _ int) string {
				if col != queen {
					return glyphs[1+(row+col)%2]
				}
				if numbered {
					return "Q" + strconv.Itoa(row+1)
				}
				return glyphs[0]
			})
		}))
	}
	chess := func(s []int) string {
		return strings.Join(mapped(s, func(row, col int) string {
			return fmt.Sprintf("%c%d", 'a'+col, len(s)-row)
		}), " ") + "\n"
	}
	one := oneOf(r, board, board, board, board, list("", " ", ""), list("", " ", " "), list("[", ", ", "]"),
		list("(", " ", ")"),
		list("List(", ", ", ")"), list("[|", "; ", "|]"), list("", "\t", "\t"), chess,
		pairs("(%d,%d)", " "), pairs("x[%d]=%d", " "), pairs("%d/%d", ", "), pairs("(%d . %d)",
			" "), pairs("{row: %d, col: %d}", ", "),
		pairs("第%d个皇后放在第%d列", "\n"), pairs("Row %d, column %d", "\n"), pairs("%d %d", "\n"),
		func(s []int) string { return pairs("(%d,%d)", "")(s) + board(s) }, func(s []int) string {
			return list("", " ", "")(s) + "\n" + board(s)
		})
	title := oneOf(r, "\n", "\n", "Solution %d:\n", "第%d种解法：\n", "No.%d\n", "----- %d -----\n", "count = %d\n")
	var text strings.Builder
	for i, s := range solutions {
		text.WriteString(strings.Replace(title, "%d", strconv.Itoa(i+1), 1) + one(s))
	}
	return text.String()
}

func totalLine(r *rand.Rand, total string) string {
	return fmt.Sprintf(oneOf(r, "%s\n", "Total: %s\n", "共有%s种解法\n", "Found %s solutions in 3 ms\n", "解的个数为：%s，用时2毫秒\n",
		"Number of solutions = %s\n", "There are %s ways.\n", "ans=%s\n", "一共有%s个解\n"), total)
}

// surrounded adds prompts, echoed input and the console's own words.
func surrounded(r *rand.Rand, echo, body string) string {
	return oneOf(r, "", "", "Result:\n", echo+"\n", "请输入：\n"+echo+"\n\n", "Enter the input: "+echo+"\nThe answer is\n",
		"=====\n", "请输入规模：") +
		body + oneOf(r, "", "", "\n", "Done\n", "Time: 12 ms\n", "请按任意键继续. . .",
		"\nProcess finished with exit code 0\n", "递归调用次数：341\n")
}
