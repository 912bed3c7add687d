package hint

import (
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// The largest board that is replayed, and the most queens that one replay places: enough for all of 12×12.
const mostQueens, mostSteps = 16, 1 << 21

// A columnSet has a bit for each column of a row.
type columnSet uint32

// A search is the textbook's backtracking, with a field for each place where a student can make a mistake.
type search struct {
	puzzle                  *solve.Puzzle
	n, rows, colors         int
	blocked                 func(solve.Square) bool
	firstRow                columnSet
	column, falling, rising columnSet                    // 1 for each line that is tested
	earlier                 func(row int) (from, to int) // the rows that a queen is tested against
	byColumns, backwards    bool
	share, ordered, unique  bool
	leftOnBoard, notCopied  bool
	shift, stopAt           int // what is added to a printed column; the last solution looked for
	start, each             int // of the counter

	rowByRow bool // the colours take turns, which is no mistake
	free     [2][mostQueens + 1]columnSet
	queens   [2][mostQueens + 1]int
	touched  [2][mostQueens + 1]columnSet
	steps    int
}

func textbookSearch(p *solve.Puzzle) *search {
	return &search{
		puzzle: p, n: p.N(), rows: p.N(), colors: len(p.Colors()), blocked: p.IsBlocked,
		firstRow: ^columnSet(0), column: 1, falling: 1, rising: 1, each: 1,
	}
}

var searchMistakes = []mistake[search]{
	{make: func(*search) {}}, // none
	{"one-diagonal", words.MistakeNoFalling, func(s *search) { s.falling = 0 }},
	{"one-diagonal", words.MistakeNoRising, func(s *search) { s.rising = 0 }},
	{"diagonals-unchecked", words.MistakeNoDiagonals, func(s *search) { s.falling, s.rising = 0, 0 }},
	{"columns-unchecked", words.MistakeNoColumns, func(s *search) { s.column = 0 }},
	{"first-row-unchecked", words.MistakeNotFirstRow, func(s *search) {
		s.earlier = func(row int) (int, int) { return 1, row }
	}},
	{"previous-row-unchecked", words.MistakeNotPreviousRow, func(s *search) {
		s.earlier = func(row int) (int, int) { return 0, row - 1 }
	}},
	{"previous-row-only", words.MistakeOnlyPreviousRow, func(s *search) {
		s.earlier = func(row int) (int, int) { return max(row-1, 0), row }
	}},
	{"not-taken-back", words.MistakeNotTakenBack, func(s *search) { s.leftOnBoard = true }},
	{"not-copied", words.MistakeNotCopied, func(s *search) { s.notCopied = true }},
	{"last-row-missing", words.MistakeRowTooSoon, func(s *search) { s.rows-- }},
	{"columns-off-by-one", words.MistakeColumnsOneMore, func(s *search) { s.shift = 1 }},
	{"blocked-ignored", words.MistakeBlockedIgnored, func(s *search) {
		s.blocked = func(solve.Square) bool { return false }
	}},
	{"blocked-swapped", words.MistakeBlockedSwapped, func(s *search) {
		s.blocked = func(at solve.Square) bool { return s.puzzle.IsBlocked(transposed(at)) }
	}},
	{"colors-share", words.MistakeColorsShare, func(s *search) { s.share = true }},
	{"colors-not-exchanged", words.MistakeColorsNotExchanged, func(s *search) { s.ordered = true }},
	{"one-color", words.MistakeOneColor, func(s *search) { s.colors = 1 }},
	{"stops-at-first", words.MistakeStopsAtFirst, func(s *search) { s.stopAt = 1 }},
	{"mirrors-missed", words.MistakeHalfFirstRow, func(s *search) { s.firstRow = 1<<(s.n/2) - 1 }},
	{"mirrors-missed", words.MistakeOnlyUnique, func(s *search) { s.unique = s.colors == 1 }},
	{"square-skipped", words.MistakeSkipsFirst, func(s *search) { s.firstRow &^= 1 }},
	{"square-skipped", words.MistakeSkipsLast, func(s *search) { s.firstRow &^= 1 << (s.n - 1) }},
	{"counted-twice", words.MistakeCountedTwice, func(s *search) { s.each = 2 }},
	{"count-off-by-one", words.MistakeCounterFromOne, func(s *search) { s.start = 1 }},
	{"size-off-by-one", words.MistakeBoardLarger, func(s *search) { s.n++; s.rows++ }},
	{"size-off-by-one", words.MistakeBoardSmaller, func(s *search) { s.n--; s.rows-- }},
	{"by-columns", words.MistakeByColumns, func(s *search) { s.byColumns = true }},
	{"right-to-left", words.MistakeRightToLeft, func(s *search) { s.backwards = true }},
}

// square returns where the search's row and column are on the board.
func (s *search) square(row, col int) solve.Square {
	if s.byColumns {
		return solve.Square{Row: col, Col: row}
	}
	return solve.Square{Row: row, Col: col}
}

// run calls found at each solution, until it returns false.
func (s *search) run(found func() bool) {
	for row := range s.n {
		for col := range s.n {
			if !s.blocked(s.square(row, col)) {
				s.free[0][row] |= 1 << col
			}
		}
	}
	s.free[1] = s.free[0]
	s.free[0][0] &= s.firstRow
	for _, q := range s.puzzle.Start().Queens() {
		at := s.square(q.Square.Row, q.Square.Col)
		s.free[q.Color/solve.Black][at.Row] &= 1 << at.Col
	}
	s.place(0, 0, found)
}

func (s *search) place(color, row int, found func() bool) bool {
	s.steps++
	if s.steps > mostSteps {
		return false
	}
	if row == s.rows {
		return s.unique && !s.isFirstOfItsKind() || found()
	}
	free, own := s.free[color][row], &s.queens[color]
	from, to := 0, row
	if s.earlier != nil {
		from, to = s.earlier(row)
	}
	for r := from; r < to; r++ {
		free &^= s.column<<own[r] | s.falling<<(own[r]+row-r) | s.rising<<own[r]>>(row-r)
	}
	if color == 1 && !s.share {
		free &^= 1 << s.queens[0][row]
	}
	if color == 1 && row == 0 && s.ordered {
		free &^= 1<<s.queens[0][0] - 1
	}
	nextColor, nextRow := color, row+1
	switch {
	case s.rowByRow && s.colors == 2:
		nextColor, nextRow = 1-color, row+color
	case nextRow == s.rows && color+1 < s.colors:
		nextColor, nextRow = 1, 0
	}
	for ; free != 0; free &^= 1 << own[row] {
		own[row] = bits.TrailingZeros32(uint32(free))
		if s.backwards {
			own[row] = bits.Len32(uint32(free)) - 1
		}
		s.touched[color][row] |= 1 << own[row]
		if !s.place(nextColor, nextRow, found) {
			return false
		}
	}
	return true
}

// isFirstOfItsKind reports whether no turn or mirror image of the solution comes before it.
func (s *search) isFirstOfItsKind() bool {
	own, image := s.queens[0][:s.n], s.queens[0]
	for m := range symmetry.Map(8) {
		for row, col := range own {
			r, c := m.Apply(row, col, s.n)
			image[r] = c
		}
		if slices.Compare(image[:s.n], own) < 0 {
			return false
		}
	}
	return true
}

// printed returns the queens that the program would print now.
func (s *search) printed() (queens []solve.Queen) {
	for i, color := range s.puzzle.Colors()[:s.colors] {
		for row := range s.rows {
			for col := range s.n {
				if col == s.queens[i][row] || s.leftOnBoard && s.touched[i][row]>>col&1 == 1 {
					queens = append(queens, solve.Queen{Square: s.square(row, col+s.shift), Color: color})
				}
			}
		}
	}
	return queens
}
