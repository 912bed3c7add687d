package listing

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// An Event is a kind of step that a line can be tagged with.
type Event string

// The events.
const (
	Started   Event = "start"
	Placing   Event = "place"
	Trying    Event = "try"
	GoingBack Event = "back"
	Solving   Event = "solved"
	Calling   Event = "call"
	Returning Event = "return"
)

// A tag highlights its line at one kind of step. It applies to queens of one colour or, if color is solve.Plain,
// to all.
type tag struct {
	event Event
	color solve.Color
}

var tagColors = [...]string{solve.Plain: "", solve.White: "white", solve.Black: "black"}

const (
	// openingEvents may begin a comment that has words. There, @return belongs to Javadoc or Doxygen.
	openingEvents = `start|place|try|back|solved|call`
	eventPattern  = `@(` + openingEvents + `|return)`
	colorPattern  = `(?:[:：](?:white|black))?\b`
	tagPattern    = `@(?:` + openingEvents + `|return)` + colorPattern
	openerPattern = `(?://+|#+|--|%+|/\*+|\(\*|<!--|\{-?|\s;+|\s'|\s!|\s(?i:rem))`
)

var (
	// closingTags matches tags at the end of a line, and any delimiter that closes their comment.
	closingTags = lazyRegexp(`((?:[\s,]*` + tagPattern + `)+)\s*(\*/|\*\)|-->|-\}|\})?\s*$`)
	// openingTags matches the tags that begin a comment, before its words.
	openingTags = lazyRegexp(openerPattern + `\s*((?:@(?:` + openingEvents + `)` + colorPattern +
		`[\s,:，：]*)+)[\pL\pN]`)
	// emptyComment matches the opening of a comment that had nothing but tags in it.
	emptyComment = lazyRegexp(`\s*` + openerPattern + `$`)
	opener       = lazyRegexp(openerPattern)
	anyComment   = lazyRegexp(`//|/\*|\(\*|--|[#%;'!{]|(?i:\brem\b)`)
	anyTag       = lazyRegexp(eventPattern + `(?:[:：](white|black))?\b`)
	// colorLike matches a tag followed by a colon and a single word, which is presumably meant as a colour.
	colorLike = lazyRegexp(`(` + eventPattern + `[:：]([A-Za-z]+))\s*(?:$|[,@*}-])`)
	// tagLike matches anything that may be meant as a tag, but not an email address.
	tagLike = lazyRegexp(`(?:^|\W)([@＠](?:\pL+| +(?:` + openingEvents + `)\b))`)
	// documentedReturn matches a line that is only a comment, and ends in an @return that has no description yet.
	documentedReturn = lazyRegexp(`^\s*(?:\*|` + openerPattern + `).*@return\W*$`)
)

// documentationTags are the tags of Javadoc, Doxygen and JSDoc. They cause no warning.
var documentationTags = []string{
	"@author", "@brief", "@date", "@details", "@file", "@code", "@link", "@note", "@param", "@post", "@pre",
	"@return", "@returns", "@see", "@since", "@throws", "@todo", "@type", "@version",
}

// lazyRegexp compiles a pattern on first use, so that it does not slow the start of commands that show no listing.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// cutTags removes the tags from the start and the end of a line's comment, and returns the remaining text and the tags.
func cutTags(line string) (text string, tags []tag) {
	text, tags = cutClosingTags(line)
	if m := openingTags().FindStringSubmatchIndex(text); m != nil && opensComment(text, m[0]) {
		return text[:m[2]] + text[m[3]:], append(tagsIn(text[m[2]:m[3]]), tags...)
	}
	return text, tags
}

func cutClosingTags(line string) (text string, tags []tag) {
	m := closingTags().FindStringSubmatchIndex(line)
	if m == nil || !anyComment().MatchString(line[:m[0]]) || documentedReturn().MatchString(line) {
		return strings.TrimRightFunc(line, unicode.IsSpace), nil
	}
	text, tags = line[:m[0]], tagsIn(line[m[2]:m[3]])
	if bare := emptyComment().ReplaceAllString(text, ""); bare != text || m[4] < 0 {
		return bare, tags
	}
	return text + " " + line[m[4]:m[5]], tags // the comment has other words, so keep its closing delimiter
}

func tagsIn(text string) (tags []tag) {
	for _, m := range anyTag().FindAllStringSubmatch(text, -1) {
		tags = append(tags, tag{Event(m[1]), solve.Color(slices.Index(tagColors[:], m[2]))})
	}
	return tags
}

// opensComment reports whether the delimiter at the given index really starts a comment. It does not if it is
// inside a string, or if it is a brace, which in most languages starts a block of code.
func opensComment(line string, at int) bool {
	isBrace := line[at] == '{' && !strings.HasPrefix(line[at:], "{-")
	return !isBrace && strings.Count(line[:at], `"`)%2 == 0 && strings.Count(line[:at], "'")%2 == 0
}

// strayTagWarnings returns a warning for everything in a line that looks like a tag but will highlight nothing.
func strayTagWarnings(line codeLine) (warnings []words.Message) {
	where := words.Line(line.number)
	if line.text == "" && line.tags != nil {
		return []words.Message{words.TagWithoutCode(where, line.tags[0].quoted())}
	}
	for _, m := range colorLike().FindAllStringSubmatch(line.source, -1) {
		if line.tags != nil && !slices.Contains(tagColors[:], m[3]) {
			warnings = append(warnings, words.NoSuchTagColor(where, words.Quoted(m[1])))
		}
	}
	for _, m := range tagLike().FindAllStringSubmatchIndex(line.text, -1) {
		before, word := line.text[:m[2]], line.text[m[2]:m[3]]
		inComment := slices.ContainsFunc(opener().FindAllStringIndex(before, -1), func(at []int) bool {
			return opensComment(line.text, at[0])
		})
		switch {
		case slices.Contains(documentationTags, word):
		case anyTag().MatchString(word) && strings.TrimSpace(before) != "": // at the start of a line it is a decorator
			warnings = append(warnings, words.TagOutOfPlace(where, words.Quoted(word)))
		case inComment:
			warnings = append(warnings, words.NoSuchTag(where, words.Quoted(word)))
		}
	}
	return warnings
}

func (t tag) quoted() words.Quoted {
	return words.Quoted(strings.TrimSuffix("@"+string(t.event)+":"+tagColors[t.color], ":"))
}
