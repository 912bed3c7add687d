package solve

import "github.com/boardfig/boardfig/assets/words"

// A Board is a tromino problem: a rectangle with one hole, the textbook's
// "special square", or with none. The zero Board has no squares.
type Board struct {
	rows, cols int
	hole       Square
	hasHole    bool
}

// NewBoard returns a board with the given hole, or with none if it is left out.
// The board need not be one that can be tiled.
func NewBoard(rows, cols int, hole ...Square) (Board, error) {
	b := Board{rows: rows, cols: cols}
	switch {
	case rows < 1 || cols < 1:
		return Board{}, newError(BadInput, words.BoardWithoutSquares(b.size()))
	case rows > MaxSide || cols > MaxSide:
		return Board{}, overLimit(MaxSide, words.BoardTooLarge(b.size(), MaxSide))
	case len(hole) > 1:
		return Board{}, newError(BadInput, words.SeveralHoles(len(hole)))
	case len(hole) == 1:
		if !b.Contains(hole[0]) {
			return Board{}, offBoard(words.TheHole(words.Square(hole[0])), rows, cols)
		}
		b.hole, b.hasHole = hole[0], true
	}
	return b, nil
}

// Rows returns the board's height in squares.
func (b Board) Rows() int { return b.rows }

// Cols returns the board's width in squares.
func (b Board) Cols() int { return b.cols }

// Hole returns the hole, and whether the board has one.
func (b Board) Hole() (Square, bool) { return b.hole, b.hasHole }

// Contains reports whether s is on the board.
func (b Board) Contains(s Square) bool {
	return uint(s.Row) < uint(b.rows) && uint(s.Col) < uint(b.cols)
}

// HasQuadrants reports whether the board is a square of side 2^k, which divide
// and conquer can cut into quadrants again and again.
func (b Board) HasQuadrants() bool {
	return b.rows > 0 && b.rows == b.cols && b.rows&(b.rows-1) == 0
}

func (b Board) whole() Region { return Region{Rows: b.rows, Cols: b.cols} }

func (b Board) size() words.Size { return words.Size{Rows: b.rows, Cols: b.cols} }

func (b Board) usable() error {
	if b.rows == 0 {
		return newError(BadInput, words.ZeroBoard)
	}
	return nil
}
