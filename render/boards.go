package render

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// Tiling draws a tiling: finished, unfinished, or wrong with its faults marked.
func Tiling(t *solve.Tiling, o *Options) (*Figure, error) {
	return boards(o, tilingView, answer, t)
}

// Queens draws a placement: a solution, an unfinished position, or a wrong one
// with its faults marked.
func Queens(p *solve.Placement, o *Options) (*Figure, error) {
	return boards(o, queensView, answer, p)
}

// TilingGallery draws tilings side by side, numbered from 1.
func TilingGallery(tilings []*solve.Tiling, o *Options) (*Figure, error) {
	return boards(o, tilingView, frames.Gallery, tilings...)
}

// QueensGallery draws placements side by side, numbered from 1.
func QueensGallery(placements []*solve.Placement, o *Options) (*Figure, error) {
	return boards(o, queensView, frames.Gallery, placements...)
}

// CompareTilings draws an answer with a right one beside it. It frames the first of the right
// one's tiles that the answer lacks, or failing that, the first that it has out of turn.
func CompareTilings(answer, right *solve.Tiling, o *Options) (*Figure, error) {
	return boards(o, tilingView, comparison, answer, right)
}

// CompareQueens draws an answer with a right one beside it, and frames the first row that differs.
func CompareQueens(answer, right *solve.Placement, o *Options) (*Figure, error) {
	return boards(o, queensView, comparison, answer, right)
}

// CompareSolutions draws the first few solutions of a list, and after them one that the list lacks.
func CompareSolutions(listed []*solve.Placement, missing *solve.Placement, o *Options) (*Figure, error) {
	const mostListed = 7
	shown := append(slices.Clone(listed[:min(len(listed), mostListed)]), missing)
	return boards(o, queensView, frames.GalleryWithMissing, shown...)
}

func answer(st *style.Style, views []board.View) layout.Body { return frames.Answer(st, views[0]) }

func comparison(st *style.Style, views []board.View) layout.Body {
	return frames.Comparison(st, views[0], views[1])
}

// boards draws positions in some arrangement, with a look that suits the largest.
func boards[P *solve.Tiling | *solve.Placement](
	o *Options, viewOf func(P) (board.View, error), arrange func(*style.Style, []board.View) layout.Body, positions ...P,
) (_ *Figure, err error) {
	if len(positions) == 0 {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	if len(positions) > MaxPanels {
		return nil, overLimit(MaxPanels, "", words.TooManyBoards(MaxPanels))
	}
	views := make([]board.View, len(positions))
	for i, position := range positions {
		if views[i], err = viewOf(position); err != nil {
			return nil, err
		}
	}
	return still(o, frames.Largest(views).Subject(), func(st *style.Style) (layout.Body, error) { return arrange(st, views), nil })
}

func tilingView(t *solve.Tiling) (board.View, error) {
	if t.Board().Rows() == 0 {
		return board.View{}, newError(BadInput, words.ZeroTiling)
	}
	return board.View{Tiling: t}, nil
}

func queensView(p *solve.Placement) (board.View, error) {
	if p.Puzzle().N() == 0 {
		return board.View{}, newError(BadInput, words.ZeroPuzzle)
	}
	return board.View{Queens: p}, nil
}
