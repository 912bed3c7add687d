package notation

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cell is what one square or one entry of a list holds, in 4 bytes: a number as
// itself, and far below those a single character or the index of a longer name.
type cell int32

const (
	firstSymbol cell = math.MinInt32
	firstName        = firstSymbol + unicode.MaxRune + 1
	leastNumber      = -1 << 30

	empty = firstSymbol + ' ' // nothing between two delimiters
	dot   = firstSymbol + '.'
)

func symbol(r rune) cell { return firstSymbol + cell(r) }

func (c cell) isNumber() bool { return c >= leastNumber }

func (c cell) isLetter() bool { return c < symbol(utf8.RuneSelf) && isLetter(byte(c-firstSymbol)) }

// in reports whether c is one of these characters; a digit stands for its number.
func (c cell) in(characters string) bool {
	if c >= 0 && c <= 9 {
		c = symbol('0' + rune(c))
	}
	return c < firstName && strings.ContainsRune(characters, rune(c-firstSymbol))
}

// A lexicon holds the names that cells stand for.
type lexicon struct {
	names []string
	cells map[string]cell
}

func (l *lexicon) cell(field string) cell {
	if n, ok := parseNumber(field); ok {
		return n
	}
	if r, size := utf8.DecodeRuneInString(field); size == len(field) {
		return symbol(r)
	}
	if c, ok := keyword(field); ok {
		return c
	}
	c, ok := l.cells[field]
	if !ok {
		if l.cells == nil {
			l.cells = map[string]cell{}
		}
		c = firstName + cell(len(l.names))
		l.cells[field], l.names = c, append(l.names, field)
	}
	return c
}

// explode returns a cell for each character.
func (l *lexicon) explode(field string) []cell {
	cells := make([]cell, 0, utf8.RuneCountInString(field))
	for _, r := range field {
		if r >= '0' && r <= '9' {
			cells = append(cells, cell(r-'0'))
		} else {
			cells = append(cells, symbol(r))
		}
	}
	return cells
}

func (l *lexicon) spelling(c cell) string {
	switch {
	case c.isNumber():
		return strconv.Itoa(int(c))
	case c == empty:
		return "."
	case c < firstName:
		return string(rune(c - firstSymbol))
	}
	return l.names[c-firstName]
}

// label is the spelling, cut to a length that suits a message or a picture.
func (l *lexicon) label(c cell) string {
	const most = 12
	spelling := l.spelling(c)
	for i := range spelling {
		if i >= most {
			return spelling[:i] + "…"
		}
	}
	return spelling
}

// keyword returns the cell for a word that languages print as a value.
func keyword(field string) (cell, bool) {
	if len(field) > len("false") {
		return 0, false
	}
	switch strings.ToLower(field) {
	case "true":
		return 1, true
	case "false":
		return 0, true
	case "null", "none", "nil", "nan":
		return dot, true
	}
	return 0, false
}

// parseNumber accepts a whole number however it is spelt: 7, 07, +7, 7.0, 7e0, 0x7.
func parseNumber(field string) (cell, bool) {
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
		return cell(-n), true
	case i == len(digits):
		return cell(n), true
	case strings.HasPrefix(digits, "0x"):
		n, err := strconv.ParseInt(field, 0, 31)
		return cell(n), err == nil
	case !isDigit(digits[i]) && digits[i] != '.' && !strings.ContainsAny(digits, "+"):
		return 0, false
	}
	f, err := strconv.ParseFloat(field, 64)
	if err != nil || f != math.Trunc(f) || f < leastNumber || f > math.MaxInt32 {
		return 0, false
	}
	return cell(f), true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func allDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// isSize recognises "32x32", which is spelt with the letters of a board.
func isSize(field string) bool {
	rows, cols, _ := strings.Cut(strings.ReplaceAll(field, "×", "x"), "x")
	return rows == cols && allDigits(rows) && rows[0] > '1'
}

// boardLetters are the letters and digits that boards are drawn with.
const boardLetters = "0123QqWBwbXxOo口囗皇后王白黑空〇十田特缺洞"

// isStrip reports whether a field can be a row of a board without spaces: ".Q..".
func isStrip(field string) bool {
	if utf8.RuneCountInString(field) < 2 {
		return false
	}
	for _, r := range field {
		if !strings.ContainsRune(boardLetters+".#*_-+@·•", r) && (r < utf8.RuneSelf || !unicode.IsSymbol(r)) {
			return false
		}
	}
	return !allDigits(strings.Replace(strings.TrimLeft(field, "#-+"), ".", "", 1))
}

// isLabel reports whether a field that is no number can fill a square, and is not
// a word of prose: "A", "##", "T12", "AB", or "12-1" where columns run together.
func isLabel(field string) bool {
	var digits, letters, lower, others int
	for _, r := range field {
		switch {
		case r >= '0' && r <= '9':
			digits++
		case unicode.Is(unicode.Han, r) && !strings.ContainsRune(boardLetters, r):
			return false
		case unicode.IsLetter(r):
			letters++
			if unicode.IsLower(r) {
				lower++
			}
		default:
			others++
		}
	}
	if _, ok := keyword(field); ok || strings.EqualFold(field, "hole") {
		return true
	}
	switch {
	case digits > 0:
		return letters+others <= 1 && !strings.Contains(field, ".")
	case letters == 2:
		return others == 0 && (lower == 0 || field[0] == field[1])
	}
	return letters == 0 || letters == 1 && others == 0
}
