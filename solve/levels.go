package solve

import (
	"context"
	"math/bits"
)

// Levels returns how many levels the tiles fall into: recursion depths on a side
// of 2^k, and the strips that [Tile] cuts off on any other board.
func (t *Tiling) Levels() int {
	if t == nil {
		return 0
	}
	return t.levels
}

// Level returns the tile's level, from 0.
func (t *Tiling) Level(id TileID) int {
	if !t.knows(id) {
		return 0
	}
	return int(t.tiles[id-1].level)
}

// SubBoard returns the part of the board that is being worked on when the tile
// is placed: the square whose centre it covers, or its strip.
func (t *Tiling) SubBoard(id TileID) Region {
	switch {
	case !t.knows(id):
		return Region{}
	case t.strips != nil:
		return t.strips[t.Level(id)]
	case !t.board.HasQuadrants():
		return t.board.whole()
	}
	side, corner := t.board.rows>>t.Level(id), t.Tromino(id).Corner
	return Region{Square{corner.Row &^ (side - 1), corner.Col &^ (side - 1)}, side, side}
}

// Recursive reports whether the tiles are those that divide and conquer places,
// whatever their order.
func (t *Tiling) Recursive() bool { return t != nil && t.recursive }

// Special returns the special square of the tile's sub-board: the hole, or the
// one square that a tile of an earlier level covers. A strip may have none.
func (t *Tiling) Special(id TileID) (Square, bool) {
	sub := t.SubBoard(id)
	if !t.Recursive() || !t.knows(id) {
		hole, ok := t.Board().Hole()
		return hole, ok && sub.Contains(hole)
	}
	// Each centre tile's gap points to the quadrant that holds the square.
	for sub.Rows > 1 {
		sub = sub.quadrant(int(t.Tromino(t.CenterTile(sub)).Shape - LacksTopLeft))
	}
	return sub.TopLeft, true
}

// CenterTile returns the tile that covers three of the four middle squares of a sub-board, as the first
// tile of divide and conquer does. It returns 0 if no L does. At an earlier step, the tile may be yet to come.
func (t *Tiling) CenterTile(sub Region) TileID {
	lower := Square{sub.TopLeft.Row + sub.Rows/2, sub.TopLeft.Col + sub.Cols/2}
	for _, s := range [...]Square{{lower.Row - 1, lower.Col - 1}, lower} { // the tile covers at least one of these
		if !t.Board().Contains(s) {
			break
		}
		id := t.grid[s.Row*t.board.cols+s.Col]
		l := t.Tromino(id)
		if gap := l.Gap(); l.Shape != Irregular &&
			lower == (Square{max(l.Corner.Row, gap.Row), max(l.Corner.Col, gap.Col)}) {
			return id
		}
	}
	return 0
}

// inferLevels gives an answer from elsewhere the levels that [Tile] would, as far
// as it can, so that the same tiles draw and animate the same whoever placed them.
func (t *Tiling) inferLevels() {
	t.levels = min(len(t.tiles), 1)
	switch {
	case t.board.HasQuadrants():
		t.levelsFromQuadrants()
	case len(t.faults) == 0 && t.board.IsTextbook():
		t.adoptStrips()
	}
}

func (t *Tiling) levelsFromQuadrants() {
	// The highest bit in which a piece's rows or columns differ tells the side of
	// the smallest aligned sub-board that holds it. The level field gathers those bits.
	side := t.board.rows
	for row := range side {
		for col, id := range t.grid[row*side:][:side] {
			if id > Hole {
				l := &t.tiles[id-1]
				l.level |= uint16(row^int(l.row)) | uint16(col^int(l.col))
			}
		}
	}
	// A whole tiling has as many tiles as sub-boards. If every tile is at the
	// centre of its own, each has one, and the hole forces which way it faces.
	t.recursive = len(t.faults) == 0
	k := bits.Len(uint(side)) - 1
	for i := range t.tiles {
		l := &t.tiles[i]
		own := max(bits.Len16(l.level), 1)
		l.level = uint16(max(k-own, 0))
		t.levels = max(t.levels, int(l.level)+1)
		tromino := t.Tromino(TileID(i + 1))
		corner, gap, all := tromino.Corner, tromino.Gap(), 1<<own-1
		t.recursive = t.recursive && corner.Row^gap.Row == all && corner.Col^gap.Col == all
	}
}

func (t *Tiling) adoptStrips() {
	ours, err := Tile(context.Background(), t.board)
	if err != nil {
		return
	}
	twin := func(l tile) tile { return ours.tiles[ours.At(Square{int(l.row), int(l.col)})-1] }
	for _, l := range t.tiles {
		if other := twin(l); other.row != l.row || other.col != l.col || other.shape != l.shape {
			return
		}
	}
	for i, l := range t.tiles {
		t.tiles[i] = twin(l)
	}
	t.levels, t.strips = ours.levels, ours.strips
}
