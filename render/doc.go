// Package render draws tilings and queens as PNG, SVG, PDF and animated GIF.
//
// From a grid of tile ids, or a list of columns, to a file:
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
// [Tiling] and [Queens] make a [Figure] of one board; [TilingGallery],
// [QueensGallery] and [Lesson] make larger ones. A [Trace] is the run of an
// algorithm, and gives its single steps, a sheet of them, its tree, or an
// [Animation]. [TraceFigures] makes one of your own figures. One [Options] sets the look of them all.
//
// Figures, traces and animations never change once made, so goroutines may share
// them. The same input, build and fonts give the same bytes.
package render
