package table

import (
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// IsRuler reports whether the cells number or letter some rows or columns.
func IsRuler(cells []Cell) bool {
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
	return (step == 1 || step == -1 && len(cells) >= weights.LeastRuler) && least.In("01aA")
}

// attachRulers gives a line of column numbers the corner cell that it lacks, so
// that it joins the block of numbered rows beside it.
func (d *Document) attachRulers() {
	heads := func(ruler, near, far []Cell) bool {
		extra := len(near) - len(ruler)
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
			if near := d.rows[i+side].Cells; heads(r.Cells, near, d.rows[i+2*side].Cells) && IsRuler(r.Cells) {
				d.rows[i].Cells = slices.Repeat([]Cell{Empty}, len(near))
				copy(d.rows[i].Cells[1:], r.Cells)
				break
			}
		}
	}
}
