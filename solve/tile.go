package solve

import "context"

// Tile covers the board, or returns a [NoSolution] error that says why it cannot
// be done. On a side of 2^k the ids are the textbook's: the centre tile is 1, then
// come the top-left, top-right, bottom-left and bottom-right quadrants. Any other
// board is cut into strips, and its ids follow them.
func Tile(ctx context.Context, b Board) (*Tiling, error) {
	ctx = orBackground(ctx)
	if err := b.usable(); err != nil {
		return nil, err
	}
	if !b.tileable() {
		return nil, newError(NoSolution, b.whyUntileable())
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	t := EmptyTiling(b)
	t.tiles = make([]tile, 0, b.rows*b.cols/3)
	t.recursive = b.HasQuadrants()
	if t.recursive {
		t.cover(b.whole(), b.hole, 0)
	} else {
		t.coverByStrips(ctx)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t, nil
}
