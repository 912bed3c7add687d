package solve_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

type callStep struct {
	action solve.Action
	sub    solve.Region
	placed int
}

// plainCalls appends the steps of a plain recursion that takes the quadrants in the given order.
func plainCalls(steps []callStep, sub solve.Region, order [4]int) []callStep {
	if sub.Rows == 1 {
		return steps
	}
	placed, half := steps[len(steps)-1].placed, sub.Rows/2
	steps = append(steps, callStep{solve.Called, sub, placed}, callStep{solve.Placed, sub, placed + 1})
	for _, q := range order {
		topLeft := solve.Square{Row: sub.TopLeft.Row + q/2*half, Col: sub.TopLeft.Col + q%2*half}
		steps = plainCalls(steps, solve.Region{TopLeft: topLeft, Rows: half, Cols: half}, order)
	}
	return append(steps, callStep{solve.Returned, sub, steps[len(steps)-1].placed})
}

func succeeded(t *testing.T) func(*solve.Tiling, error) *solve.Tiling {
	return func(tiling *solve.Tiling, err error) *solve.Tiling {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return tiling
	}
}

func TestStepsByCallAreThoseOfAPlainRecursion(t *testing.T) {
	must := succeeded(t)
	for side := 1; side <= 16; side *= 2 {
		for _, order := range [][4]int{{0, 1, 2, 3}, {3, 0, 2, 1}} {
			b := boardWith(t, side, side, side/3, side-1)
			tiling := must(solve.Tile(t.Context(), b))
			want := plainCalls([]callStep{{}}, solve.Region{Rows: side, Cols: side}, order)
			if order[0] != 0 {
				var tiles []solve.Tromino
				for _, step := range want {
					if step.action == solve.Placed {
						tiles = append(tiles, tiling.Tromino(tiling.CenterTile(step.sub)))
					}
				}
				tiling = must(solve.TilingFromList(b, tiles))
			}
			var got []callStep
			for i, step := range gather(t, tiling.Steps(t.Context(), solve.ByCall)) {
				placed := 0
				for step.Tiling.Has(solve.TileID(placed + 1)) {
					placed++
				}
				got = append(got, callStep{step.Action, tiling.SubBoard(step.Tile), placed})
				if step.Number != i || step.Last != (i == len(want)-1) {
					t.Errorf("side %d: step %d has the number %d, and Last is %t", side, i, step.Number, step.Last)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("side %d, order %v: got %v, want %v", side, order, got, want)
			}
		}
	}
}

func TestOnlyARecursionGoesByCall(t *testing.T) {
	must, b := succeeded(t), boardWith(t, 4, 4, 0, 0)
	textbook := must(solve.Tile(t.Context(), b))
	var backwards []solve.Tromino
	for id := solve.TileID(textbook.Len()); id > 0; id-- {
		backwards = append(backwards, textbook.Tromino(id))
	}
	for cause, tiling := range map[string]*solve.Tiling{
		"not 6×9":         must(solve.Tile(t.Context(), boardWith(t, 6, 9))),
		"no tile given":   must(solve.Complete(t.Context(), must(solve.TilingSoFar(b, backwards[4:])))),
		"in this order":   must(solve.TilingFromList(b, backwards)),
		"not its":         must(solve.TilingFromList(b, backwards[1:])),
		"finished tiling": &gather(t, textbook.Steps(t.Context(), solve.ByTile))[2].Tiling,
	} {
		err := lastError(tiling.Steps(t.Context(), solve.ByCall))
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "by tile") {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	large := must(solve.Tile(t.Context(), boardWith(t, 64, 64, 0, 0)))
	if err := lastError(large.Steps(endingAfter(t, 2), solve.ByCall)); !errors.Is(err, context.Canceled) {
		t.Errorf("after the context has ended: %v", err)
	}
}
