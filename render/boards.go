package render

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/stage"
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
	return boards(o, tilingView, stage.Gallery, tilings...)
}

// QueensGallery draws placements side by side, numbered from 1.
func QueensGallery(placements []*solve.Placement, o *Options) (*Figure, error) {
	return boards(o, queensView, stage.Gallery, placements...)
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
	return boards(o, queensView, stage.GalleryWithMissing, shown...)
}

func answer(l *look.Look, views []board.View) page.Body { return stage.Answer(l, views[0]) }

func comparison(l *look.Look, views []board.View) page.Body {
	return stage.Comparison(l, views[0], views[1])
}

// boards draws positions in some arrangement, with a look that suits the largest.
func boards[P *solve.Tiling | *solve.Placement](
	o *Options, viewOf func(P) (board.View, error), arrange func(*look.Look, []board.View) page.Body, positions ...P,
) (_ *Figure, err error) {
	if len(positions) == 0 {
		return nil, refuse(BadInput, words.NoBoardToDraw)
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
	return still(o, stage.Largest(views).Subject(), func(l *look.Look) (page.Body, error) { return arrange(l, views), nil })
}

func tilingView(t *solve.Tiling) (board.View, error) {
	if t.Board().Rows() == 0 {
		return board.View{}, refuse(BadInput, words.ZeroTiling)
	}
	return board.View{Tiling: t}, nil
}

func queensView(p *solve.Placement) (board.View, error) {
	if p.Puzzle().N() == 0 {
		return board.View{}, refuse(BadInput, words.ZeroPuzzle)
	}
	return board.View{Queens: p}, nil
}
