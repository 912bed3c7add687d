package render_test

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func pattern(name string) render.Fill { return render.PatternFill(must(solve.ParsePattern(name))) }

func gridOf[V any](side int, value func(row, col int) V) (grid [][]V) {
	for row := range side {
		grid = append(grid, make([]V, side))
		for col := range side {
			grid[row][col] = value(row, col)
		}
	}
	return grid
}

func products(side int) render.Fill {
	return render.GridFill(gridOf(side, func(row, col int) int { return row * col }))
}

// commonest returns the commonest colour in each square of a bare figure whose squares have 40 px.
func commonest(picture *image.RGBA, row, col int) (best color.RGBA) {
	counts := map[color.RGBA]int{}
	for i := range 40 * 40 {
		c := picture.RGBAAt(40*col+i%40, 40*row+i/40)
		if counts[c]++; counts[c] > counts[best] {
			best = c
		}
	}
	return best
}

func TestSquaresLookAlikeJustIfTheirFillIsAlike(t *testing.T) {
	letter := func(_, col int) string { return "aabbcde"[col : col+1] }
	for name, c := range map[string]struct {
		fill  render.Fill
		class func(row, col int) int
	}{
		"chequer":       {pattern("chequer"), func(row, col int) int { return (row + col) % 2 }},
		"rows":          {pattern("rows:4"), func(row, _ int) int { return row % 4 }},
		"columns":       {pattern("columns:5"), func(_, col int) int { return col % 5 }},
		"diagonals":     {pattern("diagonals:3"), func(row, col int) int { return (row - col + 6) % 3 }},
		"antidiagonals": {pattern("antidiagonals:3"), func(row, col int) int { return (row + col) % 3 }},
		"a heat map":    {products(6), func(row, col int) int { return row * col }},
		"categories":    {render.GridFill(gridOf(6, letter)), func(row, col int) int { return int(letter(row, col)[0]) }},
	} {
		for _, theme := range []render.Theme{render.Light, render.Dark, render.Print, render.Outline} {
			o := &render.Options{Cell: render.Px(40), Bare: true, Fill: c.fill, Theme: theme}
			for _, figure := range []*render.Figure{
				must(render.Tiling(tiling(t, 6, 6), o)), must(render.Queens(puzzle(6, nil).Start(), o)),
			} {
				picture, colors, classes := paint(t, figure), map[int]color.RGBA{}, map[color.RGBA]int{}
				for i := range 36 {
					class, ground := c.class(i/6, i%6), commonest(picture, i/6, i%6)
					colors[class], classes[ground] = cmp.Or(colors[class], ground), cmp.Or(classes[ground], class+1)
					isGrey := ground.R == ground.G && ground.G == ground.B
					if colors[class] != ground || classes[ground] != class+1 ||
						!isGrey && (theme == render.Print || theme == render.Outline) {
						t.Fatalf("%s in %s: square %d is %v in %q", name, theme, i, ground, figure.Description())
					}
				}
			}
		}
	}
}

func TestALargerValueIsDarker(t *testing.T) {
	values := []string{"-1e308", "−4e307", "50%", "1e308"}
	o := &render.Options{Cell: render.Px(40), Bare: true}
	o.Fill = render.GridFill(gridOf(4, func(_, col int) string { return values[col] }))
	picture, before := paint(t, must(render.Queens(puzzle(4, nil).Start(), o))), math.MaxInt
	for col := range 4 {
		c := commonest(picture, 0, col)
		if sum := int(c.R) + int(c.G) + int(c.B); sum >= before {
			t.Errorf("%s is %v, and no darker than the value before it", values[col], c)
		} else {
			before = sum
		}
	}
}

func TestTheDescriptionCountsTheSquaresOfEachColour(t *testing.T) {
	mutilated := solve.EmptyTiling(must(solve.NewBoard(8, 8, at(0, 0), at(7, 7))))
	said := must(render.Tiling(mutilated, &render.Options{Fill: pattern("chequer")})).Description()
	if !strings.Contains(said, "light: 30") || !strings.Contains(said, "dark: 32") {
		t.Error(said)
	}
}

func TestAGridThatCannotFillTheBoardIsRefused(t *testing.T) {
	manyLabels := gridOf(9, func(row, col int) string { return "v" + strconv.Itoa(9*row+col) })
	for want, fill := range map[string]render.Fill{
		"is 6×6, but the board is 9×9": products(6),
		"line 2":                       render.GridFill([][]int{{1, 2}, {3}}),
		"no values":                    render.GridFill([][]float64{{math.NaN()}}),
		"one line":                     render.GridFill([][]string{{"a\nb"}}),
		"limit of 64":                  render.GridFill(manyLabels),
	} {
		_, err := render.Tiling(tiling(t, 9, 9), &render.Options{Fill: fill})
		if own, ok := errors.AsType[*render.Error](err); !ok || own.Option != "Fill" && own.Option != "Options.Fill" ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestALabelIsCentredOnItsRectangle(t *testing.T) {
	empty := solve.EmptyTiling(must(solve.NewBoard(8, 8)))
	o := &render.Options{Cell: render.Px(40), Bare: true}
	bare := paint(t, must(render.Tiling(empty, o)))
	o.Labels = []render.Label{{Square: at(1, 2), Text: "HHHH", Rows: 3, Cols: 4}}
	labelled, ink := paint(t, must(render.Tiling(empty, o))), image.Rectangle{}
	for i := range 320 * 320 {
		if x, y := i%320, i/320; int(bare.RGBAAt(x, y).R)-int(labelled.RGBAAt(x, y).R) > 100 {
			ink = ink.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if off := ink.Min.Add(ink.Max).Div(2).Sub(image.Pt(160, 100)); !off.In(image.Rect(-3, -3, 4, 4)) || ink.Dx() <= 40 {
		t.Errorf("the text lies in %v", ink)
	}
}
