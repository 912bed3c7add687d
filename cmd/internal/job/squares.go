package job

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Size is a board's rows and columns. The zero Size is none given.
type Size struct{ Rows, Cols int }

func square(side int) Size { return Size{side, side} }

// side returns the side of a board that has to be square.
func (s Size) side() (int, error) {
	if s.Rows != s.Cols {
		return 0, words.MustBeSquare(words.Size(s))
	}
	return s.Rows, nil
}

// A Spot is a square as the user wrote it. Only the base, and for a chess name the
// board's height, make it a solve.Square.
type Spot struct {
	Row, Col int
	// Chess is its name, such as "d4", if it was written so. Row is then the rank
	// and Col the file, both from 1.
	Chess string
}

// OnSquares is a value of the libraries, such as a render.Mark, whose squares are still as the user wrote them.
type OnSquares[T any] struct {
	Spots []Spot
	Make  func(at []solve.Square) T
}

func placeAll[T any](items []OnSquares[T], find func(Spot) solve.Square) (values []T) {
	for _, item := range items {
		var at []solve.Square
		for _, s := range item.Spots {
			at = append(at, find(s))
		}
		values = append(values, item.Make(at))
	}
	return values
}

// on returns the square, which may be off the board.
func (s Spot) on(board Size, base solve.Base) solve.Square {
	if s.Chess != "" {
		return solve.Square{Row: board.Rows - s.Row, Col: s.Col - 1}
	}
	return solve.Square{Row: s.Row - base.Number(0), Col: s.Col - base.Number(0)}
}

// locate refuses the two ways off a board that the libraries, which see only the
// square, could not explain.
func (s Spot) locate(board Size, base solve.Base) (solve.Square, error) {
	switch {
	case s.Chess != "" && (s.Row > board.Rows || s.Col > board.Cols):
		return solve.Square{}, words.ChessSquareOffBoard(s.Chess, words.Size(board), board.Rows)
	case base == solve.FromOne && min(s.Row, s.Col) == 0:
		return solve.Square{}, words.CountsFromOne(words.Square(s.on(board, base))).For("--base")
	}
	return s.on(board, base), nil
}

func (r *Request) locateAll(spots []Spot, board Size) (squares []solve.Square, err error) {
	squares = make([]solve.Square, len(spots))
	for i, s := range spots {
		if squares[i], err = s.locate(board, r.Options.Base); err != nil {
			return nil, err
		}
	}
	return squares, nil
}

// checkOnBoard refuses the first of the spots that is off a board.
func (r *Request) checkOnBoard(spots []Spot, board Size) error {
	squares, err := r.locateAll(spots, board)
	for _, s := range squares {
		if !(solve.Region{Rows: board.Rows, Cols: board.Cols}).Contains(s) {
			return words.OffEveryBoard(words.Square(s), words.Size(board))
		}
	}
	return err
}

// alongAnEdge reports whether two ends are both in the first or last row, or the first or last column.
func (r *Request) alongAnEdge(ends []Spot, board Size) bool {
	a, b := ends[0].on(board, r.Options.Base), ends[1].on(board, r.Options.Base)
	return a.Row == b.Row && (a.Row == 0 || a.Row == board.Rows-1) || a.Col == b.Col && (a.Col == 0 || a.Col == board.Cols-1)
}

// locateHole returns nil for none.
func (j *Job) locateHole(board Size) (*solve.Square, error) {
	if j.Hole == nil {
		return nil, nil
	}
	s, err := j.Hole.locate(board, j.Options.Base)
	return &s, err
}
