package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/budget"
)

// A drawing is a region that is typed with a character for each square, and with nothing but spaces between them.
// Spaces also stand for what is outside it, so a square is found by the column of its character.

// A textLine is a line of the input with its number, from 1.
type textLine struct {
	number int32
	text   string
}

func (l textLine) symbols() string { return strings.ReplaceAll(l.text, " ", "") }

// findDrawing returns the cells of each line that is a row of a drawing.
func findDrawing(text string) map[int32][]Cell {
	var lines []textLine
	number := int32(0)
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimRight(line, " \t\n"); line != "" {
			lines = append(lines, textLine{number, line})
		}
	}
	alphabet := alphabetOf(lines)
	var drawn []textLine
	for start, end := 0, 0; end <= len(lines); end++ {
		if end < len(lines) && isDrawnWith(lines[end], alphabet) {
			continue
		}
		if lengthOf(lines[start:end]) > lengthOf(drawn) {
			drawn = lines[start:end]
		}
		start = end + 1
	}
	switch {
	case len(drawn) == 1 && len(lines) > 1 && binarySize().MatchString(drawn[0].text): // of a board with delimiters
		return nil
	case len(drawn) > 1 && statesSize(drawn[0], drawn[1:]):
		drawn = drawn[1:]
	case len(drawn) > 2 && drawn[0].text == "1" && statesSize(drawn[1], drawn[2:]): // after a count of cases
		drawn = drawn[2:]
	}
	indent, pitch := columnsOf(drawn)
	rows := map[int32][]Cell{}
	for _, l := range drawn {
		cells := CellPerCharacter(l.text)[indent:]
		for col := 0; col*pitch < len(cells); col++ {
			cells[col] = cells[col*pitch]
		}
		rows[l.number] = cells[:(len(cells)+pitch-1)/pitch]
	}
	return rows
}

func lengthOf(lines []textLine) (length int) {
	for _, l := range lines {
		length += len(l.text)
	}
	return length
}

// mayBeDrawn rules out a line with a delimiter, or with a digit that must be a size or the number of a row.
func mayBeDrawn(symbols string) bool {
	isPunctuated := strings.ContainsFunc(symbols, func(r rune) bool { return r < utf8.RuneSelf && endsField[r] })
	return !isPunctuated && (!strings.ContainsAny(symbols, "0123456789") || strings.Trim(symbols, "01") == "")
}

// alphabetOf returns the symbols that the drawing may have: the commonest one on the lines that have two at
// most, those that share such a line with it, and those that usually go with it.
func alphabetOf(lines []textLine) string {
	counts, partners := map[rune]int{}, map[rune]string{}
	var commonest rune
	for _, l := range lines {
		symbols := l.symbols()
		first, _ := utf8.DecodeRuneInString(symbols)
		second, _ := utf8.DecodeRuneInString(cmp.Or(strings.TrimLeft(symbols, string(first)), symbols))
		pair := string([]rune{first, second})
		if !mayBeDrawn(symbols) || strings.Trim(symbols, pair) != "" {
			continue
		}
		for _, r := range slices.Compact([]rune(pair)) {
			counts[r] += strings.Count(symbols, string(r))
			if !strings.Contains(partners[r], pair) {
				partners[r] += pair
			}
			if counts[r] > counts[commonest] {
				commonest = r
			}
		}
	}
	if commonest == '0' || commonest == '1' {
		return "01"
	}
	return partners[commonest] + ".#xX"
}

// isDrawnWith also accepts a row with a few other symbols, so that a typing mistake is reported, and the row is not
// skipped as if it were a title.
func isDrawnWith(l textLine, alphabet string) bool {
	symbols := l.symbols()
	known := slice.Count([]rune(symbols), func(r rune) bool { return strings.ContainsRune(alphabet, r) })
	return mayBeDrawn(symbols) && 2*known >= utf8.RuneCountInString(symbols)
}

// columnsOf returns the column of the leftmost square, and the distance from one square to the next.
func columnsOf(drawn []textLine) (indent, pitch int) {
	indent = -1
	for _, l := range drawn {
		for col, r := range []rune(l.text) {
			if r == ' ' {
				continue
			}
			if indent < 0 {
				indent = col
			}
			pitch, indent = gcd(pitch, max(col-indent, indent-col)), min(indent, col)
		}
	}
	return indent, max(pitch, 1)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// binarySize matches a size that has only the digits of a drawing, such as "10 11".
var binarySize = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^ *(1[01]{0,3})(?: +(1[01]{0,3}))?$`)
})

// statesSize reports whether the first line is a size, and not a row: either it is the size of the other rows,
// or it has a number of several digits and they have a space after each square.
func statesSize(first textLine, rows []textLine) bool {
	m := binarySize().FindStringSubmatch(first.text)
	if m == nil || m[1] == "1" && len(m[2]) <= 1 {
		return false
	}
	indent, pitch := columnsOf(rows)
	longest := slices.MaxFunc(rows, func(a, b textLine) int { return len(a.text) - len(b.text) })
	height, _ := ParseNumber(m[1])
	width, _ := ParseNumber(cmp.Or(m[2], m[1]))
	size := [2]Cell{Cell(len(rows)), Cell(len(longest.text) - indent)}
	return pitch > 1 || size == [2]Cell{height, width} || size == [2]Cell{width, height}
}

// padRows adds empty cells to the short rows of a block, so that all have the same width.
func (d *Document) padRows(b Block) error {
	width := len(slices.MaxFunc(b, func(x, y Row) int { return len(x.Cells) - len(y.Cells) }).Cells)
	if err := d.Kept.Spend(budget.Cell.Times(len(b) * width)); err != nil {
		return err
	}
	for i, r := range b {
		b[i].Cells = slices.Concat(r.Cells, slices.Repeat([]Cell{Empty}, width-len(r.Cells)))
	}
	return nil
}
