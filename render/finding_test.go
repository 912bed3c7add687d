package render_test

import (
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func TestAFindingStandsUnderTheFigure(t *testing.T) {
	right, err := solve.TilingFromGrid([][]int{{0, 1}, {1, 1}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	wrong, err := solve.TilingFromGrid([][]int{{1, 1}, {1, 1}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	height := func(tiling *solve.Tiling, o render.Options) int {
		figure, err := render.Tiling(tiling, &o)
		if err != nil {
			t.Fatal(err)
		}
		return figure.Size().Y
	}
	plain := height(right, render.Options{})
	if height(wrong, render.Options{}) <= plain ||
		height(right, render.Options{Finding: render.Finding{Text: "Too few."}}) <= plain {
		t.Error("a wrong answer has nothing under it")
	}
	// Where there is no room for words, the marks must do.
	if narrow := (render.Options{Width: render.Px(40)}); height(wrong, narrow) != height(right, narrow) {
		t.Error("a narrow figure has words")
	}
}

func TestAComparisonHasTwoBoards(t *testing.T) {
	puzzle, err := solve.NewPuzzle(4, nil)
	if err != nil {
		t.Fatal(err)
	}
	wrong, _ := solve.PlacementFromColumns(puzzle, []int{1, 3, 2, 0})
	right, _ := puzzle.Solve(t.Context())
	o := &render.Options{Cell: render.Px(80)}
	both, err := render.CompareQueens(wrong, right, o)
	if err != nil || both.Size().X < 2*4*80 {
		t.Errorf("got %v, %v", both.Size(), err)
	}
	if _, err := render.CompareQueens(wrong, nil, o); err == nil {
		t.Error("no right answer is no error")
	}
	if _, err := render.CompareTilings(nil, nil, o); err == nil {
		t.Error("no tilings are no error")
	}
}
