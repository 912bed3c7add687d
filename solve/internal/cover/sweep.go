package cover

import (
	"context"
	"math"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// A sweep covers a large connected region with pieces that may be repeated. It takes the squares from the
// farthest to the first, so the rest always stays connected, and lays any tile that fits. Where none does, it
// lifts the tiles nearby, and has a search cover that window again.
type sweep struct {
	region *Region
	pieces *Pieces
	order  []int32 // the indexes of the squares, from the first to the farthest
	rank   []int32 // by index, the place in order
	left   int     // the squares from order[left] on are covered

	covered bitset
	tileOn  []Tile // by index

	windows int   // how many have been tried for the square that is next
	steps   int64 // a measure of the work done, in steps of a search
}

func newSweep(r *Region, pieces *Pieces) *sweep {
	w := &sweep{
		region: r, pieces: pieces, order: r.byDistance(), rank: make([]int32, r.size()), left: r.area,
		covered: newBitset(r.size()), tileOn: make([]Tile, r.size()),
	}
	for rank, i := range w.order {
		w.rank[i] = int32(rank)
	}
	return w
}

// run goes on for about maxSteps more steps.
func (w *sweep) run(ctx context.Context, maxSteps int64) Outcome {
	for last := w.steps + maxSteps; w.left > 0; {
		next := int(w.order[w.left-1])
		switch {
		case w.covered.has(next):
			w.left, w.windows = w.left-1, 0
		case w.steps >= last || ctx.Err() != nil:
			return GaveUp
		case w.windows == 0 && w.layBestTile(w.region.square(next)):
		case w.tryWindow(ctx, w.region.square(next)) == Impossible:
			return Impossible
		}
	}
	return Covered
}

func (w *sweep) isFree(s Square) bool { return w.region.has(s) && !w.covered.has(w.region.index(s)) }

// flip lays a tile, or lifts it.
func (w *sweep) flip(t Tile) {
	for s := range w.pieces.squaresOf(t) {
		w.covered.flip(w.region.index(s))
		w.tileOn[w.region.index(s)] = t
	}
}

// layBestTile covers the square with the tile whose squares are due soonest, and reports whether any fits.
func (w *sweep) layBestTile(square Square) bool {
	best, leastWait := Tile{}, math.MaxInt
	for t := range w.pieces.tilesOn(square, w.isFree) {
		wait := 0
		for s := range w.pieces.squaresOf(t) {
			wait += w.left - int(w.rank[w.region.index(s)])
		}
		if wait < leastWait {
			best, leastWait = t, wait
		}
	}
	if leastWait == math.MaxInt {
		return false
	}
	w.flip(best)
	return true
}

// tryWindow makes one more attempt to cover a square on which no tile fits. The attempts come in rounds. Each
// round goes from a small window to a larger one than the last round did, with more steps and from another side.
func (w *sweep) tryWindow(ctx context.Context, centre Square) Outcome {
	round, size := 0, w.windows
	for ; size > round+1; round++ {
		size -= round + 2
	}
	w.windows++
	radius := 1
	for range size {
		radius = min(radius+1+radius/4, max(w.region.rows, w.region.cols))
	}
	view, maxSteps := symmetry.Map(round*5)%symmetry.Maps, int64(500)<<min(round, 40)
	if w.repair(ctx, centre, radius, view, maxSteps) {
		return Covered
	}
	// If the window cannot be covered even with no other tile in the way, the region has no tiling.
	if round > 1 {
		surroundings := w.window(centre, radius+w.pieces.extent-1)
		if _, outcome := w.search(ctx, surroundings, w.window(centre, radius), view, maxSteps); outcome == Impossible {
			return Impossible
		}
	}
	return GaveUp
}

// repair lifts the tiles of a window, and tries to cover the centre and all that was due before it.
// If that fails, it puts them back.
func (w *sweep) repair(ctx context.Context, centre Square, radius int, view symmetry.Map, maxSteps int64) bool {
	var lifted []Tile
	for _, s := range w.window(centre, radius) {
		if i := w.region.index(s); w.covered.has(i) {
			lifted = append(lifted, w.tileOn[i])
			w.flip(w.tileOn[i])
		}
	}
	free := slices.DeleteFunc(w.window(centre, radius+w.pieces.extent-1), func(s Square) bool { return !w.isFree(s) })
	isLater := func(s Square) bool { return w.rank[w.region.index(s)] < w.rank[w.region.index(centre)] }
	due := slices.DeleteFunc(slices.Clone(free), isLater)
	tiles, outcome := w.search(ctx, free, due, view, maxSteps)
	if outcome != Covered {
		tiles = lifted
	}
	for _, t := range tiles {
		w.flip(t)
	}
	return outcome == Covered
}

// window returns the squares of the region that are at most radius rows and columns from the centre.
func (w *sweep) window(centre Square, radius int) (squares []Square) {
	r := w.region
	for row := max(centre.Row-radius, r.corner.Row); row <= min(centre.Row+radius, r.corner.Row+r.rows); row++ {
		for col := max(centre.Col-radius, r.corner.Col); col <= min(centre.Col+radius, r.corner.Col+r.cols); col++ {
			if s := (Square{row, col}); r.has(s) {
				squares = append(squares, s)
			}
		}
	}
	return squares
}

// search covers the needed squares with tiles that lie on the free ones.
func (w *sweep) search(ctx context.Context, free, needed []Square, view symmetry.Map, steps int64) ([]Tile, Outcome) {
	s := newSearch(NewRegion(slices.Values(free)), w.pieces, view)
	s.coverOnly(needed)
	outcome := s.next(ctx, steps)
	w.steps += s.steps + int64(len(free))
	return s.tiles(), outcome
}

func (w *sweep) tiles() (tiles []Tile) {
	for i := range w.region.indexes {
		if w.tileOn[i].First() == w.region.square(i) {
			tiles = append(tiles, w.tileOn[i])
		}
	}
	return tiles
}
