package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve"
)

// widestColumn is the most characters that a fixed-width column is tried with.
const widestColumn = 8

// recut parts the cells that spaces do not: rows such as "2233" and "AABB", and
// fixed-width columns that have run together, as in " 98 99100100". What is
// left of the lone words and of the numbers in sentences is then prose.
func (p *page) recut(lists bool) {
	for rows := p.rows; len(rows) > 0; {
		n := 1
		for n < len(rows) && sameParagraph(rows[n-1], rows[n]) {
			n++
		}
		if paragraph := rows[:n]; n > 1 && !p.recutColumns(paragraph) {
			p.recutCharacters(paragraph)
		}
		rows = rows[n:]
	}
	p.recutLists(lists)
	p.dropRows(func(r *row) (gap, bool) {
		return gap{title: true}, len(r.cells) == 0 || r.worded && len(r.cells) == 1
	})
}

func sameParagraph(a, b row) bool {
	if a.text == "" || b.text == "" || b.gap.title || b.lead != "" && !a.worded {
		return false
	}
	x, y := len(a.text), len(b.text)
	if a.solid && b.solid {
		x, y = utf8.RuneCountInString(strings.TrimSpace(a.text)), utf8.RuneCountInString(strings.TrimSpace(b.text))
	}
	return 4*min(x, y) >= 3*max(x, y)
}

// A columning is a way to cut lines at fixed places.
type columning struct {
	width, start int  // the first column begins at start, which may be before the line does
	right        bool // cells stand against their column's right edge, not its left
}

// recutColumns looks for the fixed width that makes the best tiling of the
// paragraph's first rows, and reports whether it found one.
func (p *page) recutColumns(rows []row) bool {
	sample := rows[:min(len(rows), sampleSide)]
	even := !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(rows[0].cells) })
	if even && (!slices.ContainsFunc(sample, hasLongCell) || gridFit(tableOf(sample)) >= plausible) || isBinary(sample) {
		return false
	}
	indent := len(rows[1].text)
	for _, r := range rows {
		if r.lead == "" {
			indent = min(indent, len(r.text)-len(strings.TrimLeft(r.text, " ")))
		}
	}
	// With no space at all to show the columns, only a near-perfect tiling does.
	bestFit := plausible
	if !slices.ContainsFunc(sample, func(r row) bool { return !r.solid }) {
		bestFit = max(sound, p.characterFit(sample))
	}
	var best columning
	for width := 2; width <= widestColumn; width++ {
		ways := []columning{{width, indent, false}}
		for start := indent - width + 1; start <= indent; start++ {
			ways = append(ways, columning{width, start, true})
		}
		for _, way := range ways {
			if fit := p.columnFit(sample, way); fit > bestFit {
				best, bestFit = way, fit
			}
		}
	}
	if best.width == 0 {
		return false
	}
	for i := range rows {
		if cells := p.cutRow(rows[i], best, solve.MaxSide+1); cells != nil {
			rows[i].cells, rows[i].solid = cells, false
		}
	}
	return true
}

// hasLongCell reports whether one of the row's cells could be two.
func hasLongCell(r row) bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return c >= 100 || c >= firstName && c < -9 })
}

func isBinary(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return strings.Trim(r.text, "01 ") != "" })
}

// columnFit allows one empty cell, for a hole printed as a space.
func (p *page) columnFit(sample []row, c columning) float64 {
	var t table
	longest := 0
	for i, r := range sample {
		if cells := p.cutRow(r, c, sampleSide); len(cells) > 1 {
			t, longest = append(t, cells), max(longest, len(cells))
		} else if 2*(i+1-len(t)) > len(sample) {
			return 0
		}
	}
	t = slices.DeleteFunc(t, func(cells []cell) bool { return len(cells) < longest })
	empties := len(slices.DeleteFunc(slices.Concat(t...), func(c cell) bool { return c != empty }))
	if empties > 1 {
		return 0
	}
	return gridFit(t) * float64(len(t)) / float64(len(sample))
}

// cutRow returns at most limit cells of the row, or nil if a cut falls in the wrong
// place. After a prompt, the first space may be the prompt's.
func (p *page) cutRow(r row, c columning, limit int) []cell {
	cells := p.cut(r.text, c, limit)
	if cells == nil && r.lead != "" {
		return p.cut(strings.TrimPrefix(r.text, " "), c, limit)
	}
	return cells
}

func (p *page) cut(text string, c columning, limit int) []cell {
	if strings.TrimSpace(text[:min(max(c.start, 0), len(text))]) != "" {
		return nil
	}
	var cells []cell
	for at := c.start; at < len(text) && len(cells) < limit; at += c.width {
		field := text[max(at, 0):min(at+c.width, len(text))]
		if c.right {
			field = strings.TrimLeft(field, " ")
		} else {
			field = strings.TrimRight(field, " ")
		}
		switch {
		case strings.Contains(field, " ") || !utf8.ValidString(field) || c.right && at+c.width > len(text):
			return nil
		case field == "":
			cells = append(cells, empty)
		case field[len(field)-1] == '-' && len(field) > 1 && isDigit(field[0]):
			return nil // the sign of the next cell
		default:
			cells = append(cells, p.cell(field))
		}
	}
	return cells
}

// characterFit is how like a tiling the rows are with a cell for each character.
func (p *page) characterFit(sample []row) float64 {
	var t table
	for _, r := range sample {
		text := strings.TrimSpace(r.text)
		if cells := p.explode(text[:min(len(text), sampleSide)]); r.solid && (len(t) == 0 || len(cells) == len(t[0])) {
			t = append(t, cells)
		}
	}
	return gridFit(t)
}

// recutCharacters gives each character a cell, in a paragraph of single fields
// that is more than a few stray numbers or words.
func (p *page) recutCharacters(rows []row) {
	var data []int
	var sample []row
	for i, r := range rows {
		if r.solid && !isProse(rows, i) && (i == 0 || !r.worded || len(r.cells) > 1) {
			if data = append(data, i); len(sample) < sampleSide {
				sample = append(sample, r)
			}
		}
	}
	if len(data) < 2 {
		return
	}
	width := utf8.RuneCountInString(strings.TrimSpace(sample[len(sample)/2].text))
	tall := len(data) >= width && width > 2
	drawn := slices.ContainsFunc(sample, func(r row) bool { return len(r.cells) > 1 })
	if width < 2 || !tall && !drawn && !isBinary(sample) && p.characterFit(sample) < plausible {
		return
	}
	for _, i := range data {
		if len(rows[i].cells) <= 1 {
			rows[i].cells = p.explode(strings.TrimSpace(rows[i].text))
		}
	}
}

// isProse tells the word "Done" from the rows of letters beside it.
func isProse(rows []row, i int) bool {
	word := strings.TrimSpace(rows[i].text)
	if len(rows[i].cells) > 0 {
		return false
	}
	sameLength := false
	for _, j := range [...]int{i - 1, i + 1} {
		if j < 0 || j == len(rows) {
			continue
		}
		other := strings.TrimSpace(rows[j].text)
		sameLength = sameLength || len(other) == len(word)
		shared, seen := 0, 0
		for _, r := range word[:min(len(word), sampleSide)] {
			if seen++; strings.ContainsRune(other[:min(len(other), 2*sampleSide)], r) {
				shared++
			}
		}
		if 2*shared > seen && !isCapitalised(other) {
			return false
		}
	}
	return !sameLength || isCapitalised(word) || unicode.Is(unicode.Han, firstRune(word))
}

func isCapitalised(word string) bool {
	return len(word) > 2 && unicode.IsUpper(rune(word[0])) && strings.ToLower(word[1:]) == word[1:] && isLower(word[1])
}

// recutLists parts lists of columns such as "15863724", where most numbers of
// that length are such lists. One alone is a count, unless lists are asked for.
func (p *page) recutLists(asked bool) {
	var numbers, lists [11]int // by length
	length := 0
	for _, r := range p.rows {
		text := listDigits(r)
		if numbers[len(text)]++; isPermutation(p.explode(text)) || asked && text != "" && !r.worded && length == 0 {
			length = len(text)
			lists[length]++
		}
	}
	if length == 0 || !asked && (lists[length] < 2 || 2*lists[length] < numbers[length]) {
		return
	}
	for i, r := range p.rows {
		if text := listDigits(r); len(text) == length || text != "" && !r.worded && len(text) >= length-1 {
			p.rows[i].cells = p.explode(text)
		}
	}
}

// listDigits returns a row that could be a list of columns without spaces, or "".
func listDigits(r row) string {
	if text := strings.TrimSpace(r.text); r.solid && len(r.cells) == 1 && len(text) >= 4 && len(text) <= 10 && allDigits(text) {
		return text
	}
	return ""
}
