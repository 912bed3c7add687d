package search

import "slices"

// A position is a board on which each queen strikes out the moves that it rules
// out, so that every line knows how many it has left. It can be wound back.
type position struct {
	Problem
	live    []uint8 // by cell: 1 or 0
	choices []int32 // by line: its live moves
	// The rows and the columns that still need a queen, for each colour.
	openRows, openColumns [2]indexSet
	columns               []int    // by turn; meaningful where a queen stands
	struck                []strike // in order, for winding back
}

// A strike is a move that was struck out, with its two lines.
type strike struct {
	cell        int32
	row, column uint16
}

func newPosition(p Problem) *position {
	pos := &position{Problem: p, live: make([]uint8, len(p.Free)*p.N*p.N),
		choices: make([]int32, p.lines()), columns: make([]int, p.N*len(p.Free))}
	for color, free := range p.Free {
		pos.openRows[color], pos.openColumns[color] = fullSet(p.N), fullSet(p.N)
		for row := range p.N {
			for col := range p.N {
				if free[row*p.N+col] {
					pos.live[pos.cell(move{color, row, col})] = 1
					pos.choices[p.row(color, row)]++
					pos.choices[p.column(color, col)]++
				}
			}
		}
	}
	return pos
}

func (p *position) cell(m move) int { return (m.color*p.N+m.row)*p.N + m.col }

func (p *position) isLive(m move) bool { return p.live[p.cell(m)] != 0 }

// play places a queen, and returns the mark that takeBack needs. Only moves on
// open lines can be live, so the cost falls as the board fills.
func (p *position) play(m move) (mark int) {
	p.columns[p.turn(m)] = m.col
	rows, columns := &p.openRows[m.color], &p.openColumns[m.color]
	mark = len(p.struck)
	log := slices.Grow(p.struck, 4*p.N)
	log = log[:cap(log)]
	live, size, n := p.live, mark, p.N
	// Whether a move is live cannot be predicted, so each is written down and
	// the log moves on by 0 or 1.
	strikeOut := func(color, row, col int) {
		cell := (color*n+row)*n + col
		log[size] = strike{int32(cell), uint16(2*n*color + row), uint16(2*n*color + n + col)}
		size += int(live[cell])
		live[cell] = 0
	}
	for _, col := range columns.members() {
		strikeOut(m.color, m.row, int(col))
	}
	rows.remove(m.row)
	columns.remove(m.col)
	for _, r := range rows.members() {
		row := int(r)
		strikeOut(m.color, row, m.col)
		strikeOut(m.color, row, within(m.col+row-m.row, n, m.col))
		strikeOut(m.color, row, within(m.col-row+m.row, n, m.col))
	}
	if len(p.Free) == 2 {
		strikeOut(1-m.color, m.row, m.col)
	}
	p.struck = log[:size]
	for _, s := range p.struck[mark:] {
		p.choices[s.row]--
		p.choices[s.column]--
	}
	return mark
}

// within returns col if it is on a board of side n, and otherwise instead. It
// does so without a branch, which the compiler would keep before a load.
func within(col, n, instead int) int {
	off := (col | (n - 1 - col)) >> 63
	return col&^off | instead&off
}

// takeBack undoes the latest play.
func (p *position) takeBack(m move, mark int) {
	for _, s := range p.struck[mark:] {
		p.live[s.cell] = 1
		p.choices[s.row]++
		p.choices[s.column]++
	}
	p.struck = p.struck[:mark]
	p.openRows[m.color].add(m.row)
	p.openColumns[m.color].add(m.col)
}
