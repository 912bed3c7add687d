// Package search finds and lists the solutions of N queens and 2n queens on
// boards of any size.
//
// A solution is the column of each queen in the order of play: row by row, and
// within a row colour by colour.
package search

import "context"

// A Problem says where queens may stand. A queen that is given is the only free
// square of its row.
type Problem struct {
	N    int
	Free [][]bool // for each of one or two colours, the squares row by row
}

// A line is a row or a column for one colour: something that needs exactly one
// queen. Each colour has its N rows and then its N columns.
type line int32

// A move is a square for a queen of one colour.
type move struct{ color, row, col int }

func (p Problem) lines() int                 { return 2 * p.N * len(p.Free) }
func (p Problem) row(color, row int) line    { return line(2*p.N*color + row) }
func (p Problem) column(color, col int) line { return line(2*p.N*color + p.N + col) }

// along returns the move on the i-th square of a line.
func (p Problem) along(l line, i int) move {
	color, index := 0, int(l)
	if index >= 2*p.N {
		color, index = 1, index-2*p.N
	}
	if index < p.N {
		return move{color, index, i}
	}
	return move{color, i, index - p.N}
}

func (p Problem) free(m move) bool { return p.Free[m.color][m.row*p.N+m.col] }

// turn returns the move's place in the order of play.
func (p Problem) turn(m move) int { return m.row*len(p.Free) + m.color }

func (p Problem) moveAt(turn, col int) move { return move{turn % len(p.Free), turn / len(p.Free), col} }

// A result is what a search with a budget has learnt.
type result uint8

const (
	undecided result = iota
	solved
	impossible
)

// Any returns some solution, or nil once it has proved that there is none.
//
// Repair is quick where solutions abound but proves nothing; the exact search
// proves, but can lose its way on a large board. They take turns, with budgets
// in steps and not in time, so that the answer is the same on every run.
func (p Problem) Any(ctx context.Context) ([]int, error) {
	r := newRepair(p)
	var e *exact // made only if needed
	for budget := p.lines(); ctx.Err() == nil; budget += budget / 2 {
		// A position costs the exact search about what N squares cost the repair.
		if r.run(ctx, budget*p.N) {
			return r.columns, nil
		}
		if e == nil {
			e = newExact(p)
		}
		switch e.try(ctx, budget) {
		case solved:
			return e.witness, nil
		case impossible:
			return nil, nil
		}
	}
	return nil, ctx.Err()
}

// pollEvery is the number of steps between looks at the context.
const pollEvery = 256
