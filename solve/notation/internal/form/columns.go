package form

import (
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

func columnsFit(r *Reader, v variant) float64 {
	rows, n := v.size()
	first := v.cells[0]
	asked := r.As == Columns && (n > 1 || rows == 1 && r.Rows <= 1 && !r.hasRows)
	expected := n > 1 && (n == r.Rows || slices.Contains(first, table.Dot)) || asked
	if !v.isTable() || n < weights.MinQueens && !expected || table.NoNumbers(first) {
		return 0
	}
	return max(listsFit(v.cells), r.halvesFit(v.cells), 0.01)
}

// listsFit is high where rows have different columns, all on the board. It is weak
// where they are only on the board.
func listsFit(t table.Table) float64 {
	rows, n := len(t.Head()), len(t[0])
	lastRow := make([]int, n) // by column; n stands in for 0 in a list from 1
	total, onBoard := 0.0, 0
	for row, list := range t[:rows] {
		good := 0.0
		for _, c := range list {
			switch {
			case c == -1 || c.IsBlank():
				good += 0.5
			case c < 0 || int(c) > n:
				continue
			case lastRow[int(c)%n] != row+1:
				lastRow[int(c)%n] = row + 1
				good++
			}
			onBoard++
		}
		total += good * good / float64(n*n)
	}
	if float64(onBoard) >= weights.OnBoard*float64(rows*n) {
		return max(total/float64(rows), weights.Weak)
	}
	return total / float64(rows)
}

// halvesFit is the fit of lines that list white's columns and black's with nothing between.
func (r *Reader) halvesFit(t table.Table) float64 {
	n := len(t[0]) / 2
	otherSize := r.Rows != 0 && r.Rows != n
	if !r.Double || len(t[0])%2 != 0 || n < weights.MinQueens || otherSize {
		return 0
	}
	var halves table.Table
	for _, cells := range t.Head() {
		halves = append(halves, cells[:n], cells[n:])
	}
	return listsFit(halves)
}

func readColumns(r *Reader, v variant) ([]Answer, error) {
	rows, n := v.size()
	colors := []solve.Color{solve.Plain}
	if r.halvesFit(v.cells) > listsFit(v.cells) {
		n, colors = n/2, []solve.Color{solve.White, solve.Black}
	}
	if err := checkSide(n, v.rows.Span()); err != nil {
		return nil, err
	}
	if err := r.doc.Kept.CheckRoom(budget.Placement(n).Times(rows * len(colors))); err != nil {
		return nil, err
	}
	answers, base := make([]Answer, 0, rows*len(colors)), baseOf(v.cells, n, r.Base)
	for i, cells := range v.cells {
		row := v.rows[i+len(v.rows)-rows]
		for half, color := range colors {
			p, bad := positionOf(cells[half*n:][:n], base)
			if p == nil {
				return nil, errs.BadInput(words.ColumnNotNumber(row.Span.Lines(), words.Quoted(r.doc.Label(bad))))
			}
			p.Color = max(color, row.Color)
			answers = append(answers, Answer{Span: row.Span, Queens: p, Base: base})
		}
	}
	return answers, nil
}

// baseOf goes by which end of the range more lists have. One base serves them all,
// or a 0 in place of n would make a wrong list another right one.
func baseOf(lists table.Table, n int, otherwise solve.Base) solve.Base {
	having := func(c table.Cell) int {
		return slice.Count(lists, func(list []table.Cell) bool { return slices.Contains(list, c) })
	}
	switch lead := having(0) - having(table.Cell(n)); {
	case lead > 0:
		return solve.FromZero
	case lead < 0:
		return solve.FromOne
	}
	return otherwise
}

// positionOf returns nil, and the cell, if one is neither a column nor the lack of one.
func positionOf(list []table.Cell, base solve.Base) (*Position, table.Cell) {
	p := &Position{N: len(list), Queens: make([]solve.Queen, 0, len(list))}
	for row, c := range list {
		switch {
		case c == -1 || c.IsBlank():
		case c.IsNumber():
			p.Queens = append(p.Queens, solve.Queen{Square: solve.Square{Row: row, Col: int(c) - base.Number(0)}})
		default:
			return nil, c
		}
	}
	return p, 0
}

// uprightFit is for a list with one column on each line.
func uprightFit(_ *Reader, v variant) float64 {
	rows, cols := v.size()
	if cols != 1 || rows < weights.MinQueens {
		return 0
	}
	list := v.cells.Column(0)
	fit := listsFit(table.Table{list})
	// Among words, numbers that count up or often repeat tell of progress.
	if !table.AllNumbers(list) || !v.isTable() && (table.IsSequence(list) || fit < weights.Plausible) {
		return 0
	}
	return fit
}

func readUpright(r *Reader, v variant) ([]Answer, error) {
	list := v.cells.Column(0)
	if err := checkSide(len(list), v.rows.Span()); err != nil {
		return nil, err
	}
	base := baseOf(table.Table{list}, len(list), r.Base)
	p, _ := positionOf(list, base) // the fit has seen that all are numbers
	p.Color = v.rows[0].Color
	return []Answer{{Span: v.rows.Span(), Queens: p, Base: base}}, nil
}

// squaresFit is for a placement that lists its squares, where the rows or the
// columns count up, or hardly repeat.
func squaresFit(_ *Reader, v variant) float64 {
	n, width := v.size()
	if width != 2 || n < weights.MinQueens || n > solve.MaxQueens {
		return 0
	}
	rows, cols := v.cells.Column(0), v.cells.Column(1)
	if !table.AllNumbers(rows) || !table.AllNumbers(cols) {
		return 0
	}
	// Four squares with one repeat reach 0.56; a tiling two squares wide, 0.44 at most.
	fit := min(listsFit(table.Table{rows}), listsFit(table.Table{cols}))
	if fit >= weights.Weak && (table.IsSequence(rows) || table.IsSequence(cols)) || fit > weights.Plausible {
		return weights.Plausible + (1-weights.Plausible)*fit
	}
	return 0
}

// readSquares finds a base for the rows and another for the columns: "queen 1 is in
// column 0" is common.
func readSquares(r *Reader, v variant) ([]Answer, error) {
	n := len(v.cells)
	rowBase := solve.Base(slices.Contains(v.cells.Column(0), 0))
	colBase := baseOf(table.Table{v.cells.Column(1)}, n, rowBase)
	if !v.rows[0].Is(table.Worded) { // bare pairs are coordinates, and those share a base
		rowBase = baseOf(v.cells, n, r.Base)
		colBase = rowBase
	}
	p := &Position{N: n, Color: v.rows[0].Color}
	for _, s := range v.cells {
		square := solve.Square{Row: int(s[0]) - rowBase.Number(0), Col: int(s[1]) - colBase.Number(0)}
		p.Queens = append(p.Queens, solve.Queen{Square: square})
	}
	return []Answer{{Span: v.rows.Span(), Queens: p, Base: colBase}}, nil
}
