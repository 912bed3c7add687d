package solve

import (
	"github.com/boardfig/boardfig/solve/internal/search"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// freeSquares restates the puzzle for the tuned solvers, which know nothing of
// blocked squares and placed queens: only where each colour may stand. A placed
// queen is then the one free square of its row; one in conflict is not even that.
func (p *Puzzle) freeSquares() search.Problem {
	return search.Problem{N: p.n, Free: slice.Map(p.Colors(), p.freeFor)}
}

func (p *Puzzle) freeFor(color Color) []bool {
	n := p.n
	rows, columns, falling, rising := make([]int, n), make([]int, n), make([]int, 2*n), make([]int, 2*n)
	// Each placed queen counts on its four lines, and so four times on its own
	// square, where that is made up for.
	threats := make([]int8, n*n)
	for _, q := range p.placed {
		row, col := q.Square.Row, q.Square.Col
		if q.Color != color {
			threats[row*n+col]++
			continue
		}
		rows[row]++
		columns[col]++
		falling[col-row+n]++
		rising[col+row]++
		threats[row*n+col] -= 4
	}
	free := make([]bool, n*n)
	for row := range n {
		for col := range n {
			free[row*n+col] = !p.IsBlocked(Square{row, col}) &&
				int(threats[row*n+col])+rows[row]+columns[col]+falling[col-row+n]+rising[col+row] == 0
		}
	}
	return free
}

// placement returns the solution whose queens, in the order of play, stand in
// these columns.
func (p *Puzzle) placement(columns []int) *Placement {
	colors := p.Colors()
	queens := make([]Queen, 0, len(columns))
	for row := range p.n {
		for _, color := range colors {
			queens = append(queens, Queen{Square{row, columns[len(queens)]}, color})
		}
	}
	return &Placement{puzzle: p, queens: queens}
}
