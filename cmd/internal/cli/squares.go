package cli

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// Files go on past z as a spreadsheet's columns do.
var chessName = regexp.MustCompile(`^([a-z]{1,3})([1-9]\d{0,3})$`)

func parseSpot(s string) (job.Spot, error) {
	bare := strings.Trim(normalize(s), `()[]"'“” `)
	if m := chessName.FindStringSubmatch(bare); m != nil {
		spot := job.Spot{Chess: bare}
		for _, letter := range m[1] {
			spot.Col = spot.Col*26 + int(letter-'a') + 1
		}
		spot.Row, _ = strconv.Atoi(m[2]) // the pattern admits only small numbers
		return spot, nil
	}
	if parts := splitList(bare); len(parts) == 2 {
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
	square, rest, found := strings.Cut(normalize(s), ":")
	spot, err = parseSpot(square)
	if err == nil && found {
		more, err = parse(rest)
	}
	return spot, more, err
}

// onSquare returns a value that waits for one square.
func onSquare[T any](spot job.Spot, on func(solve.Square) T) job.OnSquares[T] {
	return job.OnSquares[T]{Spots: []job.Spot{spot}, Make: func(at []solve.Square) T { return on(at[0]) }}
}

func parseMark(s string) (job.OnSquares[render.Mark], error) {
	spot, color, err := parseSpotAnd(s, render.ParseColor)
	return onSquare(spot, func(at solve.Square) render.Mark { return render.Mark{Square: at, Color: color} }), err
}

// parseLabel keeps the text as it was typed, colons and all.
func parseLabel(s string) (label job.OnSquares[render.Label], err error) {
	square, text, found := cutAtColon(s)
	if !found {
		return label, words.WriteLabel
	}
	spot, err := parseSpot(square)
	return onSquare(spot, func(at solve.Square) render.Label { return render.Label{Square: at, Text: text} }), err
}

// parseBrace reads "R,C:R,C:TEXT", or "R,C:R,C" for a brace alone.
func parseBrace(s string) (brace job.OnSquares[render.Brace], err error) {
	first, rest, found := cutAtColon(s)
	second, text, _ := cutAtColon(rest)
	from, fromErr := parseSpot(first)
	to, toErr := parseSpot(second)
	if !found || cmp.Or(fromErr, toErr) != nil {
		return brace, words.WriteBrace
	}
	brace.Spots = []job.Spot{from, to}
	brace.Make = func(at []solve.Square) render.Brace { return render.Brace{From: at[0], To: at[1], Text: text} }
	return brace, nil
}

// cutAtColon takes a Chinese colon too.
func cutAtColon(s string) (before, after string, found bool) {
	i := strings.IndexAny(s, ":：")
	if i < 0 {
		return s, "", false
	}
	_, colon := utf8.DecodeRuneInString(s[i:])
	return s[:i], s[i+colon:], true
}

// parseSpan reads "R,C:R,C" or "R,C:R,C:COLOR".
func parseSpan[T render.Arrow | render.Shade](s string) (span job.OnSquares[T], err error) {
	first, rest, found := strings.Cut(normalize(s), ":")
	if !found {
		return span, words.WriteArrow
	}
	from, fromErr := parseSpot(first)
	to, color, toErr := parseSpotAnd(rest, render.ParseColor)
	span.Spots = []job.Spot{from, to}
	span.Make = func(at []solve.Square) T { return T{From: at[0], To: at[1], Color: color} }
	return span, cmp.Or(fromErr, toErr)
}

// parseShade also reads "R,C" and "R,C:COLOR", for one square.
func parseShade(s string) (job.OnSquares[render.Shade], error) {
	square, rest, _ := strings.Cut(normalize(s), ":")
	// A chess name wins over three hex digits, as in a1:a10.
	if _, notSquare := parseSpot(rest); notSquare != nil && !strings.ContainsAny(rest, ":,") {
		s = square + ":" + s
	}
	return parseSpan[render.Shade](s)
}

func parseQueen(s string) (job.OnSquares[solve.Queen], error) {
	spot, color, err := parseSpotAnd(s, spelled(solve.White, solve.Black).parse)
	return onSquare(spot, func(at solve.Square) solve.Queen { return solve.Queen{Square: at, Color: color} }), err
}

func parsePlainQueen(s string) (job.OnSquares[solve.Queen], error) {
	spot, err := parseSpot(s)
	return onSquare(spot, func(at solve.Square) solve.Queen { return solve.Queen{Square: at} }), err
}

// parseTile takes a line of the list format, or a chess name and a shape.
func parseTile(s string) (tile job.OnSquares[solve.Tromino], err error) {
	parts := splitList(strings.Trim(normalize(s), "()[] "))
	if len(parts) < 2 {
		return tile, words.WriteTile
	}
	corner, cornerErr := parseSpot(strings.Join(parts[:len(parts)-1], ","))
	shape, shapeErr := parseInteger(parts[len(parts)-1])
	if cornerErr != nil || shapeErr != nil || shape < int(solve.LacksTopLeft) || shape > int(solve.LacksBottomRight) {
		return tile, words.WriteTile
	}
	return onSquare(corner, func(at solve.Square) solve.Tromino { return solve.Tromino{Corner: at, Shape: solve.Shape(shape)} }), nil
}

// hole takes one square, or one of the given words in its place. A second is no slip of the
// hand, but a problem that we cannot solve.
func (a *app) hole(allowed ...string) *value {
	return &value{set: func(s string) error {
		if a.Hole != nil || a.NoHole || a.RandomHole {
			return words.HoleGivenTwice
		}
		if word := normalize(s); slices.Contains(allowed, word) {
			a.NoHole, a.RandomHole = word == "none", word == "random"
			return nil
		}
		spot, err := parseSpot(s)
		a.Hole = &spot
		return err
	}}
}

// blocks takes squares, the word that there are none, or perhaps a number of random ones.
func (a *app) blocks(mayBeRandom bool) *value {
	square := repeated(&a.Blocks, parseSpot)
	return &value{repeats: true, choices: []string{"none"}, set: func(s string) error {
		switch count, isRandom := strings.CutPrefix(normalize(s), "random"); {
		case normalize(s) == "none":
			a.NoneBlocked = true
		case isRandom && mayBeRandom:
			n, err := atLeast(0)(strings.TrimPrefix(count, ":"))
			if err != nil {
				return words.WriteRandomBlocks
			}
			a.RandomBlocks = new(n + *cmp.Or(a.RandomBlocks, new(0)))
		default:
			return square.set(s)
		}
		return nil
	}}
}

func parseSize(s string) (job.Size, error) {
	rows, cols, found := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(normalize(s)), "x")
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
