package style

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Naming says how rows, columns and squares are named, both on a board's edges and in sentences.
type Naming struct {
	Base  solve.Base
	Chess bool
}

// Square names a square of a board with the given number of rows.
func (n Naming) Square(s solve.Square, rows int) string {
	if n.Chess {
		return n.Column(s.Col) + n.Row(s.Row, rows)
	}
	// The space does not break, so a square stays on one line.
	return fmt.Sprintf("(%d,\u00a0%d)", n.Base.Number(s.Row), n.Base.Number(s.Col))
}

// RowNumber returns the number of a row of a board with the given number of rows.
func (n Naming) RowNumber(row, rows int) int {
	if n.Chess {
		return rows - row
	}
	return n.Base.Number(row)
}

// Row names a row of a board with the given number of rows.
func (n Naming) Row(row, rows int) string { return strconv.Itoa(n.RowNumber(row, rows)) }

// Column names a column.
func (n Naming) Column(col int) string {
	if !n.Chess {
		return strconv.Itoa(n.Base.Number(col))
	}
	return Letters(col)
}

// Letters returns the letters for an index from 0: a, b, …, z, aa, ab, and so on.
func Letters(index int) (letters string) {
	for ; index >= 0; index = index/26 - 1 {
		letters = string(rune('a'+index%26)) + letters
	}
	return letters
}

// A Slope is a kind of diagonal.
type Slope uint8

// A diagonal rises or falls from left to right.
const (
	NoSlope Slope = iota
	Rising
	Falling
)

// adds reports whether it is row + col, not row − col, that stays the same along
// the slope. Chess ranks count upwards, which swaps the two.
func (n Naming) adds(slope Slope) bool { return (slope == Rising) != n.Chess }

// Formula returns the formula, such as row + col, that gives the number of a diagonal with that slope.
func (n Naming) Formula(slope Slope) words.Message {
	if n.adds(slope) {
		return words.RowPlusCol
	}
	return words.RowMinusCol
}

// Diagonal returns the number of the diagonal through a square, computed from the coordinates as they are shown.
func (n Naming) Diagonal(slope Slope, s solve.Square, rows int) string {
	row, col := n.RowNumber(s.Row, rows), n.Base.Number(s.Col)
	if n.Chess {
		col = s.Col + 1
	}
	if !n.adds(slope) {
		col = -col
	}
	return strings.Replace(strconv.Itoa(row+col), "-", "−", 1)
}
