package render_test

import (
	"io"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func benchmarkFigure(b *testing.B, side int, o *render.Options, format render.Format) {
	t := tiling(b, side, side, solve.Square{Row: 2, Col: 2})
	for b.Loop() {
		figure := must(render.Tiling(t, o))
		check(b, figure.Encode(b.Context(), io.Discard, format))
	}
}

func BenchmarkEverydayPNG(b *testing.B) { benchmarkFigure(b, 8, nil, render.PNG) }

func BenchmarkHugePNG(b *testing.B) {
	benchmarkFigure(b, 1024, &render.Options{Bare: true, Cell: render.Px(8)}, render.PNG)
}

func BenchmarkLargeSVG(b *testing.B) {
	benchmarkFigure(b, 512, &render.Options{Bare: true, Cell: render.Px(8)}, render.SVG)
}

func BenchmarkLargePDF(b *testing.B) {
	benchmarkFigure(b, 512, &render.Options{Bare: true, Cell: render.Px(8)}, render.PDF)
}

func BenchmarkLongGIF(b *testing.B) {
	trace := must(render.TraceTiling(tiling(b, 32, 32, solve.Square{Row: 2, Col: 2}), solve.ByTile))
	for b.Loop() {
		animation := must(trace.Animate(b.Context(), nil, &render.Options{Bare: true, Cell: render.Px(16)}))
		check(b, animation.EncodeGIF(b.Context(), io.Discard, nil))
	}
}
