package search

import (
	"context"
	"slices"
)

// A Direction is a family of lines.
type Direction uint8

// The directions. Each line of each takes one queen of a colour at most.
const (
	Rows Direction = iota
	Columns
	Falling
	Rising
)

// A Shortage is some rows, or columns, whose free squares lie on fewer lines of another
// direction than there are of them. Backtracking needs exponential time to see that.
type Shortage struct {
	Of    Direction // Rows or Columns
	Lines []int     // in order; they have one line too few
	On    Direction
}

// pairings are the directions whose every line needs a queen, each with one that crosses it.
var pairings = [...]struct {
	of, on Direction
	slope  int
}{{Rows, Columns, 0}, {Rows, Falling, -1}, {Rows, Rising, 1}, {Columns, Falling, -1}, {Columns, Rising, 1}}

// Narrow matches rows and columns to the lines that cross them. It returns a shortage if a
// matching fails. Otherwise it strikes out of Free the squares that no matching can use, and
// reports whether there were any: another call may then find more. It gives up if ctx ends.
func (p Problem) Narrow(ctx context.Context, color int) (_ *Shortage, struck bool) {
	free := p.Free[color]
	if !slices.Contains(free, false) {
		return nil, false
	}
	byColumn := transposed(free, p.N)
	var matchings []*matching
	for _, pairing := range pairings {
		m := &matching{n: p.N, free: free, slope: pairing.slope, holder: vacancies(3 * p.N), seen: make([]bool, 3*p.N)}
		if pairing.of == Columns {
			m.free = byColumn
		}
		for row := range p.N {
			if ctx.Err() != nil {
				return nil, false
			}
			clear(m.seen)
			m.reached = m.reached[:0]
			if !m.augment(row) {
				slices.Sort(m.reached)
				return &Shortage{pairing.of, m.reached, pairing.on}, false
			}
		}
		matchings = append(matchings, m)
	}
	var useless []int
	for i, m := range matchings {
		for row, col := range m.useless() {
			if pairings[i].of == Columns {
				row, col = col, row
			}
			useless = append(useless, row*p.N+col)
		}
	}
	for _, square := range useless {
		free[square] = false
	}
	return nil, len(useless) > 0
}

func transposed(squares []bool, n int) []bool {
	turned := make([]bool, len(squares))
	for row := range n {
		for col, free := range squares[row*n:][:n] {
			turned[col*n+row] = free
		}
	}
	return turned
}
