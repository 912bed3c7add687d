package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// A spot is a square as the user wrote it. --base, which may come later on the
// line, makes it a solve.Square.
type spot struct{ row, col int }

func parseSpot(s string) (spot, error) {
	parts := items(strings.Trim(plain(s), `()[]"'“” `))
	if len(parts) == 2 {
		row, err1 := parseInteger(parts[0])
		col, err2 := parseInteger(parts[1])
		if err1 == nil && err2 == nil {
			return spot{row, col}, nil
		}
	}
	return spot{}, errors.New("write a square as ROW,COL, such as 3,4")
}

func (s spot) square(base solve.Base) solve.Square {
	return solve.Square{Row: s.row - base.Number(0), Col: s.col - base.Number(0)}
}

func squares(spots []spot, base solve.Base) []solve.Square {
	list := make([]solve.Square, len(spots))
	for i, s := range spots {
		list[i] = s.square(base)
	}
	return list
}

// theHole returns the one square given with --hole, or nil.
func theHole(spots []spot, base solve.Base) (*solve.Square, error) {
	if len(spots) > 1 {
		return nil, errors.New("a board has one hole at most; give --hole once")
	}
	if len(spots) == 0 {
		return nil, nil
	}
	return new(spots[0].square(base)), nil
}

// A spotAnd is a square with something after a colon.
type spotAnd[T any] struct {
	spot
	extra T
}

// parseSpotAnd reads "R,C:EXTRA". Without the colon it is an error only if needed is set.
func parseSpotAnd[T any](parse func(string) (T, error), needed string) func(string) (spotAnd[T], error) {
	return func(s string) (result spotAnd[T], err error) {
		square, extra, found := strings.Cut(plain(s), ":")
		if result.spot, err = parseSpot(square); err != nil {
			return result, err
		}
		if found {
			result.extra, err = parse(extra)
		} else if needed != "" {
			err = errors.New(needed)
		}
		return result, err
	}
}

// A size is a board's rows and columns; the zero size is none given.
type size struct{ rows, cols int }

func parseSize(s string) (size, error) {
	rows, cols, found := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(plain(s)), "x")
	if !found {
		cols = rows
	}
	var sides [2]int
	for i, digits := range []string{rows, cols} {
		n, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 32)
		switch {
		case errors.Is(err, strconv.ErrRange) && n > 0:
			return size{}, fmt.Errorf("the size %s is past the limit of %d squares a side for a tiling, and %d for queens; use a smaller board", s, solve.MaxSide, solve.MaxQueens)
		case err != nil:
			return size{}, fmt.Errorf("%q is not a size; write a side, such as 8, or ROWSxCOLS, such as 6x9", s)
		case n < 1:
			return size{}, fmt.Errorf("a board of size %s has no squares; each side must be 1 or more", s)
		}
		sides[i] = int(n)
	}
	return size{sides[0], sides[1]}, nil
}

// sizeFrom returns the size given as the argument, as -k, or as both if they agree.
// A k below 0 is none given.
func sizeFrom(args []string, k int) (given size, err error) {
	if len(args) > 0 {
		if given, err = parseSize(args[0]); err != nil {
			return size{}, err
		}
	}
	switch {
	case k < 0:
		return given, nil
	case k > 30 || 1<<k > solve.MaxSide:
		return size{}, fmt.Errorf("-k %d is past the limit of %d squares a side; give -k 12 or less", k, solve.MaxSide)
	case given != size{} && given != size{1 << k, 1 << k}:
		return size{}, fmt.Errorf("-k %d means a side of %d, but the size is %s; give one of them", k, 1<<k, args[0])
	}
	return size{1 << k, 1 << k}, nil
}

// side returns the side of a board that has to be square.
func (s size) side() (int, error) {
	if s.rows != s.cols {
		return 0, fmt.Errorf("this board must be square, not %d×%d; give its side", s.rows, s.cols)
	}
	return s.rows, nil
}
