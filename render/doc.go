// Package render draws tilings and queens as PNG, SVG, PDF and animated GIF.
//
// To draw a grid of tile ids, or a list of queens' columns, and save it:
//
//	tiling, err := solve.TilingFromGrid([][]int{{0, 1}, {1, 1}}, nil)
//	figure, err := render.Tiling(tiling, nil)
//	err = figure.Save("tiling.png")
//
//	puzzle, err := solve.NewPuzzle(4, nil)
//	queens, err := solve.PlacementFromColumns(puzzle, []int{1, 3, 0, 2})
//	figure, err = render.Queens(queens, nil)
//	err = figure.Save("queens.png")
//
// [Tiling] and [Queens] make a [Figure] of one board. [TilingGallery],
// [QueensGallery] and [Lesson] make figures of several boards.
//
// A [Trace] is the sequence of steps that an algorithm takes. It can be drawn as
// a single step, a sheet of steps, a tree, or an [Animation]. [TraceFigures] makes
// a Trace whose steps are your own figures. [Options] sets the style of all of these.
//
// Figures, traces and animations never change once made, so they are safe for
// concurrent use. The same input, build and fonts always give the same bytes.
package render
