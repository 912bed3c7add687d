package solve

import (
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
)

// A Pattern gives every square of a board one of a few colours, which are numbered from 0.
// The zero Pattern has no colours.
type Pattern struct {
	lines  patternLines
	colors int
}

// A patternLines says which squares of a Pattern share a colour. It is the first part of the pattern's name.
type patternLines string

const (
	chequer       patternLines = "chequer"
	alongRows     patternLines = "rows"
	alongColumns  patternLines = "columns"
	diagonals     patternLines = "diagonals"
	antidiagonals patternLines = "antidiagonals"
)

// Chequer returns the pattern of a chessboard. Colour 0 is light and colour 1 dark. The bottom-left square is dark.
func Chequer() Pattern { return Pattern{chequer, 2} }

// ParsePattern reads a pattern's name: "chequer", "rows:K", "columns:K", "diagonals:K" or "antidiagonals:K".
// The last four colour a square by its row, its column, row − column or row + column, modulo K. K is from 2 to
// [MaxPiece].
func ParsePattern(name string) (Pattern, error) {
	kind, number, hasNumber := strings.Cut(strings.ToLower(name), ":")
	switch lines := patternLines(kind); lines {
	case chequer, "checker":
		if !hasNumber {
			return Chequer(), nil
		}
	case alongRows, alongColumns, diagonals, antidiagonals:
		colors, err := strconv.Atoi(number)
		if err != nil || colors < 2 || colors > MaxPiece {
			return Pattern{}, newError(BadInput, words.BadPatternColors(words.Quoted(name), kind, MaxPiece))
		}
		return Pattern{lines, colors}, nil
	}
	return Pattern{}, newError(BadInput, words.NoSuchPattern(words.Quoted(name)))
}

// String returns the name that [ParsePattern] reads.
func (p Pattern) String() string {
	if p.lines == chequer || p.colors == 0 {
		return string(p.lines)
	}
	return string(p.lines) + ":" + strconv.Itoa(p.colors)
}

// Colors returns the number of colours.
func (p Pattern) Colors() int { return p.colors }

// At returns the colour of a square on a board that has so many rows.
func (p Pattern) At(s Square, rows int) int {
	var line int
	switch p.lines {
	case chequer:
		line = rows - s.Row + s.Col
	case alongRows:
		line = s.Row
	case alongColumns:
		line = s.Col
	case diagonals:
		line = s.Row - s.Col
	case antidiagonals:
		line = s.Row + s.Col
	default:
		return 0
	}
	return (line%p.colors + p.colors) % p.colors
}
