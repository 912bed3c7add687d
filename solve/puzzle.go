package solve

import (
	"cmp"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// A Color is the side that a queen belongs to.
type Color uint8

// N queens are all Plain; 2n queens are White and Black.
const (
	Plain Color = iota
	White
	Black
)

// A Queen is a piece on a square.
type Queen struct {
	Square Square
	Color  Color
}

// Attacks reports whether q and other have one colour and stand on different
// squares of one row, column or diagonal. Nothing in between stops an attack.
func (q Queen) Attacks(other Queen) bool {
	down, right := other.Square.Row-q.Square.Row, other.Square.Col-q.Square.Col
	return q.Color == other.Color && q.Square != other.Square &&
		(down == 0 || right == 0 || down == right || down == -right)
}

// compareQueens orders queens by row, then colour, then column: the order of play.
func compareQueens(a, b Queen) int {
	return cmp.Or(cmp.Compare(a.Square.Row, b.Square.Row), cmp.Compare(a.Color, b.Color),
		cmp.Compare(a.Square.Col, b.Square.Col))
}

// PuzzleOptions add rules to a Puzzle. Nil means plain N queens.
type PuzzleOptions struct {
	// Double asks for N white and N black queens. Queens of one colour must not
	// attack each other; the colours only may not share a square.
	Double bool
	// Blocked squares take no queen. They do not stop attacks.
	Blocked []Square
	// Placed queens are part of every solution. If they conflict, the puzzle has no solution.
	Placed []Queen
	// Turns sets the order of the search for 2n queens, and so that of the solutions.
	Turns Turns
}

// A Puzzle is a queens problem on a board of N×N. The zero Puzzle has no squares.
type Puzzle struct {
	n       int
	double  bool
	turns   Turns
	blocked []bool  // row by row; nil where none is
	placed  []Queen // in the order of play
}

// NewPuzzle returns the problem of side n.
func NewPuzzle(n int, o *PuzzleOptions) (*Puzzle, error) {
	if n < 1 {
		return nil, newError(BadInput, words.PuzzleWithoutSquares(n))
	}
	if n > MaxQueens {
		return nil, overLimit(MaxQueens, words.TooManyQueens(n, MaxQueens))
	}
	if o == nil {
		o = &PuzzleOptions{}
	}
	if o.Turns > ColorByColor {
		return nil, newError(BadInput,
			words.NotOneOf("PuzzleOptions.Turns", words.Quoted(o.Turns.String()), words.Names("row", "color")))
	}
	p := &Puzzle{n: n, double: o.Double}
	if p.double {
		p.turns = o.Turns
	}
	if len(o.Blocked) > 0 {
		p.blocked = make([]bool, n*n)
	}
	for _, s := range o.Blocked {
		if !p.contains(s) {
			return nil, offBoard(words.TheBlockedSquare(words.Square(s)), n, n)
		}
		p.blocked[s.Row*n+s.Col] = true
	}
	if err := p.checkQueens(o.Placed); err != nil {
		return nil, err
	}
	p.placed = slices.Compact(slices.SortedFunc(slices.Values(o.Placed), compareQueens))
	return p, nil
}

// checkQueens refuses queens that cannot even be put on the board.
func (p *Puzzle) checkQueens(queens []Queen) error {
	for _, q := range queens {
		switch {
		case !p.contains(q.Square):
			return offBoard(words.TheQueenAt(words.Square(q.Square)), p.n, p.n)
		case p.double && q.Color != White && q.Color != Black:
			return newError(BadInput, words.QueenNeedsColor(words.Square(q.Square)))
		case !p.double && q.Color != Plain:
			return newError(BadInput, words.QueenHasColor(words.Square(q.Square)).For("PuzzleOptions.Double"))
		}
	}
	return nil
}

// usable refuses a Puzzle that NewPuzzle did not make.
func (p *Puzzle) usable() error {
	if p.N() == 0 {
		return newError(BadInput, words.ZeroPuzzle)
	}
	return nil
}

func (p *Puzzle) contains(s Square) bool {
	return uint(s.Row) < uint(p.N()) && uint(s.Col) < uint(p.N())
}

// N returns the board's side.
func (p *Puzzle) N() int {
	if p == nil {
		return 0
	}
	return p.n
}

// Double asks for 2n queens: N white and N black. Queens of one colour must not attack each other. Queens of
// different colours may, but cannot share a square.
func (p *Puzzle) Double() bool { return p != nil && p.double }

// Colors returns the colours of the queens in each row: Plain alone, or White and then Black.
func (p *Puzzle) Colors() []Color {
	if p.Double() {
		return []Color{White, Black}
	}
	return []Color{Plain}
}

// IsBlocked reports whether s is a blocked square.
func (p *Puzzle) IsBlocked(s Square) bool {
	return p.contains(s) && p.blocked != nil && p.blocked[s.Row*p.n+s.Col]
}

// Blocked returns the blocked squares in reading order.
func (p *Puzzle) Blocked() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if p == nil {
			return
		}
		for i, blocked := range p.blocked {
			if blocked && !yield(Square{i / p.n, i % p.n}) {
				return
			}
		}
	}
}

// Start returns the position before the first move, which has only the placed queens. Any conflicts among them
// are its faults.
func (p *Puzzle) Start() *Placement {
	if p == nil {
		return nil
	}
	start := &Placement{puzzle: p, queens: p.placed}
	start.faults = start.conflicts()
	return start
}
