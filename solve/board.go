package solve

import (
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
)

// A Board is a tiling problem: a region of squares, its holes, and the pieces that must cover the rest.
// The textbook's board is a rectangle with one hole, the "special square", and its pieces are L-trominoes.
// Boards can be compared with ==. The zero Board has no squares.
type Board struct {
	rows, cols int
	hole       Square // the first one in reading order
	hasHole    bool
	// mask has a byte for each square, row by row. It is "" for a whole rectangle with one hole at most.
	mask string

	// pieces has each piece's number of bytes and then its squares. It is "" for L-trominoes that may be repeated.
	pieces string
	once   bool
}

// The bytes of a mask.
const (
	freeSquare    = '.'
	holeSquare    = 'o'
	outsideSquare = '#'
)

// NewBoard returns a rectangle with the given holes, to be covered with L-trominoes.
// The board need not be one that can be tiled.
func NewBoard(rows, cols int, hole ...Square) (Board, error) {
	b := Board{rows: rows, cols: cols}
	switch {
	case rows < 1 || cols < 1:
		return Board{}, newError(BadInput, words.BoardWithoutSquares(b.size()))
	case rows > MaxSide || cols > MaxSide:
		return Board{}, overLimit(MaxSide, words.BoardTooLarge(b.size(), MaxSide))
	}
	return b.withHoles(hole)
}

// BoardFromMask is [NewBoard] for a region of any shape: the squares that are true in the mask.
// Rows may differ in length, and the squares past the end of a short row are outside the region.
func BoardFromMask(mask [][]bool, holes ...Square) (Board, error) {
	cols := 0
	for _, row := range mask {
		cols = max(cols, len(row))
	}
	b, err := NewBoard(len(mask), cols)
	if err != nil {
		return Board{}, err
	}
	squares := []byte(strings.Repeat(string(outsideSquare), b.rows*b.cols))
	for row, line := range mask {
		for col, inside := range line {
			if inside {
				squares[row*cols+col] = freeSquare
			}
		}
	}
	if !slices.Contains(squares, freeSquare) {
		return Board{}, newError(BadInput, words.RegionWithoutSquares)
	}
	return b.withMask(squares).withHoles(holes)
}

// withMask returns the board with the region and the holes of a mask.
func (b Board) withMask(squares []byte) Board {
	b.mask = string(squares)
	first := strings.IndexByte(b.mask, holeSquare)
	b.hole, b.hasHole = Square{max(first, 0) / b.cols, max(first, 0) % b.cols}, first >= 0
	if strings.Count(b.mask, string(holeSquare)) <= 1 && !strings.ContainsRune(b.mask, outsideSquare) {
		b.mask = ""
	}
	return b
}

// maskBytes returns a mask that the caller may change, even if the board needs none.
func (b Board) maskBytes() []byte {
	if b.mask != "" {
		return []byte(b.mask)
	}
	squares := slices.Repeat([]byte{freeSquare}, b.rows*b.cols)
	if b.hasHole {
		squares[b.hole.Row*b.cols+b.hole.Col] = holeSquare
	}
	return squares
}

// withHoles adds holes to a board that has none.
func (b Board) withHoles(holes []Square) (Board, error) {
	for _, s := range holes {
		if !b.whole().Contains(s) {
			return Board{}, offBoard(words.TheHole(words.Square(s)), b.rows, b.cols)
		} else if !b.Contains(s) {
			return Board{}, newError(BadInput, words.HoleOutsideRegion(words.Square(s)))
		}
	}
	switch {
	case len(holes) == 0:
		return b, nil
	case len(holes) == 1 && b.mask == "":
		b.hole, b.hasHole = holes[0], true
		return b, nil
	}
	squares := b.maskBytes()
	for _, s := range holes {
		squares[s.Row*b.cols+s.Col] = holeSquare
	}
	return b.withMask(squares), nil
}

// WithPieces returns the same region, to be covered with other pieces. They may be turned and flipped.
// If once is set, each piece in the list must be used exactly once, so a piece that is listed twice is used twice.
// Otherwise each may be used any number of times.
func (b Board) WithPieces(pieces []Polyomino, once bool) (Board, error) {
	if err := b.usable(); err != nil {
		return Board{}, err
	}
	if len(pieces) == 0 || slices.Contains(pieces, Polyomino{}) {
		return Board{}, newError(BadInput, words.NotMade("Polyomino", "NewPolyomino"))
	}
	return b.withPieces(pieces, once), nil
}

// withPieces keeps each piece in its first orientation, and the list sorted, so that equal problems are equal boards.
func (b Board) withPieces(pieces []Polyomino, once bool) Board {
	sorted := make([]Polyomino, len(pieces))
	for i, p := range pieces {
		sorted[i] = p.Orientations()[0]
	}
	if slices.SortFunc(sorted, comparePolyominoes); !once {
		sorted = slices.Compact(sorted)
	}
	var packed []byte
	for _, p := range sorted {
		packed = append(binary.BigEndian.AppendUint32(packed, uint32(len(p.squares))), p.squares...)
	}
	if b.pieces, b.once = string(packed), once; !once && slices.Equal(sorted, []Polyomino{lTromino}) {
		b.pieces = ""
	}
	return b
}

// Pieces returns the pieces that cover the board, from small to large, and whether each is used exactly once.
func (b Board) Pieces() (pieces []Polyomino, once bool) {
	if b.pieces == "" {
		return []Polyomino{lTromino}, false
	}
	for rest := b.pieces; rest != ""; {
		end := 4 + int(binary.BigEndian.Uint32([]byte(rest[:4])))
		pieces, rest = append(pieces, Polyomino{rest[4:end]}), rest[end:]
	}
	return pieces, b.once
}

// IsTextbook reports whether the board is a whole rectangle with one hole at most, to be covered with any
// number of L-trominoes.
func (b Board) IsTextbook() bool { return b.mask == "" && b.pieces == "" }

// IsRectangle reports whether the region is all of the board's rows and columns.
func (b Board) IsRectangle() bool { return strings.IndexByte(b.mask, outsideSquare) < 0 }

// Rows returns the board's height in squares.
func (b Board) Rows() int { return b.rows }

// Cols returns the board's width in squares.
func (b Board) Cols() int { return b.cols }

// Hole returns the hole, and whether the board has one. Of several, it returns the first in reading order.
func (b Board) Hole() (Square, bool) { return b.hole, b.hasHole }

// Holes yields all the holes, in reading order.
func (b Board) Holes() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if b.mask == "" && b.hasHole {
			yield(b.hole)
		}
		for i := range len(b.mask) {
			if b.mask[i] == holeSquare && !yield(Square{i / b.cols, i % b.cols}) {
				return
			}
		}
	}
}

// Area returns the number of squares that must be covered. Holes do not count.
func (b Board) Area() int {
	switch {
	case b.mask != "":
		return strings.Count(b.mask, string(freeSquare))
	case b.hasHole:
		return b.rows*b.cols - 1
	}
	return b.rows * b.cols
}

// Contains reports whether s is in the board's region. A hole is.
func (b Board) Contains(s Square) bool {
	return uint(s.Row) < uint(b.rows) && uint(s.Col) < uint(b.cols) &&
		(b.mask == "" || b.mask[s.Row*b.cols+s.Col] != outsideSquare)
}

// HasQuadrants reports whether the board is the textbook's, and a square of side 2^k, which divide
// and conquer can cut into quadrants again and again.
func (b Board) HasQuadrants() bool {
	return b.IsTextbook() && b.rows > 0 && b.rows == b.cols && b.rows&(b.rows-1) == 0
}

func (b Board) whole() Region { return Region{Rows: b.rows, Cols: b.cols} }

func (b Board) size() words.Size { return words.Size{Rows: b.rows, Cols: b.cols} }

func (b Board) usable() error {
	if b.rows == 0 {
		return newError(BadInput, words.ZeroBoard)
	}
	return nil
}
