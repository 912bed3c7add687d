package solve

import (
	"slices"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// symmetries returns the turns and mirrors that keep the blocked squares and the
// placed queens.
func (p *Puzzle) symmetries() symmetry.Group {
	return symmetry.Where(func(m symmetry.Map) bool {
		for s := range p.Blocked() {
			if !p.IsBlocked(p.image(m, s)) {
				return false
			}
		}
		return slice.All(p.placed, func(q Queen) bool {
			_, ok := slices.BinarySearchFunc(p.placed, Queen{p.image(m, q.Square), q.Color}, compareQueens)
			return ok
		})
	})
}

func (p *Puzzle) image(m symmetry.Map, s Square) Square {
	s.Row, s.Col = m.Apply(s.Row, s.Col, p.n)
	return s
}

// firstOfClass returns the test of whether backtracking meets a solution before
// its images. A solution is its queens' columns in the order of play.
func (p *Puzzle) firstOfClass() func(columns []int) bool {
	group, colors := p.symmetries(), len(p.Colors())
	image := make([]int, p.n*colors)
	return func(columns []int) bool {
		for _, m := range group[1:] {
			for row := range p.n {
				for color := range colors {
					r, c := m.Apply(row, columns[row*colors+color], p.n)
					image[r*colors+color] = c
				}
			}
			if p.compareInTurn(image, columns) < 0 {
				return false
			}
		}
		return true
	}
}
