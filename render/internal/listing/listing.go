// Package listing parses the source code that is shown beside an algorithm's steps. Tags in the code's comments,
// such as @place, say which lines to highlight at each kind of step.
package listing

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// The limits on the size of a Listing.
const (
	MaxLines = 80
	MaxWidth = 160     // characters
	MaxSize  = 1 << 20 // bytes of source; a caller need not read more than this
)

// A Listing is code to show beside a step. The zero Listing has no lines.
type Listing struct {
	lines       []codeLine
	tagWarnings []words.Message // about text that looks like a tag but highlights nothing
}

// A codeLine is one line of a Listing.
type codeLine struct {
	number int // its line number in the source, from 1
	source string
	text   string // without its tags
	tags   []tag
}

// Parse reads code in any programming language. See render.ParseListing for the tags.
func Parse(code string) (Listing, error) {
	if len(code) > MaxSize {
		text := words.ListingFarTooLarge(MaxSize>>20, MaxLines, MaxWidth)
		return Listing{}, errs.OverLimit(MaxLines, text)
	}
	var all []codeLine
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(code)
	for line := range strings.SplitSeq(code, "\n") {
		number, isText := len(all)+1, utf8.ValidString(line)
		line = withoutTabs(line)
		if !isText || strings.ContainsFunc(line, unicode.IsControl) {
			return Listing{}, errs.BadInput(words.ListingWithControl(words.Line(number)))
		}
		text, tags := cutTags(line)
		all = append(all, codeLine{number, line, text, tags})
	}
	l, widest := Listing{lines: trimmed(all)}, 0
	for _, line := range l.lines {
		widest = max(widest, utf8.RuneCountInString(line.text))
	}
	switch {
	case len(l.lines) == 0:
		return Listing{}, errs.BadInput(words.ListingIsEmpty)
	case len(l.lines) > MaxLines || widest > MaxWidth:
		text := words.ListingTooLarge(len(l.lines), widest, MaxLines, MaxWidth)
		return Listing{}, errs.OverLimit(MaxLines, text)
	}
	for _, line := range all {
		l.tagWarnings = append(l.tagWarnings, strayTagWarnings(line)...)
	}
	return l, nil
}

// Tagged reports whether any line has a tag.
func (l Listing) Tagged() bool {
	return slices.ContainsFunc(l.lines, func(line codeLine) bool { return line.tags != nil })
}

// IdleTags returns warnings about the first few tags that will never highlight their line when the listing is
// shown beside an algorithm. Pseudocode is the algorithm's built-in listing, which has a tag for each of its
// kinds of step. The function colorsOf returns the colours of the queens that each kind of step can involve.
func (l Listing) IdleTags(pseudocode Listing, colorsOf func(Event) []solve.Color) []words.Message {
	const few = 10
	warnings := slices.Clone(l.tagWarnings)
	for _, line := range l.lines {
		for _, t := range line.tags {
			switch {
			case (t.event == Calling || t.event == Returning) && !pseudocode.has(t.event, solve.Plain):
				warnings = append(warnings, words.TagForCalls(words.Line(line.number), t.quoted()))
			case t.event != Started && !pseudocode.has(t.event, solve.Plain):
				warnings = append(warnings, words.TagForQueens(words.Line(line.number), t.quoted()))
			case t.color != solve.Plain && !slices.Contains(colorsOf(t.event), t.color):
				uncolored := tag{event: t.event}.quoted()
				warnings = append(warnings, words.TagOfIdleColor(words.Line(line.number), t.quoted(), uncolored))
			}
		}
	}
	return warnings[:min(len(warnings), few)]
}

func withoutTabs(line string) string {
	const stop = 4
	var out []rune
	for i, part := range strings.Split(line, "\t") {
		if i > 0 {
			out = append(out, slices.Repeat([]rune{' '}, stop-len(out)%stop)...)
		}
		out = append(out, []rune(part)...)
	}
	return string(out)
}

// trimmed drops blank lines at both ends, and the indent that all lines share.
func trimmed(lines []codeLine) []codeLine {
	for len(lines) > 0 && lines[0].text == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].text == "" {
		lines = lines[:len(lines)-1]
	}
	indent := MaxWidth
	for _, line := range lines {
		if line.text != "" {
			indent = min(indent, len(line.text)-len(strings.TrimLeft(line.text, " ")))
		}
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i].text = line.text[min(indent, len(line.text)):]
	}
	return lines
}

func (l Listing) has(e Event, color solve.Color) bool {
	return slices.ContainsFunc(l.lines, func(line codeLine) bool { return line.isFor(e, color) })
}

func (line codeLine) isFor(e Event, color solve.Color) bool {
	return slices.Contains(line.tags, tag{e, color}) || slices.Contains(line.tags, tag{event: e})
}

// Lines returns the code without its tags.
func (l Listing) Lines() (texts []string) {
	for _, line := range l.lines {
		texts = append(texts, line.text)
	}
	return texts
}

// Lit returns a function that reports whether the line with a given index is highlighted at a step. The step has
// the event e, and a queen of the given colour, or solve.Plain. If no line is tagged @solved, a step that
// completes a solution highlights the @place lines.
func (l Listing) Lit(e Event, color solve.Color) func(line int) bool {
	if e == Solving && !l.has(Solving, color) {
		e = Placing
	}
	return func(line int) bool { return l.lines[line].isFor(e, color) }
}
