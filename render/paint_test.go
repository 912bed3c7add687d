package render_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/solve"
)

// withLargeShapes adds a figure whose sprites are too large to keep, and are painted in chunks.
func withLargeShapes(t *testing.T) map[string]*render.Figure {
	all := samples(t)
	all["large"] = must(render.Tiling(tiling(t, 2, 2, at(0, 1)), &render.Options{
		Cell: render.Px(400), Theme: render.Print, Arrows: []render.Arrow{{From: at(0, 0), To: at(1, 1)}},
	}))
	all["long lines"] = must(render.Queens(solution(t, 4, nil), &render.Options{
		Cell: render.Px(130), Show: []render.Overlay{render.Attacks},
	}))
	return all
}

func TestAPaintedRectangleEqualsTheCrop(t *testing.T) {
	for name, figure := range withLargeShapes(t) {
		var painter raster.Rasterizer
		s, dice := figure.Frame().Scene, rand.New(rand.NewPCG(1, 2))
		whole := toRGBA(painter.Paint(s, s.Bounds()))
		for range 40 {
			corner := image.Pt(dice.IntN(s.Size.X), dice.IntN(s.Size.Y))
			r := image.Rectangle{corner, corner.Add(image.Pt(1+dice.IntN(90), 1+dice.IntN(90)))}.Intersect(s.Bounds())
			if n := unlike(painter.Paint(s, r), whole, 0); n > 0 {
				t.Errorf("%s: %d pixels of %v differ from the whole picture's", name, n, r)
			}
		}
		if n := unlike(paint(t, figure), whole, 0); n > 0 {
			t.Errorf("%s: %d pixels differ when it is painted in bands", name, n)
		}
	}
}

func TestStampingEqualsPlainDrawing(t *testing.T) {
	for name, figure := range withLargeShapes(t) {
		// Stamps have 16 levels of cover, so each layer may be 9 off.
		if n := unlike(paint(t, figure), paintPlainly(figure), 28); n > 0 {
			t.Errorf("%s: %d pixels differ from plain gg drawing", name, n)
		}
	}
}

func TestPNGHoldsThePixels(t *testing.T) {
	all := samples(t)
	all["four bits"] = must(render.Tiling(tiling(t, 2, 3), &render.Options{Cell: render.Px(1185), Bare: true}))
	all["many colours"] = must(render.Tiling(tiling(t, 16, 16, at(0, 0)), &render.Options{
		Cell: render.Px(30), ColorBy: render.ByOrder,
	}))
	all["many clear colours"] = must(render.Tiling(tiling(t, 16, 16, at(0, 0)), &render.Options{
		Cell: render.Px(30), ColorBy: render.ByOrder, Background: render.Transparent(),
	}))
	kinds := map[[2]byte]bool{}
	for name, figure := range all {
		data := encode(t, figure, render.PNG)
		kinds[[2]byte(data[24:26])] = true
		got := toRGBA(must(png.Decode(bytes.NewReader(data))))
		if got.Rect.Size() != figure.Size() || unlike(got, paint(t, figure), 1) > 0 {
			t.Errorf("%s decodes to other pixels", name)
		}
	}
	if len(kinds) != 4 {
		t.Errorf("the bit depths and colour types tried are %v; want all four", kinds)
	}
}

func TestPNGHasItsPhysicalWidth(t *testing.T) {
	for _, o := range []render.Options{{}, {DPI: 72}, {DPI: 600}, {Bare: true}, {Margin: render.Px(0)}} {
		o.Width = render.Cm(8)
		figure := must(render.Tiling(tiling(t, 7, 7, at(1, 2)), &o))
		_, chunk, _ := bytes.Cut(encode(t, figure, render.PNG), []byte("pHYs"))
		if cm := 100 * float64(figure.Size().X) / float64(binary.BigEndian.Uint32(chunk)); math.Abs(cm-8) > 0.002 {
			t.Errorf("%+v: %.3f cm", o, cm)
		}
	}
}

func TestColourFollowsOrientationAndOutlinesPartTiles(t *testing.T) {
	const cell = 24
	tl := tiling(t, 16, 16, at(4, 11))
	picture := paint(t, must(render.Tiling(tl, &render.Options{Cell: render.Px(cell), Bare: true})))
	ink := color.RGBA{0x14, 0x18, 0x1f, 0xff}
	want := [...]color.RGBA{
		ink, {0xfd, 0xe4, 0x96, 0xff}, {0x8e, 0xd1, 0xc9, 0xff}, {0xee, 0x8a, 0x5a, 0xff}, {0x5c, 0x85, 0xd6, 0xff},
	}
	for row := range 16 {
		for col := range 16 {
			id, x, y := tl.At(at(row, col)), col*cell, row*cell
			if got := picture.RGBAAt(x+cell/2, y+cell/2); got != want[tl.Tromino(id).Shape] {
				t.Errorf("square %d,%d is %v", row, col, got)
			}
			if id != solve.Hole && (picture.RGBAAt(x, y+cell/2) == ink) != (tl.At(at(row, col-1)) != id) {
				t.Errorf("the outline left of %d,%d is wrong", row, col)
			}
			if id != solve.Hole && (picture.RGBAAt(x+cell/2, y) == ink) != (tl.At(at(row-1, col)) != id) {
				t.Errorf("the outline above %d,%d is wrong", row, col)
			}
		}
	}
}

func TestThePrintThemeIsGrey(t *testing.T) {
	o := &render.Options{
		Theme: render.Print, Cell: render.Px(20), ColorBy: render.ByOrder,
		Show: []render.Overlay{render.Legend, render.Quadrants},
	}
	search := must(render.TraceSearch(puzzle(4, &solve.PuzzleOptions{Double: true}),
		&solve.SearchOptions{By: solve.ByTry}))
	for _, figure := range []*render.Figure{
		must(render.Tiling(tiling(t, 8, 8, at(1, 1)), o)),
		must(search.Sheet(t.Context(), &render.Selection{Count: 30}, &render.Options{
			Theme: render.Print, Cell: render.Px(16), Show: []render.Overlay{render.Attacks},
		})),
	} {
		for p := paint(t, figure).Pix; len(p) > 0; p = p[4:] {
			if p[0] != p[1] || p[1] != p[2] {
				t.Fatalf("a pixel is %v", p[:3])
			}
		}
	}
}
