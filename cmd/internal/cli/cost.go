package cli

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A costRange is what the arguments of the cost command say: a problem, and a range of N for queens or
// of k for tilings. Both ends are included.
type costRange struct {
	kind     notation.Kind
	from, to int
}

// problems are the choices for the first argument of cost.
var problems = menu[notation.Kind]{
	names:  []string{"queens", "tromino"},
	values: []notation.Kind{notation.QueensKind, notation.TilingKind},
}

func (c *call) readCostArgs() error {
	if len(c.args) < 2 {
		return words.CostNeedsRange
	}
	kind, err := problems.parse(c.args[0])
	if err != nil {
		return withSuggestion(words.CostNeedsRange, closest(normalize(c.args[0]), problems.names))
	}
	first, last, found := strings.Cut(normalize(c.args[1]), ":")
	if !found {
		last = first
	}
	from, fromErr := atLeast(0)(first)
	to, toErr := atLeast(from)(last)
	if fromErr != nil || toErr != nil {
		return words.CostNeedsRange
	}
	c.costRange = costRange{kind, from, to}
	return nil
}

// A costTable is the result of the cost command: the work that an algorithm does on a board of each size.
type costTable struct {
	resultInfo
	*call
	// solve fills in one of these, by the kind of problem.
	covers   []solve.CoverCost
	searches []solve.SearchCost
}

func (c *call) computeCost(context.Context) (result, error) {
	kind := c.costRange.kind
	switch {
	case kind == notation.TilingKind && (c.double || c.turns != solve.RowByRow):
		return nil, words.CostOptionsForQueens.For("--double")
	case c.turns != solve.RowByRow && !c.double:
		return nil, words.TurnsNeedDouble.For("--turns")
	}
	info := resultInfo{kind: kind, drawn: contents{picture: true}, whyNoSteps: words.ChartHasNoSteps}
	return &costTable{resultInfo: info, call: c}, nil
}

// solve begins with the largest size, so that a size past the limit is reported before any work is done.
func (t *costTable) solve(ctx context.Context) error {
	t.begin(words.Searching)
	for size := t.costRange.to; size >= t.costRange.from; size-- {
		if err := t.prependRow(ctx, size); err != nil {
			return err
		}
	}
	return nil
}

func (t *costTable) prependRow(ctx context.Context, size int) error {
	if t.kind == notation.TilingKind {
		row, err := solve.CostOfCover(ctx, size)
		t.covers = slices.Insert(t.covers, 0, row)
		return err
	}
	puzzle, err := solve.NewPuzzle(size, &solve.PuzzleOptions{Double: t.double, Turns: t.turns})
	if err != nil {
		return err
	}
	row, err := puzzle.Cost(ctx)
	t.searches = slices.Insert(t.searches, 0, row)
	return err
}

func (t *costTable) writeText(_ context.Context, w io.Writer, o *notation.WriteOptions) error {
	if t.kind == notation.TilingKind {
		return notation.WriteCoverCosts(w, t.covers, o)
	}
	return notation.WriteSearchCosts(w, t.searches, o)
}

func (t *costTable) figure(_ context.Context, o *render.Options) (*render.Figure, error) {
	if t.kind == notation.TilingKind {
		return render.CoverCostChart(t.covers, o)
	}
	return render.SearchCostChart(t.searches, o)
}
