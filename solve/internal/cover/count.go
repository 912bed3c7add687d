package cover

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// ErrTooManyStates is the error of a count that is past its limit.
var ErrTooManyStates = errors.New("too many states")

// A Counter counts the tilings of a problem.
type Counter struct {
	Problem
	// MaxStates limits the frontiers that are kept at once, times the region's squares. A count by search may
	// take a fifth as many steps for each place of its first piece.
	MaxStates int
	Progress  func(done float64) // called with fractions below 1
}

// Tilings returns the number of tilings.
func (c Counter) Tilings(ctx context.Context) (*big.Int, error) {
	if c.Pieces.copies != nil && slices.Max(c.Pieces.copies) == 1 {
		return c.countBySearch(ctx)
	}
	return c.countByFrontiers(ctx, motion{})
}

// Classes returns the number of tilings that differ by more than a symmetry. By Burnside's lemma, that is the
// mean number of tilings that a symmetry keeps.
func (c Counter) Classes(ctx context.Context) (*big.Int, error) {
	total, err := c.Tilings(ctx)
	if err != nil || total.Sign() == 0 {
		return total, err
	}
	c.Progress = func(float64) {} // the rest is a small part of the work
	group := c.symmetries()
	for _, m := range group[1:] {
		kept, err := c.countByFrontiers(ctx, m)
		if err != nil {
			return nil, err
		}
		total.Add(total, kept)
	}
	return total.Div(total, big.NewInt(int64(len(group)))), nil
}

// countBySearch counts tilings that have each piece once. It lays the piece with the fewest places first. Places
// that are images of each other have equally many tilings, so it searches from only one of them.
func (c Counter) countBySearch(ctx context.Context) (*big.Int, error) {
	view := motion{Map: c.Region.narrowView()}
	c.Region, c.Holes = c.Region.moved(view), c.Holes.moved(view)
	places := c.fewestPlaces()
	group, seen := c.symmetries(), map[Tile]bool{}
	total, maxSteps := int64(0), int64(c.MaxStates/5)
	for _, t := range places { // in reading order, so the search meets the piece early
		before := len(seen)
		for _, m := range group {
			seen[c.Pieces.move(t, m)] = true
		}
		if len(seen) == before {
			continue
		}
		c.Progress(float64(before) / float64(len(places)))
		s := newSearch(c.Region, c.Pieces, symmetry.Identity)
		s.forgets = true // with different pieces, the same position seldom comes twice
		s.layFirst(t)
		outcome := s.next(ctx, maxSteps)
		for ; outcome == Covered; outcome = s.next(ctx, maxSteps-s.steps) {
			total += int64(len(seen) - before)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		} else if outcome == GaveUp {
			return nil, ErrTooManyStates
		}
	}
	return big.NewInt(total), nil
}

// fewestPlaces returns all the tiles of the piece that has the fewest, in reading order.
func (c Counter) fewestPlaces() []Tile {
	places := make([][]Tile, len(c.Pieces.copies))
	for first := range c.Region.all {
		for i := range c.Pieces.shapes {
			shape := &c.Pieces.shapes[i]
			if slice.All(shape.squares, func(s Square) bool { return c.Region.has(plus(first, s)) }) {
				places[shape.piece] = append(places[shape.piece], tileAt(first, i))
			}
		}
	}
	return slices.MinFunc(places, func(a, b []Tile) int { return len(a) - len(b) })
}
