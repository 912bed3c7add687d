package solve

import (
	"context"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
)

// Solutions returns every solution, in the order that plain backtracking meets
// them: row by row, columns from left to right, white before black or as its [Turns] say. It finds
// them as they are asked for. On a large board even the first can take longer
// than anyone would wait, so give ctx a deadline, or use [Puzzle.Solve].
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
		_, err := p.each(ctx, unique, func(columns []int) bool { return yield(p.placement(columns), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// Solution returns the i-th of Solutions, counted from 1. Past the last it returns
// a [NoSolution] error that says how many there are.
func (p *Puzzle) Solution(ctx context.Context, i int) (*Placement, error) {
	return p.solution(ctx, i, false)
}

// UniqueSolution is Solution among UniqueSolutions.
func (p *Puzzle) UniqueSolution(ctx context.Context, i int) (*Placement, error) {
	return p.solution(ctx, i, true)
}

func (p *Puzzle) solution(ctx context.Context, i int, unique bool) (*Placement, error) {
	if i < 1 {
		return nil, noSuchSolution(i)
	}
	part, within := p, i
	if p.worthCounting(i) {
		total, err := p.Count(ctx, &CountOptions{Unique: unique})
		switch {
		case err != nil, total == 0: // the search says why there is none
		case total < uint64(i):
			err = pastLast(i, int(total), unique)
		case !unique: // a part does not know the classes of the whole
			part, within, err = p.skipTo(ctx, i)
		}
		if err != nil {
			return nil, err
		}
	}
	var found *Placement
	seen := 0
	hopeless, err := part.each(ctx, unique, func(columns []int) bool {
		seen++
		if seen == within {
			found = p.placement(columns)
		}
		return found == nil
	})
	switch {
	case found != nil || err != nil:
		return found, err
	case hopeless != nil:
		return nil, hopeless
	case seen == 0:
		return nil, p.exhausted()
	}
	return nil, pastLast(i, seen, unique)
}

func pastLast(i, total int, unique bool) error {
	those := words.OneUpTo(total)
	if total == 1 {
		those = words.ThatOne
	}
	if unique {
		return refuse(NoSolution, words.PastLastUniqueSolution(i, total, those))
	}
	return refuse(NoSolution, words.PastLastSolution(i, total, those))
}

func noSuchSolution(i int) error {
	return refuse(BadInput, words.SolutionsCountFromOne(i))
}

// each visits the solutions in order until visit returns false. If it sees at
// once that there are none, the first result says why.
func (p *Puzzle) each(ctx context.Context, unique bool, visit func(columns []int) bool) (hopeless, err error) {
	ctx = orBackground(ctx)
	if err := p.usable(); err != nil {
		return nil, err
	}
	free := p.freeSquares()
	if hopeless := p.hopeless(ctx, free); hopeless != nil {
		return hopeless, nil
	}
	if !unique {
		return nil, p.eachInTurn(ctx, free, visit)
	}
	first := p.firstOfClass()
	return nil, p.eachInTurn(ctx, free, func(columns []int) bool { return !first(columns) || visit(columns) })
}
