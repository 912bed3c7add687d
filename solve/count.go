package solve

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/count"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// CountOptions adjust [Puzzle.Count] and [Board.Count]. Nil counts every solution.
type CountOptions struct {
	// Unique counts solutions that are rotations or reflections of each other once, as [Puzzle.UniqueSolutions]
	// and [Board.UniqueTilings] do.
	Unique bool
	// Progress is called with the fraction of the work that is done, from 0 to 1. The calls never overlap, may
	// come from other goroutines, and all end before Count returns.
	Progress func(done float64)
}

// Count returns the number of solutions, and uses every core to find it. A side
// past [MaxCount] or [MaxCountDouble] is an [OverLimit] error.
func (p *Puzzle) Count(ctx context.Context, o *CountOptions) (uint64, error) {
	ctx = orBackground(ctx)
	if err := p.countable(); err != nil {
		return 0, err
	}
	if o == nil {
		o = &CountOptions{}
	}
	problem := count.Problem{Group: p.symmetries(), Progress: o.Progress}
	if o.Progress == nil {
		problem.Progress = func(float64) {}
	}
	free := p.freeSquares()
	problem.Boards = slice.Map(free.Free, func(squares []bool) count.Board { return count.NewBoard(p.n, squares) })
	method := problem.Solutions
	if o.Unique {
		method = problem.Classes
	}
	var total uint64
	if p.refuteQuickly(ctx, free) == nil {
		var err error
		if total, err = method(ctx); err != nil {
			return 0, err
		}
	}
	problem.Progress(1)
	return total, nil
}

func (p *Puzzle) countable() error {
	switch {
	case p.Double() && p.n > MaxCountDouble:
		return overLimit(MaxCountDouble, words.TooManyDoubleToCount(p.n, MaxCountDouble))
	case p.N() > MaxCount:
		return overLimit(MaxCount, words.TooManyToCount(p.n, MaxCount))
	}
	return p.usable()
}
