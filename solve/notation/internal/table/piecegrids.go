package table

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// The rows of a region may differ in length, so a change of length cannot end a block as it does in other files.
// Here only words, wider gaps, and lines of input end one.

// groupPieceGrids makes a block of each grid, and of each row that belongs to none.
func (d *Document) groupPieceGrids() error {
	d.dropWords()
	d.padColumnHeaders()
	for paragraph := range Block(d.rows).Split(d.paragraphEnds()) {
		for _, part := range d.cutAtGaps(paragraph) {
			for rest := range part.Split(func(i int) bool { return d.isAside(part, i-1) || d.isAside(part, i) }) {
				if err := d.addGrids(rest); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// paragraphEnds returns a test for whether words separate a row from the one before. It must be called for
// each row in turn. A row after a prompt may begin a grid only if the next row is as wide.
func (d *Document) paragraphEnds() func(i int) bool {
	first := 0
	return func(i int) bool {
		above, r := d.rows[i-1], d.rows[i]
		isInput := above.Wording != 0 && r.Wording == 0 && (len(above.Cells) != len(r.Cells) || r.Is(Unspaced))
		wording := d.rows[first].Wording
		if i == first+1 && d.headsLabelledRows(d.rows[first:]) || i > first+1 && wording == 0 {
			wording, isInput = d.rows[first+1].Wording, false
		}
		ends := isInput || r.Is(Sentence) && r.Wording == 0 || !Block(d.rows[first:i]).continuesWith(r, wording)
		if ends {
			first = i
		}
		return ends
	}
}

// cutAtGaps cuts a paragraph where there are more blank lines or borders than between the rows of a grid.
func (d *Document) cutAtGaps(paragraph Block) []Block {
	blanks := func(b Block, i int) uint8 { return b[i].Gap.Blanks }
	borders := func(b Block, i int) uint8 {
		if i == 1 && len(b) > 2 && b[0].MayBeHeader() {
			return min(b[1].Gap.Borders, b[2].Gap.Borders)
		}
		return b[i].Gap.Borders
	}
	var parts []Block
	for _, part := range d.cutAtWider(paragraph, blanks) {
		parts = append(parts, d.cutAtWider(part, borders)...)
	}
	return parts
}

// cutAtWider measures the gap within a grid between rows of one length. With no such rows, any gap is wider.
func (d *Document) cutAtWider(b Block, gap func(b Block, i int) uint8) []Block {
	var within []uint8
	for i := 1; i < len(b); i++ {
		if len(b[i].Cells) == len(b[i-1].Cells) || d.numbersOf(b[i]) == nil && d.numbersOf(b[i-1]) == nil {
			within = append(within, gap(b, i))
		}
	}
	least := uint8(0)
	if len(within) > 0 {
		least = slices.Min(within)
	}
	return slices.Collect(b.Split(func(i int) bool { return gap(b, i) > least }))
}

// MayBeHeader reports whether the row is blank, or a sequence with perhaps a corner cell before it.
func (r Row) MayBeHeader() bool {
	cells := withoutEmptyEnds(r.Cells)
	return len(cells) == 0 || IsSequence(cells) || IsSequence(cells[1:])
}

// numbersOf returns the numbers of a row that could be input or a total, or nil.
func (d *Document) numbersOf(r Row) []Cell {
	cells := withoutEmptyEnds(d.fieldCells(r))
	if AllDigits(strings.TrimSpace(r.text)) { // it may be too large for a cell
		return cells
	}
	isRow := r.Is(Ruled) || r.Is(Unspaced) && strings.Trim(r.text, " 0123456789") != ""
	if len(cells) == 0 || len(cells) > weights.WidestInput || !AllNumbers(cells) || isRow {
		return nil
	}
	return cells
}

// isAside reports whether a row is a time, or one small number beside wider rows that it shares nothing with.
// A 1 at the top may be the first tile.
func (d *Document) isAside(b Block, i int) bool {
	if b[i].IsFraction() {
		return true
	}
	if len(b[i].text) > 2 || b[i].indent() > 0 || len(d.numbersOf(b[i])) != 1 || i == 0 && b[i].text == "1" {
		return false
	}
	isApart := func(j int) bool {
		return j < 0 || j == len(b) ||
			len(b[j].Cells) > len(b[i].Cells)+1 && !slices.Contains(b[j].Cells, b[i].Cells[0])
	}
	return isApart(i-1) && isApart(i+1)
}

// addGrids adds rows that hold a grid, perhaps with input above it and a number below, or several grids that
// each follow their size.
func (d *Document) addGrids(rows Block) error {
	widest := 0
	for _, r := range rows {
		widest = max(widest, r.indent()/2+len(r.Cells))
	}
	// Short rows are filled up, so one long row among many could take far more room than the text does.
	if err := d.Kept.Spend(budget.Cell.Times(len(rows)) * budget.Bytes(widest)); err != nil {
		return err
	}
	for len(rows) > 1 && d.numbersOf(rows[0]) != nil {
		height := d.statedHeight(rows)
		countsCases := height == 0 && len(d.numbersOf(rows[0])) == 1 && d.statedHeight(rows[1:]) > 0
		if height == 0 && !countsCases && !d.isStray(rows, 0) {
			break
		}
		if err := d.addNumbers(rows[:1]); err != nil {
			return err
		}
		if rows = rows[1:]; height > 0 && height < len(rows) {
			if err := d.addGrid(rows[:height]); err != nil {
				return err
			}
			rows = rows[height:]
		}
	}
	last := len(rows) - 1
	switch {
	case len(d.numbersOf(rows[last])) != 1 && !rows[last].IsFraction():
		return d.addGrid(rows)
	case last == 0:
		return d.addNumbers(rows)
	case !d.isStray(rows, last):
		return d.addGrid(rows)
	}
	if err := d.addGrid(rows[:last]); err != nil {
		return err
	}
	return d.addNumbers(rows[last:])
}

// statedHeight returns the height of the grid whose size the first row gives, or 0. The grid must end the rows,
// or be followed by more numbers of that kind.
func (d *Document) statedHeight(rows Block) int {
	size := d.numbersOf(rows[0])
	if size == nil {
		return 0
	}
	sides := []Cell{size[0], size[min(1, len(size)-1)]}
	for i, side := range sides {
		height := int(side)
		if height < 1 || height >= len(rows) || height > solve.MaxSide {
			continue
		}
		grid, _ := d.align(rows[1 : 1+height])
		var next []Cell
		if height+1 < len(rows) {
			next = d.numbersOf(rows[height+1])
		}
		ends := height+1 == len(rows) || len(next) == len(size) && len(next) < len(grid[0]) && grid.IsRegular()
		if len(grid[0]) == int(sides[1-i]) && len(grid[0]) > 1 && ends && !d.mayBeTopRow(rows[:1+height], grid) {
			return height
		}
	}
	return 0
}

// mayBeTopRow reports whether the first row belongs to the grid below it, although it could give that grid's size.
func (d *Document) mayBeTopRow(rows Block, grid Table) bool {
	size := d.numbersOf(rows[0])
	least, most, numbered := grid.numberRange()
	whole, _ := d.align(rows)
	fillsGapInCount := size[0] < most && !slices.ContainsFunc(grid, func(row []Cell) bool {
		return slices.Contains(row, size[0])
	})
	switch {
	case isPrintedOtherwise(rows[0], rows[1:]),
		grid.IsRegular() && grid.Cohesion() == 1 && !whole.IsRegular() && least == 1:
		return false
	case least > 1 || (rows[0].indent() > 1 || fillsGapInCount) && whole.IsRegular():
		return true
	}
	needsRow := numbered && slices.Max(size) > most || len(size) > 2 || grid.Cohesion() < 1
	return len(size) == len(grid[0]) && needsRow
}

// isPrintedOtherwise reports whether only spaces separate a row's numbers, while the rows of a grid have
// punctuation between their cells, or nothing.
func isPrintedOtherwise(r Row, grid Block) bool {
	isPunctuated := func(other Row) bool { return other.text == "" }
	return r.text != "" && (slice.All(grid, isPunctuated) && (grid[0].Is(Ruled|Enclosed) || !r.isOneField()) ||
		!r.isOneField() && slice.All(grid, Row.isOneField))
}

// numberRange returns the least and the greatest positive label, and whether the table has such labels and no letters.
func (t Table) numberRange() (least, most Cell, ok bool) {
	for _, c := range t.Squares() {
		if !c.IsNumber() && c.isNumberOrLetter() {
			return 1, 0, false
		}
		if c > 0 && (!ok || c < least) {
			least, ok = c, true
		}
		most = max(most, c)
	}
	if !ok {
		return 1, 0, false
	}
	return least, most, true
}

// isStray reports whether the numbers in the first or the last row are no part of the grid in the other rows.
func (d *Document) isStray(rows Block, at int) bool {
	others := slices.Delete(slices.Clone(rows), at, at+1)
	grid, aligned := d.align(others)
	whole, alignedWithRow := d.align(rows)
	numbers := d.numbersOf(rows[at])
	width := len(numbers)
	if slice.All(rows, Row.isOneField) {
		width = len(strings.TrimSpace(rows[at].text))
	}
	hasLone := false
	for col := range whole[at] {
		hasLone = hasLone || whole.IsLone(at, col)
	}
	least, _, _ := grid.numberRange()
	hasNumbers := slices.ContainsFunc(slices.Concat(grid.Head()...), func(c Cell) bool { return c > 0 })
	isHeader := IsSequence(numbers) && (len(numbers) >= weights.MinRow || rows[at].Cells[0] == Empty)
	switch {
	case !isHeader && isPrintedOtherwise(rows[at], others):
		return hasLone || others[0].text == ""
	case width == len(grid[0]) || !aligned || isHeader:
		return false
	case !alignedWithRow:
		return rows[at].indent() == 0
	case !hasNumbers:
		return grid.HasTiles() || width < len(grid[0])
	case least > 1 && at == 0: // the count of tiles begins in this row
		return false
	case grid.IsRegular():
		return !whole.IsRegular()
	}
	isRectangle := slice.All(others, func(r Row) bool { return len(r.Cells) == len(others[0].Cells) })
	return hasLone && isRectangle && len(others) > 1
}

func (d *Document) addNumbers(row Block) error {
	row[0].Cells, row[0].Style = withoutEmptyEnds(d.fieldCells(row[0])), row[0].Style&^Unspaced
	d.Blocks = append(d.Blocks, row)
	return d.Kept.Spend(budget.Passage)
}

// addGrid adds the rows as one block. The numbers in sentences are added as they are, a block to a row.
func (d *Document) addGrid(rows Block) error {
	if rows[len(rows)-1].Is(Sentence) {
		d.Blocks = slices.AppendSeq(d.Blocks, slices.Chunk(rows, 1))
		return d.Kept.Spend(budget.Passage.Times(len(rows)))
	}
	grid, ok := d.align(rows)
	if !ok {
		return errs.Ambiguous(words.IndentsUnclear(rows.Span().Lines()))
	}
	for i := range rows {
		rows[i].Cells = grid[i]
	}
	d.Blocks = append(d.Blocks, rows)
	return d.Kept.Spend(budget.Passage)
}
