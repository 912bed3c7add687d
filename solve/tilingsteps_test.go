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

func TestTilingStepsRefusals(t *testing.T) {
	tiling := tilingOf(t, boardWith(t, 128, 128, 0, 0))
	wantRefusal(t, lastError(tiling.Steps(t.Context(), solve.ByMove)), solve.BadInput,
		"a tiling goes by tile or by level; move, try and solution are for queens")
	if err := lastError(tiling.Steps(endingAfter(t, 2), solve.ByTile)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled steps end with %v", err)
	}
}
