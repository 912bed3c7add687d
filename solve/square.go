package solve

import "strconv"

// A Square is a place on a board, counted from 0 at the top left.
type Square struct{ Row, Col int }

// A Base is the number that people give to the first row and column. It affects
// words and labels only, never a Square.
type Base bool // not a number, so that a literal 0 or 1 cannot be mistaken for one

// The two ways to count. The zero value counts from 1, as textbooks do.
const (
	FromOne  Base = false
	FromZero Base = true
)

// Number returns what people call the row or column with this index.
func (b Base) Number(index int) int {
	if b == FromZero {
		return index
	}
	return index + 1
}

// Name returns the square as people write it, such as "3,4".
func (b Base) Name(s Square) string {
	return strconv.Itoa(b.Number(s.Row)) + "," + strconv.Itoa(b.Number(s.Col))
}

// A Region is a rectangle of squares.
type Region struct {
	TopLeft    Square
	Rows, Cols int
}

// Contains reports whether s lies in the region.
func (r Region) Contains(s Square) bool {
	return s.Row >= r.TopLeft.Row && s.Row < r.TopLeft.Row+r.Rows &&
		s.Col >= r.TopLeft.Col && s.Col < r.TopLeft.Col+r.Cols
}
