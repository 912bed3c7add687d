package solve

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
)

// A SearchCost measures the work that plain backtracking does to find every solution of a puzzle.
type SearchCost struct {
	N         int
	Double    bool
	Solutions uint64
	Placed    uint64 // queens placed: the nodes of the search tree, not counting its root
	Tried     uint64 // squares, safe or not
}

// Cost runs the whole backtracking search, on every core, and measures its work. A side larger than [MaxCost]
// or [MaxCostDouble] is an [OverLimit] error.
func (p *Puzzle) Cost(ctx context.Context) (SearchCost, error) {
	limit := MaxCost
	if p.Double() {
		limit = MaxCostDouble
	}
	if p.N() > limit {
		return SearchCost{}, overLimit(limit,
			words.TooLargeToCost(p.n, MaxCost, MaxCostDouble).For("PuzzleOptions.Double"))
	}
	if err := p.usable(); err != nil {
		return SearchCost{}, err
	}
	ctx = orBackground(ctx)
	first, total := newCostWalk(ctx, p), SearchCost{N: p.n, Double: p.double}
	switch {
	case len(p.Start().faults) > 0:
		return total, nil
	case len(first.turns) == 0:
		total.Solutions = 1
		return total, nil
	}
	walks := make([]costWalk, p.n)
	var all sync.WaitGroup
	for col := range walks {
		all.Go(func() {
			w := first // a copy on its own goroutine, so that no two share a cache line
			w.turns = slices.Clone(w.turns)
			w.turns[0].squares &= 1 << col
			w.from(0)
			walks[col] = w
		})
	}
	all.Wait()
	for _, w := range walks {
		total.Solutions += w.Solutions
		total.Placed += w.Placed
		total.Tried += w.Tried
	}
	return total, ctx.Err()
}

// A costWalk does the same search as a backtracker, but faster: it keeps each row in a machine word, and
// counts its actions instead of reporting them.
type costWalk struct {
	SearchCost
	ctx     context.Context
	stopped bool
	turns   []costTurn
	// By colour. The diagonals are shifted to a row's columns by that row's number.
	held  [Black + 1]struct{ columns, falling, rising uint64 }
	taken [MaxCost]uint64
}

type costTurn struct {
	row     int
	color   Color
	squares uint64 // that are not blocked
}

func newCostWalk(ctx context.Context, p *Puzzle) costWalk {
	w := costWalk{ctx: ctx}
	for _, q := range p.placed {
		w.flip(q.Square.Row, q.Color, 1<<q.Square.Col)
	}
	for _, q := range newBacktracker(p, false).turns {
		turn := costTurn{row: q.Square.Row, color: q.Color}
		for col := range p.n {
			turn.squares |= uint64(p.unblocked(turn.row, col, col+1)) << col
		}
		w.turns = append(w.turns, turn)
	}
	return w
}

func (w *costWalk) flip(row int, color Color, square uint64) {
	held := &w.held[color]
	held.columns ^= square
	held.falling ^= square << (MaxCost - row)
	held.rising ^= square << row
	w.taken[row] ^= square
}

func (w *costWalk) from(turn int) {
	if turn == len(w.turns) {
		w.Solutions++
		return
	}
	t := w.turns[turn]
	held := &w.held[t.color]
	w.Tried += uint64(bits.OnesCount64(t.squares))
	safe := t.squares &^ (held.columns | held.falling>>(MaxCost-t.row) | held.rising>>t.row | w.taken[t.row])
	for ; safe != 0 && !w.stopped; safe &= safe - 1 {
		w.Placed++
		if w.Placed%(1<<20) == 0 {
			w.stopped = w.ctx.Err() != nil
		}
		w.flip(t.row, t.color, safe&-safe)
		w.from(turn + 1)
		w.flip(t.row, t.color, safe&-safe)
	}
}

// A CoverCost measures the work that the textbook's recursion does on a board of side 2^K.
type CoverCost struct {
	K, Side int
	Tiles   uint64
	Calls   uint64 // down to those on a side of 1
}

// CostOfCover counts the calls and tiles of the recursion on a board of side 2^k. The counts do not depend on
// the hole. A side larger than [MaxSide] is an [OverLimit] error.
func CostOfCover(ctx context.Context, k int) (CoverCost, error) {
	if most := bits.Len(MaxSide) - 1; k < 0 || k > most {
		return CoverCost{}, overLimit(MaxSide, words.KOutOfRange(k, most))
	}
	c := CoverCost{K: k, Side: 1 << k}
	c.call(c.Side)
	return c, orBackground(ctx).Err()
}

func (c *CoverCost) call(side int) {
	c.Calls++
	if side == 1 {
		return
	}
	c.Tiles++
	for range 4 {
		c.call(side / 2)
	}
}
