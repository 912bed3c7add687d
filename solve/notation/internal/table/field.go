package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A field is the characters between two spaces or marks. The functions here classify fields.

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLower(c byte) bool { return c >= 'a' && c <= 'z' }

func isLetter(c byte) bool { return isLower(c | 0x20) }

// AllDigits reports whether the text is one or more digits.
func AllDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// isIdeograph holds for what is written without spaces: Chinese, and the question
// marks that a pipe makes of it.
func isIdeograph(r rune) bool { return r == '?' || r == '。' || unicode.Is(unicode.Han, r) }

// isCapitalised recognises "Done".
func isCapitalised(word string) bool {
	return len(word) > 2 && unicode.IsUpper(rune(word[0])) && isLower(word[1]) && strings.ToLower(word[1:]) == word[1:]
}

// isSize recognises "32x32", which is spelt with the letters of a board.
func isSize(field string) bool {
	rows, cols, _ := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(field), "x")
	return rows == cols && AllDigits(rows) && rows[0] > '1'
}

// boardLetters are the letters and digits that boards are drawn with.
const boardLetters = "0123QqWBwbXxOo口囗皇后王白黑空〇十田特缺洞"

// isUnspacedRow reports whether a field can be a row of a board without spaces: ".Q..".
func isUnspacedRow(field string) bool {
	if utf8.RuneCountInString(field) < 2 || field == "皇后" {
		return false
	}
	for _, r := range field {
		if !strings.ContainsRune(boardLetters+".#*_-+@·•", r) && (r < utf8.RuneSelf || !unicode.IsSymbol(r)) {
			return false
		}
	}
	return !isDecimal(strings.TrimLeft(field, "#-+")) && !isSize(field)
}

// touchingQueen returns where a numbered queen begins that fills its column, and so
// touches the square before it, as in ".Q1". It returns 0 for any other field.
func touchingQueen(field string) int {
	_, size := utf8.DecodeRuneInString(field)
	number, ok := strings.CutPrefix(field[size:], "Q")
	// "0Q00" and "1Q11" are whole rows.
	if ok && AllDigits(number) && (!isDigit(field[0]) || field[0] == '0' && len(number) == 1 && number != "0") {
		return size
	}
	return 0
}

func isDecimal(field string) bool { return AllDigits(strings.Replace(field, ".", "", 1)) }

// isLabel reports whether a field that is no number can fill a square: "A", "##", "T12",
// "AB", "左上", or "12-1" where columns run together. Only a real word is prose, so that
// a garbled row is never taken for a sentence.
func isLabel(field string) bool {
	if _, ok := keyword(field); ok || strings.EqualFold(field, "hole") || isCorner(field) || field == "?" {
		return true
	}
	var running, longest int // letters in a row
	for _, r := range field {
		if isIdeograph(r) && !strings.ContainsRune(boardLetters, r) {
			return false
		}
		running++
		if !unicode.IsLetter(r) {
			running = 0
		}
		longest = max(longest, running)
	}
	if longest == 2 && utf8.RuneCountInString(field) == 2 {
		return field != "皇后" && (strings.ToUpper(field) == field || field[0] == field[1])
	}
	isDate := strings.Count(field, "-") == 2 && len(field) >= 8
	return longest < 2 && !isSize(field) && !isDate
}

// isDashedList recognises a list of columns that is joined by hyphens: "2-4-1-3".
func isDashedList(field string) bool {
	if strings.Count(field, "-") < weights.MinQueens-1 {
		return false
	}
	var columns []Cell
	for part := range strings.SplitSeq(field, "-") {
		column, ok := ParseNumber(part)
		if !ok {
			return false
		}
		columns = append(columns, column)
	}
	return IsPermutation(columns)
}

func isCorner(field string) bool {
	return slices.Contains([]string{"左上", "右上", "左下", "右下"}, strings.TrimSuffix(field, "角"))
}

// splitGlued frees a cell that is stuck to either end of a word, as in "请输入边长2" and "5Press".
func splitGlued(field string) (head, word, tail string) {
	word = strings.TrimLeft(field, "0123456789")
	first, _ := utf8.DecodeRuneInString(word)
	capitalised := len(word) > 3 && unicode.IsUpper(first) && isLower(word[2])
	if !isIdeograph(first) && !capitalised {
		word = field
	}
	head = field[:len(field)-len(word)]
	if last := strings.LastIndexFunc(word, isIdeograph); last >= 0 {
		_, size := utf8.DecodeRuneInString(word[last:])
		if end := word[last+size:]; AllDigits(strings.TrimPrefix(end, "-")) ||
			isUnspacedRow(end) && strings.Trim(end, end[:1]) != "" {
			word, tail = word[:last+size], end
		}
	}
	return head, word, tail
}
