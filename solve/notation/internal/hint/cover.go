package hint

import (
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
)

// A cover is the textbook's divide and conquer, with a field for each place where a student can make a
// mistake. Quadrants are numbered from 0 in reading order.
type cover struct {
	side       int
	hole       solve.Square // as the program takes it
	order      [4]int
	smallest   int                             // the side at which a call returns at once
	tested     func(solve.Square) solve.Square // what the quadrant test takes for the special square
	below      int                             // 1 where that test has <= for <
	above      int                             // 1 where it has > for >=
	noOffset   bool
	sharedID   bool
	lateID     bool
	leavesOnly bool

	// Each quadrant has an if branch, for when it holds the special square, and an else branch.
	noIfCall, noElseCall, noWrite, oldSpecial [4]bool
}

func transposed(s solve.Square) solve.Square { return solve.Square{Row: s.Col, Col: s.Row} }
func rowTwice(s solve.Square) solve.Square   { return solve.Square{Row: s.Row, Col: s.Row} }
func colTwice(s solve.Square) solve.Square   { return solve.Square{Row: s.Col, Col: s.Col} }

const wrongCall = "first-wrong-call"

var powersOfTwo = []int{1, 2, 4, 8, 16, 32, 64, 128, 256}

// inputMistakes make the program solve a different problem from the one given.
var inputMistakes = []mistake[cover]{
	{"hole-swapped", words.MistakeHoleSwapped, func(c *cover) { c.hole = transposed(c.hole) }},
	{"hole-swapped", words.MistakePrintedByColumns, func(c *cover) {
		c.hole, c.order = transposed(c.hole), [4]int{0, 2, 1, 3}
	}},
	{"hole-off-by-one", words.MistakeHoleOneMore, func(c *cover) { c.hole.Row++; c.hole.Col++ }},
	{"hole-off-by-one", words.MistakeHoleOneLess, func(c *cover) { c.hole.Row--; c.hole.Col-- }},
	{"side-or-k", words.MistakeSideForK, func(c *cover) { c.side = 1 << min(c.side, 30) }},
	{"side-or-k", words.MistakeKForSide, func(c *cover) { c.side = slices.Index(powersOfTwo, c.side) }},
}

// recursionMistakes make the program place wrong tiles.
var recursionMistakes = slices.Concat([]mistake[cover]{
	{"ids-reused", words.MistakeSharedCounter, func(c *cover) { c.sharedID = true }},
	{wrongCall, words.MistakeStopsEarly, func(c *cover) { c.smallest = 2 }},
	{wrongCall, words.MistakeLeavesOnly, func(c *cover) { c.leavesOnly = true }},
	{wrongCall, words.MistakeNoOffset, func(c *cover) { c.noOffset = true }},
	{wrongCall, words.MistakeMiddleTooFar, func(c *cover) { c.below, c.above = 1, 1 }},
	{wrongCall, words.MistakeAtMost, func(c *cover) { c.below = 1 }},
	{wrongCall, words.MistakeMoreThan, func(c *cover) { c.above = 1 }},
	{wrongCall, words.MistakeRowForColumn, func(c *cover) { c.tested = rowTwice }},
	{wrongCall, words.MistakeColumnForRow, func(c *cover) { c.tested = colTwice }},
	{wrongCall, words.MistakeTestSwapped, func(c *cover) { c.tested = transposed }},
}, quadrantMistakes(0), quadrantMistakes(1), quadrantMistakes(2), quadrantMistakes(3))

func quadrantMistakes(q int) []mistake[cover] {
	name := words.Quadrant(q)
	return []mistake[cover]{
		{wrongCall, words.MistakeNoCall(name), func(c *cover) { c.noIfCall[q], c.noElseCall[q] = true, true }},
		{wrongCall, words.MistakeNoIfCall(name), func(c *cover) { c.noIfCall[q] = true }},
		{wrongCall, words.MistakeNoElseCall(name), func(c *cover) { c.noElseCall[q] = true }},
		{wrongCall, words.MistakeNoElse(name), func(c *cover) { c.noElseCall[q], c.noWrite[q] = true, true }},
		{wrongCall, words.MistakeNoBlock(name), func(c *cover) {
			c.noIfCall[q], c.noElseCall[q], c.noWrite[q] = true, true, true
		}},
		{wrongCall, words.MistakeNoWrite(name), func(c *cover) { c.noWrite[q] = true }},
		{wrongCall, words.MistakeOldSpecial(name), func(c *cover) { c.oldSpecial[q] = true }},
	}
}

// commonOmission returns one cause for mistakes that cannot be listed, if all leave out code of the same quadrant.
func commonOmission(fitting []mistake[cover]) []mistake[cover] {
	for q := range 4 {
		omitsCode := func(s mistake[cover]) bool {
			var c cover
			s.make(&c)
			return c.noIfCall[q] || c.noElseCall[q] || c.noWrite[q]
		}
		if slice.All(fitting, omitsCode) {
			return []mistake[cover]{{code: wrongCall, cause: words.MistakeSomeCodeLeftOut(words.Quadrant(q))}}
		}
	}
	return nil
}

// orderMistakes give the right tiles other numbers.
var orderMistakes = append(otherOrders(), mistake[cover]{
	"numbered-late", words.MistakeNumberedLate, func(c *cover) { c.lateID = true },
})

func otherOrders() (mistakes []mistake[cover]) {
	for _, o := range form.Permutations[1:] {
		names := words.List{words.Quadrant(o[0]), words.Quadrant(o[1]), words.Quadrant(o[2]), words.Quadrant(o[3])}
		mistakes = append(mistakes, mistake[cover]{
			"quadrant-order", words.MistakeQuadrantOrder(names), func(c *cover) { c.order = o },
		})
	}
	return mistakes
}

// What a square holds, if not a number: a mark such as "." or "#", or a label that no counter gives.
const mark, unknown = math.MinInt, math.MaxInt

// A replay runs programs against one answer, and stops each at the first square that differs.
type replay struct {
	cover
	printed, board []int // row by row; the board has ids from 1
	asked          solve.Square
	uses           map[int]int // how many squares hold each number
	count          int
	first, filler  int // the answer's first id and its empty square, or unknown until they are met
}

func (r *replay) prints(c cover, s mistake[cover]) bool {
	r.cover, r.asked, r.count, r.first, r.filler = c, c.hole, 0, unknown, unknown
	s.make(&r.cover)
	clear(r.board)
	return r.side > 0 && r.side*r.side == len(r.printed) && r.call(solve.Square{}, r.hole, r.side)
}

// holeLooksWritten reports whether the program just run put a tile on the hole that it was given, or
// has that square hold a tile's number.
func (r *replay) holeLooksWritten() bool {
	i := r.asked.Row*r.side + r.asked.Col
	return r.board[i] != 0 || r.printed[i] == r.first && r.filler != r.first && r.filler != unknown
}

func (r *replay) call(corner, special solve.Square, side int) bool {
	if side <= r.smallest {
		return r.agrees(corner, side)
	}
	id, half := r.count+side*side/3, side/2 // a late id follows those of all the tiles inside
	if !r.lateID {
		r.count++
		id = r.count
	}
	at, middle := special, solve.Square{Row: corner.Row + half, Col: corner.Col + half}
	if r.tested != nil {
		at = r.tested(special)
	}
	if r.noOffset {
		at = solve.Square{Row: at.Row + corner.Row, Col: at.Col + corner.Col}
	}
	inRows := [2]bool{at.Row < middle.Row+r.below, at.Row >= middle.Row+r.above}
	inCols := [2]bool{at.Col < middle.Col+r.below, at.Col >= middle.Col+r.above}
	for _, q := range r.order {
		if r.sharedID {
			id = r.count
		}
		own := solve.Square{Row: middle.Row - 1 + q/2, Col: middle.Col - 1 + q%2}
		holds := inRows[q/2] && inCols[q%2]
		if !holds && !r.noWrite[q] && (!r.leavesOnly || side == 2) {
			r.board[own.Row*r.side+own.Col] = id
		}
		if holds || r.oldSpecial[q] {
			own = special
		}
		sub := solve.Square{Row: corner.Row + q/2*half, Col: corner.Col + q%2*half}
		leftOut := holds && r.noIfCall[q] || !holds && r.noElseCall[q]
		if leftOut && !r.agrees(sub, half) || !leftOut && !r.call(sub, own, half) {
			return false
		}
	}
	r.count = max(r.count, id)
	return true
}

// agrees compares a sub-board that the program has done with. The program may count its tiles
// from 0, 1 or 2, fill the board with 0, -1 or a mark, and give the hole a mark of its own.
func (r *replay) agrees(corner solve.Square, side int) bool {
	for row := corner.Row; row < corner.Row+side; row++ {
		for col := corner.Col; col < corner.Col+side; col++ {
			s, id, got := solve.Square{Row: row, Col: col}, r.board[row*r.side+col], r.printed[row*r.side+col]
			switch {
			case s == r.hole && id == 0 && (got <= 0 || r.uses[got] == 1):
			case s == r.asked && s != r.hole && got <= 0:
			case id == 0 && r.filler == unknown && (got == 0 || got == -1 || got == mark):
				r.filler = got
			case id > 0 && r.first == unknown && got >= id-1 && got <= id+1:
				r.first = got - id + 1
			case got == unknown, id == 0 && got != r.filler, id > 0 && (r.first == unknown || got != id-1+r.first):
				return false
			}
		}
	}
	return true
}
