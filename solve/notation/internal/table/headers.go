package table

import (
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// IsSequence reports whether the cells could number or name rows or columns: 1 2 3, 0 1 2, a b c, the same
// backwards, or distinct names such as R1 R2 R3.
func IsSequence(cells []Cell) bool {
	if len(cells) < 2 {
		return false
	}
	if slice.All(cells, Cell.IsName) { // R1 R2 R3
		return Distinct(cells)
	}
	step, least := cells[1]-cells[0], min(cells[0], cells[len(cells)-1])
	for i := 1; i < len(cells); i++ {
		if cells[i]-cells[i-1] != step {
			return false
		}
	}
	return (step == 1 || step == -1 && len(cells) >= weights.MinSequence) && least.In("01aA")
}

// padColumnHeaders adds empty corner cells to a line of column numbers, so that it is as wide as the numbered
// rows next to it and joins their block.
func (d *Document) padColumnHeaders() {
	heads := func(header, near, far []Cell) bool {
		extra := len(near) - len(header)
		named := near[0].IsName() && far[0].IsName() && near[0] != far[0]
		counts := near[0]-far[0] == 1 || far[0]-near[0] == 1 || named
		numbered := extra == 1 || extra == 2 && (near[0] == near[len(near)-1] || near[1].In("-") && far[1].In("-"))
		return len(near) == len(far) && counts && numbered
	}
	for i, r := range d.rows {
		for _, side := range [...]int{1, -1} {
			if uint(i+2*side) >= uint(len(d.rows)) {
				continue
			}
			if near := d.rows[i+side].Cells; heads(r.Cells, near, d.rows[i+2*side].Cells) && IsSequence(r.Cells) {
				d.rows[i].Cells = slices.Repeat([]Cell{Empty}, len(near))
				copy(d.rows[i].Cells[1:], r.Cells)
				break
			}
		}
	}
}
