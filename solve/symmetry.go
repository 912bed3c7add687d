package solve

import "slices"

// A symmetry is one of the square's eight turns and mirrors: bit 0 flips the
// columns, bit 1 the rows, and bit 2 then swaps rows with columns.
type symmetry uint8

func (m symmetry) apply(s Square, n int) Square {
	if m&1 != 0 {
		s.Col = n - 1 - s.Col
	}
	if m&2 != 0 {
		s.Row = n - 1 - s.Row
	}
	if m&4 != 0 {
		s.Row, s.Col = s.Col, s.Row
	}
	return s
}

func (m symmetry) image(queens []Queen, n int) []Queen {
	moved := make([]Queen, len(queens))
	for i, q := range queens {
		moved[i] = Queen{m.apply(q.Square, n), q.Color}
	}
	slices.SortFunc(moved, compareQueens)
	return moved
}

// symmetries returns those that keep the blocked squares and the placed queens.
func (p *Puzzle) symmetries() []symmetry {
	var group []symmetry
	for m := range symmetry(8) {
		keeps := slices.Equal(m.image(p.placed, p.n), p.placed)
		for s := range p.Blocked() {
			if keeps = keeps && p.IsBlocked(m.apply(s, p.n)); !keeps {
				break
			}
		}
		if keeps {
			group = append(group, m)
		}
	}
	return group
}

// firstOfClass reports whether backtracking meets this solution before its images.
func (p *Placement) firstOfClass(group []symmetry) bool {
	return !slices.ContainsFunc(group, func(m symmetry) bool {
		return slices.CompareFunc(m.image(p.queens, p.puzzle.n), p.queens, compareQueens) < 0
	})
}
