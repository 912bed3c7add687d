package notation

import (
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// Input that a console echoed is skipped only where it agrees with the answer, so
// that a bad row cannot pass for it.

// widestEcho suits the textbook's call: the top-left square, the hole and the side.
const widestEcho = 5

// withoutEchoes returns the block less one and two first rows, which may be echoed
// input that happens to have the answer's width.
func (b block) withoutEchoes() []trimming {
	var all []trimming
	for n := 1; n <= 2 && n < len(b) && b.width() <= widestEcho && allNumbers(b[n-1].cells); n++ {
		all = append(all, trimming{cells: tableOf(b[n:]), rows: b[n:], echo: b[:n]})
	}
	return all
}

// repeatsInput reports whether each row is the tiling's size, or its hole with
// perhaps the size before or after. Of two rows, the size is the first.
func repeatsInput(rows block, a answer) bool {
	if !mentionsOnly(rows, a) {
		return false
	}
	b := a.tiling.Board()
	side := cell(b.Rows())
	var holes [][]cell
	if hole, ok := b.Hole(); ok {
		row, col := cell(hole.Row), cell(hole.Col)
		holes = [][]cell{{row, col}, {row + 1, col + 1}}
		if side > 2 { // as x and y; on 2×2, every pair would then be the hole
			holes = append(holes, []cell{col, row}, []cell{col + 1, row + 1})
		}
	}
	return (len(rows) == 1 || rows[0].cells[0] == side) && !slices.ContainsFunc(rows, func(r row) bool {
		n := len(r.cells)
		return !slices.Equal(r.cells, []cell{side, cell(b.Cols())}) && !slices.ContainsFunc(holes, func(hole []cell) bool {
			return n >= 2 && slices.Equal(r.cells[n-2:], hole) || n >= 3 && slices.Equal(r.cells[n-3:n-1], hole) && r.cells[n-1] == side
		})
	})
}

// mentionsOnly reports whether the rows hold nothing but the terms of a tiling:
// its size, its k, its hole and its top-left square, from 0 or 1.
func mentionsOnly(rows block, a answer) bool {
	if a.tiling == nil {
		return false
	}
	b := a.tiling.Board()
	hole, _ := b.Hole()
	terms := []int{0, 1, b.Rows(), b.Cols(), bits.Len(uint(b.Rows())) - 1, hole.Row, hole.Row + 1, hole.Col, hole.Col + 1}
	return !slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(c cell) bool { return !slices.Contains(terms, int(c)) })
	})
}

// isBareBoard reports whether b is a tiling's board as it was before any tile: one
// label throughout, but for the hole.
func isBareBoard(b block, a answer) bool {
	hole, ok := a.tiling.Board().Hole()
	if rows, cols := a.size(); !ok || len(b) != rows || b.width() != cols || rows*cols <= 4 {
		return false
	}
	filler := b[hole.Row].cells[(hole.Col+1)%b.width()]
	for row, r := range b {
		for col, c := range r.cells {
			if (c == filler) == (solve.Square{Row: row, Col: col} == hole) {
				return false
			}
		}
	}
	return true
}

// An echoedBoard is a queens problem that stands before its answers.
type echoedBoard struct {
	puzzle *solve.Puzzle
	lines  span
}

// withoutEchoedBoard takes away a first board that is the problem given, or that
// is mostly 1 and otherwise 0, if anything follows it.
func (in *interpreter) withoutEchoedBoard(blocks []block) ([]block, echoedBoard) {
	i := slices.IndexFunc(blocks, func(b block) bool { return b.width() > 2 && len(b) > 1 })
	if i < 0 || !in.allows(QueensKind) {
		return blocks, echoedBoard{}
	}
	b, n := blocks[i], blocks[i].width()
	last := len(b) == n && i == len(blocks)-1 && !slices.ContainsFunc(in.prose, func(r remark) bool { return r.line > b[n-1].line })
	if len(b) < n || last {
		return blocks, echoedBoard{}
	}
	blocked, err := in.blockedSquares(tableOf(b[:n]), "")
	if err != nil {
		return blocks, echoedBoard{}
	}
	puzzle, err := solve.NewPuzzle(n, &solve.PuzzleOptions{Double: in.Puzzle.Double(), Blocked: blocked})
	if err != nil || !samePuzzle(puzzle, in.Puzzle) && (2*len(blocked) >= n*n || !b[0].cells[0].isNumber()) {
		return blocks, echoedBoard{}
	}
	rest := slices.Clone(blocks)
	if rest[i] = b[n:]; len(b) == n {
		rest = slices.Delete(rest, i, i+1)
	}
	return rest, echoedBoard{puzzle, b[:n].span()}
}
