package search

import (
	"context"
	"slices"
)

// A Direction is a family of lines that cross the rows.
type Direction uint8

// The directions. Each line of each takes one queen of a colour at most.
const (
	Columns Direction = iota
	Falling
	Rising
)

// A Shortage is some rows whose free squares lie on fewer lines of one direction
// than there are rows. Backtracking needs exponential time to see that.
type Shortage struct {
	Rows      []int // in order; they have one line too few
	Direction Direction
}

// Shortage looks for one by matching rows to lines. It returns nil if the colour
// has none, or the context ends.
func (p Problem) Shortage(ctx context.Context, color int) *Shortage {
	for d, slope := range [...]int{Columns: 0, Falling: -1, Rising: 1} {
		m := matching{n: p.N, free: p.Free[color], slope: slope, holder: vacancies(3 * p.N), seen: make([]bool, 3*p.N)}
		for row := 0; row < p.N && ctx.Err() == nil; row++ {
			clear(m.seen)
			if m.reached = m.reached[:0]; !m.seat(row) {
				slices.Sort(m.reached)
				return &Shortage{m.reached, Direction(d)}
			}
		}
	}
	return nil
}

// A matching gives each row a line of its own, by augmenting paths.
type matching struct {
	n, slope int
	free     []bool
	holder   []int16 // by line: its row, or vacant
	seen     []bool  // by line, in this attempt
	reached  []int   // the rows of this attempt
}

// seat finds the row a line, and moves other rows on if it must.
func (m *matching) seat(row int) bool {
	m.reached = append(m.reached, row)
	free, first := m.free[row*m.n:][:m.n], m.n+m.slope*row
	holder, seen := m.holder[first:][:m.n], m.seen[first:][:m.n]
	for col := range free {
		if holder[col] == vacant && free[col] {
			holder[col] = int16(row)
			return true
		}
	}
	for col := range free {
		if !seen[col] && free[col] {
			if seen[col] = true; m.seat(int(holder[col])) {
				holder[col] = int16(row)
				return true
			}
		}
	}
	return false
}
