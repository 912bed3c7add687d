package solve

import (
	"context"

	"github.com/boardfig/boardfig/solve/internal/count"
)

// CountOptions adjust [Puzzle.Count]. Nil counts every solution.
type CountOptions struct {
	// Unique counts symmetry classes, as UniqueSolutions lists them.
	Unique bool
	// Progress hears the share of the work done, from 0 to 1, one call at a time.
	// The calls may come from other goroutines, and all end before Count does.
	Progress func(done float64)
}

// Count returns the number of solutions, and uses every core to find it. A side
// past [MaxCount] or [MaxCountDouble] is an [OverLimit] error.
func (p *Puzzle) Count(ctx context.Context, o *CountOptions) (uint64, error) {
	if err := p.countable(); err != nil {
		return 0, err
	}
	problem := count.Problem{Group: p.symmetries(), Progress: func(float64) {}}
	for _, free := range p.freeSquares().Free {
		problem.Boards = append(problem.Boards, count.NewBoard(p.n, free))
	}
	if o != nil && o.Progress != nil {
		problem.Progress = o.Progress
	}
	method := problem.Solutions
	if o != nil && o.Unique {
		method = problem.Classes
	}
	total, err := method(ctx)
	if err == nil {
		problem.Progress(1)
	}
	return total, err
}

func (p *Puzzle) countable() error {
	const mend = "use a smaller board, or ask for one solution"
	switch {
	case p.Double() && p.n > MaxCountDouble:
		return refuse(OverLimit, "counting 2n queens on a side of %d is past the limit of %d; %s", p.n, MaxCountDouble, mend)
	case p.N() > MaxCount:
		return refuse(OverLimit, "counting %d queens is past the limit of %d; %s", p.n, MaxCount, mend)
	}
	return p.usable()
}
