package solve

import (
	"cmp"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// TilingFromList makes a Tiling of the caller's own tiles on a board. The answer may be wrong: [Tiling.Faults]
// lists its faults. The ids follow the order of the list. Where tiles overlap, the earlier one keeps the
// square. If the area of b calls for a hole and b has none, any square may be the hole. A board that is not
// the textbook's is a [BadInput] error.
func TilingFromList(b Board, tiles []Tromino) (*Tiling, error) {
	return fromList(b, tiles, (*tilingBuilder).layTromino, true)
}

// TilingFromSquares is [TilingFromList] for tiles given as their three squares,
// which need not form an L.
func TilingFromSquares(b Board, tiles [][3]Square) (*Tiling, error) {
	return fromList(b, tiles, (*tilingBuilder).laySquares, true)
}

// TilingSoFar makes an unfinished Tiling with the given tiles on it. Uncovered squares are not faults, but
// faults of the tiles themselves, such as an overlap, are reported.
func TilingSoFar(b Board, tiles []Tromino) (*Tiling, error) {
	t, err := fromList(b, tiles, (*tilingBuilder).layTromino, b.hasHole)
	return t.Unfinished(), err
}

func fromList[T Tromino | [3]Square](b Board, tiles []T, lay func(*tilingBuilder, T), findHole bool) (*Tiling, error) {
	if err := b.usable(); err != nil {
		return nil, err
	}
	if !b.IsTextbook() {
		return nil, newError(BadInput, words.TilesNeedTextbookBoard)
	}
	var hole *Square
	if b.hasHole {
		hole = &b.hole
	}
	tb := newTilingBuilder(Board{rows: b.rows, cols: b.cols}, hole)
	for _, l := range tiles {
		lay(tb, l)
	}
	tb.gather(func(Square) int { return 0 })
	for i := len(tiles); i < len(tb.pieces); i++ {
		tb.pieces[i].noTile = true
	}
	if findHole {
		tb.chooseHole(rankIfNoTile, func() {})
	}
	return tb.finish(tb.tilePieces()), nil
}

func (tb *tilingBuilder) layTromino(l Tromino) {
	if l.Shape >= LacksTopLeft && l.Shape <= LacksBottomRight {
		squares := l.Squares()
		tb.lay(l, squares[:], words.Message{})
		return
	}
	tb.lay(Tromino{Corner: l.Corner}, []Square{l.Corner},
		words.TileWithoutShape(len(tb.pieces)+1, words.Square(l.Corner)))
}

func (tb *tilingBuilder) laySquares(squares [3]Square) {
	slices.SortFunc(squares[:], compareSquares)
	for shape := LacksTopLeft; shape <= LacksBottomRight; shape++ {
		l := trominoFrom(squares[0], shape)
		own := l.Squares()
		slices.SortFunc(own[:], compareSquares)
		if own == squares {
			tb.layTromino(l)
			return
		}
	}
	misshapen := words.SquaresAreNoL(len(tb.pieces)+1, firstFew(squares[:], len(squares)))
	tb.lay(Tromino{Corner: squares[0]}, slices.Compact(squares[:]), misshapen)
}

func compareSquares(a, b Square) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}

// lay puts a listed tile on those of its squares that are free. If it is not an L,
// misshapen says so.
func (tb *tilingBuilder) lay(l Tromino, squares []Square, misshapen words.Message) {
	b, id, listed := tb.tiling.board, len(tb.pieces)+1, len(squares)
	squares = slices.DeleteFunc(squares, func(s Square) bool { return !b.Contains(s) })
	if !misshapen.IsZero() && tb.faults.room() > 0 {
		tb.faults.add(NotAnL, slices.Clone(squares), misshapen)
	}
	if len(squares) < listed && tb.faults.room() > 0 {
		tb.faults.add(OffBoard, slices.Clone(squares), words.TileOffBoard(id, words.Square(l.Corner), b.size()))
	}
	squares = slices.DeleteFunc(squares, func(s Square) bool {
		earlier := tb.owner(s)
		if earlier != 0 && tb.faults.room() > 0 {
			tb.faults.add(CoveredTwice, []Square{s}, words.CoveredTwice(int(earlier), id, words.Square(s)))
		}
		return earlier != 0
	})
	if len(squares) < listed {
		l.Shape = Irregular
	}
	p := tb.add(squares, l.Shape)
	p.explained = true
	if len(squares) == 0 {
		p.first = tb.index(Square{min(max(l.Corner.Row, 0), b.rows-1), min(max(l.Corner.Col, 0), b.cols-1)})
	}
}
