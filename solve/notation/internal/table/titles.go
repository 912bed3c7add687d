package table

import (
	"regexp"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A program that prints no line break after a title or a prompt leaves it on the first line of its
// table: before the first row, the column header or the top rule. The scanner separates the two, and
// then reads them as it would read two lines.

// titlePattern matches "Solution 1:", "Solution 1 ->", "1.", "1)", "[1]", "#1" and "Enter n:".
var titlePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(
		`^[ \t]*(?:(?:\pL[\pL .#]*)?\d+\pL*(?::| ->| -[ \t]|[.)][ \t])|(?:\[\d+\]|#\d+)[ \t]|\pL[\pL ]*:)`)
})

var bracketedCell = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*\[ *[^\s,\]]* *\]`)
})

// A titledLine is a line split after the title or the row label that it begins with, if any.
type titledLine struct{ title, rest string }

func splitTitle(line string) titledLine {
	const longestTitle = 64
	head := line[:min(len(line), longestTitle)]
	if !strings.ContainsAny(head, ":-.)]#") { // this spares most rows the slower pattern
		return titledLine{rest: line}
	}
	title := strings.TrimRight(titlePattern().FindString(head), " \t")
	if strings.HasSuffix(title, "]") && bracketedCell().MatchString(head[len(title):]) {
		title = "" // "[2] [2] [3] [3]"
	}
	return titledLine{title, line[len(title):]}
}

// wording is the title without its number, so it is the same for "Row 1:" and "Row 2:".
func (t titledLine) wording() string {
	return without(t.title, " \t0123456789")
}

// titleLength returns how many bytes at the start of the current line are a title for the table that
// begins after them, or 0. A prompt may come before the title.
func (l *lexer) titleLength() int {
	line := l.text[l.start:l.end]
	first := splitTitle(line)
	if first.title == "" || strings.HasSuffix(first.title, "-") && l.endsColumn(l.start+len(first.title)) {
		return 0
	}
	above, below := l.neighbours()
	candidates := []titledLine{first}
	if isPrompt := countNumerals(first.title) == 0; isPrompt {
		candidates = append(candidates, splitTitle(first.rest))
	}
	for _, t := range candidates {
		if t.title != "" && l.beginsTable(t, splitTitle(above), splitTitle(below)) && !vocabulary.Logs.In(line) {
			// One space belongs to the title, unless it is padding that the row below has too.
			if len(t.rest) != len(below) {
				t.rest = strings.TrimPrefix(t.rest, " ")
			}
			return len(line) - len(t.rest)
		}
	}
	return 0
}

// beginsTable reports whether what follows a title is the first line of the table that goes on below.
func (l *lexer) beginsTable(t, above, below titledLine) bool {
	labelled := splitTitle(t.rest)
	if labelled.title != "" && labelled.wording() == below.wording() { // "Solution 1: Row 1: . Q . ."
		return len(squaresOf(labelled.rest)) == len(squaresOf(below.rest)) && isTableRow(squaresOf(below.rest))
	}
	if t.wording() == above.wording() || t.wording() == below.wording() {
		return false // it is a label, such as the other rows have
	}
	if isRule(t.rest) { // after a colon, the lexer can already tell plain dashes from a row
		return isBorder(t.rest) || !strings.HasSuffix(t.title, ":")
	}
	fields, next := squaresOf(t.rest), squaresOf(below.rest)
	if len(next) > 0 && isRowName(next[0]) {
		next[0] = "1"
	}
	switch {
	case !isTableRow(next):
		return false
	case len(fields) == 1 && AllDigits(fields[0]): // "1 - 5" before five tiles, which is no row of three
		return t.wording() == "-" && len(next) == 3
	case len(fields) < 2, fields[0] == `\`: // the second is a corner above row labels, and no cell
		return false
	}
	cells := slice.Map(fields, l.Cell)
	if IsSequence(cells) && (len(cells) > 2 || NoNumbers(cells)) {
		return len(next) >= len(fields)-1
	}
	// Numbers after a prompt may be its input, and a list of columns is a whole answer.
	mayStandAlone := countNumerals(t.title) == 0 && !NoNumbers(cells) ||
		len(cells) >= weights.MinQueens && IsPermutation(cells)
	if NoNumbers(cells) && Distinct(cells) && len(cells) > 2 {
		return false // the names of columns, which may be on a line with other words
	}
	if isRowName(fields[0]) {
		fields[0] = "1"
	}
	return !mayStandAlone && below.title == "" && len(fields) == len(next) && isTableRow(fields)
}

// isRowName recognises "row1".
func isRowName(field string) bool {
	name := strings.TrimRight(field, "0123456789")
	return name != field && vocabulary.Rows.Begins(name)
}

// isTableRow reports whether the fields are several, and each can fill a square.
func isTableRow(fields []string) bool {
	isValue := func(field string) bool {
		_, isNumber := ParseNumber(field)
		return isNumber || isSquare(field)
	}
	return len(fields) > 1 && slice.All(fields, isValue)
}

// isRule recognises a horizontal line without spaces in it: "+---+---+", "-------".
func isRule(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) > 2 && !strings.Contains(text, " ") && (isBorder(text) || strings.Trim(text, "-_") == "")
}
