package table

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A Cell is the content of one square of a board or one entry of a list, packed into 4 bytes. A whole number
// is stored as itself. Very negative values stand for a single character, or for a longer name in a [Lexicon].
type Cell int32

const (
	firstSymbol Cell = math.MinInt32
	firstName        = firstSymbol + unicode.MaxRune + 1
	leastNumber      = -1 << 30
)

// The cells that hold nothing.
const (
	Unset = firstSymbol       // null, None and the like
	Empty = firstSymbol + ' ' // nothing between two delimiters
	Dot   = firstSymbol + '.'
)

// Symbol returns the cell for a character other than a digit.
func Symbol(r rune) Cell { return firstSymbol + Cell(r) }

// IsNumber reports whether the cell is a whole number. If so, the Cell's value is that number.
func (c Cell) IsNumber() bool { return c >= leastNumber }

// IsName reports whether the cell is a text of several characters that is not a whole number.
func (c Cell) IsName() bool { return c >= firstName && !c.IsNumber() }

// IsBlank reports whether the cell holds nothing.
func (c Cell) IsBlank() bool { return c == Unset || c == Empty || c == Dot }

func (c Cell) isFilled() bool { return c != Empty }

func (c Cell) isNumberOrLetter() bool {
	return c.IsNumber() || c < firstName && unicode.IsLetter(rune(c-firstSymbol))
}

// IsFiller reports whether the cell is a value that programs commonly initialise a board with.
func (c Cell) IsFiller() bool { return c == 0 || c == -1 || c.IsBlank() }

// In reports whether c is one of these characters; a digit stands for its number.
func (c Cell) In(characters string) bool {
	if c >= 0 && c <= 9 {
		c = Symbol('0' + rune(c))
	}
	return strings.ContainsRune(characters, rune(c-firstSymbol)) // any other cell gives no valid rune
}

// A Lexicon maps between names of several characters and the cells that stand for them.
type Lexicon struct {
	names []string
	cells map[string]Cell
}

// Cell returns the cell of a field.
func (l *Lexicon) Cell(field string) Cell {
	if n, ok := ParseNumber(field); ok {
		return n
	}
	if r, size := utf8.DecodeRuneInString(field); size == len(field) {
		return Symbol(r)
	}
	if c, ok := keyword(field); ok {
		return c
	}
	c, ok := l.cells[field]
	if !ok {
		c = firstName + Cell(len(l.names))
		l.cells[field], l.names = c, append(l.names, field)
	}
	return c
}

// CellPerCharacter returns a cell for each character.
func CellPerCharacter(field string) []Cell {
	cells := make([]Cell, 0, utf8.RuneCountInString(field))
	for _, r := range field {
		if r >= '0' && r <= '9' {
			cells = append(cells, Cell(r-'0'))
		} else {
			cells = append(cells, Symbol(r))
		}
	}
	return cells
}

// Spelling returns a cell as text. A blank cell is spelled as a dot.
func (l *Lexicon) Spelling(c Cell) string {
	switch {
	case c.IsNumber():
		return strconv.Itoa(int(c))
	case c.IsBlank():
		return "."
	case c < firstName:
		return string(rune(c - firstSymbol))
	}
	return l.names[c-firstName]
}

// Label returns the spelling of a cell, shortened to suit a message or a picture.
func (l *Lexicon) Label(c Cell) string { return Shorten(l.Spelling(c), 12) }

// Shorten cuts a text after the given number of characters, and adds an ellipsis if it cut any.
func Shorten(text string, most int) string {
	for i := range text {
		if most == 0 {
			return text[:i] + "…"
		}
		most--
	}
	return text
}

// keyword returns the cell for a word that languages print as a value.
func keyword(field string) (Cell, bool) {
	if len(field) > len("undefined") { // saves lowering the case of every long name
		return 0, false
	}
	switch strings.ToLower(field) {
	case "true", "#t":
		return 1, true
	case "false", "#f":
		return 0, true
	case "null", "none", "nil", "nan", "undefined", "undef", "nothing":
		return Unset, true
	}
	return 0, false
}

// ParseNumber accepts a whole number however it is spelt: 7, 07, +7, 7.0, 7e+0, 0x7.
func ParseNumber(field string) (Cell, bool) {
	digits := field
	if digits != "" && (digits[0] == '-' || digits[0] == '+') {
		digits = digits[1:]
	}
	n, i := 0, 0
	for ; i < len(digits) && isDigit(digits[i]) && i < 9; i++ {
		n = n*10 + int(digits[i]-'0')
	}
	switch {
	case i == 0 || len(field) > 32:
		return 0, false
	case i == len(digits) && field[0] == '-':
		return Cell(-n), true
	case i == len(digits):
		return Cell(n), true
	case strings.HasPrefix(digits, "0x"):
		n, err := strconv.ParseInt(field, 0, 31)
		return Cell(n), err == nil
	case !isDigit(digits[i]) && digits[i] != '.' && !strings.ContainsAny(digits, "+"):
		return 0, false
	}
	f, err := strconv.ParseFloat(field, 64)
	if err != nil || f != math.Trunc(f) || f < leastNumber || f > math.MaxInt32 {
		return 0, false
	}
	return Cell(f), true
}

// Uniform reports whether the cells are all alike.
func Uniform(cells []Cell) bool {
	return slice.All(cells, func(c Cell) bool { return c == cells[0] })
}

// Distinct reports whether no two cells are alike.
func Distinct(cells []Cell) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells)
}

// AllNumbers reports whether every cell is a number.
func AllNumbers(cells []Cell) bool { return slice.All(cells, Cell.IsNumber) }

// NoNumbers reports whether no cell is a number.
func NoNumbers(cells []Cell) bool { return !slices.ContainsFunc(cells, Cell.IsNumber) }

// IsPermutation reports whether the cells are 1 to n, or 0 to n-1, in some order.
func IsPermutation(cells []Cell) bool {
	if len(cells) == 0 {
		return false
	}
	least := slices.Min(cells)
	return (least == 0 || least == 1) && int(slices.Max(cells)-least) == len(cells)-1 && Distinct(cells)
}
