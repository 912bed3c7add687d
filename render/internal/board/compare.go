package board

import (
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// shown returns a view's highlights and queens. Tiles, which may be millions, are compared by their ids.
func (v View) shown() map[Highlight]bool {
	all := map[Highlight]bool{}
	for _, q := range v.Queens.Queens() {
		all[onSquareOf(kindQueen, q)] = true
	}
	for _, h := range v.Highlights {
		all[h] = true
	}
	return all
}

// DirtyRegion returns the squares to repaint between two views.
func DirtyRegion(st *style.Style, from, to View) (dirty solve.Region) {
	if !changesLocally(st, from, to) {
		return to.Region()
	}
	for id := min(from.Placed, to.Placed) + 1; id <= max(from.Placed, to.Placed); id++ {
		dirty = union(dirty, tileRegion(to.Whole, solve.TileID(id)))
	}
	before, after := from.shown(), to.shown()
	for _, all := range []map[Highlight]bool{before, after} {
		for h := range all {
			if before[h] != after[h] {
				dirty = union(dirty, h.region)
			}
		}
	}
	return dirty
}

// changesLocally reports whether each piece and highlight changes nothing but its own region.
// Overlays and faults reach across the board.
func changesLocally(st *style.Style, from, to View) bool {
	if to.Tiling != nil {
		_, focusedBefore := from.find(kindFocus)
		_, focused := to.find(kindFocus)
		return from.Whole == to.Whole && from.InOrder && to.InOrder && focusedBefore == focused
	}
	return from.Queens.Puzzle() == to.Queens.Puzzle() && !st.Attacks && !st.Diagonals && len(from.Faults())+len(to.Faults()) == 0
}

func union(a, b solve.Region) solve.Region {
	if a.Rows == 0 {
		return b
	}
	top, left := min(a.TopLeft.Row, b.TopLeft.Row), min(a.TopLeft.Col, b.TopLeft.Col)
	return solve.Region{
		TopLeft: solve.Square{Row: top, Col: left},
		Rows:    max(a.TopLeft.Row+a.Rows, b.TopLeft.Row+b.Rows) - top,
		Cols:    max(a.TopLeft.Col+a.Cols, b.TopLeft.Col+b.Cols) - left,
	}
}
