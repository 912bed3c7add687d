package render_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/boardfig/boardfig/render"
)

const inkCell = 100

// squareOf cuts a square out of a bare board whose squares have the side inkCell.
func squareOf(picture *image.RGBA, row, col int) *image.RGBA {
	return toRGBA(picture.SubImage(image.Rect(0, 0, inkCell, inkCell).Add(image.Pt(col, row).Mul(inkCell))))
}

func bareBoard(o render.Options) *render.Options {
	o.Bare, o.Cell, o.Coords = true, render.Px(inkCell), render.NoCoords
	return &o
}

func TestALabelIsInkThatReadsOnItsSquare(t *testing.T) {
	board := tiling(t, 4, 4, at(0, 0))
	for _, theme := range []render.Theme{render.Light, render.Dark, render.Outline} {
		plain := render.Options{Theme: theme, Numbers: render.NoNumbers}
		labelled := plain
		for i := range 16 {
			labelled.Labels = append(labelled.Labels, render.Label{Square: at(i/4, i%4), Text: "7"})
		}
		before, after := paint(t, must(render.Tiling(board, bareBoard(plain)))),
			paint(t, must(render.Tiling(board, bareBoard(labelled))))
		for i := range 16 {
			a, b := squareOf(before, i/4, i%4), squareOf(after, i/4, i%4)
			if changed, strongly := unlike(a, b, 0), unlike(a, b, 100); changed > inkCell*inkCell/20 || strongly < 100 {
				t.Errorf("%s, square %d: the label changes %d pixels, %d of them strongly", theme, i, changed, strongly)
			}
		}
	}
}

func TestALabelLeavesTheBaseOfACrown(t *testing.T) {
	queens := solution(t, 4, nil)
	s := queens.Queens()[0].Square
	before := paint(t, must(render.Queens(queens, bareBoard(render.Options{}))))
	after := paint(t, must(render.Queens(queens, bareBoard(render.Options{
		Labels: []render.Label{{Square: s, Text: "8"}},
	}))))
	square := squareOf(after, s.Row, s.Col)
	base := square.Rect
	base.Min.Y += inkCell * 67 / 100
	if unlike(square, before, 100) == 0 || unlike(toRGBA(square.SubImage(base)), before, 0) > 0 {
		t.Error("the label is missing, or reaches the crown's base")
	}
}

func TestOnlyNumbersOnEverySquareGiveTheHoleOne(t *testing.T) {
	hole := func(numbers render.Numbers) *image.RGBA {
		return squareOf(paint(t, must(render.Tiling(tiling(t, 4, 4, at(0, 0)),
			bareBoard(render.Options{Numbers: numbers})))), 0, 0)
	}
	none := hole(render.NoNumbers)
	if unlike(hole(render.CellNumbers), none, 100) == 0 || unlike(hole(render.TileNumbers), none, 0) > 0 {
		t.Error("the hole has its 0 with the wrong kind of numbers")
	}
}

// darkRuns returns the lengths of the stretches of ink along a line of pixels.
func darkRuns(count int, pixel func(int) color.RGBA) (runs []int) {
	run := 0
	for i := range count {
		if pixel(i).G < 100 {
			run++
		} else if run > 0 {
			runs, run = append(runs, run), 0
		}
	}
	return runs
}

func TestFiguresOnPaperShareTheirWeights(t *testing.T) {
	// The first ink from the top is the coordinates, and the first from the bottom the edge of the board.
	measure := func(f *render.Figure) [2]int {
		picture := paint(t, f)
		darkestIn := func(y int) color.RGBA {
			darkest := color.RGBA{G: 0xff}
			for x := range picture.Rect.Dx() {
				darkest.G = min(darkest.G, picture.RGBAAt(x, y).G)
			}
			return darkest
		}
		digits := darkRuns(picture.Rect.Dy(), darkestIn)[0]
		upwards := darkRuns(picture.Rect.Dy(), func(i int) color.RGBA {
			return picture.RGBAAt(picture.Rect.Dx()*3/5+7, picture.Rect.Dy()-1-i)
		})
		return [2]int{digits, upwards[0]}
	}
	for _, o := range []render.Options{{Width: render.Cm(12)}, {Cell: render.Cm(0.6)}, {Height: render.Cm(10)}} {
		o.Theme, o.Numbers = render.Outline, render.NoNumbers
		want := measure(must(render.Tiling(tiling(t, 4, 4, at(0, 0)), &o)))
		for name, f := range map[string]*render.Figure{
			"16×16":  must(render.Tiling(tiling(t, 16, 16, at(0, 0)), &o)),
			"queens": must(render.Queens(puzzle(8, nil).Start(), &o)),
		} {
			if got := measure(f); got[1] != want[1] || max(got[0]-want[0], want[0]-got[0]) > 1 {
				t.Errorf("%s has digits and an edge of %v pixels, and 4×4 of %v", name, got, want)
			}
		}
	}
}
