package solve

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// A Polyomino is a piece in one orientation: squares that are joined by their edges. Two with the same
// squares are equal. The zero Polyomino has no squares.
type Polyomino struct {
	// squares has two bytes for the row and two for the column of each square, in reading order.
	// The top row and the left column are 0.
	squares string
}

// NewPolyomino returns the piece that has the squares, wherever they lie.
func NewPolyomino(squares ...Square) (Polyomino, error) {
	squares = slices.Compact(slices.SortedFunc(slices.Values(squares), compareSquares))
	if len(squares) > MaxPiece {
		return Polyomino{}, overLimit(MaxPiece, words.PieceTooLarge(len(squares), MaxPiece))
	}
	if len(squares) == 0 || !areJoined(squares) {
		return Polyomino{}, newError(BadInput, words.PieceNotJoined)
	}
	return polyominoOf(squares), nil
}

// areJoined reports whether every square can be reached from the first. They are in reading order.
func areJoined(squares []Square) bool {
	reached := []Square{squares[0]}
	for done := 0; done < len(reached); done++ {
		for _, next := range reached[done].neighbours() {
			_, isOwn := slices.BinarySearchFunc(squares, next, compareSquares)
			if isOwn && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached) == len(squares)
}

// polyominoOf sorts the squares in place. They must be joined, and none may be there twice.
func polyominoOf(squares []Square) Polyomino {
	slices.SortFunc(squares, compareSquares)
	top, left := squares[0].Row, slices.MinFunc(squares, func(a, b Square) int { return a.Col - b.Col }).Col
	packed := make([]byte, 0, 4*len(squares))
	for _, s := range squares {
		packed = binary.BigEndian.AppendUint32(packed, uint32(s.Row-top)<<16|uint32(s.Col-left))
	}
	return Polyomino{string(packed)}
}

// Len returns the number of squares.
func (p Polyomino) Len() int { return len(p.squares) / 4 }

func (p Polyomino) square(i int) Square {
	s := p.squares[4*i:]
	return Square{int(s[0])<<8 | int(s[1]), int(s[2])<<8 | int(s[3])}
}

// Squares returns the squares in reading order. The top row and the left column are 0.
func (p Polyomino) Squares() []Square {
	squares := make([]Square, p.Len())
	for i := range squares {
		squares[i] = p.square(i)
	}
	return squares
}

// Orientations returns the different ways that the piece can lie when it is turned and flipped. The list is the
// same for all of them. It is ordered by their squares in reading order, so a lying domino comes before a standing one.
func (p Polyomino) Orientations() (all []Polyomino) {
	if p.Len() == 0 {
		return nil
	}
	for _, m := range symmetry.Where(func(symmetry.Map) bool { return true }) {
		squares := p.Squares()
		for i, s := range squares {
			squares[i].Row, squares[i].Col = m.Apply(s.Row, s.Col, 0)
		}
		all = append(all, polyominoOf(squares))
	}
	slices.SortFunc(all, comparePolyominoes)
	return slices.Compact(all)
}

// comparePolyominoes puts smaller pieces first, and then orders them by their squares.
func comparePolyominoes(a, b Polyomino) int {
	if a.Len() != b.Len() {
		return a.Len() - b.Len()
	}
	return strings.Compare(a.squares, b.squares)
}

// String returns a drawing of the piece, such as "#.#/###", with a slash after each row but the last.
func (p Polyomino) String() string {
	var size Square
	for _, s := range p.Squares() {
		size = Square{s.Row + 1, max(size.Col, s.Col+1)}
	}
	drawing := []byte(strings.Repeat(strings.Repeat(".", size.Col)+"/", size.Row))
	for _, s := range p.Squares() {
		drawing[s.Row*(size.Col+1)+s.Col] = '#'
	}
	return strings.TrimSuffix(string(drawing), "/")
}

// Name returns what [ParsePolyominoes] calls the piece in any orientation, such as "domino" or "T4".
// A piece of more than five squares has no name, and gives "".
func (p Polyomino) Name() string {
	for _, named := range namedPieces {
		if strings.Count(named.drawing, "#") == p.Len() && slices.Contains(p.Orientations(), named.polyomino()) {
			return named.name
		}
	}
	return ""
}
