package diagram

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// FirstDifferentTile returns the squares of the first tile of the right tiling that the answer lacks. If the answer has
// them all, it returns the squares of the first tile that has a different id there.
func FirstDifferentTile(answer, right *solve.Tiling) (squares []solve.Square) {
	for id := solve.TileID(1); int(id) <= right.Len(); id++ {
		if !HasTile(answer, right, id) {
			return squaresOf(right, id)
		}
		if squares == nil && answer.At(right.Tromino(id).Corner) != id {
			squares = squaresOf(right, id)
		}
	}
	return squares
}

// HasTile reports whether t has a tile on the same squares as one of another tiling's, whatever its id.
func HasTile(t, other *solve.Tiling, id solve.TileID) bool {
	shape, topLeft := other.Polyomino(id)
	ownShape, ownTopLeft := t.Polyomino(t.At(other.Tromino(id).Corner))
	return ownShape == shape && ownTopLeft == topLeft
}

// FirstDifferentRow returns the squares of the first row in which an answer differs from a right one, or nil.
func FirstDifferentRow(answer, right *solve.Placement) (squares []solve.Square) {
	n := max(answer.Puzzle().N(), right.Puzzle().N())
	mine, theirs := answer.Queens(), right.Queens()
	if slices.Equal(mine, theirs) {
		return nil
	}
	for len(mine) > 0 && len(theirs) > 0 && mine[0] == theirs[0] {
		mine, theirs = mine[1:], theirs[1:]
	}
	row := n
	for _, rest := range [][]solve.Queen{mine, theirs} {
		if len(rest) > 0 {
			row = min(row, rest[0].Square.Row)
		}
	}
	for col := range n {
		squares = append(squares, solve.Square{Row: row, Col: col})
	}
	return squares
}
