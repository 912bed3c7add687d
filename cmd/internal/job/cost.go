package job

import (
	"context"
	"io"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Cost asks for what an algorithm does on boards of each size in a range: of N, or for tilings of k.
type Cost struct {
	Kind     notation.Kind
	From, To int
	Double   bool
	Turns    solve.Turns
}

func (t *Cost) result(ctx context.Context, c call, _ *Steps) (*result, error) {
	switch {
	case t.Kind == notation.TilingKind && (t.Double || t.Turns != solve.RowByRow):
		return nil, words.CostOptionsForQueens.For("PuzzleOptions.Double")
	case t.Kind == notation.TilingKind:
		cost := func(k int) (solve.CoverCost, error) { return solve.CostOfCover(ctx, k) }
		return costResult(t, c, cost, notation.WriteCoverCosts, render.CoverCostChart), nil
	case t.Turns != solve.RowByRow && !t.Double:
		return nil, words.TurnsNeedDouble.For("PuzzleOptions.Turns")
	}
	return costResult(t, c, func(n int) (solve.SearchCost, error) {
		puzzle, err := solve.NewPuzzle(n, &solve.PuzzleOptions{Double: t.Double, Turns: t.Turns})
		if err != nil {
			return solve.SearchCost{}, err
		}
		return puzzle.Cost(ctx)
	}, notation.WriteSearchCosts, render.SearchCostChart), nil
}

func costResult[C solve.SearchCost | solve.CoverCost](t *Cost, c call, costOf func(int) (C, error),
	write func(io.Writer, []C, *notation.WriteOptions) error, chart func([]C, *render.Options) (*render.Figure, error),
) *result {
	// The largest goes first, so that one past the limit is refused before any work.
	all := sync.OnceValues(func() (costs []C, err error) {
		c.Begin(words.Searching)
		for size := t.To; size >= t.From; size-- {
			cost, err := costOf(size)
			if err != nil {
				return nil, err
			}
			costs = append([]C{cost}, costs...)
		}
		return costs, nil
	})
	return &result{
		kind: t.Kind, whyNoSteps: words.ChartHasNoSteps, lacks: boardsOf(t.Kind),
		text: func(w io.Writer, o *notation.WriteOptions) error {
			costs, err := all()
			if err != nil {
				return err
			}
			return write(w, costs, o)
		},
		picture: func(o *render.Options) (*render.Figure, error) {
			costs, err := all()
			if err != nil {
				return nil, err
			}
			return chart(costs, o)
		},
	}
}
