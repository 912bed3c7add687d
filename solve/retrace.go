package solve

import (
	"context"
	"iter"
	"slices"
)

// Retrace returns the moves of somebody's own search, from the positions that it
// passed through: to reach each, queens are taken back and then placed, one a step.
func Retrace(ctx context.Context, positions []*Placement) iter.Seq2[SearchStep, error] {
	return func(yield func(SearchStep, error) bool) {
		if err := checkReplay(positions, 0); err != nil {
			yield(SearchStep{}, err)
			return
		}
		puzzle := positions[0].puzzle
		// Each step is held back until the next is known, so as to mark the last.
		held := SearchStep{puzzle: puzzle, shown: &Placement{puzzle: puzzle}}
		for _, target := range positions {
			for action, q := range movesBetween(held.shown.queens, target.queens) {
				if err := orBackground(ctx).Err(); err != nil {
					yield(SearchStep{}, err)
					return
				}
				if !yield(held, nil) {
					return
				}
				held = held.after(action, q)
			}
		}
		held.Last = true
		yield(held, nil)
	}
}

func movesBetween(from, to []Queen) iter.Seq2[Action, Queen] {
	return func(yield func(Action, Queen) bool) {
		for _, q := range slices.Backward(from) {
			if !slices.Contains(to, q) && !yield(TakenBack, q) {
				return
			}
		}
		for _, q := range to {
			if !slices.Contains(from, q) && !yield(Placed, q) {
				return
			}
		}
	}
}

// after returns the step that follows s in a retraced search.
func (s SearchStep) after(action Action, q Queen) SearchStep {
	queens := slices.DeleteFunc(slices.Clone(s.shown.queens), func(other Queen) bool { return other == q })
	if action == Placed {
		queens = append(queens, q)
		slices.SortFunc(queens, compareQueens)
	}
	s.Number, s.Action, s.Queen, s.shown = s.Number+1, action, q, &Placement{puzzle: s.puzzle, queens: queens}
	s.shown.faults = s.shown.conflicts()
	s.Solved = len(queens) == s.puzzle.n*len(s.puzzle.Colors()) && len(s.shown.faults) == 0
	if s.Solved {
		s.Solutions++
	}
	return s
}
