package solve

import (
	"context"
	"iter"
)

// Solutions returns every solution, in the order that plain backtracking meets
// them: row by row, columns from left to right, white before black.
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[*Placement, error] {
	return p.solutions(ctx, false)
}

// UniqueSolutions returns the first solution of each class under the turns and
// mirrors that keep the blocked squares and placed queens. Colours never swap.
func (p *Puzzle) UniqueSolutions(ctx context.Context) iter.Seq2[*Placement, error] {
	return p.solutions(ctx, true)
}

func (p *Puzzle) solutions(ctx context.Context, unique bool) iter.Seq2[*Placement, error] {
	return func(yield func(*Placement, error) bool) {
		for step, err := range p.Steps(ctx, &SearchOptions{By: BySolution, All: true, Unique: unique}) {
			if err != nil {
				yield(nil, err)
			} else if step.Solved && !yield(step.Placement(), nil) {
				return
			}
		}
	}
}

// Solution returns the i-th of Solutions, or of UniqueSolutions, counted from 1.
// Past the last it returns a [NoSolution] error that says how many there are.
func (p *Puzzle) Solution(ctx context.Context, i int, unique bool) (*Placement, error) {
	seen := 0
	for solution, err := range p.solutions(ctx, unique) {
		if seen++; err != nil || seen == i {
			return solution, err
		}
	}
	return nil, refuse(NoSolution, "there are only %d solutions", seen)
}

// SolvesInOrder reports whether Solve returns the first of Solutions. It does up
// to a side of 20, or 12 for 2n queens.
func (p *Puzzle) SolvesInOrder() bool { return p.N() <= 12 || p.N() <= 20 && !p.Double() }

// Solve returns one solution, or a [NoSolution] error once it has proved that
// there is none. See [Puzzle.SolvesInOrder] for which; on a larger board it is the
// same on every run, but may change with a new release.
func (p *Puzzle) Solve(ctx context.Context) (*Placement, error) { return p.Solution(ctx, 1, false) }

// CountOptions adjust [Puzzle.Count]. Nil counts every solution.
type CountOptions struct {
	// Unique counts symmetry classes, as UniqueSolutions lists them.
	Unique bool
	// Progress hears the share of the work done, from 0 to 1, one call at a time.
	Progress func(done float64)
}

// Count returns the number of solutions.
func (p *Puzzle) Count(ctx context.Context, o *CountOptions) (uint64, error) {
	var count uint64
	for _, err := range p.solutions(ctx, o != nil && o.Unique) {
		if err != nil {
			return 0, err
		}
		count++
	}
	return count, nil
}
