package search

import (
	"context"
	"math"
	"math/rand/v2"
)

// repair is a local search of the min-conflicts kind. Its queens never attack
// each other: it takes a line without a queen, puts one where that does least
// harm, and lifts those in the way.
type repair struct {
	Problem
	dice    *rand.Rand
	squares [][]uint16 // by line: where along it the free squares are
	open    indexSet   // the lines without a queen
	columns []int      // by turn
	// The row of the queen on each line, or vacant.
	onLine          []int16
	falling, rising [2][]int16
	waited          []int32
	last            []int
	step            int
}

const vacant = -1

var Mode, Noise, Tenure = 0, 20, 3

func newRepair(p Problem) *repair {
	r := &repair{Problem: p, dice: rand.New(rand.NewPCG(1, 1)), squares: make([][]uint16, p.lines()),
		open: fullSet(p.lines()), columns: make([]int, p.N*len(p.Free)), onLine: vacancies(p.lines())}
	r.waited = make([]int32, p.lines())
	r.last = make([]int, p.lines())
	for color := range p.Free {
		r.falling[color], r.rising[color] = vacancies(2*p.N), vacancies(2*p.N)
	}
	for l := range line(p.lines()) {
		r.waited[l] = 1
		for i := range p.N {
			if p.free(p.along(l, i)) {
				r.squares[l] = append(r.squares[l], uint16(i))
			}
		}
	}
	return r
}

func vacancies(n int) []int16 {
	v := make([]int16, n)
	for i := range v {
		v[i] = vacant
	}
	return v
}

func (r *repair) solution() []int { return r.columns }

func (r *repair) run(ctx context.Context, steps int) bool {
	for step := 0; step < steps && r.open.size > 0; step++ {
		if step%pollEvery == 0 && ctx.Err() != nil {
			break
		}
		r.step++
		l := line(r.open.members()[r.dice.IntN(r.open.size)])
		var best move
		least, ties := int32(math.MaxInt32), 0
		for _, i := range r.squares[l] {
			m := r.along(l, int(i))
			var harm int32
			for k, row := range r.inTheWay(m) {
				if row != vacant {
					color := m.color
					if k == 4 {
						color = 1 - color
					}
					rl := r.row(color, int(row))
					if Mode == 0 {
						harm++
					} else {
						harm += r.waited[rl] + r.waited[r.column(color, r.columns[r.turn(move{color, int(row), 0})])]
					}
					if r.last[rl] > r.step {
						harm += 1 << 20
					}
				}
			}
			if Mode == 1 {
				harm -= r.waited[r.row(m.color, m.row)] + r.waited[r.column(m.color, m.col)]
			}
			if harm < least {
				best, least, ties = m, harm, 1
			} else if harm == least {
				if ties++; r.dice.IntN(ties) == 0 {
					best = m
				}
			}
		}
		if ties == 0 {
			continue
		}
		if Mode == 0 && least > 1 {
			if r.dice.IntN(Noise) != 0 {
				continue
			}
			best = r.along(l, int(r.squares[l][r.dice.IntN(len(r.squares[l]))]))
		}
		if Mode == 1 && least > 0 {
			r.waited[l]++
			if r.step%Noise == 0 {
				for i := range r.waited {
					r.waited[i] = (r.waited[i]*3)/4 + 1
				}
			}
			continue
		}
		if Mode == 1 && least == 0 {
			r.waited[l]++
		}
		for k, row := range r.inTheWay(best) {
			if row != vacant {
				color := best.color
				if k == 4 {
					color = 1 - color
				}
				m := move{color, int(row), r.columns[r.turn(move{color, int(row), 0})]}
				r.hold(m, vacant)
				r.open.add(int(r.row(color, m.row)))
				r.open.add(int(r.column(color, m.col)))
			}
		}
		r.hold(best, int16(best.row))
		r.columns[r.turn(best)] = best.col
		r.open.remove(int(r.row(best.color, best.row)))
		r.open.remove(int(r.column(best.color, best.col)))
		r.last[r.row(best.color, best.row)] = r.step + Tenure
	}
	return r.open.size == 0
}

func (r *repair) hold(m move, row int16) {
	r.onLine[r.row(m.color, m.row)], r.onLine[r.column(m.color, m.col)] = row, row
	r.falling[m.color][m.col-m.row+r.N], r.rising[m.color][m.col+m.row] = row, row
}

func (r *repair) inTheWay(m move) [5]int16 {
	w := [5]int16{r.onLine[r.row(m.color, m.row)], r.onLine[r.column(m.color, m.col)], r.falling[m.color][m.col-m.row+r.N], r.rising[m.color][m.col+m.row], vacant}
	if len(r.Free) == 2 && int(r.onLine[r.column(1-m.color, m.col)]) == m.row {
		w[4] = int16(m.row)
	}
	return w
}
