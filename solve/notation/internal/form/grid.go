package form

import (
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/cover"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// mayBeBoard reports whether a variant has the outline of one.
func (r *Reader) mayBeBoard(v variant) bool {
	rows, cols := v.size()
	unindexed := v.trim != Index || v.headed || rows >= weights.MinSequence
	spread := rows > 1 && cols > 1 || r.As != "" && rows == cols && (!r.hasRows || !v.cells[0][0].IsName())
	return v.isTable() && unindexed && spread
}

func gridFit(r *Reader, v variant) float64 {
	if !r.mayBeBoard(v) {
		return 0
	}
	// A grid in which no two squares match may still be the size that was asked for.
	return max(v.cells.TilingScore(), 0.01)
}

// checkNotElided refuses a matrix that NumPy has shortened.
func (r *Reader) checkNotElided(v variant) error {
	if slices.ContainsFunc(v.cells[0], func(c table.Cell) bool { return c.IsName() && r.doc.Spelling(c) == "..." }) {
		return errs.BadInput(words.RowElided(v.rows[0].Span.Lines()))
	}
	return nil
}

func readGrid(r *Reader, v variant) ([]Answer, error) {
	if err := r.checkNotElided(v); err != nil {
		return nil, err
	}
	tiling, err := solve.TilingFromGrid(v.cells, &solve.GridOptions{
		Hole: r.Hole, Names: r.namesIn(v.cells), CoveredAt: v.coveredAt,
	})
	if err != nil {
		return nil, err
	}
	return []Answer{{Span: v.rows.Span(), Tiling: tiling, Cells: v.cells}}, r.checkDecidable(v, tiling)
}

// namesIn returns the spelling of each cell that is no number.
func (r *Reader) namesIn(t table.Table) map[int]string {
	names := map[int]string{}
	for s, c := range t.Squares() {
		if !c.IsNumber() && (s.Col == 0 || c != t[s.Row][s.Col-1]) && names[int(c)] == "" {
			names[int(c)] = r.doc.Label(c)
		}
	}
	return names
}

// InOrder reads a passage's tiling again, and numbers its tiles in the order in which their squares were
// covered.
func (r *Reader) InOrder(p *Passage, coveredAt func(solve.Square) int) {
	v := p.variant
	v.coveredAt = coveredAt
	if answers, err := p.Form.read(r, v); err == nil {
		p.Answers[0].Tiling = answers[0].Tiling
	}
}

// SoFar reads a grid that a program printed on its way to a tiling of b. Squares that hold the filler are not
// yet covered.
func (r *Reader) SoFar(cells table.Table, filler table.Cell, b solve.Board) *solve.Tiling {
	const unfilled, hole = 1, 2
	o := &solve.GridOptions{Names: map[int]string{unfilled: "."}}
	grid, ids := make([][]int, len(cells)), map[table.Cell]int{filler: unfilled}
	for s, c := range cells.Squares() {
		if ids[c] == 0 {
			ids[c] = hole + len(ids)
			o.Names[ids[c]] = r.doc.Label(c)
		}
		grid[s.Row] = append(grid[s.Row], ids[c])
	}
	if s, ok := b.Hole(); ok {
		grid[s.Row][s.Col], o.Hole = hole, &s
	}
	t, _ := solve.TilingFromGrid(grid, o) // the grid has the board's size
	return t.Unfinished()
}

// checkDecidable returns an error for a grid whose only faults may be right tiles after all. These are tiles
// with the same label that touch, and the single tile of a 2×2 board if it is numbered 0.
func (r *Reader) checkDecidable(v variant, t *solve.Tiling) error {
	faults := t.Faults()
	if len(faults) == 0 {
		return nil
	}
	labelOf := func(f solve.Fault) table.Cell { return v.cells[f.Squares[0].Row][f.Squares[0].Col] }
	reused := labelsRepeat(t) || slices.ContainsFunc(faults, func(f solve.Fault) bool { return f.Code == solve.NotAnL })
	_, hasHole := t.Board().Hole()
	isTwoByTwo := t.Board().Rows()*t.Board().Cols() == 4
	for _, f := range faults {
		mayBeTiles := f.Code == solve.NotAnL
		if f.Code == solve.UncoveredSquare && labelOf(f) == 0 {
			mayBeTiles = reused || hasHole && isTwoByTwo
		}
		// A region that the faults have no room for is cut short, and could be anything.
		cutShort := t.MoreFaults() && len(f.Squares) > 3
		if !mayBeTiles || !cutShort && !mayBeTileable(f.Squares) {
			return nil
		}
	}
	if isTwoByTwo {
		return errs.Ambiguous(words.TileZeroOrNone(v.rows.Span().Lines()))
	}
	widest := slices.MaxFunc(faults, func(a, b solve.Fault) int { return len(a.Squares) - len(b.Squares) })
	return errs.Ambiguous(words.TilesTouch(v.rows.Span().Lines(), r.doc.Label(labelOf(widest)),
		words.Square(widest.Squares[0])))
}

func labelsRepeat(t *solve.Tiling) bool {
	seen, tried := map[string]bool{}, min(t.Len(), weights.Sample*weights.Sample)
	for id := range solve.TileID(tried) {
		seen[t.Label(id+1)] = true
	}
	return len(seen) < tried
}

// mayBeTileable reports whether trominoes can cover the squares.
// It also returns true if the search takes too long to decide.
func mayBeTileable(squares []solve.Square) bool {
	problem := cover.Problem{Region: cover.NewRegion(slices.Values(squares)), Pieces: cover.LTrominoes()}
	_, outcome := problem.First(weights.CoverSteps * int64(len(squares)))
	return outcome != cover.Impossible
}
