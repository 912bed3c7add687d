package solve

import (
	"context"
	"iter"
)

// Solutions returns every solution, in the order in which plain backtracking finds them: row by row, with
// columns from left to right, and with colours in the order of the puzzle's [Turns]. Each is found only when
// the caller asks for it. On a large board even the first can take very long, so give ctx a deadline, or use
// [Puzzle.Solve].
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[*Placement, error] {
	return p.solutions(ctx, false)
}

// UniqueSolutions is like [Puzzle.Solutions], but skips a solution that is a rotation or reflection of an
// earlier one. Only symmetries that keep the blocked squares and placed queens in place count, and the two
// colours are never exchanged.
func (p *Puzzle) UniqueSolutions(ctx context.Context) iter.Seq2[*Placement, error] {
	return p.solutions(ctx, true)
}

func (p *Puzzle) solutions(ctx context.Context, unique bool) iter.Seq2[*Placement, error] {
	return func(yield func(*Placement, error) bool) {
		_, err := p.each(ctx, unique, func(columns []int) bool { return yield(p.placement(columns), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// each visits the solutions in order until visit returns false. If it sees at
// once that there are none, the first result says why.
func (p *Puzzle) each(ctx context.Context, unique bool, visit func(columns []int) bool) (none, err error) {
	ctx = orBackground(ctx)
	if err := p.usable(); err != nil {
		return nil, err
	}
	free := p.freeSquares()
	if none := p.refuteQuickly(ctx, free); none != nil {
		return none, nil
	}
	if !unique {
		return nil, p.eachInTurn(ctx, free, visit)
	}
	first := p.firstOfClass()
	return nil, p.eachInTurn(ctx, free, func(columns []int) bool { return !first(columns) || visit(columns) })
}

// SolvesInOrder reports whether [Puzzle.Solve] returns the first of [Puzzle.Solutions]. That is so up to a
// side of 20, or 12 for 2n queens.
func (p *Puzzle) SolvesInOrder() bool { return p.N() <= 12 || p.N() <= 20 && !p.Double() }

// Solve returns one solution, or a [NoSolution] error once it has proved that there is none. If
// [Puzzle.SolvesInOrder] is true, it is the first solution. Otherwise it is the same on every run, but may
// change with a new release. On a large board that has very few solutions or none, Solve may run until ctx
// ends.
func (p *Puzzle) Solve(ctx context.Context) (*Placement, error) {
	if p.SolvesInOrder() {
		return p.Solution(ctx, 1)
	}
	ctx = orBackground(ctx)
	free := p.freeSquares()
	if err := p.refuteQuickly(ctx, free); err != nil {
		return nil, err
	}
	columns, err := free.Any(ctx)
	if err != nil {
		return nil, err
	}
	if columns == nil {
		return nil, p.errExhausted()
	}
	return p.placement(columns), nil
}
