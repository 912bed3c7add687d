package render

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
)

// The largest Listing.
const (
	MaxListingLines = 80
	MaxListingWidth = 160 // characters
)

// A Listing is code to show in a [CodePanel]. The zero Listing is the built-in pseudocode.
type Listing struct {
	lines []string
	tags  [][]event // by line
}

// An event is a kind of step that a line can be marked for.
type event string

const (
	started   event = "start"
	placing   event = "place"
	trying    event = "try"
	goingBack event = "back"
	solving   event = "solved"
)

var (
	// closingTags matches tags at the end of a line, with whatever closes their comment.
	closingTags = whenNeeded(`((?:[\s,]*@(?:start|place|try|back|solved)\b)+)\s*(\*/|\*\)|-->|-\}|\})?\s*$`)
	// emptyComment matches the opening of a comment that had nothing but tags in it.
	emptyComment = whenNeeded(`\s*(//+|#+|--|%+|/\*+|\(\*|<!--|\{-?|\s;+|\s'|\s!|\s(?i:rem))$`)
	anyComment   = whenNeeded(`//|/\*|\(\*|--|[#%;'!{]|(?i:\brem\b)`)
)

// whenNeeded keeps a pattern out of the start-up of the calls that have no listing.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// ParseListing takes code in any language. A closing comment with @place, @try, @back or
// @solved lights its line at those steps, and one with @start at step 0. The tags are not shown.
func ParseListing(code string) (Listing, error) {
	var l Listing
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(code)
	for line := range strings.SplitSeq(code, "\n") {
		isText := utf8.ValidString(line)
		line = withoutTabs(line)
		if !isText || strings.ContainsFunc(line, unicode.IsControl) {
			return Listing{}, refuse(BadInput, words.ListingWithControl(words.Line(len(l.lines)+1)))
		}
		text, tags := cutTags(line)
		l.lines, l.tags = append(l.lines, text), append(l.tags, tags)
	}
	l.trim()
	widest := 0
	for _, line := range l.lines {
		widest = max(widest, utf8.RuneCountInString(line))
	}
	switch {
	case len(l.lines) == 0:
		return Listing{}, refuse(BadInput, words.ListingIsEmpty)
	case len(l.lines) > MaxListingLines || widest > MaxListingWidth:
		text := words.ListingTooLarge(len(l.lines), widest, MaxListingLines, MaxListingWidth)
		return Listing{}, overLimit(MaxListingLines, text)
	}
	return l, nil
}

// Tagged reports whether any line is ever lit.
func (l Listing) Tagged() bool {
	return slices.ContainsFunc(l.tags, func(tags []event) bool { return tags != nil })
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

func cutTags(line string) (text string, tags []event) {
	m := closingTags().FindStringSubmatchIndex(line)
	if m == nil || !anyComment().MatchString(line[:m[0]]) {
		return strings.TrimRightFunc(line, unicode.IsSpace), nil
	}
	for _, tag := range strings.FieldsFunc(line[m[2]:m[3]], func(r rune) bool { return !unicode.IsLetter(r) }) {
		tags = append(tags, event(tag))
	}
	text = line[:m[0]]
	if bare := emptyComment().ReplaceAllString(text, ""); bare != text || m[4] < 0 {
		return bare, tags
	}
	return text + " " + line[m[4]:m[5]], tags // the comment has other words, and must still close
}

// trim drops blank lines at both ends, and the indent that all lines share.
func (l *Listing) trim() {
	for len(l.lines) > 0 && l.lines[0] == "" {
		l.lines, l.tags = l.lines[1:], l.tags[1:]
	}
	for last := len(l.lines) - 1; last >= 0 && l.lines[last] == ""; last-- {
		l.lines, l.tags = l.lines[:last], l.tags[:last]
	}
	indent := MaxListingWidth
	for _, line := range l.lines {
		if line != "" {
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " ")))
		}
	}
	for i, line := range l.lines {
		l.lines[i] = line[min(indent, len(line)):]
	}
}

// lit returns the test of the lines to light. A solution is also a queen placed.
func (l Listing) lit(e event) func(line int) bool {
	if e == solving && !slices.Contains(slices.Concat(l.tags...), e) {
		e = placing
	}
	return func(line int) bool { return slices.Contains(l.tags[line], e) }
}
