package render_test

import (
	"image"
	"image/color"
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

func TestAMisplacedTileIsPlainInASmallPicture(t *testing.T) {
	const cell = 32
	board := must(solve.NewBoard(8, 8, at(2, 2)))
	first := solve.Tromino{Corner: at(4, 4), Shape: solve.LacksTopLeft}
	for name, second := range map[string]solve.Tromino{
		"over another":  {Corner: at(4, 4), Shape: solve.LacksBottomRight},
		"over the hole": {Corner: at(2, 2), Shape: solve.LacksBottomRight},
		"off the board": {Corner: at(7, 7), Shape: solve.LacksBottomRight},
	} {
		tiles := must(solve.TilingSoFar(board, []solve.Tromino{first, second}))
		for _, theme := range []render.Theme{render.Light, render.Dark, render.Print, render.Outline} {
			o := &render.Options{Cell: render.Px(cell), Bare: true, Theme: theme}
			picture := paint(t, must(render.Tiling(tiles, o)))
			corner := image.Pt(second.Corner.Col, second.Corner.Row).Mul(cell)
			// The sign must be large, and must show without colour: much of the square is pale, and much is dark.
			pale, dark := 0, 0
			for i := range cell * cell {
				switch grey := color.GrayModel.Convert(picture.At(corner.X+i%cell, corner.Y+i/cell)).(color.Gray); {
				case grey.Y > 235:
					pale++
				case grey.Y < 150:
					dark++
				}
			}
			if pale < cell*cell/6 || dark < cell*cell/3 {
				t.Errorf("a tile %s, in the theme %s, has %d pale and %d dark pixels", name, theme, pale, dark)
			}
		}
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
