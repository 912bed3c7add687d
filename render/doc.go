// Package render draws tilings and queens as PNG, SVG, PDF and animated GIF.
//
// [Tiling] and [Queens] make a [Figure] of one board; [TilingGallery],
// [QueensGallery] and [Lesson] make larger ones. A [Trace] is the run of an
// algorithm, and gives its single steps, a sheet of them, its tree, or an
// [Animation]. One [Options] sets the look of them all.
//
// Figures, traces and animations never change once made, so goroutines may share
// them. The same input, build and fonts give the same bytes.
package render
