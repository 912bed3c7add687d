package search

// A position is a board on which each queen strikes out the moves that it rules
// out, so that every line knows how many it has left. It can be wound back.
type position struct {
	Problem
	live    []bool  // by cell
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
	pos := &position{Problem: p, choices: make([]int32, p.lines()), columns: make([]int, p.N*len(p.Free))}
	for color, free := range p.Free {
		pos.live = append(pos.live, free...)
		pos.openRows[color], pos.openColumns[color] = fullSet(p.N), fullSet(p.N)
		for row := range p.N {
			for col := range p.N {
				if free[row*p.N+col] {
					pos.choices[p.row(color, row)]++
					pos.choices[p.column(color, col)]++
				}
			}
		}
	}
	return pos
}

func (p *position) cell(m move) int { return (m.color*p.N+m.row)*p.N + m.col }

func (p *position) isLive(m move) bool { return p.live[p.cell(m)] }

// play places a queen, and returns the mark that takeBack needs. Only moves on
// open lines can be live, so the cost falls as the board fills.
func (p *position) play(m move) (mark int) {
	mark = len(p.struck)
	p.columns[p.turn(m)] = m.col
	rows, columns := &p.openRows[m.color], &p.openColumns[m.color]
	for _, col := range columns.members() {
		p.strikeOut(move{m.color, m.row, int(col)})
	}
	rows.remove(m.row)
	columns.remove(m.col)
	for _, r := range rows.members() {
		row := int(r)
		p.strikeOut(move{m.color, row, m.col})
		if col := m.col + row - m.row; uint(col) < uint(p.N) {
			p.strikeOut(move{m.color, row, col})
		}
		if col := m.col - row + m.row; uint(col) < uint(p.N) {
			p.strikeOut(move{m.color, row, col})
		}
	}
	if len(p.Free) == 2 {
		p.strikeOut(move{1 - m.color, m.row, m.col})
	}
	for _, s := range p.struck[mark:] {
		p.choices[s.row]--
		p.choices[s.column]--
	}
	return mark
}

func (p *position) strikeOut(m move) {
	if cell := p.cell(m); p.live[cell] {
		p.live[cell] = false
		p.struck = append(p.struck, strike{int32(cell), uint16(p.row(m.color, m.row)), uint16(p.column(m.color, m.col))})
	}
}

// takeBack undoes the latest play.
func (p *position) takeBack(m move, mark int) {
	for _, s := range p.struck[mark:] {
		p.live[s.cell] = true
		p.choices[s.row]++
		p.choices[s.column]++
	}
	p.struck = p.struck[:mark]
	p.openRows[m.color].add(m.row)
	p.openColumns[m.color].add(m.col)
}
