package solve

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
)

type namedPiece struct{ name, drawing string }

// namedPieces are all the pieces of up to five squares. A letter is the one that the piece looks like.
var namedPieces = []namedPiece{
	{"monomino", "#"}, {"domino", "##"}, {"straight-tromino", "###"}, {"l-tromino", "##/#."},
	{"I4", "####"}, {"L4", "###/#.."}, {"O4", "##/##"}, {"S4", ".##/##."}, {"T4", "###/.#."},
	{"F5", ".##/##./.#."}, {"I5", "#####"}, {"L5", "####/#..."}, {"N5", "###./..##"},
	{"P5", "##/##/#."}, {"T5", "###/.#./.#."}, {"U5", "#.#/###"}, {"V5", "#../#../###"},
	{"W5", "#../##./.##"}, {"X5", ".#./###/.#."}, {"Y5", "####/.#.."}, {"Z5", "##./.#./.##"},
}

// otherNames are further names for pieces of that list. J4 and Z4 are mirror images, and pieces may be flipped.
var otherNames = map[string]string{
	"i1": "monomino", "i2": "domino", "i3": "straight-tromino", "l3": "l-tromino", "v3": "l-tromino",
	"i-tromino": "straight-tromino", "j4": "L4", "z4": "S4",
}

// setNames are the names of all the pieces that have a certain number of squares.
var setNames = map[string]int{"trominoes": 3, "tetrominoes": 4, "pentominoes": 5}

func (n namedPiece) polyomino() Polyomino { return polyominoOf(drawnSquares(n.drawing)) }

func drawnSquares(drawing string) (squares []Square) {
	for row, line := range strings.Split(drawing, "/") {
		for col, c := range []byte(line) {
			if c == '#' {
				squares = append(squares, Square{row, col})
			}
		}
	}
	return squares
}

// ParsePolyominoes reads a list of pieces, separated by commas or spaces. Each item is one of these, in any case:
//
//   - "monomino", "domino", "straight-tromino" or "l-tromino"
//   - a letter and a size, such as "T4" or "P5"
//   - "trominoes", "tetrominoes" or "pentominoes", for all the pieces of that size
//   - a drawing such as "#.#/###", in which # is a square and a slash ends a row
func ParsePolyominoes(list string) (pieces []Polyomino, _ error) {
	items := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	if len(items) == 0 {
		return nil, newError(BadInput, words.NoSuchPiece(""))
	}
	for _, item := range items {
		if strings.Trim(item, "#./") == "" {
			drawn, err := NewPolyomino(drawnSquares(item)...)
			if err != nil {
				return nil, err
			}
			pieces = append(pieces, drawn)
			continue
		}
		named := piecesNamed(strings.ToLower(item))
		if len(named) == 0 {
			return nil, newError(BadInput, words.NoSuchPiece(words.Quoted(item)))
		}
		pieces = append(pieces, named...)
	}
	return pieces, nil
}

// piecesNamed also takes a plural, such as "dominoes".
func piecesNamed(name string) (pieces []Polyomino) {
	spellings := []string{name, strings.TrimSuffix(name, "es"), strings.TrimSuffix(name, "s"), otherNames[name]}
	for _, n := range namedPieces {
		isNamed := func(spelling string) bool { return strings.EqualFold(spelling, n.name) }
		if slices.ContainsFunc(spellings, isNamed) || setNames[name] == strings.Count(n.drawing, "#") {
			pieces = append(pieces, n.polyomino())
		}
	}
	return pieces
}
