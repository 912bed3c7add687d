package trace

import (
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/solve"
)

func titlesOf(t *testing.T, trace frames.Trace) string {
	var titles []string
	for step, err := range trace.Steps(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		titles = append(titles, step.Title.Full.Error())
	}
	return strings.Join(titles, ", ")
}

func TestLevelsAreLabelledAsTheNarrationNamesThem(t *testing.T) {
	for side, want := range map[int]string{
		8: "Start, Depth 0, Depth 1, Depth 2", 13: "Start, Strip 1, Strip 2, Strip 3",
	} {
		b, err := solve.NewBoard(side, side, solve.Square{})
		if err != nil {
			t.Fatal(err)
		}
		tiling, err := solve.Tile(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		if got := titlesOf(t, Covering(tiling, solve.ByLevel)); got != want {
			t.Errorf("a side of %d has %s, want %s", side, got, want)
		}
	}
}

func TestWholeBoardsAreLabelledAsInAGallery(t *testing.T) {
	puzzle, _ := solve.NewPuzzle(4, nil)
	right, _ := solve.PlacementFromColumns(puzzle, []int{1, 3, 0, 2})
	wrong, _ := solve.PlacementFromColumns(puzzle, []int{0, 1, 2, 3})
	across, _ := solve.TilingFromGrid([][]int{{1, 1, 2}, {1, 2, 2}}, nil)
	mirrored, _ := solve.TilingFromGrid([][]int{{1, 2, 2}, {1, 1, 2}}, nil)
	straight, _ := solve.TilingFromGrid([][]int{{1, 1, 1}, {2, 2, 2}}, nil)
	for _, c := range []struct {
		trace frames.Trace
		want  string
	}{
		{Backtracking(puzzle, solve.SearchOptions{All: true, By: solve.BySolution}), "Start, Solution 1, Solution 2"},
		{Replay([]*solve.Placement{right, right}, solve.BySolution), "Start, Solution 1, Solution 2"},
		{Replay([]*solve.Placement{right, wrong}, solve.BySolution), "Start, Answer 1, Answer 2"},
		{Replay([]*solve.Placement{right}, solve.ByMove), ", , , , "},
		{Tilings([]*solve.Tiling{across, mirrored}), "Solution 1, Solution 2"},
		{Tilings([]*solve.Tiling{across, straight}), "Answer 1, Answer 2"},
		{Tilings([]*solve.Tiling{solve.EmptyTiling(across.Board()), across}), ", "},
	} {
		if got := titlesOf(t, c.trace); got != c.want {
			t.Errorf("the titles are %q, want %q", got, c.want)
		}
	}
}
