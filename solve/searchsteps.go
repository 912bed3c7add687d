package solve

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// SearchOptions say how far a search runs and how much each step covers. Nil means one move in each step, up
// to the first solution.
type SearchOptions struct {
	By       Unit // ByMove, ByTry or BySolution
	Solution int  // stop at this solution, counted from 1
	All      bool // without a Solution, run to the end, not to the first
	Unique   bool // count only the first solution of each symmetry class
}

// goal returns the number of the solution that ends the search, or 0 for none.
func (o SearchOptions) goal() int {
	if o.Solution == 0 && !o.All {
		return 1
	}
	return o.Solution
}

func (p *Puzzle) searchOptions(o *SearchOptions) (SearchOptions, error) {
	if o == nil {
		o = &SearchOptions{}
	}
	if o.By == ByTile || o.By == ByLevel || o.By > BySolution {
		return *o, newError(BadInput, words.UnitsOfQueens)
	}
	if o.Solution < 0 {
		return *o, noSuchSolution(o.Solution)
	}
	return *o, p.usable()
}

// An Action is what a search or a covering does in one step.
type Action uint8

// The actions. A run begins with Started, and never does that again. Only a covering by call has the last two.
const (
	Started Action = iota
	Placed
	TakenBack
	Rejected
	Called
	Returned
)

// A SearchStep is one step of plain backtracking. Blocked squares are skipped, and have no step.
type SearchStep struct {
	Number    int // from 0
	Action    Action
	Queen     Queen // the one placed, taken back or rejected
	Solved    bool  // the queens now stand on a solution that counts
	Solutions int   // how many have been counted, this one included
	Last      bool  // no step follows
	// Placed and Tried count the queens placed so far and the squares tried, whatever the unit.
	Placed, Tried int

	puzzle   *Puzzle
	standing *stack
	shown    *Placement // in a replay, in place of standing
}

// Placement returns the queens that are on the board after the step.
func (s SearchStep) Placement() *Placement {
	if s.shown != nil {
		return s.shown
	}
	if s.Action == Started {
		return s.puzzle.Start()
	}
	return s.standing.placement(s.puzzle)
}

// Path returns the queens that the search has on the board after the step, in the order that it placed them.
// It leaves out the queens that the puzzle itself places.
func (s SearchStep) Path() (path []Queen) {
	for top := s.standing; top != nil; top = top.below {
		path = append(path, top.queen)
	}
	slices.Reverse(path)
	return path[min(len(s.puzzle.Start().Queens()), len(path)):]
}

// Attacker returns the queen that made a Rejected square unsafe: the earliest
// that attacks it or, in 2n queens, the one of the other colour that stands on it.
func (s SearchStep) Attacker() Queen { return s.standing.obstacle(s.Queen) }

// Steps returns the steps of plain backtracking, from step 0. Each iteration over them runs the search again.
// After [MaxSearchSteps] steps it ends with an [OverLimit] error.
func (p *Puzzle) Steps(ctx context.Context, o *SearchOptions) iter.Seq2[SearchStep, error] {
	ctx = orBackground(ctx)
	return func(yield func(SearchStep, error) bool) {
		o, err := p.searchOptions(o)
		if err != nil {
			yield(SearchStep{}, err)
			return
		}
		b := newBacktracker(p, o.By == ByTry)
		counts := p.countsAsSolution(o.Unique)

		// Each step is held back until the next is known, so as to mark the last.
		held := SearchStep{puzzle: p, standing: b.position.top}
		if len(b.turns) == 0 && len(p.Start().faults) == 0 {
			held.Solved, held.Solutions = true, 1
		}
		done, wanted := 0, true
		b.report = func(action Action, q Queen, depth int) bool {
			done++
			if done%1024 == 1 {
				err = ctx.Err()
			}
			if done > MaxSearchSteps {
				err = overLimit(MaxSearchSteps, words.SearchTooLong(MaxSearchSteps))
			}
			next := SearchStep{
				Number: held.Number + 1, Action: action, Queen: q, Solutions: held.Solutions,
				Placed: b.placed, Tried: b.tried, puzzle: p, standing: b.position.top,
			}
			if action == Placed && depth == len(b.turns) && counts(b.position.top) {
				next.Solved = true
				next.Solutions++
			}
			if err != nil || o.By == BySolution && !next.Solved {
				return err == nil
			}
			wanted = yield(held, nil)
			held = next
			return wanted && (!next.Solved || next.Solutions != o.goal())
		}
		if b.search(0) && o.By != BySolution {
			held.Tried = b.tried // the rest of the first row
		}
		held.Last = err == nil
		if wanted && yield(held, nil) && err != nil {
			yield(SearchStep{}, err)
		}
	}
}

// countsAsSolution returns the test of whether a full board is one to count.
func (p *Puzzle) countsAsSolution(unique bool) func(*stack) bool {
	if !unique {
		return func(*stack) bool { return true }
	}
	first := p.firstOfClass()
	return func(s *stack) bool {
		return first(slice.Map(s.placement(p).queens, func(q Queen) int { return q.Square.Col }))
	}
}
