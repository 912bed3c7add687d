package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// maxShown is how many values of an array, or of the lines in use, a panel has room for.
const maxShown = 12

func (b backtracking) Pseudocode(st *style.Style) words.Message {
	first, last := "1", "n"
	if st.Naming.Base == solve.FromZero {
		first, last = "0", "n − 1"
	}
	switch {
	case !b.puzzle.Double():
		return words.QueensCode(first, last)
	case b.puzzle.Turns() == solve.ColorByColor:
		return words.QueensCodeByColor(first, last)
	}
	return words.QueensCodeByRow(first, last)
}

func (b backtracking) ColorsOf(e listing.Event) []solve.Color {
	var turns []solve.Color // of the queens that are left to place
	start := b.puzzle.Start().Queens()
	for row := range b.puzzle.N() {
		for _, color := range b.puzzle.Colors() {
			isGiven := func(q solve.Queen) bool { return q.Square.Row == row && q.Color == color }
			if !slices.ContainsFunc(start, isGiven) {
				turns = append(turns, color)
			}
		}
	}
	if b.puzzle.Turns() == solve.ColorByColor {
		slices.Sort(turns)
	}
	switch e {
	case listing.Started:
		return nil
	case listing.Solving:
		return turns[max(len(turns)-1, 0):]
	}
	return turns
}

// arrayName returns the pseudocode's name for the array that holds the columns of one colour's queens.
func arrayName(c solve.Color) string {
	return [...]string{solve.Plain: "x", solve.White: "w", solve.Black: "b"}[c]
}

func (b backtracking) state(st *style.Style, s solve.SearchStep) (rows []panel.Row) {
	if !st.StatePanel {
		return nil
	}
	for _, color := range b.puzzle.Colors() {
		rows = append(rows, b.array(st.Naming, s, color))
	}
	if st.Diagonals {
		rows = append(rows, b.linesInUse(st, s))
	}
	return append(rows, panel.Table{
		Names:  mapped([]words.Message{words.SquaresTried, words.QueensPlaced, words.SolutionsFound}, st.Say),
		Values: mapped([]int{s.Tried, s.Placed, s.Solutions}, strconv.Itoa),
		Widest: strconv.Itoa(solve.MaxSearchSteps),
	})
}

func standing(s solve.SearchStep, color solve.Color) []solve.Queen {
	return slices.DeleteFunc(s.Placement().Queens(), func(q solve.Queen) bool { return q.Color != color })
}

// array returns the array of one colour's columns. Of a long array, it shows only one section at a time.
func (b backtracking) array(naming style.Naming, s solve.SearchStep, color solve.Color) panel.Array {
	n := b.puzzle.N()
	elements := make([]panel.Element, n)
	for row := range elements {
		elements[row] = panel.Element{Index: naming.Row(row, n), Value: "·"}
	}
	for _, q := range standing(s, color) {
		elements[q.Square.Row].Value = naming.Column(q.Square.Col)
	}
	if s.Action != solve.Started && s.Queen.Color == color {
		own := &elements[s.Queen.Square.Row]
		own.Highlight, own.Wrong = panel.Current, s.Action == solve.Rejected
		if own.Wrong {
			own.Value = naming.Column(s.Queen.Square.Col)
		}
	}
	shown := min(n, maxShown)
	first := min(s.Queen.Square.Row/shown*shown, n-shown)
	return panel.Array{Name: arrayName(color), Elements: elements[first : first+shown], Widest: naming.Column(n - 1)}
}

// linesInUse returns a table of the columns and diagonals that are taken, for the colour whose turn it is.
func (b backtracking) linesInUse(st *style.Style, s solve.SearchStep) panel.Table {
	n, queens := b.puzzle.N(), standing(s, max(s.Queen.Color, b.puzzle.Colors()[0]))
	width := max(len(strconv.Itoa(2*n)), len(strconv.Itoa(n-1))+1) + 1
	table := panel.Table{Widest: strings.Repeat("0", width*min(n, maxShown)-1)}
	add := func(name words.Message, lineOf func(solve.Queen) string) {
		lines := mapped(queens, lineOf)
		if len(lines) > maxShown {
			lines = append([]string{"…"}, lines[len(lines)-maxShown+1:]...)
		}
		table.Names, table.Values = append(table.Names, st.Say(name)), append(table.Values, strings.Join(lines, " "))
	}
	add(words.ColumnsInUse, func(q solve.Queen) string { return st.Naming.Column(q.Square.Col) })
	for _, slope := range []style.Slope{style.Rising, style.Falling} {
		add(st.Naming.Formula(slope), func(q solve.Queen) string { return st.Naming.Diagonal(slope, q.Square, n) })
	}
	return table
}
