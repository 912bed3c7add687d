package form

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A variant is one way to take the cells from some rows: all of them, or all except some columns that may not
// belong to the answer, such as row numbers. Each form is tried on each variant.
type variant struct {
	cells table.Table
	rows  table.Block // those that the cells come from
	trim  Trim
	// headed is set if a header or a bar shows that the first column numbers the rows, even if there are few rows.
	headed    bool
	coveredAt func(solve.Square) int // when each square of a tiling was covered; nil if that is not known
}

// A Trim says which columns a variant leaves out.
type Trim uint8

// The trims.
const (
	Whole        Trim = iota
	Index             // the numbers of the rows
	Unset             // the elements of an array that the program never used
	UnsetOrEmpty      // the same, if the board is of that size; but they may be squares left empty
)

func (v variant) size() (rows, cols int) { return len(v.cells), len(v.cells[0]) }

// isTable reports whether the rows are plain data, and not numbers picked out of sentences. The first row
// alone may look like a sentence, because a prompt may stand before it.
func (v variant) isTable() bool { return !v.rows[len(v.rows)-1].Is(table.Sentence) }

// variants returns the whole rows, and the rows without each kind of extra column that they may have.
func (r *Reader) variants(b table.Block, headed bool) []variant {
	whole := variant{cells: b.Table(), rows: b, headed: headed || b.All(table.Numbered)}
	return slices.Concat([]variant{whole}, r.withoutIndex(whole), r.withoutUnset(whole))
}

func (v variant) columns(from, to int, trim Trim) variant {
	v.cells, v.trim = slice.Map(v.cells, func(row []table.Cell) []table.Cell { return row[from:to] }), trim
	return v
}

// withoutIndex strips the row numbers from the left, and any copy from the right.
func (r *Reader) withoutIndex(v variant) []variant {
	rows, cols := v.size()
	if cols < 3 {
		return nil
	}
	left := v.cells.Column(0)
	// "Solution 1 2 4 1 3" has its number too, and a sentence may have the same one on each line.
	numbered := rows == 1 && v.rows[0].Wording != 0 && left[0] > 0 &&
		!strings.ContainsAny(r.doc.Words(v.rows[0].Span.First), ":=")
	if !numbered && !table.IsSequence(left) && (v.isTable() || !table.Uniform(left)) {
		return nil
	}
	if rows >= weights.MinSequence && slices.Equal(left, v.cells.Column(cols-1)) {
		cols--
	}
	variants := []variant{v.columns(1, cols, Index)}
	if cols > 3 && hasSeparatorColumn(v.cells) {
		variants = append(variants, v.columns(2, cols, Index))
	}
	return variants
}

// hasSeparatorColumn reports whether the second column may only separate the row numbers from the
// board, as in "1 - - Q - -" and "1 | | . | Q | . | . |". It is no separator if free squares are empty too.
func hasSeparatorColumn(t table.Table) bool {
	second := t.Column(1)
	hasEmptySquare := func(row []table.Cell) bool { return slices.Contains(row[2:], table.Empty) }
	return table.Uniform(second) &&
		(second[0].In("-") || second[0] == table.Empty && slice.Count(t, hasEmptySquare) <= 1)
}

// withoutUnset strips what an array has to spare: the first element of one that
// counts from 1, and the last ones of one that is too long.
func (r *Reader) withoutUnset(v variant) []variant {
	rows, cols := v.size()
	spare := v.cells[0][0]
	isSpare := func(cells []table.Cell) bool {
		return table.Uniform(cells) && (cells[0] == table.Unset || cells[0] == 0 || cells[0] == -1)
	}
	from, to := 0, cols
	if isSpare(v.cells.Column(0)) {
		from = 1
	}
	for to-from > r.Cols && isSpare(v.cells.Column(to-1)) {
		to, spare = to-1, v.cells[0][to-1]
	}
	if to-from == cols || to-from < weights.MinQueens {
		return nil
	}
	trim := UnsetOrEmpty
	if v.rows.All(table.Enclosed) && (spare == table.Unset || to-from == r.Cols) {
		trim = Unset
	}
	// A matrix has as many rows to spare as columns.
	if rows == cols && slice.All(slices.Concat(v.cells[:from], v.cells[to:]), isSpare) {
		v.cells = v.cells[from:to]
	}
	return []variant{v.columns(from, to, trim)}
}
