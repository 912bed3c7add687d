package form

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// Region is [Problem] for a board of any shape, whose document was read with [table.Options.Region]. It returns
// which squares are inside. Blocked squares and empty cells are not. If the board has only one symbol and there is
// no mark, that symbol draws the region.
func Region(doc *table.Document, mark string) (inside [][]bool, err error) {
	t, err := NewReader(doc, Constraints{}).findRegion(doc.Blocks)
	if err != nil {
		return nil, err
	}
	var closed []table.Cell
	if symbols := filledSymbolsIn(t); len(symbols) > 1 || mark != "" {
		if closed, err = findBlockedSymbols(doc, symbols, mark); err != nil {
			return nil, err
		}
	}
	return slice.Map(t, func(row []table.Cell) []bool {
		return slice.Map(row, func(c table.Cell) bool { return !isOutside(c) && !slices.Contains(closed, c) })
	}), nil
}

func isOutside(c table.Cell) bool { return c == table.Empty || c == table.Unset }

func filledSymbolsIn(t table.Table) []table.Cell { return slices.DeleteFunc(symbolsIn(t), isOutside) }

// withoutPadding returns the cells up to the last one that is not empty.
func withoutPadding(cells []table.Cell) []table.Cell {
	for len(cells) > 0 && cells[len(cells)-1] == table.Empty {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func (r *Reader) findRegion(blocks []table.Block) (table.Table, error) {
	var rows table.Block
	for _, b := range slices.DeleteFunc(blocks, isProse) {
		rows = append(rows, b...)
	}
	size, rows := r.takeSize(rows)
	if max(size.Rows, size.Cols) > solve.MaxSide {
		return nil, errs.OverLimit(solve.MaxSide, words.BoardTooLarge(size, solve.MaxSide))
	}
	if len(rows) == 0 {
		return nil, errs.BadInput(words.NoRegion)
	}
	// A closing total, or the answer that a judge's page shows, is no part of the board.
	last := rows[len(rows)-1]
	isExtra := len(rows) == size.Rows+1 || last.Gap.Words || !last.Is(table.Ruled) && rows[0].Is(table.Ruled)
	if len(rows) > 1 && isExtra && isClosing(last.Cells) {
		rows = rows[:len(rows)-1]
	}
	spacing := rows.Spacing()
	for i := 1; i < len(rows); i++ {
		if gap := rows[i].Gap; gap.Words || gap.Blanks > spacing {
			return nil, errs.BadInput(words.SeveralBoards(rows[:i].Span().Lines(), rows[i:].Span().Lines()))
		}
	}
	if line, found := r.findWordAmongSquares(rows); found {
		return nil, errs.BadInput(words.WordInRegion(words.Line(int(line))))
	}
	board := rows.Table()
	isRectangle := slice.All(board, func(row []table.Cell) bool { return len(row) == rows.Width() })
	if isRectangle && len(filledSymbolsIn(board)) > 2 {
		board = r.boardIn(rows, false)
	}
	return fitRegion(slice.Map(board, withoutPadding), size, rows.Span())
}

// findWordAmongSquares returns a line on which a word stands in place of a square, as in "1,n/a,1,0". Since rows
// may have any length, the region would otherwise lose squares or that whole row without notice.
func (r *Reader) findWordAmongSquares(rows table.Block) (line int32, found bool) {
	width := len(withoutPadding(rows[0].Cells))
	isRagged := slices.ContainsFunc(rows, func(row table.Row) bool { return len(withoutPadding(row.Cells)) != width })
	for _, row := range rows {
		if isRagged && row.Is(table.Worded) && !row.Is(table.Enclosed) {
			return row.Span.First, true
		}
	}
	symbols := slice.Map(filledSymbolsIn(rows.Table()), r.doc.Spelling)
	for _, line := range []int32{rows.Span().First - 1, rows.Span().Last + 1} {
		fields := strings.FieldsFunc(r.doc.Words(line), func(c rune) bool { return strings.ContainsRune(" \t,;|", c) })
		squares := slice.Count(fields, func(field string) bool { return slices.Contains(symbols, field) })
		if squares >= 2 && squares == len(fields)-1 && len(fields) >= width {
			return line, true
		}
	}
	return 0, false
}

// isClosing reports whether a line after the board is a total, or the zeros that end a judge's input.
func isClosing(cells []table.Cell) bool {
	cells = slices.DeleteFunc(slices.Clone(cells), isOutside)
	return len(cells) == 1 && cells[0].IsNumber() && cells[0] != 1 || slices.Equal(cells, []table.Cell{0, 0})
}

// takeSize removes the line that states the board's size, if there is one, and any count of cases before it.
// The size has no columns if the line has only one number.
func (r *Reader) takeSize(rows table.Block) (words.Size, table.Block) {
	for i, row := range rows[:min(len(rows), 2)] {
		cells := withoutPadding(row.Cells)
		if len(cells) == 1 && cells[0].IsName() { // such as 3x4
			isTimes := func(c rune) bool { return strings.ContainsRune("xX×*", c) }
			cells = slice.Map(strings.FieldsFunc(r.doc.Spelling(cells[0]), isTimes), r.doc.Cell)
		}
		if len(cells) == 0 || len(cells) > 2 || !table.AllNumbers(cells) || slices.Min(cells) < 1 {
			break
		}
		if slices.Max(cells) > 1 {
			size := words.Size{Rows: int(cells[0])}
			if len(cells) == 2 {
				size.Cols = int(cells[1])
			}
			return size, rows[i+1:]
		}
	}
	return words.Size{}, rows
}

// fitRegion checks the rows against the stated size, if there is one, and gives the board that width.
// The size may give the columns first, as some judges do.
func fitRegion(t table.Table, stated words.Size, span table.Span) (table.Table, error) {
	width := len(slices.MaxFunc(t, func(a, b []table.Cell) int { return len(a) - len(b) }))
	size := words.Size{Rows: stated.Rows, Cols: cmp.Or(stated.Cols, stated.Rows)}
	switch {
	case stated.Rows == 0, stated.Cols == 0 && len(t) == size.Rows && width > size.Cols:
		return t, nil
	case len(t) == size.Rows && width <= size.Cols, len(t) == size.Cols && width <= size.Rows:
		padding := size.Rows*size.Cols/len(t) - len(t[0])
		t[0] = slices.Concat(t[0], slices.Repeat([]table.Cell{table.Empty}, padding))
		return t, nil
	}
	// Squares that are all on one line, or each on its own, are cut into rows.
	cells := slices.DeleteFunc(slices.Concat(t...), isOutside)
	if len(cells) == size.Rows*size.Cols && (len(t) == 1 || width == 1) {
		return slices.Collect(slices.Chunk(cells, size.Cols)), nil
	}
	found := words.Size{Rows: len(t), Cols: width}
	return nil, errs.BadInput(words.RegionDisagreesWithSize(span.Lines(), found, size))
}
