package notation

import (
	"cmp"
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// RightTiling returns a right answer to compare with one of [Answers.Tilings]. If the answer meets every
// requirement, that is the answer itself. Otherwise it is what [solve.Tile] or [solve.Complete] gives for the
// problem.
func (a *Answers) RightTiling(ctx context.Context, answer *solve.Tiling) (*solve.Tiling, error) {
	if a == nil || answer.Board().Rows() == 0 {
		return nil, newError(BadOption, words.NotMade("Answers", "Read"))
	}
	o, own := &a.options, answer.Board()
	_, unwanted := a.unwantedHole(answer)
	_, lacksGiven := hint.FirstWrongCall(answer, o.Start)
	valid := len(answer.Faults()) == 0 && a.isAskedSize(entry{tiling: answer}) && !unwanted
	switch {
	case valid && o.Require == "" && !lacksGiven:
		return answer, nil
	case !own.IsTextbook() || o.readsRegions() && !o.asksForLs():
		problem, err := o.problemOf(answer)
		if err != nil {
			return nil, err
		}
		return solve.Tile(orBackground(ctx), problem)
	case o.Start.Len() > 0 && max(o.Rows, o.Cols) <= solve.MaxComplete:
		return solve.Complete(ctx, o.Start)
	}
	rows, cols := cmp.Or(o.Rows, own.Rows()), cmp.Or(o.Cols, own.Cols())
	var holes []solve.Square
	if rows*cols%3 == 1 && !o.NoHole {
		hole, _ := hint.Tiling{Tiling: answer}.Hole(o.Hole)
		holes = append(holes, solve.Square{Row: min(hole.Row, rows-1), Col: min(hole.Col, cols-1)})
	}
	b, err := solve.NewBoard(rows, cols, holes...)
	if err != nil {
		return nil, err
	}
	return solve.Tile(orBackground(ctx), b)
}

// RightPlacement returns a solution to compare with one of [Answers.Placements]. If [RequireOrder] is set, it
// is the solution that belongs at that place in the list. Otherwise it is the most similar among the first few
// thousand solutions.
func (a *Answers) RightPlacement(ctx context.Context, answer *solve.Placement) (*solve.Placement, error) {
	const mostTried = 3000
	ctx, p := orBackground(ctx), answer.Puzzle()
	if a == nil || p.N() == 0 {
		return nil, newError(BadOption, words.NotMade("Answers", "Read"))
	}
	place := 1 + slices.Index(a.Placements(), answer)
	if !a.isAskedSize(entry{placement: answer}) {
		cache := newPuzzleCache(&a.options) // the Answers' own must not change
		asked, err := cache.puzzleFor(&form.Position{N: a.options.Rows, Double: p.Double()})
		if err != nil {
			return nil, err
		}
		return asked.Solve(ctx)
	}
	ordered := a.options.Require == RequireOrder
	if len(answer.Faults()) == 0 && !ordered {
		return answer, nil
	}
	// On a larger board, even a few solutions in order can take long.
	if !p.SolvesInOrder() || p.N() > 14 && !ordered {
		return p.Solve(ctx)
	}
	var best *solve.Placement
	queens, most, tried := answer.Queens(), -1, 0
	for solution, err := range p.Solutions(ctx) {
		tried++
		if err != nil || ordered && tried == place {
			return solution, err
		}
		shared := slice.Count(solution.Queens(), func(q solve.Queen) bool { return slices.Contains(queens, q) })
		if shared > most {
			best, most = solution, shared
		}
		if tried == mostTried && !ordered {
			break
		}
	}
	if best == nil {
		return p.Solve(ctx) // which says why there is none
	}
	return best, nil
}
