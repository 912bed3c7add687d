package solve_test

import (
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestReplay(t *testing.T) {
	puzzle, _ := solve.NewPuzzle(4, nil)
	right, _ := solve.PlacementFromColumns(puzzle, []int{1, 3, 0, 2})
	wrong, _ := solve.PlacementFromColumns(puzzle, []int{0, 1, 3, 2})
	for name, c := range map[string]struct {
		placements []*solve.Placement
		by         solve.Unit
		queens     []int // standing at each step
	}{
		"queen by queen": {[]*solve.Placement{wrong}, 0, []int{0, 1, 2, 3, 4}},
		"whole":          {[]*solve.Placement{wrong}, solve.BySolution, []int{0, 4}},
		"several":        {[]*solve.Placement{right, wrong}, 0, []int{0, 4, 4}},
	} {
		var queens []int
		for step, err := range solve.Replay(t.Context(), c.placements, c.by) {
			// Faults show only once the wrong answer is whole.
			if last := len(queens) == len(c.queens)-1; err != nil || step.Last != last ||
				(len(step.Placement().Faults()) > 0) != last {
				t.Errorf("%s: step %d is %+v, %v", name, len(queens), step, err)
			}
			queens = append(queens, len(step.Placement().Queens()))
		}
		if !slices.Equal(queens, c.queens) {
			t.Errorf("%s: %v queens stand, want %v", name, queens, c.queens)
		}
	}

	for by, placements := range map[solve.Unit][]*solve.Placement{0: nil, solve.BySolution: {right, nil},
		solve.ByMove: {right, wrong}, solve.ByTry: {right}} {
		for _, err := range solve.Replay(t.Context(), placements, by) {
			if err == nil {
				t.Errorf("%d placements by unit %d were accepted", len(placements), by)
			}
		}
	}
}

func TestRetrace(t *testing.T) {
	puzzle, err := solve.NewPuzzle(4, nil)
	if err != nil {
		t.Fatal(err)
	}
	var positions []*solve.Placement
	for _, columns := range [][]int{{0, 2}, {1, 3}, {1, 3, 0, 2}} {
		var queens []solve.Queen
		for row, col := range columns {
			queens = append(queens, solve.Queen{Square: solve.Square{Row: row, Col: col}})
		}
		p, err := solve.NewPlacement(puzzle, queens)
		if err != nil {
			t.Fatal(err)
		}
		positions = append(positions, p)
	}
	var actions []solve.Action
	var last solve.SearchStep
	for step, err := range solve.Retrace(t.Context(), positions) {
		if err != nil {
			t.Fatal(err)
		}
		actions, last = append(actions, step.Action), step
	}
	put, back := solve.Placed, solve.TakenBack
	if want := []solve.Action{put, put, back, back, put, put, put, put}; !slices.Equal(actions[1:], want) {
		t.Errorf("got %v", actions)
	}
	if !last.Last || !last.Solved || last.Solutions != 1 {
		t.Errorf("the last step is %+v", last)
	}
}
