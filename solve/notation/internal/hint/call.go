package hint

import (
	"cmp"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A Call is one call of the textbook's recursion, identified by the tile that it places.
type Call struct {
	Textbook *solve.Tiling
	Tile     solve.TileID
}

// Calls returns every call, in the textbook's order.
func Calls(textbook *solve.Tiling) iter.Seq[Call] {
	return func(yield func(Call) bool) {
		for id := range solve.TileID(textbook.Len()) {
			if !yield(Call{textbook, id + 1}) {
				return
			}
		}
	}
}

// FirstWrongCall returns the first call whose tile the answer lacks.
func FirstWrongCall(answer, textbook *solve.Tiling) (Call, bool) {
	for c := range Calls(textbook) {
		if c.In(answer) == 0 {
			return c, true
		}
	}
	return Call{}, false
}

// In returns the id that the call's tile has in an answer, or 0 if it is not there.
func (c Call) In(answer *solve.Tiling) solve.TileID {
	l := c.Textbook.Tromino(c.Tile)
	if id := answer.At(l.Corner); answer.Tromino(id) == l {
		return id
	}
	return 0
}

// Squares returns the squares of the call's tile, in reading order.
func (c Call) Squares() []solve.Square {
	squares := c.Textbook.Tromino(c.Tile).Squares()
	slices.SortFunc(squares[:], func(a, b solve.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return squares[:]
}

// Name describes the call by its sub-board and its special square.
func (c Call) Name() words.Message {
	sub := c.Textbook.SubBoard(c.Tile)
	special, _ := c.Textbook.Special(c.Tile)
	return words.CallOn(words.Size{Rows: sub.Rows, Cols: sub.Cols}, words.Square(sub.TopLeft), words.Square(special))
}

// Placing returns the squares that the call should cover, as an argument for a message.
func (c Call) Placing() words.Squares {
	return words.Squares{Shown: slice.Map(c.Squares(), func(s solve.Square) words.Square { return words.Square(s) })}
}
