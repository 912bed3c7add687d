package solve

import "context"

// Tile covers the board, or returns a [NoSolution] error that says why it cannot
// be done. On a side of 2^k the ids are the textbook's: the centre tile is 1, then
// come the top-left, top-right, bottom-left and bottom-right quadrants.
func Tile(ctx context.Context, b Board) (*Tiling, error) {
	if b.rows == 0 {
		return nil, refuse(BadInput, "the board has no squares; make it with NewBoard")
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if !b.HasQuadrants() || !b.hasHole {
		return nil, refuse(NoSolution, "divide and conquer needs a side of 2^k and a hole")
	}
	t := EmptyTiling(b)
	t.tiles = make([]tile, 0, b.rows*b.cols/3)
	t.recursive = true
	t.cover(b.whole(), b.hole, 0)
	return t, nil
}
