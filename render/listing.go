package render

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
)

// The largest Listing.
const (
	MaxListingLines = 80
	MaxListingWidth = 160     // characters
	MaxListingSize  = 1 << 20 // bytes of its source, where a reader may stop
)

// A Listing is code to show in a [CodePanel]. The zero Listing is the built-in pseudocode.
type Listing struct {
	lines  []listed
	strays []words.Message // of what looks like a tag, and lights nothing
}

// A listed is one line of a Listing.
type listed struct {
	number int // in the source
	text   string
	tags   []event
}

// ParseListing takes code in any language. A closing comment that begins or ends with @place, @try,
// @back or @solved lights its line at those steps, and one with @start at step 0. The tags are not
// shown. A tag that can light nothing is among the figure's [Figure.Warnings].
func ParseListing(code string) (Listing, error) {
	if len(code) > MaxListingSize {
		text := words.ListingFarTooLarge(MaxListingSize>>20, MaxListingLines, MaxListingWidth)
		return Listing{}, overLimit(MaxListingLines, text)
	}
	var all []listed
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(code)
	for line := range strings.SplitSeq(code, "\n") {
		number, isText := len(all)+1, utf8.ValidString(line)
		line = withoutTabs(line)
		if !isText || strings.ContainsFunc(line, unicode.IsControl) {
			return Listing{}, refuse(BadInput, words.ListingWithControl(words.Line(number)))
		}
		text, tags := cutTags(line)
		all = append(all, listed{number, text, tags})
	}
	l, widest := Listing{lines: trimmed(all)}, 0
	for _, line := range l.lines {
		widest = max(widest, utf8.RuneCountInString(line.text))
	}
	switch {
	case len(l.lines) == 0:
		return Listing{}, refuse(BadInput, words.ListingIsEmpty)
	case len(l.lines) > MaxListingLines || widest > MaxListingWidth:
		text := words.ListingTooLarge(len(l.lines), widest, MaxListingLines, MaxListingWidth)
		return Listing{}, overLimit(MaxListingLines, text)
	}
	for _, line := range all {
		l.strays = append(l.strays, strayTags(line)...)
	}
	return l, nil
}

// Tagged reports whether any line is ever lit.
func (l Listing) Tagged() bool {
	return slices.ContainsFunc(l.lines, func(line listed) bool { return line.tags != nil })
}

// warnings tells of the first few tags that light nothing beside an algorithm with these kinds of step.
func (l Listing) warnings(events []event) []words.Message {
	const few = 10
	warnings := slices.Clone(l.strays)
	for _, line := range l.lines {
		for _, e := range line.tags {
			if !slices.Contains(events, e) {
				warnings = append(warnings, words.TagForQueens(words.Line(line.number), e.tag()))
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
func trimmed(lines []listed) []listed {
	for len(lines) > 0 && lines[0].text == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].text == "" {
		lines = lines[:len(lines)-1]
	}
	indent := MaxListingWidth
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

func (l Listing) texts() (texts []string) {
	for _, line := range l.lines {
		texts = append(texts, line.text)
	}
	return texts
}

// lit returns the test of the lines to light. A solution is also a queen placed.
func (l Listing) lit(e event) func(line int) bool {
	if e == solving && !slices.ContainsFunc(l.lines, func(line listed) bool { return slices.Contains(line.tags, solving) }) {
		e = placing
	}
	return func(line int) bool { return slices.Contains(l.lines[line].tags, e) }
}
