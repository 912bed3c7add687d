package solve

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// NewPlacement makes a Placement of the caller's own answer to a puzzle. The answer may be wrong:
// [Placement.Faults] lists its faults. Queens off the board are a fault, and are not among [Placement.Queens].
// It is an error if the colours do not suit the puzzle.
func NewPlacement(p *Puzzle, queens []Queen) (*Placement, error) {
	if err := p.usable(); err != nil {
		return nil, err
	}
	answer := &Placement{puzzle: p, queens: make([]Queen, 0, len(queens)), isAnswer: true}
	for _, q := range queens {
		switch {
		case !slices.Contains(p.Colors(), q.Color):
			return nil, newError(BadInput, words.QueenOfWrongColor(words.Square(q.Square)))
		case p.contains(q.Square):
			answer.queens = append(answer.queens, q)
		default:
			answer.offBoard = append(answer.offBoard, q)
		}
	}
	slices.SortFunc(answer.queens, compareQueens)
	return answer, nil
}

// PlacementFromColumns is [NewPlacement] for the column of each row's queen, or
// NoColumn. It takes one list, or for 2n queens white's and then black's.
func PlacementFromColumns(p *Puzzle, columns ...[]int) (*Placement, error) {
	colors := p.Colors()
	if len(columns) != len(colors) {
		return nil, newError(BadInput, words.OneListAColor(len(colors), len(columns)))
	}
	var queens []Queen
	for i, list := range columns {
		for row, col := range list {
			if col != NoColumn {
				queens = append(queens, Queen{Square{row, col}, colors[i]})
			}
		}
	}
	return NewPlacement(p, queens)
}

// findFaults finds the faults of a placement that claims to be a solution. They are
// not stored, because a file of a million wrong answers would not fit in memory.
func (p *Placement) findFaults() faultList {
	var faults faultList
	n := p.puzzle.n
	size := words.Size{Rows: n, Cols: n}
	for _, q := range p.offBoard {
		faults.add(OffBoard, nil, words.QueenOffBoard(words.Queen(q.Color), words.Square(q.Square), size))
	}
	p.findConflicts(&faults)

	filled := make([][Black + 1]bool, n)
	for _, queens := range [...][]Queen{p.queens, p.offBoard} {
		for _, q := range queens {
			if uint(q.Square.Row) < uint(n) {
				filled[q.Square.Row][q.Color] = true
			}
		}
	}
	colors := p.puzzle.Colors()
	for row := range n {
		for _, color := range colors {
			if !filled[row][color] && !p.unfinished && faults.room() > 0 {
				squares := make([]Square, n)
				for col := range squares {
					squares[col] = Square{row, col}
				}
				faults.add(MissingQueen, squares, words.RowWithoutQueen(words.Index(row), words.Queen(color)))
			}
		}
	}
	for _, q := range p.puzzle.placed {
		if _, found := slices.BinarySearchFunc(p.queens, q, compareQueens); !found {
			faults.add(MissingQueen, []Square{q.Square},
				words.PlacedQueenMissing(words.Queen(q.Color), words.Square(q.Square)))
		}
	}
	return faults
}

// conflicts returns the faults among the queens that stand, whether or not all do.
func (p *Placement) conflicts() []Fault {
	var faults faultList
	p.findConflicts(&faults)
	return faults.kept
}

// findConflicts pairs each queen with the nearest earlier one on each of its
// lines. That names every queen at fault without listing a square number of pairs.
func (p *Placement) findConflicts(faults *faultList) {
	if len(p.queens) == 0 {
		return
	}
	n := p.puzzle.n
	along := [...]words.Message{words.AlongRow, words.AlongColumn, words.AlongDiagonal, words.AlongDiagonal}
	// Each colour has n rows, n columns and twice 2n diagonals. An entry is one
	// more than the index of the latest queen on the line.
	latest := make([]int32, 13*n)
	inColumn := latest[12*n:] // of either colour
	for i, q := range p.queens {
		s := q.Square
		if p.puzzle.IsBlocked(s) && faults.room() > 0 {
			faults.add(OnBlocked, []Square{s}, words.QueenOnBlocked(words.Queen(q.Color), words.Square(s)))
		}
		if above := inColumn[s.Col]; above > 0 && p.queens[above-1].Square == s && faults.room() > 0 {
			faults.add(SharedSquare, []Square{s}, words.SquareShared(words.Square(s)))
		}
		inColumn[s.Col] = int32(i + 1)

		own := latest[int(q.Color/Black)*6*n:]
		for kind, line := range [...]int{s.Row, n + s.Col, 3*n + s.Col - s.Row, 4*n + s.Col + s.Row} {
			if earlier := own[line]; earlier > 0 && p.queens[earlier-1] != q && faults.room() > 0 {
				from := p.queens[earlier-1].Square
				faults.add(Attack, []Square{from, s},
					words.QueensAttack(words.Queen(q.Color), words.Square(from), words.Square(s), along[kind]))
			}
			own[line] = int32(i + 1)
		}
	}
}
