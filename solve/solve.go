package solve

import "context"

// SolvesInOrder reports whether Solve returns the first of Solutions. It does up
// to a side of 20, or 12 for 2n queens.
func (p *Puzzle) SolvesInOrder() bool { return p.N() <= 12 || p.N() <= 20 && !p.Double() }

// Solve returns one solution, or a [NoSolution] error once it has proved that
// there is none. See [Puzzle.SolvesInOrder] for which; on a larger board it is the
// same on every run, but may change with a new release. A large board on the edge
// of having no solution can keep it busy until ctx ends.
func (p *Puzzle) Solve(ctx context.Context) (*Placement, error) {
	if p.SolvesInOrder() {
		return p.Solution(ctx, 1)
	}
	ctx = orBackground(ctx)
	free := p.freeSquares()
	if err := p.hopeless(ctx, free); err != nil {
		return nil, err
	}
	columns, err := free.Any(ctx)
	if err != nil {
		return nil, err
	}
	if columns == nil {
		return nil, p.exhausted()
	}
	return p.placement(columns), nil
}
