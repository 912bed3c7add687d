package form

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/refusal"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// mayBeBoard reports whether a view has the outline of one.
func (r *Reader) mayBeBoard(v view) bool {
	rows, cols := v.size()
	unindexed := v.trim != Index || v.headed || rows >= weights.LeastRuler
	spread := rows > 1 && cols > 1 || r.As != "" && rows == cols
	return v.isTable() && unindexed && spread
}

func gridFit(r *Reader, v view) float64 {
	if !r.mayBeBoard(v) {
		return 0
	}
	// A grid in which no two squares match may still be the size that was asked for.
	return max(v.cells.Tiledness(), 0.01)
}

func readGrid(r *Reader, v view) ([]Answer, error) { return r.grid(v, nil) }

func (r *Reader) grid(v view, time func(solve.Square) int) ([]Answer, error) {
	if slices.ContainsFunc(v.cells[0], func(c table.Cell) bool { return c.IsName() && r.page.Spelling(c) == "..." }) {
		return nil, refusal.Unreadable(words.RowElided(v.rows[0].Span.Lines()))
	}
	tiling, err := solve.TilingFromGrid(v.cells, &solve.GridOptions{Hole: r.Hole, Names: r.namesIn(v.cells), CoveredAt: time})
	if err != nil {
		return nil, err
	}
	return []Answer{{Span: v.rows.Span(), Tiling: tiling, Cells: v.cells}}, r.undecidable(v, tiling)
}

func (r *Reader) namesIn(t table.Table) map[int]string {
	var names map[int]string
	for _, cells := range t {
		for i, c := range cells {
			if c.IsNumber() || i > 0 && c == cells[i-1] || names[int(c)] != "" {
				continue
			}
			if names == nil {
				names = map[int]string{}
			}
			names[int(c)] = r.page.Label(c)
		}
	}
	return names
}

// InOrder reads a passage's tiling again, with its tiles in the order of the time at
// which each square was covered.
func (r *Reader) InOrder(p *Passage, time func(solve.Square) int) {
	read := r.grid
	if p.Form.Family == Shapes {
		read = r.shapes
	}
	if answers, err := read(p.view, time); err == nil {
		p.Answers[0].Tiling = answers[0].Tiling
	}
}
