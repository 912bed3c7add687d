package search

import (
	"context"
	"math/rand/v2"
	"slices"
)

// repair is a local search of the min-conflicts kind. Its queens never attack
// each other: it takes a line without a queen, puts one where at most one other
// is in the way, and lifts that one. Working on empty columns as well as empty
// rows is what lets it finish on a board with few free squares.
type repair struct {
	Problem
	random  *rand.Rand
	squares [][]uint16 // by line: where along it the free squares are
	open    indexSet   // the lines without a queen
	columns []int      // by turn; meaningful where a queen stands

	// The turn of the queen on each line and, by colour, on each diagonal.
	onLine          []int16
	falling, rising [2][]int16

	step   int
	placed []int // by turn: the step that placed the queen
}

// vacant stands for a line that nothing holds.
const vacant = -1

// tabuSteps is how many steps a queen is safe for, so that a move is not just undone.
const tabuSteps = 3

func newRepair(p Problem) *repair {
	turns := p.N * len(p.Free)
	r := &repair{Problem: p, random: rand.New(rand.NewPCG(1, 1)), squares: make([][]uint16, p.lines()),
		open: fullSet(p.lines()), columns: make([]int, turns), onLine: vacancies(p.lines()), placed: make([]int, turns)}
	for color := range p.Free {
		r.falling[color], r.rising[color] = vacancies(2*p.N), vacancies(2*p.N)
	}
	for l := range line(p.lines()) {
		for i := range p.N {
			if p.free(p.along(l, i)) {
				r.squares[l] = append(r.squares[l], uint16(i))
			}
		}
	}
	return r
}

func vacancies(n int) []int16 { return slices.Repeat([]int16{vacant}, n) }

// run looks at about so many squares, and reports whether every queen stands.
func (r *repair) run(ctx context.Context, budget int) bool {
	for budget > 0 && r.open.size > 0 {
		r.step++
		if r.step%pollEvery == 0 && ctx.Err() != nil {
			break
		}
		l := line(r.open.members()[r.random.IntN(r.open.size)])
		if len(r.squares[l]) == 0 {
			return false
		}
		budget -= len(r.squares[l])
		if m, ok := r.choose(l); ok {
			r.place(m)
		}
	}
	return r.open.size == 0
}

// choose returns a move on the line that lifts no queen, or else one that lifts
// a single queen which has had its rest.
func (r *repair) choose(l line) (best move, ok bool) {
	squares := r.squares[l]
	start := r.random.IntN(len(squares))
	// A blind move breaks a deadlock, but takes about a step a line to fix.
	if r.random.IntN(4*r.lines()) == 0 {
		return r.along(l, int(squares[start])), true
	}
	ties := 0
	for i := range squares {
		m := r.along(l, int(squares[(start+i)%len(squares)]))
		lifts, lifted := 0, int16(vacant)
		for _, turn := range r.inTheWay(m) {
			if turn != vacant {
				lifts, lifted = lifts+1, turn
			}
		}
		if lifts == 0 {
			return m, true
		}
		if lifts == 1 && r.step-r.placed[lifted] > tabuSteps {
			ties++
			if r.random.IntN(ties) == 0 {
				best = m
			}
		}
	}
	return best, ties > 0
}

// inTheWay returns the turns of the queens that rule out a move, among vacancies.
// No queen is there twice, for two lines through a square share no other.
func (r *repair) inTheWay(m move) [5]int16 {
	onSquare := int16(vacant)
	if len(r.Free) == 2 {
		if other := r.onLine[r.row(1-m.color, m.row)]; other == r.onLine[r.column(1-m.color, m.col)] {
			onSquare = other
		}
	}
	return [...]int16{r.onLine[r.row(m.color, m.row)], r.onLine[r.column(m.color, m.col)],
		r.falling[m.color][m.col-m.row+r.N], r.rising[m.color][m.col+m.row], onSquare}
}

func (r *repair) place(m move) {
	for _, turn := range r.inTheWay(m) {
		if turn == vacant {
			continue
		}
		lifted := r.moveAt(int(turn), r.columns[turn])
		r.mark(lifted, vacant)
		r.open.add(int(r.row(lifted.color, lifted.row)))
		r.open.add(int(r.column(lifted.color, lifted.col)))
	}
	turn := r.turn(m)
	r.mark(m, int16(turn))
	r.open.remove(int(r.row(m.color, m.row)))
	r.open.remove(int(r.column(m.color, m.col)))
	r.columns[turn], r.placed[turn] = m.col, r.step
}

func (r *repair) mark(m move, turn int16) {
	r.onLine[r.row(m.color, m.row)], r.onLine[r.column(m.color, m.col)] = turn, turn
	r.falling[m.color][m.col-m.row+r.N], r.rising[m.color][m.col+m.row] = turn, turn
}
