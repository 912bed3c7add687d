// Package cover finds, lists and counts the ways to cover any region with polyominoes.
// docs/solvers.md explains the methods.
package cover

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// A Problem is a region and the pieces that must cover it. If the pieces are limited, the caller must have
// checked that together they have the region's area.
type Problem struct {
	Region *Region
	Pieces *Pieces
	Holes  *Region // squares that a symmetry of the problem must keep, as it keeps the region
}

// A Tile is a piece that lies on a region.
type Tile struct {
	Row, Col int16 // its first square in reading order
	Shape    int32 // an index into the shapes of all the pieces, in the order in which NewPieces got them
}

func tileAt(first Square, shape int) Tile {
	return Tile{int16(first.Row), int16(first.Col), int32(shape)}
}

// First returns the tile's first square in reading order.
func (t Tile) First() Square { return Square{int(t.Row), int(t.Col)} }

func compareTiles(a, b Tile) int { return compareSquares(a.First(), b.First()) }

// Fits reports whether a shape can lie anywhere on the region. The shape is an index, as in a [Tile].
func (p Problem) Fits(shape int) bool {
	squares := p.Pieces.shapes[shape].squares
	for first := range p.Region.all {
		if slice.All(squares, func(s Square) bool { return p.Region.has(plus(first, s)) }) {
			return true
		}
	}
	return false
}

// An Outcome says how a search ended.
type Outcome uint8

// The outcomes.
const (
	Impossible Outcome = iota // it is proved that there is no tiling, or no further one
	Covered                   // a tiling was found
	GaveUp                    // the search reached its limit of steps, or its context ended
)

// First returns the first tiling that a search row by row meets. It gives up after maxSteps steps.
func (p Problem) First(maxSteps int64) ([]Tile, Outcome) {
	if !p.Pieces.CanMakeArea(p.Region.area) {
		return nil, Impossible
	}
	s := newSearch(p.Region, p.Pieces, symmetry.Identity)
	if outcome := s.next(context.Background(), maxSteps); outcome != Covered {
		return nil, outcome
	}
	return s.tiles(), Covered
}

// All yields the tilings in the order of a search along the region's narrow side. If unique is set, it skips
// those that a symmetry makes of an earlier one. It ends early with the context.
func (p Problem) All(ctx context.Context, unique bool) iter.Seq[[]Tile] {
	return func(yield func([]Tile) bool) {
		s := newSearch(p.Region, p.Pieces, p.Region.narrowView())
		if p.Pieces.areDominoes() {
			if s.matching = newMatching(s.region); s.matching.complete(ctx) != Covered {
				return
			}
		} else if _, outcome := p.Any(ctx); outcome != Covered { // Any has more ways to prove that there is none
			return
		}
		var others []motion
		if unique {
			others = p.symmetries()[1:]
		}
		for s.next(ctx, Unlimited) == Covered && ctx.Err() == nil {
			tiles := s.tiles()
			hasEarlierImage := slices.ContainsFunc(others, func(m motion) bool { return s.meetsImageFirst(tiles, m) })
			if !hasEarlierImage && !yield(tiles) {
				return
			}
		}
	}
}

// Any returns one tiling, which is the same on every run. Its tiles are ordered as those of All are.
func (p Problem) Any(ctx context.Context) ([]Tile, Outcome) {
	if p.Pieces.copies != nil {
		s := newSearch(p.Region, p.Pieces, p.Region.narrowView())
		outcome := s.next(ctx, Unlimited)
		return s.tiles(), outcome
	}
	var all []Tile
	for part := range p.Region.Parts() {
		tiles, outcome := coverPart(ctx, part, p.Pieces)
		switch {
		case outcome != Covered:
			return nil, outcome
		case all == nil:
			all = tiles
		default:
			all = append(all, tiles...)
		}
	}
	view := motion{Map: p.Region.narrowView()} // it is its own inverse
	p.Pieces.moveAll(all, view)
	slices.SortFunc(all, compareTiles)
	p.Pieces.moveAll(all, view)
	return all, Covered
}

// coverPart covers a connected region with pieces that may be repeated. The plain search goes first, because
// its tilings are the most regular ones.
func coverPart(ctx context.Context, r *Region, pieces *Pieces) ([]Tile, Outcome) {
	const firstSteps = 100_000
	s := newSearch(r, pieces, r.narrowView())
	outcome := s.next(ctx, firstSteps+2*int64(r.area))
	if outcome == GaveUp && pieces.areDominoes() {
		m := newMatching(r)
		outcome = m.complete(ctx)
		return m.tiles(), outcome
	}
	var local *sweep
	for steps := int64(firstSteps); outcome == GaveUp && ctx.Err() == nil; steps += steps / 2 {
		if local == nil {
			local = newSweep(r, pieces)
		}
		if outcome = local.run(ctx, steps); outcome != GaveUp {
			return local.tiles(), outcome
		}
		outcome = s.next(ctx, steps)
	}
	return s.tiles(), outcome
}
