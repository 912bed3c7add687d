package solve

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// Replay returns steps that show finished placements, right or wrong, without any search. With ByMove, the
// steps place the queens of one placement row by row. With BySolution, which is the default for several
// placements, each step shows one whole placement.
func Replay(ctx context.Context, placements []*Placement, by Unit) iter.Seq2[SearchStep, error] {
	return func(yield func(SearchStep, error) bool) {
		if err := checkReplay(placements, by); err != nil {
			yield(SearchStep{}, err)
			return
		}
		first := placements[0]
		step := SearchStep{puzzle: first.puzzle, shown: &Placement{puzzle: first.puzzle}}
		count := len(first.queens)
		whole := by == BySolution || len(placements) > 1
		if whole {
			count = len(placements)
		}
		for ; step.Number <= count; step.Number++ {
			if err := orBackground(ctx).Err(); err != nil {
				yield(SearchStep{}, err)
				return
			}
			step.Last = step.Number == count
			switch {
			case whole && step.Number > 0:
				step.Action, step.shown = Placed, placements[step.Number-1]
				step.Solved, step.Solutions = true, step.Number
			case step.Number > 0:
				step.Action, step.Queen = Placed, first.queens[step.Number-1]
				step.shown = &Placement{puzzle: first.puzzle, queens: first.queens[:step.Number]}
			}
			if step.Last && !whole {
				step.shown = first
			}
			if !yield(step, nil) {
				return
			}
		}
	}
}

func checkReplay(placements []*Placement, by Unit) error {
	switch {
	case len(placements) == 0 || placements[0].Puzzle().N() == 0:
		return newError(BadInput, words.NothingToReplay)
	case slices.ContainsFunc(placements,
		func(p *Placement) bool { return p.Puzzle().N() != placements[0].Puzzle().N() }):
		return newError(BadInput, words.ReplayOfSeveralSizes)
	case by == ByMove && len(placements) > 1:
		return newError(BadInput, words.SeveralGoBySolution)
	case by != 0 && by != ByMove && by != BySolution:
		return newError(BadInput, words.UnitsOfReplays)
	}
	return nil
}

// Retrace reconstructs the moves of another program's search from the positions that it passed through. To get
// from one position to the next, it takes queens back and then places queens, one in each step.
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
