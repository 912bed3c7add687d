package solve

import (
	"context"
	"math/bits"
)

// inferLevels gives an answer from elsewhere the levels that [Tile] would, as far
// as it can, so that the same tiles draw and animate the same whoever placed them.
func (t *Tiling) inferLevels() {
	t.levels = min(len(t.tiles), 1)
	switch {
	case t.board.HasQuadrants():
		t.levelsFromQuadrants()
	case len(t.faults) == 0:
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
