package hint_test

import (
	"fmt"
	"slices"
	"strings"
)

// These are students' programs. They share nothing with the model that the hints replay.

type point struct{ row, col int }

// A job is what a program is run on, and its habits.
type job struct {
	side        int
	hole        point
	first, fill int
}

type grid [][]int

// A coverer is a program, with the cause that a hint should name if the table has its mistake.
type coverer struct {
	name, cause string
	run         func(job) grid
}

// A student has the textbook's program in parts, any of which can be written another way.
type student struct {
	board  grid
	next   int
	done   func(size int) bool
	number func() int
	inside func(q, top, left, half int, special point) bool
	branch func(q, top, left, half, tile int, special point)
	cover  func(top, left, size int, special point)
}

func within(q int, special point, row, col int) bool {
	return (special.row >= row) == (q >= 2) && (special.col >= col) == (q%2 == 1)
}

func inner(q, top, left, half int) point { return point{top + half - 1 + q/2, left + half - 1 + q%2} }

func (s *student) put(p point, tile int) {
	if n := len(s.board); p.row >= 0 && p.row < n && p.col >= 0 && p.col < n {
		s.board[p.row][p.col] = tile
	}
}

func (s *student) enter(q, top, left, half int, special point) {
	s.cover(top+q/2*half, left+q%2*half, half, special)
}

func (s *student) inOrder(order ...int) {
	s.cover = func(top, left, size int, special point) {
		if !s.done(size) {
			tile := s.number()
			for _, q := range order {
				s.branch(q, top, left, size/2, tile, special)
			}
		}
	}
}

// writing returns the textbook's program after a change.
func writing(change func(*student)) func(job) grid {
	return func(j job) grid {
		s := &student{next: j.first}
		for range j.side {
			s.board = append(s.board, slices.Repeat([]int{j.fill}, j.side))
		}
		s.done = func(size int) bool { return size == 1 }
		s.number = func() int { s.next++; return s.next - 1 }
		s.inside = func(q, top, left, half int, special point) bool { return within(q, special, top+half, left+half) }
		s.branch = func(q, top, left, half, tile int, special point) {
			if !s.inside(q, top, left, half, special) {
				special = inner(q, top, left, half)
				s.put(special, tile)
			}
			s.enter(q, top, left, half, special)
		}
		s.inOrder(0, 1, 2, 3)
		change(s)
		s.cover(0, 0, j.side, j.hole)
		return s.board
	}
}

var right = writing(func(*student) {})

func locating(test func(q, row, col, half int, special point) bool) func(job) grid {
	return writing(func(s *student) {
		s.inside = func(q, top, left, half int, special point) bool {
			return test(q, top+half, left+half, half, special)
		}
	})
}

// A step is what one branch does: it writes a square if the special one is elsewhere, and makes a call.
type step struct {
	holds, writes, calls bool
	square, given, old   point
	tile, half           int
}

// branching changes the branch of one quadrant, or of all if that is -1.
func branching(quadrant int, change func(*student, *step)) func(job) grid {
	return writing(func(s *student) {
		s.branch = func(q, top, left, half, tile int, special point) {
			holds, own := s.inside(q, top, left, half, special), inner(q, top, left, half)
			b := step{holds, !holds, true, own, own, special, tile, half}
			if holds {
				b.given = special
			}
			if q == quadrant || quadrant < 0 {
				change(s, &b)
			}
			if b.writes {
				s.put(b.square, b.tile)
			}
			if b.calls {
				s.enter(q, top, left, half, b.given)
			}
		}
	})
}

func reading(misread func(point) point) func(job) grid {
	return func(j job) grid { j.hole = misread(j.hole); return right(j) }
}

func printing(at func(g grid, row, col int) int) func(job) grid {
	return func(j job) grid {
		g, shown := right(j), right(j)
		for row := range g {
			for col := range g {
				shown[row][col] = at(g, row, col)
			}
		}
		return shown
	}
}

func numberedLate(s *student) {
	s.cover = func(top, left, size int, special point) {
		if size == 1 {
			return
		}
		var own []point
		for q := range 4 {
			given := special
			if !s.inside(q, top, left, size/2, special) {
				given = inner(q, top, left, size/2)
				own = append(own, given)
			}
			s.enter(q, top, left, size/2, given)
		}
		tile := s.number()
		for _, p := range own {
			s.put(p, tile)
		}
	}
}

func counterByValue(s *student) {
	cover := s.cover
	s.cover = func(top, left, size int, special point) {
		before := s.next
		cover(top, left, size, special)
		s.next = before
	}
}

var quadrants = []string{"top-left", "top-right", "bottom-left", "bottom-right"}

// omissions returns the programs that lack a call for one quadrant, or more of its code.
func omissions(q int) []coverer {
	name := quadrants[q]
	return []coverer{
		{"no call " + name, "the call for the " + name + " quadrant is left out",
			branching(q, func(_ *student, b *step) { b.calls = false })},
		{"no if call " + name,
			"the " + name + " quadrant gets no call when it holds the special square (the “if” branch)",
			branching(q, func(_ *student, b *step) { b.calls = !b.holds })},
		{"no else call " + name,
			"the " + name + " quadrant gets no call when the special square is elsewhere (the “else” branch)",
			branching(q, func(_ *student, b *step) { b.calls = b.holds })},
		{"no else " + name, "the whole “else” branch for the " + name + " quadrant is left out",
			branching(q, func(_ *student, b *step) { b.calls, b.writes = b.holds, false })},
		{"no block " + name, "all the code for the " + name + " quadrant is left out",
			writing(func(s *student) { s.inOrder(slices.Delete([]int{0, 1, 2, 3}, q, q+1)...) })},
	}
}

func coverers() []coverer {
	const test = "the quadrant test "
	all := []coverer{
		{"swapped", "the hole's row and column are exchanged",
			reading(func(p point) point { return point{p.col, p.row} })},
		{"one more", "the hole is counted from 1 but used as an index from 0", reading(func(p point) point {
			return point{p.row + 1, p.col + 1}
		})},
		{"one less", "the hole's row and column are both 1 too small", reading(func(p point) point {
			return point{p.row - 1, p.col - 1}
		})},
		{"transposed", "the board is printed with rows and columns exchanged",
			printing(func(g grid, row, col int) int { return g[col][row] })},
		{"side for k", "the side 2^k is used as k", func(j job) grid {
			if j.side == 4 {
				j.side = 16
			}
			return right(j)
		}},
		{"k for side", "k is used as the side, instead of 2^k", func(j job) grid {
			if j.side == 16 && max(j.hole.row, j.hole.col) < 4 {
				j.side = 4
			}
			return right(j)
		}},
		{"shared counter",
			"a tile's number is read from the shared counter after a recursive call, not kept in a local variable",
			branching(-1, func(s *student, b *step) { b.tile = s.next - 1 })},
		{"stops at 2", "the recursion returns at a side of 2, not 1", writing(func(s *student) {
			s.done = func(size int) bool { return size == 2 }
		})},
		{"leaves only", "only the calls on 2×2 boards write their tiles", branching(-1, func(_ *student, b *step) {
			b.writes = b.writes && b.half == 1
		})},
		{"no offset", test + "compares with half the side, without adding the sub-board's offset",
			locating(func(q, _, _, half int, p point) bool { return within(q, p, half, half) })},
		{"middle too far", test + "has <= for < and > for >=", locating(func(q, row, col, _ int, p point) bool {
			return within(q, p, row+1, col+1)
		})},
		{"at most", test + "has <= for <", locating(func(q, row, col, _ int, p point) bool {
			return []bool{p.row <= row && p.col <= col, p.row <= row && p.col >= col, p.row >= row &&
				p.col <= col, p.row >= row && p.col >= col}[q]
		})},
		{"more than", test + "has > for >=", locating(func(q, row, col, _ int, p point) bool {
			return []bool{p.row < row && p.col < col, p.row < row && p.col > col, p.row > row &&
				p.col < col, p.row > row && p.col > col}[q]
		})},
		{"row twice", test + "uses the special square's row for its column",
			locating(func(q, row, col, _ int, p point) bool { return within(q, point{p.row, p.row}, row, col) })},
		{"column twice", test + "uses the special square's column for its row",
			locating(func(q, row, col, _ int, p point) bool { return within(q, point{p.col, p.col}, row, col) })},
		{"test swapped", test + "has the special square's row and column exchanged",
			locating(func(q, row, col, _ int, p point) bool { return within(q, point{p.col, p.row}, row, col) })},
		{"numbered late", "a tile is numbered after the recursive calls, not before", writing(numberedLate)},

		// The table has none of these.
		{"only the row is one more", "", reading(func(p point) point { return point{p.row + 1, p.col} })},
		{"the hole is fixed", "", reading(func(point) point { return point{0, 1} })},
		{"upside down", "", printing(func(g grid, row, col int) int { return g[len(g)-1-row][col] })},
		{"last digit only", "", printing(func(g grid, row, col int) int { return g[row][col] % 10 })},
		{"counter by value", "", writing(counterByValue)},
		{"counts in twos", "", writing(func(s *student) { s.number = func() int { s.next += 2; return s.next - 2 } })},
		{"stops at 4", "", writing(func(s *student) {
			s.done = func(size int) bool { return size <= 4 && size < len(s.board) }
		})},
		{"a number for each square", "", branching(-1, func(s *student, b *step) { b.tile = s.number() })},
		{"always writes", "", branching(-1, func(_ *student, b *step) { b.writes = true })},
		{"always the old special square", "", branching(-1, func(_ *student, b *step) { b.given = b.old })},
		{"writes transposed", "", branching(-1, func(_ *student, b *step) {
			b.square = point{b.square.col, b.square.row}
		})},
		{"writes one to the right", "", branching(1, func(_ *student, b *step) { b.square.col++ })},
		{"passes the square above", "", branching(2, func(_ *student, b *step) { b.given.row-- })},
		{"no else call anywhere", "", branching(-1, func(_ *student, b *step) { b.calls = b.holds })},
		{"no if call anywhere", "", branching(-1, func(_ *student, b *step) { b.calls = !b.holds })},
		{"a test never holds", "", locating(func(q, row, col, _ int, p point) bool {
			return q != 3 && within(q, p, row, col)
		})},
		{"or for and", "", locating(func(q, row, col, _ int, p point) bool {
			return (p.row >= row) == (q >= 2) || (p.col >= col) == (q%2 == 1)
		})},
		{"top for left", "", locating(func(q, row, _, _ int, p point) bool { return within(q, p, row, row) })},
		{"only rows too far", "", locating(func(q, row, col, _ int, p point) bool { return within(q, p, row+1, col) })},
		{"a branch twice", "", writing(func(s *student) { s.inOrder(0, 1, 1, 3) })},
	}
	for q, name := range quadrants {
		all = append(all, omissions(q)...)
		all = append(all, []coverer{
			{"no write " + name, "the branch for the " + name +
				" quadrant does not write its square", branching(q, func(_ *student, b *step) { b.writes = false })},
			{"old special " + name, "the call for the " + name +
				" quadrant is given the old special square, not the one just covered",
				branching(q, func(_ *student, b *step) { b.given = b.old })},
		}...)
	}
	for _, order := range permutations(4)[1:] {
		var names []string
		for _, q := range order {
			names = append(names, quadrants[q])
		}
		all = append(all, coverer{
			fmt.Sprint("order ", order), "the quadrants are taken in the order " + strings.Join(names, ", "),
			writing(func(s *student) { s.inOrder(order...) }),
		})
	}
	return all
}

func permutations(n int) [][]int {
	return backtrack(n, func(cols []int, col int) bool { return !slices.Contains(cols, col) })
}
