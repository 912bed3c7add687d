package solve

import (
	"cmp"
	"context"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/search"
)

// Turns is the order in which a search for 2n queens places the queens of the two colours.
type Turns uint8

// The orders.
const (
	RowByRow     Turns = iota // white's queen and then black's, in each row
	ColorByColor              // all of white's, and then all of black's
)

// String returns "row" or "color".
func (t Turns) String() string { return nameOf(t, "row", "color") }

// Turns returns the order in which the puzzle is searched.
func (p *Puzzle) Turns() Turns {
	if p == nil {
		return RowByRow
	}
	return p.turns
}

// allTurns returns the row and the colour of every queen, in the order of the search.
func (p *Puzzle) allTurns() (turns []Queen) {
	for row := range p.n {
		for _, color := range p.Colors() {
			turns = append(turns, Queen{Square{Row: row}, color})
		}
	}
	if p.turns == ColorByColor {
		slices.SortStableFunc(turns, func(a, b Queen) int { return cmp.Compare(a.Color, b.Color) })
	}
	return turns
}

// compareInTurn tells which of two solutions the search meets first. Each is its columns row by row.
func (p *Puzzle) compareInTurn(a, b []int) int {
	for i := 0; i < len(a) && p.turns == ColorByColor; i += 2 {
		if a[i] != b[i] {
			return a[i] - b[i]
		}
	}
	return slices.Compare(a, b)
}

// eachInTurn visits the solutions in the order of the search, until visit returns false.
func (p *Puzzle) eachInTurn(ctx context.Context, free search.Problem, visit func(columns []int) bool) error {
	if p.turns == RowByRow {
		return free.Each(ctx, visit)
	}
	var blackErr error
	both, wanted := make([]int, 2*p.n), true
	whiteErr := search.Problem{N: p.n, Free: free.Free[:1]}.Each(ctx, func(white []int) bool {
		left := slices.Clone(free.Free[1])
		for row, col := range white {
			both[2*row], left[row*p.n+col] = col, false
		}
		blackErr = search.Problem{N: p.n, Free: [][]bool{left}}.Each(ctx, func(black []int) bool {
			for row, col := range black {
				both[2*row+1] = col
			}
			wanted = visit(both)
			return wanted
		})
		return wanted && blackErr == nil
	})
	return cmp.Or(whiteErr, blackErr)
}
