package form

import (
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// Input that a console echoed is known by agreeing with its answer, so that a bad
// row cannot pass for it.

// RepeatsInput reports whether the rows are the input for the answer, as a console would echo it. Each row
// must be the answer's size, or a tiling's hole, possibly with the size before or after it. If there are two
// rows, the first must begin with the size.
func RepeatsInput(rows table.Block, a Answer) bool {
	height := a.Size().Rows
	size := []table.Cell{table.Cell(height), table.Cell(a.Size().Cols)}
	if a.Tiling == nil {
		return len(rows) == 1 && rows.Width() <= 2 && slices.Equal(rows[0].Cells, size[:rows.Width()])
	}
	if len(rows) > 2 || len(rows) == 2 && rows[0].Cells[0] != size[0] {
		return false
	}
	var holes [][]table.Cell
	if hole, ok := a.Tiling.Board().Hole(); ok {
		row, col := table.Cell(hole.Row), table.Cell(hole.Col)
		holes = [][]table.Cell{{row, col}, {row + 1, col + 1}}
		if height > 2 { // as x and y; on 2×2, every pair would then be the hole
			holes = append(holes, []table.Cell{col, row}, []table.Cell{col + 1, row + 1})
		}
	}
	k := table.Cell(bits.Len(uint(height)) - 1)
	inputs := [][]table.Cell{size}
	for _, hole := range holes {
		for _, before := range [][]table.Cell{nil, {size[0]}, {k}, size} {
			inputs = append(inputs, slices.Concat(before, hole))
		}
		for _, before := range [][]table.Cell{nil, {0, 0}, {1, 1}} {
			inputs = append(inputs, slices.Concat(before, hole, size[:1]), slices.Concat(before, hole, []table.Cell{k}))
		}
	}
	return slice.All(rows, func(r table.Row) bool {
		return slices.ContainsFunc(inputs, func(input []table.Cell) bool { return slices.Equal(input, r.Cells) })
	})
}

// MentionsOnly reports whether every number in the rows is a parameter of the tiling: its size, its k, or a
// coordinate of its hole or its top-left square, counted from 0 or 1.
func MentionsOnly(rows table.Block, a Answer) bool {
	if a.Tiling == nil {
		return false
	}
	b := a.Tiling.Board()
	hole, _ := b.Hole()
	terms := []int{
		0, 1, b.Rows(), b.Cols(), bits.Len(uint(b.Rows())) - 1, hole.Row, hole.Row + 1, hole.Col, hole.Col + 1,
	}
	isTerm := func(c table.Cell) bool { return slices.Contains(terms, int(c)) }
	return slice.All(rows, func(r table.Row) bool { return slice.All(r.Cells, isTerm) })
}
