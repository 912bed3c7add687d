package search

import (
	"context"
	"slices"
)

// exact is backtracking on the line with the fewest choices. Lines that have
// run out of choices before go first, which leads a fresh start to the part of
// the board that is really at fault.
type exact struct {
	*position
	failures []int64 // by line, from 1
	witness  []int   // the solution found last
	budget   int     // the positions that it may still visit
}

func newExact(p Problem) *exact {
	return &exact{position: newPosition(p), failures: slices.Repeat([]int64{1}, p.lines())}
}

// decide tries until it knows whether the position can be completed, or the
// context ends.
func (e *exact) decide(ctx context.Context) result {
	for budget := 4 * e.lines(); ctx.Err() == nil; budget *= 2 {
		if v := e.try(ctx, budget); v != undecided {
			return v
		}
	}
	return undecided
}

// try looks for a way to complete the position, and leaves it as it was.
func (e *exact) try(ctx context.Context, budget int) result {
	e.budget = budget
	return e.complete(ctx)
}

func (e *exact) complete(ctx context.Context) result {
	l, open := e.tightest()
	if !open {
		e.witness = append(e.witness[:0], e.columns...)
		return solved
	}
	left := e.choices[l]
	if left == 0 {
		e.failures[l]++
		return impossible
	}
	e.budget--
	if e.budget < 0 || e.budget%pollEvery == 0 && ctx.Err() != nil {
		return undecided
	}
	for i := 0; left > 0; i++ {
		m := e.along(l, i)
		if !e.isLive(m) {
			continue
		}
		left--
		mark := e.play(m)
		v := e.complete(ctx)
		e.takeBack(m, mark)
		if v != impossible {
			return v
		}
	}
	return impossible
}

// tightest returns the open line to branch on, if any is open. Counting the
// choices from one puts lines with none first, and then forced moves.
func (e *exact) tightest() (best line, open bool) {
	spare, failures := int64(1), int64(0)
	consider := func(first line, indexes []int32) {
		for _, i := range indexes {
			l := first + line(i)
			if s := int64(e.choices[l]) - 1; s*failures < spare*e.failures[l] {
				best, spare, failures = l, s, e.failures[l]
			}
		}
	}
	for color := range e.Free {
		consider(e.row(color, 0), e.openRows[color].members())
		consider(e.column(color, 0), e.openColumns[color].members())
	}
	return best, failures > 0
}
