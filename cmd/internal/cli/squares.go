package cli

import (
	"errors"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/solve"
)

// Files go on past z as a spreadsheet's columns do.
var chessName = regexp.MustCompile(`^([a-z]{1,3})([1-9]\d{0,3})$`)

func parseSpot(s string) (job.Spot, error) {
	bare := strings.Trim(plain(s), `()[]"'“” `)
	if m := chessName.FindStringSubmatch(bare); m != nil {
		spot := job.Spot{Chess: bare}
		for _, letter := range m[1] {
			spot.Col = spot.Col*26 + int(letter-'a') + 1
		}
		spot.Row, _ = strconv.Atoi(m[2]) // the pattern admits only small numbers
		return spot, nil
	}
	if parts := items(bare); len(parts) == 2 {
		row, err1 := parseInteger(parts[0])
		col, err2 := parseInteger(parts[1])
		if err1 == nil && err2 == nil {
			return job.Spot{Row: row, Col: col}, nil
		}
	}
	return job.Spot{}, words.WriteSquare
}

// parseSpotAnd reads "R,C" or "R,C:MORE".
func parseSpotAnd[T any](s string, parse func(string) (T, error)) (spot job.Spot, more T, err error) {
	square, rest, found := strings.Cut(plain(s), ":")
	if spot, err = parseSpot(square); err == nil && found {
		more, err = parse(rest)
	}
	return spot, more, err
}

// hole takes one square. A second is no slip of the hand, but a problem that we cannot solve.
func hole(into **job.Spot) *value {
	return &value{set: func(s string) error {
		if *into != nil {
			return words.HoleGivenTwice
		}
		spot, err := parseSpot(s)
		*into = &spot
		return err
	}}
}

// holeOrNone also takes the word for a board without one.
func holeOrNone(into **job.Spot, none *bool) *value {
	square := hole(into).set
	return &value{set: func(s string) error {
		switch {
		case *none || *into != nil:
			return words.HoleGivenTwice
		case plain(s) != "none":
			return square(s)
		}
		*none = true
		return nil
	}}
}

func parseSize(s string) (job.Size, error) {
	rows, cols, found := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(plain(s)), "x")
	if !found {
		cols = rows
	}
	var sides [2]int
	for i, digits := range []string{rows, cols} {
		n, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 32)
		switch {
		case errors.Is(err, strconv.ErrRange) && n > 0:
			return job.Size{}, words.SizeTooLarge(s, solve.MaxSide, solve.MaxQueens)
		case err != nil:
			return job.Size{}, words.NotASize(words.Quoted(s))
		case n < 1:
			return job.Size{}, words.SizeOfNothing(s)
		}
		sides[i] = int(n)
	}
	return job.Size{Rows: sides[0], Cols: sides[1]}, nil
}

// A sizing is a board's size, given as such, as -k, or as both if they agree.
type sizing struct {
	size job.Size
	k    *int
}

func (s *sizing) kFlag() flag {
	return option("k", "K", words.FlagK, optional(&s.k, atLeast(0))).withLetter("k")
}

// resolve takes the size from the first argument, if there is one.
func (s *sizing) resolve(args []string) (_ job.Size, err error) {
	if len(args) > 0 {
		if s.size, err = parseSize(args[0]); err != nil {
			return job.Size{}, err
		}
	}
	if s.k == nil {
		return s.size, nil
	}
	if most := bits.Len(solve.MaxSide) - 1; *s.k > most {
		return job.Size{}, words.KTooLarge(*s.k, solve.MaxSide, most)
	}
	size := job.Size{Rows: 1 << *s.k, Cols: 1 << *s.k}
	if s.size != (job.Size{}) && s.size != size {
		return job.Size{}, words.KDisagrees(*s.k, size.Rows, words.Size(s.size))
	}
	return size, nil
}
