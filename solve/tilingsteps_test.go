package solve_test

import (
	"context"
	"errors"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestTilingSteps(t *testing.T) {
	for _, c := range []struct {
		board solve.Board
		by    solve.Unit
		steps int
	}{
		{boardWith(t, 8, 8, 2, 2), 0, 22},
		{boardWith(t, 16, 16, 0, 9), solve.ByLevel, 5},
		{boardWith(t, 1, 1, 0, 0), solve.ByTile, 1},
		{boardWith(t, 7, 7, 3, 4), solve.ByTile, 17},
		{boardWith(t, 2, 9), solve.ByLevel, 4},
	} {
		whole := tilingOf(t, c.board)
		steps := gather(t, whole.Steps(t.Context(), c.by))
		if len(steps) != c.steps {
			t.Fatalf("%+v: %d steps, want %d", c.board, len(steps), c.steps)
		}
		for i, step := range steps {
			if step.Number != i || step.Last != (i == c.steps-1) {
				t.Fatalf("%+v: step %d has number %d, last %v", c.board, i, step.Number, step.Last)
			}
			for at := range c.board.Rows() * c.board.Cols() {
				s := solve.Square{Row: at / c.board.Cols(), Col: at % c.board.Cols()}
				want := whole.At(s)
				placedAt := int(want)
				if c.by == solve.ByLevel && want != solve.Hole {
					placedAt = whole.Level(want) + 1
				}
				if placedAt > i {
					want = solve.Uncovered
				}
				if got := step.Tiling.At(s); got != want {
					t.Fatalf("%+v: step %d has %d on %v, want %d", c.board, i, got, s, want)
				}
			}
			if again := gather(t, step.Tiling.Steps(t.Context(), c.by)); len(again) != i+1 {
				t.Fatalf("%+v: %d steps lead to step %d", c.board, len(again), i)
			}
		}
	}
}

func TestTilingStepsErrors(t *testing.T) {
	tiling := tilingOf(t, boardWith(t, 128, 128, 0, 0))
	wantError(t, lastError(tiling.Steps(t.Context(), solve.ByMove)), solve.BadInput,
		"steps of a tiling are by tile, level or call; move, try and solution are for queens")
	if err := lastError(tiling.Steps(endingAfter(t, 2), solve.ByTile)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled steps end with %v", err)
	}
}

func TestGivenTilesStandFromTheFirstStep(t *testing.T) {
	board := boardWith(t, 8, 8, 2, 2)
	given := []solve.Tromino{
		{Corner: solve.Square{Row: 7, Col: 7}, Shape: solve.LacksTopLeft},
		{Corner: solve.Square{}, Shape: solve.LacksBottomRight},
	}
	start, err := solve.TilingSoFar(board, given)
	if err != nil {
		t.Fatal(err)
	}
	whole, err := solve.Complete(t.Context(), start)
	if err != nil || whole.Given() != 2 {
		t.Fatalf("%d given tiles, %v", whole.Given(), err)
	}
	for _, by := range []solve.Unit{solve.ByTile, solve.ByLevel} {
		first := gather(t, whole.Steps(t.Context(), by))[0]
		for at := range 64 {
			if s := (solve.Square{Row: at / 8, Col: at % 8}); first.Tiling.At(s) != start.At(s) || first.Number != 0 {
				t.Fatalf("by %v, step %d has %d on %v", by, first.Number, first.Tiling.At(s), s)
			}
		}
	}
	steps := gather(t, whole.Steps(t.Context(), solve.ByTile))[1:]
	if len(steps) != 19 {
		t.Fatalf("%d steps place the other 19 tiles", len(steps))
	}
	for i, step := range steps {
		if id := solve.TileID(step.Number); step.Number != i+3 || !step.Tiling.Has(id) || step.Tiling.Has(id+1) {
			t.Errorf("the step that places tile %d has number %d", i+3, step.Number)
		}
	}
}
