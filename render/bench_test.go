package render_test

import (
	"fmt"
	"image/png"
	"io"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func benchmarkFigure(b *testing.B, side int, o *render.Options, format render.Format) {
	t := tiling(b, side, side, at(2, 2))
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
	trace := must(render.TraceTiling(tiling(b, 32, 32, at(2, 2)), solve.ByTile))
	for b.Loop() {
		animation := must(trace.Animate(b.Context(), nil, &render.Options{Bare: true, Cell: render.Px(16)}))
		check(b, animation.EncodeGIF(b.Context(), io.Discard, nil))
	}
}

// BenchmarkPNGBesidePlain draws one board our way, and with plain gg and image/png.
func BenchmarkPNGBesidePlain(b *testing.B) {
	figure := must(render.Tiling(tiling(b, 128, 128, at(2, 2)), &render.Options{Bare: true, Cell: render.Px(8)}))
	b.Run("stamped", func(b *testing.B) {
		for b.Loop() {
			check(b, figure.Encode(b.Context(), io.Discard, render.PNG))
		}
	})
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			check(b, png.Encode(io.Discard, paintPlainly(figure)))
		}
	})
}

// BenchmarkJoinedGIF makes a thousand captioned positions, and a frame of each.
func BenchmarkJoinedGIF(b *testing.B) {
	for b.Loop() {
		trace := must(render.TraceFigures(func(yield func(*render.Figure) bool) {
			for i := range 1000 {
				puzzle := must(solve.NewPuzzle(8, &solve.PuzzleOptions{
					Placed: []solve.Queen{{Square: at(0, i%8)}, {Square: at(1, i/8%8)}},
				}))
				if !yield(must(render.Queens(puzzle.Start(),
					&render.Options{Cell: render.Px(48), Plain: true, Caption: fmt.Sprint("Move ", i)}))) {
					return
				}
			}
		}))
		check(b, must(trace.Animate(b.Context(), nil, nil)).EncodeGIF(b.Context(), io.Discard, nil))
	}
}

// The time should grow no faster than the number of annotations.
func BenchmarkManyAnnotations(b *testing.B) {
	const side = 64
	for _, count := range []int{100, 400} {
		var marks, arrows, shades, labels, braces render.Options
		for i := range count {
			from, to := at(i/side, i%side), at(side-1-i%31, i*7%side)
			marks.Marks = append(marks.Marks, render.Mark{Square: from})
			arrows.Arrows = append(arrows.Arrows, render.Arrow{From: from, To: to})
			shades.Shades = append(shades.Shades, render.Shade{From: from, To: to})
			labels.Labels = append(labels.Labels, render.Label{Square: from, Text: fmt.Sprint(i)})
			braces.Braces = append(braces.Braces, render.Brace{To: at(0, side-1)})
		}
		queens := solution(b, side, nil)
		for name, o := range map[string]*render.Options{
			"marks": &marks, "arrows": &arrows, "shades": &shades, "labels": &labels, "braces": &braces,
		} {
			b.Run(fmt.Sprint(name, count), func(b *testing.B) {
				for b.Loop() {
					check(b, must(render.Queens(queens, o)).Encode(b.Context(), io.Discard, render.PNG))
				}
			})
		}
	}
}
