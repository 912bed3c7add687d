package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Size is the number of a board's rows and columns. The zero Size means that none is known.
type Size struct{ Rows, Cols int }

func square(side int) Size { return Size{side, side} }

func sizeOf(t *solve.Tiling) Size { return Size{t.Board().Rows(), t.Board().Cols()} }

func (s Size) area() int { return s.Rows * s.Cols }

// side returns the side of a square board, or an error if the board is not square.
func (s Size) side() (int, error) {
	if s.Rows != s.Cols {
		return 0, words.MustBeSquare(words.Size(s))
	}
	return s.Rows, nil
}

// larger returns the size with more squares, or a if they have the same number.
func larger(a, b Size) Size {
	if b.area() > a.area() {
		return b
	}
	return a
}

// parseSize reads a side, or "ROWSxCOLS".
func parseSize(s string) (Size, error) {
	rows, cols, found := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(normalize(s)), "x")
	if !found {
		cols = rows
	}
	var sides [2]int
	for i, digits := range []string{rows, cols} {
		n, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 32)
		switch {
		case errors.Is(err, strconv.ErrRange) && n > 0:
			return Size{}, words.SizeTooLarge(words.Quoted(s), solve.MaxSide, solve.MaxQueens)
		case err != nil:
			return Size{}, words.NotASize(words.Quoted(s))
		case n < 1:
			return Size{}, words.SizeOfNothing(words.Quoted(s))
		}
		sides[i] = int(n)
	}
	return Size{Rows: sides[0], Cols: sides[1]}, nil
}

// A spot is a square as the user wrote it. Which solve.Square it means depends on whether rows
// count from 0 or from 1 and, for a chess name, on the board's height.
type spot struct {
	row, col int
	// chessName is set if the square was written like "d4". Then row is the rank and col is the file, both from 1.
	chessName string
}

// chessNamePattern allows several letters, because files go on past z as a spreadsheet's columns do.
var chessNamePattern = whenNeeded(`^([a-z]{1,3})([1-9]\d{0,3})$`)

// parseSpot reads "R,C" or a chess name.
func parseSpot(s string) (spot, error) {
	bare := strings.Trim(normalize(s), `()[]"'“” `)
	if m := chessNamePattern().FindStringSubmatch(bare); m != nil {
		at := spot{chessName: bare}
		for _, letter := range m[1] {
			at.col = at.col*26 + int(letter-'a') + 1
		}
		at.row, _ = strconv.Atoi(m[2]) // the pattern admits only small numbers
		return at, nil
	}
	if parts := splitList(bare); len(parts) == 2 {
		row, rowErr := parseInteger(parts[0])
		col, colErr := parseInteger(parts[1])
		if rowErr == nil && colErr == nil {
			return spot{row: row, col: col}, nil
		}
	}
	return spot{}, words.WriteSquare
}

// parseSpotAnd reads "R,C" or "R,C:MORE", and gives MORE to parse.
func parseSpotAnd[T any](s string, parse func(string) (T, error)) (at spot, more T, err error) {
	first, rest, found := strings.Cut(normalize(s), ":")
	at, err = parseSpot(first)
	if err == nil && found {
		more, err = parse(rest)
	}
	return at, more, err
}

// on returns the square that the spot means on a board. The square may be off the board.
func (s spot) on(board Size, base solve.Base) solve.Square {
	if s.chessName != "" {
		return solve.Square{Row: board.Rows - s.row, Col: s.col - 1}
	}
	return solve.Square{Row: s.row - base.Number(0), Col: s.col - base.Number(0)}
}

// locate is like on, but returns an error for a chess name that is off the board, and for a 0 where rows
// count from 1. The libraries report other squares off the board, but could not explain these two mistakes.
func (s spot) locate(board Size, base solve.Base) (solve.Square, error) {
	switch {
	case s.chessName != "" && (s.row > board.Rows || s.col > board.Cols):
		return solve.Square{}, words.ChessSquareOffBoard(s.chessName, words.Size(board), board.Rows)
	case base == solve.FromOne && min(s.row, s.col) == 0:
		return solve.Square{}, words.CountsFromOne(words.Square(s.on(board, base))).For("--base")
	}
	return s.on(board, base), nil
}

func locateAll(spots []spot, board Size, base solve.Base) (squares []solve.Square, err error) {
	squares = make([]solve.Square, len(spots))
	for i, s := range spots {
		if squares[i], err = s.locate(board, base); err != nil {
			return nil, err
		}
	}
	return squares, nil
}

// checkOnBoard returns an error if any of the spots is off the board.
func checkOnBoard(spots []spot, board Size, base solve.Base) error {
	squares, err := locateAll(spots, board, base)
	for _, s := range squares {
		if !(solve.Region{Rows: board.Rows, Cols: board.Cols}).Contains(s) {
			return words.OffEveryBoard(words.Square(s), words.Size(board))
		}
	}
	return err
}
