package table

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// These are the kinds of line that endLine tries in turn.

// takeRowOfWords takes a line in which a word comes twice running, as labels do and
// prose does not: "red red blue blue".
func (s *scanner) takeRowOfWords(line string) bool {
	if !s.lexer.worded || strings.ContainsAny(line, prompts+brackets) || strings.ContainsFunc(line, isIdeograph) {
		return false
	}
	fields, repeated := fieldsOf(line), ""
	for i := 1; i < len(fields); i++ {
		if fields[i] == fields[i-1] && len(fields[i]) > 1 {
			repeated = fields[i]
		}
	}
	numbers := slice.Count(fields, func(f string) bool { return isDigit(f[len(f)-1]) })
	if repeated == "" || len(fields) < 4 || strings.ContainsAny(line, "0123456789") && numbers != 1 {
		return false
	}
	// In "Solution 1 - □ Q □ □" the only words are a label, and the row comes after it.
	labelled := fields[1] == "-" || vocabulary.Ordinals.Begins(line) && AllDigits(fields[1])
	if numbers == 1 && labelled && !strings.ContainsFunc(repeated, unicode.IsLetter) {
		return false
	}
	s.emit(Row{Cells: slice.Map(fields, s.Cell)}, "")
	return true
}

// takeRowBetweenRows takes a line with a word in it as the row that it stands in place of:
// "4 oops 1 5". Taken for prose it would vanish from its grid, and its fault with it.
func (s *scanner) takeRowBetweenRows(line string) bool {
	l := &s.lexer
	if !l.worded || len(s.rows) == 0 || strings.ContainsAny(line, prompts+brackets) {
		return false
	}
	above := s.rows[len(s.rows)-1]
	if s.gap.Words || above.Is(Worded) || above.Span.Last != s.span.First-1 || len(above.Cells) < 4 {
		return false
	}
	next, _, _ := strings.Cut(l.text[min(l.end+1, len(l.text)):], "\n")
	fields, below := fieldsOf(line), fieldsOf(next)
	if len(fields) != len(above.Cells) || len(below) != len(fields) {
		return false
	}
	cells, familiar := slice.Map(fields, s.Cell), 0
	for i, c := range cells {
		if !c.IsName() || c == above.Cells[i] || fields[i] == below[i] {
			familiar++
		}
	}
	if 2*familiar <= len(cells) {
		return false
	}
	s.emit(Row{Cells: cells}, "")
	return true
}

func fieldsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) })
}

// without removes all of the given characters from a text.
func without(text, characters string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(characters, r) }), "")
}

// squaresOf is fieldsOf for a line that may have brackets or quotes round its cells.
func squaresOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;|"+brackets+quotes, r) })
}

// takeBareRuns takes a line without words, every run of which is a row: "2 2 3 3", "[[0, 1], [1, 1]]".
// A lone cell beside other runs, as in "1 (2,2) (2,3)", is a label, and so a word.
func (s *scanner) takeBareRuns(line string) bool {
	l := &s.lexer
	if len(l.runs) > 1 && slices.ContainsFunc(l.runs, run.isLoneCell) {
		l.worded = true
	}
	// A single run of names may be pairs, as in Prolog's "[1-2, 2-4, 3-1]".
	if l.worded || len(l.runs) == 1 && l.runs[0].cells[0].IsName() && pairsIn(line) != nil {
		return false
	}
	for i, r := range l.runs {
		row := Row{}
		if l.slashed && len(l.runs) == 2 {
			row.Color = solve.White + solve.Color(i)
		}
		s.emitRun(r, row, "")
	}
	return true
}

// isLoneCell overlooks the empty cells that tabs leave round a label.
func (r run) isLoneCell() bool {
	padded := !r.enclosed && len(r.cells) > 1 && r.cells[0] == Empty && slice.Count(r.cells, Cell.isFilled) == 1
	return r.width() == 1 || padded && len(r.cells) < weights.MinQueens
}

// width counts a field that is a whole row by its characters.
func (r run) width() int {
	if len(r.cells) == 1 && len(r.fields) == 1 && !AllDigits(r.last) {
		return len(CellPerCharacter(r.last))
	}
	return len(r.cells)
}

// isLong reports whether a run among words is data, and not a few numbers in a
// sentence or the stars and dots of "*** Done ***" and "Wait . . .".
func (r run) isLong(text string) bool {
	cells := r.cells
	if len(cells) == 1 {
		cells = CellPerCharacter(r.last)
	}
	ornament := NoNumbers(cells) && Uniform(cells) && (len(r.cells) <= 3 || r.cells[0] == Empty)
	ornament = ornament || strings.HasPrefix(r.last, "+--") && isBorder(r.last)
	return r.width() >= weights.MinRow && !ornament && !grouped().MatchString(text[r.first:r.end])
}

// grouped matches a number with commas between its thousands: "14,772,512".
var grouped = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\d{1,3}(,\d{3})+[ .]*$`)
})

// takeLongRuns takes the rows that stand among words: "Solution 1: 2 4 1 3". Bracketed
// pairs count if there are enough of them to be a tile or a placement.
func (s *scanner) takeLongRuns() bool {
	l := &s.lexer
	if !l.worded {
		return false
	}
	isPair := func(r run) bool { return r.enclosed && len(r.cells) == 2 }
	pairs := slice.Count(l.runs, isPair)
	var rest strings.Builder
	from := l.start
	for _, r := range l.runs {
		strayPair := pairs < weights.MinPairs && r.closed == 0 && !l.isNested(r)
		if !r.isLong(l.text) && (!isPair(r) || strayPair) {
			continue
		}
		lead := l.text[from:r.first]
		rest.WriteString(lead + " ")
		if strings.Trim(lead, " \t,;"+brackets+quotes) == "" {
			lead = ""
		}
		s.emitRun(r, Row{Style: Worded}, lead)
		from = r.end
	}
	if from == l.start {
		return false
	}
	s.remark(rest.String() + l.text[from:l.end])
	return true
}

// isNested recognises the pairs of "board = [[0, 1], [1, 1]]".
func (l *lexer) isNested(r run) bool {
	return strings.Contains(l.text[l.start:min(l.end, r.first+1, l.start+256)], "[[")
}

// takePairs takes squares in any spelling: "x[1]=2 x[2]=4 x[3]=1 x[4]=3".
func (s *scanner) takePairs(line string) bool {
	numerals := pairsIn(line)
	if numerals == nil {
		return false
	}
	s.remark(line[:numerals[0].Start] + line[numerals[len(numerals)-1].End:])
	lead := line[:numerals[1].Start]
	for pair := range slices.Chunk(numerals, 2) {
		s.emit(Row{Cells: s.cellsAt(line, pair), Style: Worded}, lead)
		lead = ""
	}
	return true
}

func (s *scanner) cellsAt(line string, numerals []Numeral) []Cell {
	return slice.Map(numerals, func(n Numeral) Cell { return s.Cell(line[n.Start:n.End]) })
}

// takeSentence keeps any other line as a remark. What it ends with, or else its
// numbers, also make a row, in case the lines around it show that to be data.
func (s *scanner) takeSentence(line string) {
	l := &s.lexer
	s.remark(line)
	defer func() { s.title = Remark{s.span.First, line} }()
	if len(l.runs) > 0 {
		last := l.runs[len(l.runs)-1]
		closing := strings.Trim(l.text[min(last.end, l.end):l.end], " \t,;."+closers) == ""
		mayBeData := len(last.cells) == 2 && slices.ContainsFunc(last.cells, Cell.isNumberOrLetter) ||
			len(last.cells) == 1 && len(last.last) >= 4
		if closing && mayBeData {
			s.emitRun(last, Row{Style: Worded | Sentence | endsSentence}, l.text[l.start:last.first])
			return
		}
	}
	numerals := slices.Collect(Numerals(line[:min(len(line), weights.LongestSentence)]))
	lastWord := line[strings.LastIndexAny(strings.TrimRight(line, " "), " \t"+prompts)+1:]
	switch bare := strings.TrimSpace(lastWord); {
	case len(numerals) > 1, len(numerals) == 1 && s.isRepeated(line):
		s.emit(Row{Cells: s.cellsAt(line, numerals), Style: Worded | Sentence}, line)
	case len(bare) > 1 && (!strings.ContainsFunc(bare, isIdeograph) || bare == strings.TrimSpace(line)):
		// A word may be a row of letters without spaces.
		s.emit(Row{text: bare, Style: Worded | Sentence | oneField}, strings.TrimSpace(line[:len(line)-len(lastWord)]))
	}
}

// isRepeated reports whether the line above or below is the same but for its number, as
// where a list has an entry on each line: "column: 2", "column: 4".
func (s *scanner) isRepeated(line string) bool {
	l := &s.lexer
	below, _, _ := strings.Cut(strings.TrimLeft(l.text[l.end:], "\n"), "\n")
	letters := func(text string) string { return without(text, "0123456789- ") }
	isAlike := func(other string) bool { return letters(line) == letters(other) && countNumerals(other) <= 2 }
	return isAlike(s.title.Text) || isAlike(below)
}
