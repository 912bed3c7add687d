package solve

import (
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// quickProofs show without a search that a board has no tiling. Each returns a NoSolution error, or nil if
// it proves nothing. Solving, listing and counting all try them first, in this order.
var quickProofs = []func(coverProblem) error{
	coverProblem.breaksTextbookRule,
	coverProblem.hasWrongArea,
	coverProblem.hasUnequalColors,
	coverProblem.hasPartOfWrongArea,
}

// refuteQuickly returns a NoSolution error if one of the quick proofs holds.
func (p coverProblem) refuteQuickly() error {
	for _, proof := range quickProofs {
		if err := proof(p); err != nil {
			return err
		}
	}
	return nil
}

func (p coverProblem) breaksTextbookRule() error {
	if p.board.IsTextbook() && !p.board.tileable() {
		return newError(NoSolution, p.board.whyUntileable())
	}
	return nil
}

func (p coverProblem) hasWrongArea() error {
	pieces, once := p.board.Pieces()
	area, total := p.Region.Area(), 0
	for _, piece := range pieces {
		total += piece.Len()
	}
	switch {
	case once && total != area:
		return newError(NoSolution, words.AreaIsNotThePieces(area, total))
	case !p.Pieces.CanMakeArea(area):
		return newError(NoSolution, words.AreaCannotBeMade(area, p.pieceSizes()))
	}
	return nil
}

func (p coverProblem) hasPartOfWrongArea() error {
	for part := range p.Region.Parts() {
		if !p.Pieces.CanMakeArea(part.Area()) {
			return newError(NoSolution, words.PartCannotBeMade(words.Square(part.First()), part.Area(), p.pieceSizes()))
		}
	}
	return nil
}

func (p coverProblem) pieceSizes() words.List {
	return words.Names(slice.Map(slices.Compact(slice.Map(p.shapes, Polyomino.Len)), strconv.Itoa)...)
}
