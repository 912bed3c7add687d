package render_test

import (
	"bytes"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

var allThemes = []render.Theme{render.Light, render.Dark, render.Print, render.Outline}

// textsOf returns each line or digit of text that a figure draws.
func textsOf(f *render.Figure) []drawn {
	a := &audit{scene: f.Frame().Scene}
	a.scene.Walk(a.scene.Bounds(), a)
	return slices.DeleteFunc(a.all, func(d drawn) bool { return !d.isText() })
}

// withAndWithoutQuadrants paints only the squares of a tiling, each with a side of 60 px.
func withAndWithoutQuadrants(t *testing.T, tiles *solve.Tiling, o render.Options) (with, without *image.RGBA) {
	o.Bare, o.Cell = true, render.Px(60)
	without = paint(t, must(render.Tiling(tiles, &o)))
	o.Show = append(o.Show, render.Quadrants)
	return paint(t, must(render.Tiling(tiles, &o))), without
}

func TestQuadrantLinesCrossNoTile(t *testing.T) {
	for _, theme := range allThemes {
		for _, fill := range []render.Fill{{}, render.PatternFill(solve.Chequer())} {
			for _, hole := range []solve.Square{at(2, 2), at(0, 7), at(4, 3), at(7, 7)} {
				tiles := tiling(t, 8, 8, hole)
				with, without := withAndWithoutQuadrants(t, tiles, render.Options{Theme: theme, Fill: fill})
				for i := range 8 {
					for edge, sides := range map[image.Rectangle][2]solve.Square{
						image.Rect(60*i+5, 238, 60*i+55, 242): {at(3, i), at(4, i)},
						image.Rect(238, 60*i+5, 242, 60*i+55): {at(i, 3), at(i, 4)},
					} {
						changed := unlike(with.SubImage(edge).(*image.RGBA), without, 0) > 0
						if atCentre := tiles.At(sides[0]) == 1 || tiles.At(sides[1]) == 1; changed == atCentre {
							t.Errorf("%s, hole %v: a line between %v is %v", theme, hole, sides, changed)
						}
					}
				}
			}
		}
	}
}

func TestTheFramesOfALevelCrossNoEarlierTile(t *testing.T) {
	trace := must(render.TraceTiling(tiling(t, 8, 8, at(0, 0)), solve.ByLevel))
	framed := paint(t, must(trace.Step(t.Context(), 2, &render.Options{Bare: true, Cell: render.Px(60)})))
	plain := paint(t, must(trace.Step(t.Context(), 2, &render.Options{Bare: true, Cell: render.Px(60), Plain: true})))
	if unlike(framed.SubImage(image.Rect(185, 245, 295, 295)).(*image.RGBA), plain, 0) > 0 {
		t.Error("a frame crosses the centre tile")
	}
}

func TestTheLineBetweenStripsIsUnbrokenAndHeavierThanAnOutline(t *testing.T) {
	tiles := tiling(t, 11, 11, at(2, 2))
	y := 60 * tiles.SubBoard(1).TopLeft.Row
	for _, theme := range allThemes {
		with, _ := withAndWithoutQuadrants(t, tiles, render.Options{Theme: theme})
		for x := 10; x < 650; x++ {
			if with.At(x, y-3) != with.At(30, y) || with.At(x, y+3) != with.At(30, y) {
				t.Fatalf("%s: the line is broken or under 7 px wide at x = %d", theme, x)
			}
		}
	}
}

func TestSmallSquaresOnPaperKeepOutlinesOfHalfAPoint(t *testing.T) {
	tiles := tiling(t, 13, 13, at(0, 0))
	picture := paint(t, must(render.Tiling(tiles, &render.Options{Bare: true, Cell: render.Cm(0.2)})))
	cell, ink := picture.Rect.Dx()/13, picture.At(0, picture.Rect.Dy()/2)
	for row := range 13 {
		for col := 1; col < 13; col++ {
			x, y := col*cell, row*cell+cell/2
			want := ink // two pixels are half a point
			if tiles.At(at(row, col-1)) == tiles.At(at(row, col)) {
				want = picture.At(x+cell/2, y) // no line inside a tile
			}
			if picture.At(x-1, y) != want || picture.At(x, y) != want {
				t.Errorf("the two pixels at the left edge of %v are not both %v", at(row, col), want)
			}
		}
	}
}

func TestNumbersOnASheetHaveSixPointsOrAreLeftOut(t *testing.T) {
	trace := must(render.TraceTiling(tiling(t, 8, 8, at(2, 2)), solve.ByTile))
	for _, theme := range allThemes {
		for width, numbered := range map[float64]bool{10: false, 12: true, 14: true} {
			o := &render.Options{Theme: theme, Width: render.Cm(width), Columns: 4, Coords: render.NoCoords}
			texts := textsOf(must(trace.Sheet(t.Context(), &render.Selection{From: 1, Count: 8}, o)))
			least := math.Inf(1)
			for _, text := range texts {
				least = min(least, text.sprite.Role.TypeSize*72/300)
			}
			if least < 5.99 || len(texts) > 8 != numbered {
				t.Errorf("%s at %v cm: %d texts, the smallest of %.1f pt", theme, width, len(texts), least)
			}
		}
	}
}

// A figure without words is the same in both languages.
func TestNoTextLeavesNoWords(t *testing.T) {
	covered := tiling(t, 4, 4, at(0, 0))
	figures := map[string]func(*render.Options) (*render.Figure, error){}
	for name, by := range map[string]solve.Unit{"sheet": solve.ByTile, "sheet of levels": solve.ByLevel} {
		figures[name] = func(o *render.Options) (*render.Figure, error) {
			return must(render.TraceTiling(covered, by)).Sheet(t.Context(), nil, o)
		}
	}
	for _, lesson := range []render.Topic{
		render.ShapesLesson, render.InductionLesson, render.DivideLesson, render.RecurrenceLesson,
		render.AttacksLesson, render.PruningLesson, render.ColoringLesson,
	} {
		figures[string(lesson)] = func(o *render.Options) (*render.Figure, error) {
			return render.Lesson(t.Context(), lesson, nil, o)
		}
	}
	for name, draw := range figures {
		in := func(language render.Language) []byte {
			return paint(t, must(draw(&render.Options{NoText: true, Language: language, Width: render.Px(800)}))).Pix
		}
		if !bytes.Equal(in(render.English), in(render.Chinese)) {
			t.Errorf("%s has words", name)
		}
	}
}

// hasCaptionTwice reports whether a figure draws text of the same proportions as its caption somewhere else.
func hasCaptionTwice(f *render.Figure) bool {
	texts := textsOf(f)
	shape := func(d drawn) (segments int, width float64) {
		path := d.sprite.Fills[0].Path
		return len(path), (path[len(path)/2].P[0].X - path[0].P[0].X) / d.sprite.Role.TypeSize
	}
	wantSegments, wantWidth := shape(texts[len(texts)-1])
	return slices.ContainsFunc(texts[:len(texts)-1], func(d drawn) bool {
		segments, width := shape(d)
		return segments == wantSegments && math.Abs(width-wantWidth) < 0.001
	})
}

func TestOwnFormulasAreSetAsTheUsersAndLeaveThePicturePlain(t *testing.T) {
	with := func(caption string) *render.Options { return &render.Options{Math: true, Caption: caption} }
	costs := []solve.CoverCost{must(solve.CostOfCover(t.Context(), 1)), must(solve.CostOfCover(t.Context(), 2))}
	recurrence := must(render.Lesson(t.Context(), render.RecurrenceLesson, nil, with(`$4 \times T(2)$`)))
	for name, f := range map[string]*render.Figure{
		"tree":       must(must(render.TraceSearch(puzzle(4, nil), nil)).Tree(t.Context(), 0, with("$x_1 =$"))),
		"induction":  must(render.Lesson(t.Context(), render.InductionLesson, nil, with("$k = 2$"))),
		"recurrence": recurrence,
		"axis":       must(render.CoverCostChart(costs, with("$k$"))),
		"series":     must(render.CoverCostChart(costs, with("$4^k$"))),
		"axis title": must(render.CoverCostChart(costs, with("count (logarithmic scale)"))),
	} {
		if !hasCaptionTwice(f) {
			t.Errorf("%s: no text is set as the caption is", name)
		}
		if strings.ContainsAny(f.Description(), "$\x02\x03\x1f") {
			t.Errorf("%s: the description is %q", name, f.Description())
		}
	}
	if !strings.HasPrefix(recurrence.Description(), "T(k) = 4T(k − 1) + O(1): each") {
		t.Errorf("the description is %q", recurrence.Description())
	}
}
