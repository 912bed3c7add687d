package render

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// Tiling draws a tiling: finished, unfinished, or wrong with its faults marked.
func Tiling(t *solve.Tiling, o *Options) (*Figure, error) { return boards(o, answer, t) }

// Queens draws a placement: a solution, an unfinished position, or a wrong one
// with its faults marked.
func Queens(p *solve.Placement, o *Options) (*Figure, error) { return boards(o, answer, p) }

// TilingGallery draws tilings side by side, numbered from 1.
func TilingGallery(tilings []*solve.Tiling, o *Options) (*Figure, error) {
	return boards(o, frames.Gallery, tilings...)
}

// QueensGallery draws placements side by side, numbered from 1.
func QueensGallery(placements []*solve.Placement, o *Options) (*Figure, error) {
	return boards(o, frames.Gallery, placements...)
}

// CompareTilings draws an answer with a right one beside it. It outlines the first tile of the right one that the
// answer lacks. If the answer has them all, it outlines the first tile that is in a different order.
func CompareTilings(answer, right *solve.Tiling, o *Options) (*Figure, error) {
	return boards(o, func(st *style.Style, both []diagram.Position) layout.Body {
		return frames.Comparison(st, both[0], both[1], diagram.FirstDifferentTile(answer, right))
	}, answer, right)
}

// CompareQueens draws an answer with a right one beside it, and frames the first row that differs.
func CompareQueens(answer, right *solve.Placement, o *Options) (*Figure, error) {
	return boards(o, func(st *style.Style, both []diagram.Position) layout.Body {
		return frames.Comparison(st, both[0], both[1], diagram.FirstDifferentRow(answer, right))
	}, answer, right)
}

// CompareSolutions draws the first few solutions of a list, and after them one that the list lacks.
func CompareSolutions(listed []*solve.Placement, missing *solve.Placement, o *Options) (*Figure, error) {
	const maxListed = 7
	shown := append(slices.Clone(listed[:min(len(listed), maxListed)]), missing)
	return boards(o, frames.GalleryWithMissing, shown...)
}

func answer(st *style.Style, one []diagram.Position) layout.Body { return frames.Answer(st, one[0]) }

// A solverResult is what a solver produces, and a board shows.
type solverResult interface {
	*solve.Tiling | *solve.Placement
}

// boards draws some tilings or placements. arrange makes the figure's body from their positions.
func boards[R solverResult](
	o *Options, arrange func(*style.Style, []diagram.Position) layout.Body, results ...R,
) (*Figure, error) {
	if len(results) > MaxPanels {
		return nil, overLimit(MaxPanels, "", words.TooManyBoards(MaxPanels))
	}
	positions, spec, err := positionsOf(results...)
	if err != nil {
		return nil, err
	}
	return still(o, spec, func(st *style.Style) (layout.Body, error) { return arrange(st, positions), nil })
}

// A boardSpec is the kind and the size of a figure's board, which the options must suit.
// A figure without a board has no rows.
type boardSpec struct {
	queens     bool
	rows, cols int
}

// positionsOf returns the results as positions to draw, and the largest of their boards.
func positionsOf[R solverResult](results ...R) (positions []diagram.Position, largest boardSpec, _ error) {
	if len(results) == 0 {
		return nil, largest, newError(BadInput, words.NoBoardToDraw)
	}
	for _, result := range results {
		switch result := any(result).(type) {
		case *solve.Tiling:
			if result.Board().Rows() == 0 {
				return nil, largest, newError(BadInput, words.ZeroTiling)
			}
			positions = append(positions, diagram.Tiling{Tiles: result})
		case *solve.Placement:
			if result.Puzzle().N() == 0 {
				return nil, largest, newError(BadInput, words.ZeroPuzzle)
			}
			positions, largest.queens = append(positions, diagram.Queens{Placement: result}), true
		}
	}
	region := frames.Largest(positions...).Summary().Region
	largest.rows, largest.cols = region.Rows, region.Cols
	return positions, largest, nil
}
