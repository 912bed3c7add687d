package solve

import (
	"context"
	"math"
	"slices"
)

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
