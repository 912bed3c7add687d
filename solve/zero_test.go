package solve_test

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestPuzzlesThatWereNeverMade(t *testing.T) {
	ctx := t.Context()
	for _, p := range []*solve.Puzzle{nil, {}} {
		_, solveErr := p.Solve(ctx)
		_, solutionErr := p.UniqueSolution(ctx, 1)
		_, countErr := p.Count(ctx, nil)
		for _, err := range []error{
			solveErr, solutionErr, countErr, lastError(p.Solutions(ctx)), lastError(p.UniqueSolutions(ctx)),
			lastError(p.Steps(ctx, nil)), lastError(p.Tree(ctx, nil, 0)),
		} {
			wantError(t, err, solve.BadInput, "the puzzle has no squares; make it with NewPuzzle")
		}
		for s := range p.Blocked() {
			t.Errorf("%v is blocked", s)
		}
		if p.N() != 0 || p.Double() || p.IsBlocked(solve.Square{}) || len(p.Start().Queens()) > 0 {
			t.Error("the puzzle is not empty")
		}
	}
	var step solve.SearchStep
	for step.Action = solve.Started; step.Action <= solve.Rejected; step.Action++ {
		if s := step.Placement(); len(s.Queens())+len(s.Columns(solve.Plain))+len(s.Faults()) > 0 ||
			step.Attacker() != (solve.Queen{}) {
			t.Errorf("the zero step with action %d has queens", step.Action)
		}
	}
}

func TestNilContext(t *testing.T) {
	var none context.Context
	p := openPuzzle(t, 4, false)
	tiling, tileErr := solve.Tile(none, boardWith(t, 2, 3))
	_, solveErr := openPuzzle(t, 30, false).Solve(none)
	_, countErr := p.Count(none, nil)
	if err := errors.Join(tileErr, solveErr, countErr, lastError(tiling.Steps(none, solve.ByTile)),
		lastError(p.Solutions(none)), lastError(p.Steps(none, nil)), lastError(p.Tree(none, nil, 0))); err != nil {
		t.Error(err)
	}
}

func TestTilingsThatWereNeverMade(t *testing.T) {
	_, err := solve.Tile(t.Context(), solve.Board{})
	wantError(t, err, solve.BadInput, "the board has no squares; make it with NewBoard")
	_, countErr := solve.Board{}.Count(t.Context(), nil)
	for _, err := range []error{countErr, lastError(solve.Board{}.Tilings(t.Context()))} {
		wantError(t, err, solve.BadInput, "the board has no squares; make it with NewBoard")
	}
	for _, tiling := range []*solve.Tiling{nil, {}, solve.EmptyTiling(solve.Board{})} {
		wantError(t, lastError(tiling.Steps(t.Context(), solve.ByTile)), solve.BadInput,
			"the tiling has no board; make it with Tile")
		if tiling.Len() != 0 || tiling.Levels() != 0 || tiling.Recursive() ||
			tiling.At(solve.Square{}) != solve.Uncovered {
			t.Error("the tiling is not empty")
		}
	}
}

func TestTilesThatAreNotThere(t *testing.T) {
	for _, tiling := range []*solve.Tiling{nil, {}, tilingOf(t, boardWith(t, 4, 4, 0, 0)),
		tilingOf(t, boardWith(t, 2, 3))} {
		for _, id := range []solve.TileID{math.MinInt32, solve.Uncovered, solve.Hole, 6, math.MaxInt32} {
			_, special := tiling.Special(id)
			if special || tiling.Has(id) || tiling.Level(id) != 0 || tiling.Label(id) != "" ||
				tiling.SubBoard(id) != (solve.Region{}) || tiling.Tromino(id) != (solve.Tromino{}) {
				t.Errorf("%+v knows tile %d", tiling.Board(), id)
			}
		}
		for _, s := range []solve.Square{{Row: -1}, {Col: 4}, {Row: math.MaxInt, Col: math.MinInt}} {
			if id := tiling.At(s); id != solve.Uncovered {
				t.Errorf("%+v has %d on %v", tiling.Board(), id, s)
			}
		}
	}
}

func TestProblemsOutOfRange(t *testing.T) {
	board := func(rows, cols int, holes ...solve.Square) error {
		_, err := solve.NewBoard(rows, cols, holes...)
		return err
	}
	puzzle := func(n int, o *solve.PuzzleOptions) error {
		_, err := solve.NewPuzzle(n, o)
		return err
	}
	far := solve.Square{Row: 4, Col: -1}
	for i, c := range []struct {
		err  error
		kind solve.ErrorKind
	}{
		{board(0, 4), solve.BadInput},
		{board(4, math.MinInt), solve.BadInput},
		{board(4, 4, far), solve.BadInput},
		{board(solve.MaxSide+1, 2), solve.OverLimit},
		{board(math.MaxInt, math.MaxInt), solve.OverLimit},
		{puzzle(0, nil), solve.BadInput},
		{puzzle(solve.MaxQueens+1, nil), solve.OverLimit},
		{puzzle(4, &solve.PuzzleOptions{Blocked: []solve.Square{far}}), solve.BadInput},
		{puzzle(4, &solve.PuzzleOptions{Placed: []solve.Queen{{Square: far}}}), solve.BadInput},
		{puzzle(4, &solve.PuzzleOptions{Placed: []solve.Queen{{Color: solve.White}}}), solve.BadInput},
		{puzzle(4, &solve.PuzzleOptions{Double: true, Placed: []solve.Queen{{Color: 9}}}), solve.BadInput},
		{lastError(openPuzzle(t, 4, false).Steps(t.Context(), &solve.SearchOptions{By: 200})), solve.BadInput},
	} {
		if e, ok := errors.AsType[*solve.Error](c.err); !ok || e.Kind != c.kind {
			t.Errorf("case %d: got %v, want kind %d", i, c.err, c.kind)
		}
	}
}
