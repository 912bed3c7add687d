package search

import "iter"

// A matching gives each row a line of its own, by augmenting paths.
type matching struct {
	n, slope int
	free     []bool
	holder   []int16 // by line: its row, or vacant
	seen     []bool  // by line, in this attempt
	reached  []int   // the rows of this attempt
}

// across returns a row's squares, and who holds the line through each.
func (m *matching) across(row int) (free []bool, holder []int16) {
	return m.free[row*m.n:][:m.n], m.holder[m.n+m.slope*row:][:m.n]
}

// augment finds the row a line, and moves other rows on if it must.
func (m *matching) augment(row int) bool {
	m.reached = append(m.reached, row)
	free, holder := m.across(row)
	seen := m.seen[m.n+m.slope*row:][:m.n]
	for col := range free {
		if holder[col] == vacant && free[col] {
			holder[col] = int16(row)
			return true
		}
	}
	for col := range free {
		if !seen[col] && free[col] {
			seen[col] = true
			if m.augment(int(holder[col])) {
				holder[col] = int16(row)
				return true
			}
		}
	}
	return false
}

// useless yields the free squares that no full matching has, given one. A row can take another's
// line only if that starts a chain of moves which ends on its own line or a vacant one (Régin).
func (m *matching) useless() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		c := components{matching: m, order: make([]int, m.n+1), component: make([]int, m.n+1)}
		c.visit(m.n)
		for row := range m.n {
			free, holder := m.across(row)
			for col := range free {
				if free[col] && holder[col] != vacant && c.component[holder[col]] != c.component[row] &&
					!yield(row, col) {
					return
				}
			}
		}
	}
}

// components finds the strongly connected components of rows that can displace each other, by Tarjan's
// method. Row n stands
// for the vacant lines, and leads to every row, since a move to one frees any line.
type components struct {
	*matching
	order     []int // in which the rows were met, from 1
	component []int // the order of its first row; 0 while it is open
	open      []int
	visited   int
}

// visit returns the earliest open row that this one leads to.
func (c *components) visit(row int) int {
	c.visited++
	c.order[row], c.open = c.visited, append(c.open, row)
	earliest, depth := c.visited, len(c.open)-1
	follow := func(next int) {
		if c.order[next] == 0 {
			earliest = min(earliest, c.visit(next))
		} else if c.component[next] == 0 {
			earliest = min(earliest, c.order[next])
		}
	}
	if row == c.n {
		for next := range c.n {
			follow(next)
		}
	} else {
		free, holder := c.across(row)
		for col := range free {
			if free[col] && holder[col] == vacant {
				follow(c.n)
			} else if free[col] {
				follow(int(holder[col]))
			}
		}
	}
	if earliest == c.order[row] {
		for _, member := range c.open[depth:] {
			c.component[member] = earliest
		}
		c.open = c.open[:depth]
	}
	return earliest
}
