package board

import (
	"github.com/boardfig/boardfig/solve"
)

// A Highlight points something out on a position. They are drawn in the order given.
type Highlight struct {
	kind kind
	// region covers all that it draws on.
	region solve.Region

	queen solve.Queen
	from  solve.Square // of a line, which ends at the queen's square
	tile  solve.TileID
	text  string
}

// A kind is a kind of piece or of highlight.
type kind uint8

const (
	kindQueen kind = iota
	kindFocus
	kindNewLevel
	kindFrame
	kindNewTile
	kindNewTiles
	kindSpecial
	kindNewQueen
	kindFaintQueen
	kindRejectedQueen
	kindCross
	kindLine
	kindLabel
)

// Focus tints and frames the region that is being worked on: a sub-board, or on a board of queens a row.
func Focus(r solve.Region) Highlight { return Highlight{kind: kindFocus, region: r} }

// Frame takes the place of the focus's frame, round another region of a tiling.
func Frame(r solve.Region) Highlight { return Highlight{kind: kindFrame, region: r} }

// NewTile gives a tile of t a heavy edge.
func NewTile(t *solve.Tiling, id solve.TileID) Highlight {
	return Highlight{kind: kindNewTile, region: tileRegion(t, id), tile: id}
}

// NewLevel is Focus and NewTile for every tile on the same level as the one given.
func NewLevel(t *solve.Tiling, id solve.TileID) Highlight {
	return Highlight{kind: kindNewLevel, region: View{Tiling: t}.Region(), tile: id}
}

// NewTiles is NewLevel without the frames, for tiles that were not placed by sub-boards.
func NewTiles(t *solve.Tiling, id solve.TileID) Highlight {
	return Highlight{kind: kindNewTiles, region: View{Tiling: t}.Region(), tile: id}
}

// Special marks a covered square that a sub-board takes for its hole.
func Special(s solve.Square) Highlight { return Highlight{kind: kindSpecial, region: single(s)} }

// NewQueen frames the square of a queen that stands.
func NewQueen(q solve.Queen) Highlight { return onSquareOf(kindNewQueen, q) }

// FaintQueen shows a queen that no longer stands, in a dashed frame.
func FaintQueen(q solve.Queen) Highlight { return onSquareOf(kindFaintQueen, q) }

// RejectedQueen shows a queen that may not stand, struck out or beside the one that has her square.
func RejectedQueen(q solve.Queen) Highlight { return onSquareOf(kindRejectedQueen, q) }

// Cross crosses out a square of a board of queens.
func Cross(s solve.Square) Highlight { return Highlight{kind: kindCross, region: single(s)} }

// Line is an attack from one square on another.
func Line(from, to solve.Square) Highlight {
	return Highlight{kind: kindLine, region: union(single(from), single(to)), from: from, queen: solve.Queen{Square: to}}
}

// Label writes in a square, unless the user has.
func Label(s solve.Square, text string) Highlight {
	return Highlight{kind: kindLabel, region: single(s), text: text}
}

func onSquareOf(k kind, q solve.Queen) Highlight {
	return Highlight{kind: k, region: single(q.Square), queen: q}
}

// find returns the view's first highlight of a kind.
func (v View) find(k kind) (Highlight, bool) {
	for _, h := range v.Highlights {
		if h.kind == k {
			return h, true
		}
	}
	return Highlight{}, false
}

// tileRegion returns the 2×2 block of an L, and for a piece that is none the whole board.
func tileRegion(t *solve.Tiling, id solve.TileID) solve.Region {
	l := t.Tromino(id)
	if l.Shape == solve.Irregular {
		return View{Tiling: t}.Region()
	}
	return union(single(l.Corner), single(l.Gap()))
}
