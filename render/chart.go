package render

import (
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// SearchCostChart draws a line chart of the work that backtracking does on boards of several sizes, on a
// logarithmic axis. For comparison, it adds the number of squares that a search without pruning would try.
func SearchCostChart(costs []solve.SearchCost, o *Options) (*Figure, error) {
	costs = slices.SortedFunc(slices.Values(costs), func(a, b solve.SearchCost) int { return a.N - b.N })
	values := func(of func(solve.SearchCost) uint64) []float64 {
		return mapped(costs, func(c solve.SearchCost) float64 { return float64(of(c)) })
	}
	ns := mapped(costs, func(c solve.SearchCost) int { return c.N })
	return chart(o, boardSpec{queens: true}, "n", ns, words.SearchCostAbout, []frames.Series{
		{Name: words.WithoutPruning, Values: mapped(costs, triedWithoutPruning), Dashed: true},
		{Name: words.SquaresTried, Values: values(func(c solve.SearchCost) uint64 { return c.Tried })},
		{Name: words.QueensPlaced, Values: values(func(c solve.SearchCost) uint64 { return c.Placed })},
		{Name: words.SolutionsFound, Values: values(func(c solve.SearchCost) uint64 { return c.Solutions })},
	})
}

// triedWithoutPruning returns the number of squares that a search without pruning tries: n + n² + …, with one
// term for each queen.
func triedWithoutPruning(c solve.SearchCost) (sum float64) {
	queens := min(c.N, solve.MaxCost)
	if c.Double {
		queens *= 2
	}
	for range queens {
		sum = (sum + 1) * float64(c.N)
	}
	return sum
}

// CoverCostChart draws a line chart of the work that divide and conquer does on boards of side 2^k for several k,
// on a logarithmic axis. For comparison, it adds the number of squares, 4^k.
func CoverCostChart(costs []solve.CoverCost, o *Options) (*Figure, error) {
	costs = slices.SortedFunc(slices.Values(costs), func(a, b solve.CoverCost) int { return a.K - b.K })
	squares := mapped(costs, func(c solve.CoverCost) float64 { return math.Pow(float64(c.Side), 2) })
	ks := mapped(costs, func(c solve.CoverCost) int { return c.K })
	return chart(o, boardSpec{}, "k", ks, words.CoverCostAbout, []frames.Series{
		{Name: words.Formula("4^k"), Values: squares, Dashed: true},
		{Name: words.CallsMade, Values: mapped(costs, func(c solve.CoverCost) float64 { return float64(c.Calls) })},
		{Name: words.TilesPlaced, Values: mapped(costs, func(c solve.CoverCost) float64 { return float64(c.Tiles) })},
	})
}

func chart(
	o *Options, spec boardSpec, axis string, xs []int, about words.Message, all []frames.Series,
) (*Figure, error) {
	if len(xs) == 0 {
		return nil, newError(BadInput, words.NoCostToChart)
	}
	return still(o, spec, func(*style.Style) (layout.Body, error) {
		return frames.Chart(axis, xs, about, all...), nil
	})
}

func mapped[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}
