package search

import (
	"context"
	"math/bits"
	"slices"
)

// lastRowCount is how many rows are listed at once. Twelve fit in three words, and
// have few enough placements to list at once: 14,200 on an open board.
const lastRowCount = 12

// A lastRows lists the ways to fill the last rows of a position. It does so for
// each colour alone and then pairs them, which for 2n queens is far quicker
// than a search of both together.
type lastRows struct {
	*position
	top     int // the first of its rows
	visit   func(columns []int) bool
	stopped bool // by visit
	pairs   int  // tried so far, to pace the looks at the context

	// Of the colour being listed: the open columns in order, and for a queen on
	// each, by row, the squares that it attacks further down.
	open    []int32
	attacks [lastRowCount][lastRowCount]squareSet
	places  []uint16                    // by column: its bit among the open ones, or 0
	left    [lastRowCount + 1]squareSet // by row: the squares that the queens above it leave
	current tail
	tails   [2][]tail
}

// A tail is the columns of one colour's queens in the last rows.
type tail [lastRowCount]uint16

// A squareSet is a set of squares in the last rows and the open columns, at 16
// bits a row.
type squareSet [lastRowCount / 4]uint64

func (c *squareSet) add(row int, places uint16) { c[row/4] |= uint64(places) << (row % 4 * 16) }

// everyRowHasOne relies on each row's top bit being clear: a carry then sets it.
func everyRowHasOne(a, b, c uint64) bool {
	const low, high = 0x7fff_7fff_7fff_7fff, 0x8000_8000_8000_8000
	return (a+low)&(b+low)&(c+low)&high == high
}

func newLastRows(p *position, visit func([]int) bool) *lastRows {
	return &lastRows{position: p, top: max(p.N-lastRowCount, 0), visit: visit, places: make([]uint16, p.N)}
}

// finish visits the solutions in order. It returns false to end the search.
func (l *lastRows) finish(ctx context.Context) bool {
	for color := range l.Free {
		l.tails[color] = l.tails[color][:0]
		l.left[0] = l.prepare(color)
		l.list(color, 0)
	}
	if len(l.Free) == 2 {
		return l.pair(ctx, 0, l.tails[0], l.tails[1])
	}
	for _, t := range l.tails[0] {
		for i := range l.N - l.top {
			l.columns[l.top+i] = int(t[i])
		}
		if !l.report(ctx) {
			return false
		}
	}
	return true
}

func (l *lastRows) report(ctx context.Context) bool {
	if ctx.Err() != nil {
		return false
	}
	l.stopped = !l.visit(l.columns)
	return !l.stopped
}

// prepare fills in the attacks, and returns the live squares.
func (l *lastRows) prepare(color int) (free squareSet) {
	l.open = append(l.open[:0], l.openColumns[color].members()...)
	slices.Sort(l.open)
	clear(l.places)
	for i, col := range l.open {
		l.places[col] = 1 << i
	}
	rows := len(l.open)
	for row := range rows {
		for i, c := range l.open {
			col := int(c)
			if !l.isLive(move{color, l.top + row, col}) {
				continue
			}
			free.add(row, 1<<i)
			var attacks squareSet
			for down := 1; row+down < rows; down++ {
				attacks.add(row+down, 1<<i|l.place(col-down)|l.place(col+down))
			}
			l.attacks[row][i] = attacks
		}
	}
	for row := rows; row < lastRowCount; row++ {
		free.add(row, 1) // a row past a small board's edge must not look empty
	}
	return free
}

func (l *lastRows) place(col int) uint16 {
	if uint(col) >= uint(l.N) {
		return 0
	}
	return l.places[col]
}

func (l *lastRows) list(color, row int) {
	if row == len(l.open) {
		l.tails[color] = append(l.tails[color], l.current)
		return
	}
	free, next := &l.left[row], &l.left[row+1]
	for places := uint16(free[row>>2] >> (row & 3 * 16)); places != 0; places &= places - 1 {
		i := bits.TrailingZeros16(places)
		attacks := &l.attacks[row][i]
		if a, b, c := free[0]&^attacks[0], free[1]&^attacks[1], free[2]&^attacks[2]; everyRowHasOne(a, b, c) {
			l.current[row] = uint16(l.open[i])
			next[0], next[1], next[2] = a, b, c
			l.list(color, row+1)
		}
	}
}

// pair visits the pairs that share no square, from lists that agree above row.
func (l *lastRows) pair(ctx context.Context, row int, white, black []tail) bool {
	if l.top+row == l.N {
		return l.report(ctx)
	}
	l.pairs++
	if l.pairs%pollEvery == 0 && ctx.Err() != nil {
		return false
	}
	turn := 2 * (l.top + row)
	for len(white) > 0 {
		whites := run(white, row)
		for rest := black; len(rest) > 0; {
			blacks := run(rest, row)
			if w, b := white[0][row], rest[0][row]; w != b {
				l.columns[turn], l.columns[turn+1] = int(w), int(b)
				if !l.pair(ctx, row+1, white[:whites], rest[:blacks]) {
					return false
				}
			}
			rest = rest[blacks:]
		}
		white = white[whites:]
	}
	return true
}

// run returns how many tails at the front agree in a row.
func run(tails []tail, row int) int {
	n := 1
	for n < len(tails) && tails[n][row] == tails[0][row] {
		n++
	}
	return n
}
