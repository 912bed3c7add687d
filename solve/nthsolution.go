package solve

import (
	"context"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// Solution returns the i-th solution in the order of [Puzzle.Solutions], counted from 1. If there are fewer,
// it returns a [NoSolution] error that says how many there are.
func (p *Puzzle) Solution(ctx context.Context, i int) (*Placement, error) {
	return p.solution(ctx, i, false)
}

// UniqueSolution returns the i-th solution in the order of [Puzzle.UniqueSolutions], counted from 1.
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
	none, err := part.each(ctx, unique, func(columns []int) bool {
		seen++
		if seen == within {
			found = p.placement(columns)
		}
		return found == nil
	})
	switch {
	case found != nil || err != nil:
		return found, err
	case none != nil:
		return nil, none
	case seen == 0:
		return nil, p.errExhausted()
	}
	return nil, pastLast(i, seen, unique)
}

func pastLast(i, total int, unique bool) error {
	those := words.OneUpTo(total)
	if total == 1 {
		those = words.ThatOne
	}
	if unique {
		return newError(NoSolution, words.PastLastUniqueSolution(i, total, those))
	}
	return newError(NoSolution, words.PastLastSolution(i, total, those))
}

func noSuchSolution(i int) error {
	return newError(BadInput, words.SolutionsCountFromOne(i))
}

// worthCounting reports whether to count the solutions is quicker than to list so many of them.
// The rates of growth are measured ones.
func (p *Puzzle) worthCounting(listed int) bool {
	const few, rows = 20_000, 14
	if listed < few || p.countable() != nil {
		return false
	}
	atRows, growth := 30e3, 5.0
	if p.double {
		atRows, growth = 3e6, 25
	}
	left := p.n - len(p.placed)/len(p.Colors())
	return float64(listed) >= atRows*math.Pow(growth, float64(left-rows))
}

// skipTo returns a part of the puzzle that holds its i-th solution, which must exist, and that
// solution's number there. It places queens in the order of the search, and passes over a column
// by counting its solutions.
func (p *Puzzle) skipTo(ctx context.Context, i int) (*Puzzle, int, error) {
	for _, q := range p.allTurns() {
		if !p.worthCounting(i) {
			break
		}
		sameTurn := func(given Queen) bool { return given.Square.Row == q.Square.Row && given.Color == q.Color }
		if slices.ContainsFunc(p.placed, sameTurn) {
			continue
		}
		for q.Square.Col = range p.n {
			part := p.with(q)
			inside, err := part.Count(ctx, nil)
			if err != nil {
				return nil, 0, err
			}
			if uint64(i) <= inside {
				p = part
				break
			}
			i -= int(inside)
		}
	}
	return p, i, nil
}

func (p *Puzzle) with(q Queen) *Puzzle {
	part := *p
	part.placed = append(slices.Clone(p.placed), q)
	slices.SortFunc(part.placed, compareQueens)
	return &part
}
