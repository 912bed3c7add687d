package table

import (
	"iter"
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A Block is consecutive rows of the same width, with no words between them. It may hold one answer or
// several.
type Block []Row

// A Table is the cells of a block, or of a part of one.
type Table [][]Cell

// Table returns the block's cells.
func (b Block) Table() Table { return slice.Map(b, func(r Row) []Cell { return r.Cells }) }

// Width returns the number of cells in a row.
func (b Block) Width() int { return len(b[0].Cells) }

// Span returns the lines that the block stands on.
func (b Block) Span() Span { return Span{b[0].Span.First, b[len(b)-1].Span.Last} }

// All reports whether every row has one of the styles.
func (b Block) All(s Style) bool { return slice.All(b, func(r Row) bool { return r.Is(s) }) }

// Split cuts the block into parts. A new part begins at each row i for which cut returns true.
func (b Block) Split(cut func(i int) bool) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for start, end := 0, 1; end <= len(b); end++ {
			if end < len(b) && !cut(end) {
				continue
			}
			if !yield(b[start:end]) {
				return
			}
			start = end
		}
	}
}

// Spacing is the number of blank lines that stand between all its rows.
func (b Block) Spacing() uint8 {
	if len(b) == 1 {
		return 0
	}
	return slices.MinFunc(b[1:], func(x, y Row) int { return int(x.Gap.Blanks) - int(y.Gap.Blanks) }).Gap.Blanks
}

// Touches reports whether next follows the block with no words between them, and with no more blank lines than
// there are between the rows of either.
func (b Block) Touches(next Block) bool {
	return !next[0].Gap.Words && next[0].Gap.Blanks <= max(b.Spacing(), next.Spacing())
}

func (d *Document) group(o Options) error {
	for rows := d.rows; len(rows) > 0; {
		n, wording := 1, rows[0].Wording
		// Words may stand before the first row of a board, but not those of a log.
		logged := wording != 0 && vocabulary.Logs.In(d.Words(rows[0].Span.First))
		if d.headsLabelledRows(rows) {
			wording = rows[1].Wording
		}
		for ; n < len(rows) && Block(rows[:n]).continuesWith(rows[n], wording); n++ {
			if rows[n].Wording == 0 && d.headsLabelledRows(rows[n:]) {
				break
			}
			if logged && rows[n].Wording == 0 && rows[n].Span.First > rows[n-1].Span.Last && Distinct(rows[n].Cells) {
				break
			}
			if o.Region {
				continue
			}
			Block(rows[:n]).trimSpareDelimiter(&rows[n])
			if len(rows[n].Cells) != len(rows[0].Cells) {
				break
			}
		}
		if err := d.Kept.Spend(budget.Passage); err != nil {
			return err
		}
		b := Block(rows[:n:n])
		if o.Region {
			if err := d.padRows(b); err != nil {
				return err
			}
		}
		b.dropEmptyColumns()
		d.Blocks, rows = append(d.Blocks, b), rows[n:]
	}
	return nil
}

// headsLabelledRows reports whether the first row names the columns of rows that each have a label
// before them. Words may stand before the names, unless all the rows may be lists of columns.
func (d *Document) headsLabelledRows(rows []Row) bool {
	labelled := len(rows) > 2 && rows[1].Wording != 0 && rows[1].Wording == rows[2].Wording
	if !labelled || rows[1].Is(Sentence) || rows[1].Gap.Words {
		return false
	}
	header := withoutEmptyEnds(rows[0].Cells)
	if !IsSequence(header) && (len(header) < 2 || !NoNumbers(header) || !Distinct(header)) {
		return false
	}
	isTitled := !IsPermutation(rows[1].Cells) && !vocabulary.Logs.In(d.Words(rows[0].Span.First))
	return rows[0].Wording == 0 || isTitled
}

// withoutEmptyEnds drops the empty cells that an indent or a last delimiter leaves.
func withoutEmptyEnds(cells []Cell) []Cell {
	for len(cells) > 0 && cells[0] == Empty {
		cells = cells[1:]
	}
	for len(cells) > 0 && cells[len(cells)-1] == Empty {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// continuesWith reports whether no words separate r from the block, other than those
// that all its lines begin with, or a prompt before its first row.
func (b Block) continuesWith(r Row, wording Wording) bool {
	last := b[len(b)-1]
	if r.Gap.Words || r.Wording != 0 && r.Wording != wording {
		return false
	}
	// A sentence heads no rows, unless it ends with the first of them.
	return r.Wording != 0 || !last.Is(Sentence) || len(b) == 1 && (last.text != "" || last.Is(endsSentence))
}

// trimSpareDelimiter trims a delimiter at the end or the start of some rows only, such as a
// comma after all but the last.
func (b Block) trimSpareDelimiter(r *Row) {
	for _, trim := range [...]func([]Cell) ([]Cell, Cell){
		func(c []Cell) ([]Cell, Cell) { return c[:len(c)-1], c[len(c)-1] },
		func(c []Cell) ([]Cell, Cell) { return c[1:], c[0] },
	} {
		lacksSpare := func(r Row) bool {
			rest, end := trim(r.Cells)
			return r.Is(Ruled) || end != Empty || len(rest) < 2 || slices.Contains(rest, Empty)
		}
		switch len(r.Cells) - b.Width() {
		case 1:
			// After a list of columns, a board's header keeps the empty corner above the numbers of its rows.
			isHeader := r.Cells[0] == Empty && IsSequence(r.Cells[1:]) && IsPermutation(b[len(b)-1].Cells)
			if !isHeader && !lacksSpare(*r) && !slices.Contains(b[len(b)-1].Cells, Empty) {
				r.Cells, _ = trim(r.Cells)
			}
		case -1:
			if !slices.Contains(r.Cells, Empty) && !slices.ContainsFunc(b, lacksSpare) {
				for i := range b {
					b[i].Cells, _ = trim(b[i].Cells)
				}
			}
		}
	}
}

// dropEmptyColumns removes those that indents, doubled tabs and trailing commas
// leave. Between bars, or in a square board of empty cells, one is a real column.
func (b Block) dropEmptyColumns() {
	if !slices.Contains(b[0].Cells, Empty) || b[0].Is(Ruled|Unspaced|Enclosed) {
		return
	}
	used, filled := make([]bool, b.Width()), 0
	for s, c := range b.Table().Squares() {
		if c != Empty {
			used[s.Col], filled = true, filled+1
		}
	}
	kept := slice.Count(used, func(is bool) bool { return is })
	if kept == 0 || len(b)%b.Width() == 0 && filled < kept*len(b) {
		return
	}
	for i, r := range b {
		cells := r.Cells[:0]
		for col, c := range r.Cells {
			if used[col] {
				cells = append(cells, c)
			}
		}
		b[i].Cells = cells
	}
}

// Head returns the first rows of the table. A fit is computed from these alone, to bound its cost.
func (t Table) Head() Table { return t[:min(len(t), weights.Sample)] }

// Sample returns the size of the top-left part of the table from which a board's fit is computed.
func (t Table) Sample() (rows, cols int) {
	return len(t.Head()), min(len(t[0]), weights.Sample)
}

// Column returns one cell of each row.
func (t Table) Column(col int) []Cell { return slice.Map(t, func(row []Cell) Cell { return row[col] }) }

// Squares returns each cell with its place, in reading order.
func (t Table) Squares() iter.Seq2[solve.Square, Cell] {
	return func(yield func(solve.Square, Cell) bool) {
		for row, cells := range t {
			for col, c := range cells {
				if !yield(solve.Square{Row: row, Col: col}, c) {
					return
				}
			}
		}
	}
}

// TilingScore says, from 0 to 1, how much the table resembles a tiling. Each square scores by how close its
// region of equal cells is to three squares.
func (t Table) TilingScore() float64 {
	if len(t) < 2 || len(t[0]) < 2 {
		return 0
	}
	total := 0.0
	for label, size := range t.pieceSizes() {
		worth := [...]float64{0, 0, weights.NearlyTile, 1, weights.NearlyTile, weights.Blob}[min(size, 5)]
		if size > 4 && label.IsFiller() {
			worth = weights.Unfilled
		}
		total += worth * float64(size)
	}
	rows, cols := t.Sample()
	return total / float64(rows*cols)
}

// pieceSizes yields the label and the size of each region of equal cells in the table's sample.
func (t Table) pieceSizes() iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		rows, cols := t.Sample()
		var seen [weights.Sample][weights.Sample]bool
		var fill func(row, col int, label Cell) int
		fill = func(row, col int, label Cell) int {
			if uint(row) >= uint(rows) || uint(col) >= uint(cols) || seen[row][col] || t[row][col] != label {
				return 0
			}
			seen[row][col] = true
			return 1 + fill(row-1, col, label) + fill(row+1, col, label) +
				fill(row, col-1, label) + fill(row, col+1, label)
		}
		for row := range rows {
			for col, label := range t[row][:cols] {
				if size := fill(row, col, label); size > 0 && !yield(label, size) {
					return
				}
			}
		}
	}
}
