package solve

import (
	"iter"
	"math/bits"
	"slices"
)

// A position is the backtracker's board: the queens that stand, and the lines
// that they hold.
type position struct {
	puzzle *Puzzle
	top    *stack
	// By colour. A falling diagonal is col-row+n-1, a rising one col+row.
	columns, falling, rising [Black + 1]bitset
	taken                    []bitset // by row: the squares that are blocked or hold a queen
}

// A stack is an immutable linked list of queens, the latest first. A step can therefore keep the whole
// position by keeping one pointer.
type stack struct {
	queen Queen
	below *stack
}

func newPosition(p *Puzzle) *position {
	pos := &position{puzzle: p, taken: make([]bitset, p.n)}
	for _, c := range p.Colors() {
		pos.columns[c], pos.falling[c], pos.rising[c] = newBitset(p.n), newBitset(2*p.n), newBitset(2*p.n)
	}
	for row := range pos.taken {
		pos.taken[row] = newBitset(p.n)
	}
	for s := range p.Blocked() {
		pos.taken[s.Row].flip(s.Col)
	}
	for _, q := range p.placed {
		pos.place(q)
	}
	return pos
}

func (p *position) place(q Queen) {
	p.top = &stack{q, p.top}
	p.flip(q)
}

func (p *position) takeBack() {
	p.flip(p.top.queen)
	p.top = p.top.below
}

func (p *position) flip(q Queen) {
	row, col := q.Square.Row, q.Square.Col
	p.columns[q.Color].flip(col)
	p.falling[q.Color].flip(col - row + p.puzzle.n - 1)
	p.rising[q.Color].flip(col + row)
	p.taken[row].flip(col)
}

// unsafeSquares has a bit for each of the 64 squares from q's rightwards where a queen
// of its colour cannot stand.
func (p *position) unsafeSquares(q Queen) uint64 {
	row, col := q.Square.Row, q.Square.Col
	return p.columns[q.Color].from(col) | p.falling[q.Color].from(col-row+p.puzzle.n-1) |
		p.rising[q.Color].from(col+row) | p.taken[row].from(col)
}

func (p *position) safe(q Queen) bool { return p.unsafeSquares(q)&1 == 0 }

// candidates returns q on each square of its row that is not blocked. Unless
// unsafe ones are wanted it leaps over them, so a move costs little on a wide board.
func (p *position) candidates(q Queen, unsafe bool) iter.Seq[Queen] {
	return func(yield func(Queen) bool) {
		for q.Square.Col < p.puzzle.n {
			if leap := bits.TrailingZeros64(^p.unsafeSquares(q)); leap > 0 && !unsafe {
				q.Square.Col += leap
				continue
			}
			if !p.puzzle.IsBlocked(q.Square) && !yield(q) {
				return
			}
			q.Square.Col++
		}
	}
}

func (p *position) hasQueen(row int, color Color) bool {
	for s := p.top; s != nil; s = s.below {
		if s.queen.Square.Row == row && s.queen.Color == color {
			return true
		}
	}
	return false
}

// obstacle returns the queen on q's square or, if there is none, the earliest
// that attacks it.
func (s *stack) obstacle(q Queen) (found Queen) {
	for ; s != nil; s = s.below {
		if s.queen.Square == q.Square {
			return s.queen
		}
		if s.queen.Attacks(q) {
			found = s.queen
		}
	}
	return found
}

func (s *stack) placement(p *Puzzle) *Placement {
	var queens []Queen
	for ; s != nil; s = s.below {
		queens = append(queens, s.queen)
	}
	slices.SortFunc(queens, compareQueens)
	return &Placement{puzzle: p, queens: queens}
}

type bitset []uint64

// newBitset keeps a spare word, for from to read past the last bit.
func newBitset(size int) bitset { return make(bitset, size/64+2) }

func (b bitset) flip(i int) { b[i>>6] ^= 1 << (i & 63) }

// from returns the 64 bits that start at i.
func (b bitset) from(i int) uint64 {
	return b[i>>6]>>(i&63) | b[i>>6+1]<<1<<(63-i&63)
}
