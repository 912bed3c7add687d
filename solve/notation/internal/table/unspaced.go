package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
)

// A grid of other pieces often has a letter for each square and no spaces, so its rows are spelt as words are.
// They differ from words in that most of their letters have a copy beside, above or below them.

// A letterLine is a line that may be such a row, without the title, quotes or bars around it.
type letterLine struct {
	titledLine
	number  int32
	letters []rune // the first of them, which are enough to judge by
	isRow   bool
	// hasCells says that the lexer can tell its cells apart, so it matters only as a neighbour.
	hasCells bool
}

// findUnspacedRows returns the lines that are such rows, by their numbers.
func findUnspacedRows(text string) map[int32]titledLine {
	rows := map[int32]titledLine{}
	var run []letterLine
	flush := func() {
		markRows(run)
		for _, l := range run {
			if l.isRow {
				rows[l.number] = l.titledLine
			}
		}
		run = run[:0]
	}
	number := int32(0)
	for line := range strings.Lines(text) {
		number++
		if l, ok := asLetters(line); ok {
			l.number = number
			run = append(run, l)
		} else if strings.TrimSpace(line) != "" {
			flush()
		}
	}
	flush()
	return rows
}

// asLetters reports false for a line that is plainly words, or has punctuation between its cells.
func asLetters(line string) (l letterLine, ok bool) {
	const judged, enclosing = 256, brackets + quotes + ",;|\t"
	l.titledLine = splitTitle(strings.TrimRight(line, " \n"+enclosing))
	followsEmptyCell := false
	if bare := strings.TrimLeft(l.rest, " "); l.title != "" {
		l.rest = bare
	} else if bare != "" && strings.IndexByte(enclosing, bare[0]) >= 0 {
		l.rest, followsEmptyCell = strings.TrimLeft(bare, enclosing), strings.IndexAny(bare, ",;\t") == 0
	}
	bare := strings.TrimLeft(l.rest, " ")
	start := bare[:min(len(bare), judged)]
	fields := strings.Fields(start)
	isCell := func(field string) bool {
		return isLabel(field) && utf8.RuneCountInString(field) <= 2 || isNumber(field)
	}
	l.hasCells = (len(fields) > 1 || followsEmptyCell) && (l.title != "" || slice.All(fields, isCell))
	if start == "" || strings.ContainsAny(start, enclosing+prompts+"/") || isBorder(start) ||
		slices.ContainsFunc(fields, isWord) {
		return l, false
	}
	l.letters = []rune(l.rest[:len(l.rest)-len(bare)+len(start)])
	return l, true
}

func isNumber(field string) bool {
	_, ok := ParseNumber(field)
	return ok
}

// isWord recognises the words that programs print around their answers, in any case. But "no" in lower
// case is as likely to be two tiles.
func isWord(field string) bool {
	word := strings.ToLower(strings.TrimRight(field, ".!"))
	isKnown := func(t vocabulary.Topic) bool { return t.Has(word) && (len(word) > 2 || field != word) }
	known := []vocabulary.Topic{vocabulary.Verdicts, vocabulary.Logs, vocabulary.Answers, vocabulary.Solutions}
	return slices.ContainsFunc(known, isKnown) || strings.ContainsFunc(field, isIdeograph) || isSize(field)
}

// markRows decides which of some consecutive lines are rows.
func markRows(lines []letterLine) {
	at := func(i int) *letterLine {
		if i < 0 || i >= len(lines) {
			return &letterLine{}
		}
		return &lines[i]
	}
	for i := range lines {
		lines[i].isRow = !lines[i].hasCells && lines[i].looksLikeRow(at(i-1), at(i+1))
	}
	// A row of small pieces may have no letter twice. Then its neighbours vouch for it.
	for i := range lines {
		l, above, below := at(i), at(i-1), at(i+1)
		isBeside := func(row *letterLine) bool {
			return row.isRow && max(row.number-l.number, l.number-row.number) == 1 && row.wording() == l.wording()
		}
		matches := func(row *letterLine) bool { return isBeside(row) && len(row.letters) == len(l.letters) }
		between := isBeside(above) && isBeside(below) && !l.isSpaced()
		if (between || matches(above) || matches(below)) && !l.hasCells && !l.isProse(above, below) {
			l.isRow = true
		}
	}
}

func (l *letterLine) isSpaced() bool { return strings.Contains(strings.TrimLeft(l.rest, " "), " ") }

// isProse recognises "Searching...", and lower case beside rows of capitals.
func (l *letterLine) isProse(above, below *letterLine) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(string(l.letters), " "), " ")
	word := strings.TrimRight(first, ".!")
	isNew := func(r rune) bool { return !slices.Contains(above.letters, r) && !slices.Contains(below.letters, r) }
	hasLower := func(other *letterLine) bool {
		return other.isRow && slices.ContainsFunc(other.letters, unicode.IsLower)
	}
	lowerAlone := strings.ContainsFunc(word, unicode.IsLower) && !hasLower(above) && !hasLower(below)
	return len(word) > 2 && lowerAlone || isCapitalised(word) && word[0] != 'X' && isNew(rune(word[0]))
}

// looksLikeRow judges a line by how many of its labels have a copy next to them.
func (l *letterLine) looksLikeRow(above, below *letterLine) bool {
	labels, across, joined := 0, 0, 0
	for i, r := range l.letters {
		if strings.ContainsRune(" .#-_", r) {
			continue
		}
		has := func(letters []rune, at int) bool { return at >= 0 && at < len(letters) && letters[at] == r }
		beside := has(l.letters, i-1) || has(l.letters, i+1)
		labels++
		if beside {
			across++
		}
		if beside || has(above.letters, i) || has(below.letters, i) {
			joined++
		}
	}
	isAlike := func(other *letterLine) bool {
		return len(other.letters) == len(l.letters) && (other.title == "" || other.wording() == l.wording())
	}
	switch {
	case l.title != "":
		return len(l.letters) > 2 && (isAlike(above) || isAlike(below)) && 2*joined > labels
	case l.isSpaced(): // the lines of a log are like each other too
		hasCompany := above.isRow || below.letters != nil && !below.isSpaced() || 3*across >= labels
		return hasCompany && 4*joined >= 3*labels
	case joined == across && !isAlike(above) && !isAlike(below): // nothing ties it to another line
		return joined == labels && !AllDigits(strings.TrimSpace(l.rest))
	}
	return 2*joined >= labels && (joined == labels || !isCapitalised(strings.TrimSpace(l.rest)) || joined > across)
}

// emitUnspaced adds a row that findUnspacedRows has found. The cells of one with gaps are cut later.
func (s *scanner) emitUnspaced(line titledLine) {
	s.span.First = s.span.Last
	row := Row{text: line.rest, Cells: CellPerCharacter(strings.TrimLeft(line.rest, " ")), Style: Unspaced}
	if line.title != "" {
		s.remark(line.title)
		if labelsRow := followsLabel(s.label, line.title) && !vocabulary.Answers.In(line.title); !labelsRow {
			s.gap.Words, s.title = true, Remark{s.span.First, line.title}
		}
	}
	s.emit(row, "")
	s.label = line.title
}
