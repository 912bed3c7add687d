package job

import (
	"context"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Cost returns the subject of what an algorithm does on boards of each size in a range: of N, or for tilings of k.
func Cost(kind notation.Kind, from, to int) Subject {
	return func(ctx context.Context, j *Job) (*Result, error) {
		r := &Result{kind: kind, whyNoSteps: words.ChartHasNoSteps, lacks: shownOnBoards(kind)}
		switch {
		case kind == notation.TilingKind && (j.Double || j.Turns != solve.RowByRow):
			return nil, words.CostOptionsForQueens.For("--double")
		case kind == notation.TilingKind:
			costs := costsOf(j, from, to, func(k int) (solve.CoverCost, error) { return solve.CostOfCover(ctx, k) })
			r.text, r.picture = textOf(costs, notation.WriteCoverCosts), pictureOf(costs, render.CoverCostChart)
		case j.Turns != solve.RowByRow && !j.Double:
			return nil, words.TurnsNeedDouble.For("--turns")
		default:
			costs := costsOf(j, from, to, func(n int) (solve.SearchCost, error) {
				puzzle, err := solve.NewPuzzle(n, &solve.PuzzleOptions{Double: j.Double, Turns: j.Turns})
				if err != nil {
					return solve.SearchCost{}, err
				}
				return puzzle.Cost(ctx)
			})
			r.text, r.picture = textOf(costs, notation.WriteSearchCosts), pictureOf(costs, render.SearchCostChart)
		}
		return r, nil
	}
}

// costsOf measures the largest size first, so that one past the limit is refused before any work.
func costsOf[C any](j *Job, from, to int, measure func(size int) (C, error)) func() ([]C, error) {
	return sync.OnceValues(func() (costs []C, err error) {
		j.Begin(words.Searching)
		for size := to; size >= from; size-- {
			cost, err := measure(size)
			if err != nil {
				return nil, err
			}
			costs = append([]C{cost}, costs...)
		}
		return costs, nil
	})
}
