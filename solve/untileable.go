package solve

import (
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// quickProofs show without a search that a board has no tiling. Each returns its reason, or the zero Message if
// it proves nothing. Solving, listing and counting all try them first, in this order.
var quickProofs = []func(coverProblem) words.Message{
	coverProblem.breaksTextbookRule,
	coverProblem.hasWrongArea,
	coverProblem.hasPartOfWrongArea,
}

// refuteQuickly returns a NoSolution error if one of the quick proofs holds.
func (p coverProblem) refuteQuickly() error {
	for _, proof := range quickProofs {
		if why := proof(p); !why.IsZero() {
			return newError(NoSolution, why)
		}
	}
	return nil
}

func (p coverProblem) breaksTextbookRule() words.Message {
	if p.board.IsTextbook() && !p.board.tileable() {
		return p.board.whyUntileable()
	}
	return words.Message{}
}

func (p coverProblem) hasWrongArea() words.Message {
	pieces, once := p.board.Pieces()
	area, total := p.Region.Area(), 0
	for _, piece := range pieces {
		total += piece.Len()
	}
	switch {
	case once && total != area:
		return words.AreaIsNotThePieces(area, total)
	case !p.Pieces.CanMakeArea(area):
		return words.AreaCannotBeMade(area, p.pieceSizes())
	}
	return words.Message{}
}

func (p coverProblem) hasPartOfWrongArea() words.Message {
	for part := range p.Region.Parts() {
		if !p.Pieces.CanMakeArea(part.Area()) {
			return words.PartCannotBeMade(words.Square(part.First()), part.Area(), p.pieceSizes())
		}
	}
	return words.Message{}
}

func (p coverProblem) pieceSizes() words.List {
	return words.Names(slice.Map(slices.Compact(slice.Map(p.shapes, Polyomino.Len)), strconv.Itoa)...)
}
