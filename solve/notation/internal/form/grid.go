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

func readGrid(r *Reader, v view) ([]Answer, error) {
	if slices.ContainsFunc(v.cells[0], func(c table.Cell) bool { return c.IsName() && r.page.Spelling(c) == "..." }) {
		return nil, refusal.Unreadable(words.RowElided(v.rows[0].Span.Lines()))
	}
	tiling, err := solve.TilingFromGrid(v.cells, &solve.GridOptions{Hole: r.Hole, Names: r.namesIn(v.cells), CoveredAt: v.coveredAt})
	if err != nil {
		return nil, err
	}
	return []Answer{{Span: v.rows.Span(), Tiling: tiling, Cells: v.cells}}, r.undecidable(v, tiling)
}

// namesIn returns the spelling of each cell that is no number.
func (r *Reader) namesIn(t table.Table) map[int]string {
	names := map[int]string{}
	for s, c := range t.Squares() {
		if !c.IsNumber() && (s.Col == 0 || c != t[s.Row][s.Col-1]) && names[int(c)] == "" {
			names[int(c)] = r.page.Label(c)
		}
	}
	return names
}

// InOrder reads a passage's tiling again, with its tiles in the order of the time at
// which each square was covered.
func (r *Reader) InOrder(p *Passage, coveredAt func(solve.Square) int) {
	v := p.view
	v.coveredAt = coveredAt
	if answers, err := p.Form.read(r, v); err == nil {
		p.Answers[0].Tiling = answers[0].Tiling
	}
}
