package board

import (
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/solve"
)

// A key tells which piece or highlight of one view is which of another. A queen is known by her
// colour and her row, so she is the same queen wherever in it she stands; a tile is known by its id.
type key struct {
	kind   kind
	color  solve.Color
	square solve.Square
	tile   solve.TileID
	repeat int // tells apart those that would have one key
}

func (h Highlight) key() key {
	switch h.kind {
	case kindQueen, kindNewQueen, kindFaintQueen, kindRejectedQueen:
		return key{kind: h.kind, color: h.queen.Color, square: solve.Square{Row: h.queen.Square.Row}}
	case kindCross, kindSpecial, kindLabel:
		return key{kind: h.kind, square: h.region.TopLeft}
	}
	return key{kind: h.kind, tile: h.tile}
}

// byKey returns a view's highlights and queens. Tiles, which may be millions, are compared by their ids.
func (v View) byKey() map[key]Highlight {
	all := map[key]Highlight{}
	add := func(h Highlight) {
		k := h.key()
		for all[k] != (Highlight{}) {
			k.repeat++
		}
		all[k] = h
	}
	for _, q := range v.Queens.Queens() {
		add(onSquareOf(kindQueen, q))
	}
	for _, h := range v.Highlights {
		add(h)
	}
	return all
}

// DirtyRegion returns the squares to repaint between two views.
func DirtyRegion(l *look.Look, from, to View) (dirty solve.Region) {
	if !changesLocally(l, from, to) {
		return to.Region()
	}
	for id := min(from.Placed, to.Placed) + 1; id <= max(from.Placed, to.Placed); id++ {
		dirty = union(dirty, tileRegion(to.Whole, solve.TileID(id)))
	}
	before, after := from.byKey(), to.byKey()
	for _, all := range []map[key]Highlight{before, after} {
		for k, h := range all {
			if before[k] != after[k] {
				dirty = union(dirty, h.region)
			}
		}
	}
	return dirty
}

// changesLocally reports whether each piece and highlight changes nothing but its own region.
// Overlays and faults reach across the board.
func changesLocally(l *look.Look, from, to View) bool {
	if to.Tiling != nil {
		_, focusedBefore := from.find(kindFocus)
		_, focused := to.find(kindFocus)
		return from.Whole == to.Whole && from.InOrder && to.InOrder && focusedBefore == focused
	}
	return from.Queens.Puzzle() == to.Queens.Puzzle() && !l.Attacks && !l.Diagonals && len(from.Faults())+len(to.Faults()) == 0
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
