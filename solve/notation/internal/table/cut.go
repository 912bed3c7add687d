package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// recut splits fields that the lexer had to leave whole, such as "2233", using the neighbouring lines as
// evidence. It then drops the rows that turned out to be only a word or a number in a sentence.
func (d *Document) recut(o Options) {
	for paragraph := range Block(d.rows).Split(func(i int) bool { return !sameParagraph(d.rows[i-1], d.rows[i]) }) {
		if len(paragraph) < 2 || d.cutColumns(paragraph) {
			continue
		}
		endsRun := func(i int) bool { return !paragraph[i-1].Is(oneField) || !paragraph[i].Is(oneField) }
		for run := range paragraph.Split(endsRun) {
			d.cutCharacters(run)
		}
	}
	d.cutNeighbours()
	d.cutLists(o)
	d.dropWords()
}

// dropWords drops the rows that are only a word or a number in a sentence.
func (d *Document) dropWords() {
	d.dropRows(func(r *Row) (Gap, bool) { return Gap{Words: true}, r.Is(Worded) && r.text != "" && len(r.Cells) < 2 })
}

func sameParagraph(a, b Row) bool {
	if b.text == "" || b.Gap.Words || b.Wording != 0 && b.Wording != a.Wording {
		return false
	}
	x, y := a.length(), b.length()
	if a.Is(oneField) && b.Is(oneField) {
		return (x == y || len(a.text) == len(b.text)) && a.isProse() == b.isProse()
	}
	return 4*min(x, y) >= 3*max(x, y) && len(a.Cells) > 0 && len(b.Cells) > 0 && !a.IsFraction() && !b.IsFraction()
}

// IsFraction reports whether the row is a single number below 1, such as the "0.003" seconds that a program
// took.
func (r Row) IsFraction() bool {
	digits, ok := strings.CutPrefix(r.text, "0.")
	return ok && r.Is(oneField) && AllDigits(digits)
}

func (r Row) length() int {
	if r.Is(oneField | Unspaced) {
		return utf8.RuneCountInString(strings.TrimSpace(r.text))
	}
	return len(r.text)
}

// isProse tells "Done" and "完成" from rows of letters, which may begin with the hole's X.
func (r Row) isProse() bool {
	word := strings.TrimSpace(r.text)
	return len(r.Cells) == 0 && (isCapitalised(word) && word[0] != 'X' || strings.ContainsFunc(word, isIdeograph))
}

// splitIntoCharacters gives each character of a row a cell, and takes them out of its line's remark.
func (d *Document) splitIntoCharacters(r *Row) {
	text := strings.TrimSpace(r.text)
	r.Cells, r.Style = CellPerCharacter(text), r.Style&^(oneField|Sentence)|Unspaced
	if i, ok := d.remarkOn(r.Span.First); ok {
		remark := strings.TrimRight(d.Remarks[i].Text, " \t,|"+quotes)
		d.Remarks[i].Text = strings.TrimSpace(strings.TrimSuffix(remark, text))
	}
	if r.Wording == 0 {
		r.Style &^= Worded
	}
}

// cutCharacters cuts "2233" and "AABB", in a paragraph of single fields that is
// more than a few stray numbers or words.
func (d *Document) cutCharacters(rows []Row) {
	width := rows[0].length()
	if len(rows) < 2 || width < 2 || rows[0].isProse() {
		return
	}
	sample := rows[:min(len(rows), weights.Sample)]
	noWord := AllDigits(strings.TrimSpace(rows[0].text)) || rows[0].hasDoubledCharacter()
	tall := len(rows) >= width && width > 2 && rows[1].Wording == 0 && noWord
	if tall || isBinary(sample) || characterFit(sample) >= weights.Plausible {
		for i := range rows {
			d.splitIntoCharacters(&rows[i])
		}
	}
}

// hasDoubledCharacter reports whether a character comes twice running, as one does along the edge of a tiling.
func (r Row) hasDoubledCharacter() bool {
	cells := CellPerCharacter(strings.TrimSpace(r.text))
	return len(slices.Compact(slices.Clone(cells))) < len(cells)
}

func isBinary(rows []Row) bool {
	return slice.All(rows, func(r Row) bool { return strings.Trim(r.text, "01 ") == "" })
}

// characterFit is how like a tiling the rows are with a cell for each character.
func characterFit(sample []Row) float64 {
	var t Table
	for _, r := range sample {
		text := strings.TrimSpace(r.text)
		if cells := CellPerCharacter(text[:min(len(text), 4*weights.Sample)]); len(t) == 0 || len(cells) == len(t[0]) {
			t = append(t, cells)
		}
	}
	return t.TilingScore()
}

// cutNeighbours cuts a field that stands against an unspaced row and is nearly as long,
// so that a row which is too short or too long is seen for what it is. A hole that
// is printed as a space is met here too.
func (d *Document) cutNeighbours() {
	// The two rows are neighbours, and lower is the second of them.
	spread := func(from Row, to *Row, lower Row) {
		if !from.Is(Unspaced) || lower.Gap.Words || lower.Wording != 0 {
			return
		}
		text, width := strings.TrimSpace(to.text), len(from.Cells)
		length := utf8.RuneCountInString(text)
		related := AllDigits(text) ||
			strings.ContainsAny(text[:min(len(text), 64)], strings.TrimSpace(from.text[:min(len(from.text), 64)]))
		fits := length >= max(width-1, 3) && (to.Wording == 0 || length == width)
		if to.Is(oneField) && fits && related && !to.isProse() && !to.IsFraction() {
			d.splitIntoCharacters(to)
		}
	}
	for i := 1; i < len(d.rows); i++ {
		spread(d.rows[i-1], &d.rows[i], d.rows[i])
	}
	for i := len(d.rows) - 1; i > 0; i-- {
		spread(d.rows[i], &d.rows[i-1], d.rows[i])
	}
}

// cutLists splits lists of columns such as "15863724", where most numbers of that
// length are such lists. One alone is a count, unless the options or a board of that side say otherwise.
func (d *Document) cutLists(o Options) {
	var numbers, lists [11]int // by length
	length := 0
	for _, r := range d.rows {
		digits := r.listDigits()
		numbers[len(digits)]++
		asked := o.Lists && !r.Is(Worded) && length == 0
		if IsPermutation(CellPerCharacter(digits)) || asked {
			length = len(digits)
			lists[length]++
		}
	}
	isBoardRow := func(r Row) bool { return len(r.Cells) == length && NoNumbers(r.Cells) && !Uniform(r.Cells) }
	expected := o.Lists || length == o.Side || slices.ContainsFunc(d.rows, isBoardRow)
	if length == 0 || !expected && (lists[length] < 2 || 2*lists[length] < numbers[length]) {
		return
	}
	for i, r := range d.rows {
		if digits := r.listDigits(); len(digits) == length || !r.Is(Worded) && len(digits) >= length-1 {
			d.splitIntoCharacters(&d.rows[i])
		}
	}
}

// listDigits returns a row that could be a list of columns without spaces, or "".
func (r Row) listDigits() string {
	text := strings.TrimSpace(r.text)
	if r.Is(oneField) && len(text) >= weights.MinQueens && len(text) <= 10 && AllDigits(text) {
		return text
	}
	return ""
}

// Characters returns a cell for each character in a row's cells. Leading zeros are kept in any field that has
// at least the given length.
func (d *Document) Characters(r Row, least int) (cells []Cell) {
	fields := strings.Fields(r.text)
	for i, c := range r.Cells {
		field := d.Spelling(c)
		if spare := len(fields) - len(r.Cells); spare >= 0 && len(fields[spare+i]) >= least {
			field = fields[spare+i]
		}
		cells = append(cells, CellPerCharacter(field)...)
	}
	return cells
}
