package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// Some lines can be read in two ways, and only the lines next to them show which is meant.

// neighbours returns the nearest lines above and below the current one that are neither blank
// nor a rule. Either may be "".
func (l *lexer) neighbours() (above, below string) {
	const mostSkipped = 4
	isFilled := func(line string) bool { return strings.Trim(line, " \t-=+|") != "" }
	before, after := l.text[:max(l.start-1, 0)], l.text[min(l.end+1, len(l.text)):]
	for range mostSkipped + 1 {
		if !isFilled(above) {
			start := strings.LastIndexByte(before, '\n') + 1
			above, before = before[start:], before[:max(start-1, 0)]
		}
		if !isFilled(below) {
			below, after, _ = strings.Cut(after, "\n")
		}
	}
	return above, below
}

// isDashASquare reports whether the dash before text[end:], which follows a row's first number, is
// a square of a board and not the end of a label as in "1 - 2 4 1 3". It is one if a comma or the like
// follows it, or if it ends a column. Otherwise a neighbouring line must be a row of the same length: one
// with another square in the dash's place, a copy of this row, or any such row if dashes are the free squares.
func (l *lexer) isDashASquare(end int) bool {
	afterPrompt := func(text string) []string { return squaresOf(text[strings.LastIndexByte(text, ':')+1:]) }
	leading, rest := afterPrompt(l.text[l.start:end]), strings.TrimLeft(l.text[end:l.end], " ")
	following, place := squaresOf(rest), len(leading)-1
	switch {
	case strings.IndexAny(rest, ",;") == 0 || l.endsColumn(end):
		return true
	case place < 1 || strings.IndexAny(rest, openers) == 0: // "1 - [- Q - -]"
		return false
	}
	fields := slices.Concat(leading, following)
	labelOf := func(row []string) Wording { return WordingOf(strings.Join(row[:place-1], " ")) }
	confirms := func(line string) bool {
		other := afterPrompt(line)
		if len(other) != len(fields) || !slice.All(other[place-1:], isSquare) || labelOf(other) != labelOf(fields) {
			return false
		}
		return other[place] != "-" || slices.Equal(other, fields) || areFreeDashes(following)
	}
	above, below := l.neighbours()
	return confirms(above) || confirms(below)
}

// endsColumn reports whether a column ends before text[end:], in a table of numbers that stand against the right
// edges of their columns, and touch, as in " 5 - 1101111". The fields of such lines cannot be counted.
func (l *lexer) endsColumn(end int) bool {
	line := l.text[l.start:l.end]
	hasSameColumns := func(other string) bool {
		if len(other) != len(line) || strings.Trim(other, " 0123456789") != "" {
			return false
		}
		for width := 2; width <= weights.WidestColumn; width++ {
			isTouching := func(field string) bool { return len(field) > width }
			fits := (l.end-end)%width == 0 && slices.ContainsFunc(strings.Fields(line+" "+other), isTouching)
			for last := len(line) - 1; last >= 0 && fits; last -= width {
				fits = line[last] != ' ' && other[last] != ' '
			}
			if fits {
				return true
			}
		}
		return false
	}
	above, below := l.neighbours()
	return hasSameColumns(above) || hasSameColumns(below)
}

// areFreeDashes reports whether dashes are the free squares of a row: with any blocked ones
// they are at least half of it, and it has no other symbol for a free square.
func areFreeDashes(squares []string) bool {
	count := func(symbols ...string) int {
		return slice.Count(squares, func(square string) bool { return slices.Contains(symbols, square) })
	}
	half := 2*count("-", "#", "x", "X") >= max(len(squares), 3)
	return half && count("-") > 0 && count("+", ".", "_") == 0
}

func isSquare(field string) bool {
	return !strings.ContainsAny(field, prompts) && (isLabel(field) || isUnspacedRow(field))
}

// rowCounter matches the number or the letter that counts the rows, in the label before one.
var rowCounter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\d{1,4})\D*$|^\W*([A-Za-z])[^\w=]*$`)
})

// followsLabel reports whether a row's label is the next after that of the row above, as "Row 2:" is
// after "Row 1:" and "B" is after "A". The label above may have a title before it.
func followsLabel(above, label string) bool {
	above, label = strings.Join(strings.Fields(above), ""), strings.Join(strings.Fields(label), "")
	at := rowCounter().FindStringSubmatchIndex(label)
	if at == nil {
		return false
	}
	start, end := max(at[2], at[4]), max(at[3], at[5])
	return slices.ContainsFunc([]int{-1, 1}, func(step int) bool {
		counter := string(rune(int(label[start]) + step))
		if n, err := strconv.Atoi(label[start:end]); err == nil {
			counter = strconv.Itoa(n + step)
		}
		title, ok := strings.CutSuffix(above, label[:start]+counter+label[end:])
		return ok && !vocabulary.Logs.In(title) && (title == "" || !isLetter(title[len(title)-1]))
	})
}

// isLetterLabel recognises the "A" or "A:" before a row.
func isLetterLabel(label string) bool { return len(strings.Trim(label, " \t.:|"+brackets+quotes)) == 1 }

// joinLabelledRows makes a row part of the same table as the row above, if their labels count the rows.
func (s *scanner) joinLabelledRows(r *Row, label string) {
	if len(s.rows) == 0 || label == "" || r.Gap.Words {
		return
	}
	above := &s.rows[s.labelled]
	narrow := r.Is(endsSentence) && len(r.Cells) == 2 &&
		(isLetterLabel(label) || vocabulary.Only(label, vocabulary.Rows))
	if above.Wording == r.Wording && !narrow || len(above.Cells) != len(r.Cells) || !followsLabel(s.label, label) {
		return
	}
	r.Wording = above.Wording
	if narrow { // two numbers alone were too few to be taken for a row
		above.Style, r.Style = above.Style&^Sentence, r.Style&^Sentence
	}
}
