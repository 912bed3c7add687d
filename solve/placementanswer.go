package solve

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// NewPlacement returns the caller's own answer to a puzzle, right or wrong;
// [Placement.Faults] tells which. Queens off the board are a fault, and are not
// among [Placement.Queens]. It is an error if the colours do not suit the puzzle.
func NewPlacement(p *Puzzle, queens []Queen) (*Placement, error) {
	if err := p.usable(); err != nil {
		return nil, err
	}
	answer := &Placement{puzzle: p, queens: make([]Queen, 0, len(queens)), claimed: true}
	for _, q := range queens {
		switch {
		case !slices.Contains(p.Colors(), q.Color):
			return nil, refuse(BadInput, words.QueenOfWrongColor(words.Square(q.Square)))
		case p.contains(q.Square):
			answer.queens = append(answer.queens, q)
		default:
			answer.strays = append(answer.strays, q)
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
		return nil, refuse(BadInput, words.OneListAColor(len(colors), len(columns)))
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

// judge finds the faults of a placement that claims to be a solution. They are
// not stored, because a file of a million wrong answers would not fit in memory.
func (p *Placement) judge() faultList {
	var faults faultList
	n := p.puzzle.n
	size := words.Size{Rows: n, Cols: n}
	for _, q := range p.strays {
		faults.add(OffBoard, nil, words.QueenOffBoard(words.Queen(q.Color), words.Square(q.Square), size))
	}
	p.findConflicts(&faults)

	filled := make([][Black + 1]bool, n)
	for _, queens := range [...][]Queen{p.queens, p.strays} {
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
			faults.add(MissingQueen, []Square{q.Square}, words.PlacedQueenMissing(words.Queen(q.Color), words.Square(q.Square)))
		}
	}
	return faults
}
