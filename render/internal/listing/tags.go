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

// An Event is a kind of step that a line can be marked for.
type Event string

// The events.
const (
	Started   Event = "start"
	Placing   Event = "place"
	Trying    Event = "try"
	GoingBack Event = "back"
	Solving   Event = "solved"
)

// A tag lights its line at one kind of step, for queens of one colour or, if that is Plain, of any.
type tag struct {
	event Event
	color solve.Color
}

var tagColors = [...]string{solve.Plain: "", solve.White: "white", solve.Black: "black"}

const (
	eventPattern  = `@(start|place|try|back|solved)`
	tagPattern    = `@(?:start|place|try|back|solved)(?:[:：](?:white|black))?\b`
	openerPattern = `(?://+|#+|--|%+|/\*+|\(\*|<!--|\{-?|\s;+|\s'|\s!|\s(?i:rem))`
)

var (
	// closingTags matches tags at the end of a line, with whatever closes their comment.
	closingTags = whenNeeded(`((?:[\s,]*` + tagPattern + `)+)\s*(\*/|\*\)|-->|-\}|\})?\s*$`)
	// openingTags matches the tags that begin a comment, before its words.
	openingTags = whenNeeded(openerPattern + `\s*((?:` + tagPattern + `[\s,:，：]*)+)[\pL\pN]`)
	// emptyComment matches the opening of a comment that had nothing but tags in it.
	emptyComment = whenNeeded(`\s*` + openerPattern + `$`)
	opener       = whenNeeded(openerPattern)
	anyComment   = whenNeeded(`//|/\*|\(\*|--|[#%;'!{]|(?i:\brem\b)`)
	anyTag       = whenNeeded(eventPattern + `(?:[:：](white|black))?\b`)
	// colorLike matches a tag with one word joined to it, which must be meant as a colour.
	colorLike = whenNeeded(`(` + eventPattern + `[:：]([A-Za-z]+))\s*(?:$|[,@*}-])`)
	// tagLike matches what may be meant as a tag, but not a mail address.
	tagLike = whenNeeded(`(?:^|\W)([@＠](?:\pL+| +(?:start|place|try|back|solved)\b))`)
)

// documentationTags are those of Javadoc, Doxygen and JSDoc, which are not meant for us.
var documentationTags = []string{
	"@author", "@brief", "@date", "@details", "@file", "@code", "@link", "@note", "@param", "@post", "@pre",
	"@return", "@returns", "@see", "@since", "@throws", "@todo", "@type", "@version",
}

// whenNeeded keeps a pattern out of the start-up of the calls that have no listing.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// cutTags takes the tags from both ends of a line's comment.
func cutTags(line string) (text string, tags []tag) {
	text, tags = cutClosingTags(line)
	if m := openingTags().FindStringSubmatchIndex(text); m != nil && opensComment(text, m[0]) {
		return text[:m[2]] + text[m[3]:], append(tagsIn(text[m[2]:m[3]]), tags...)
	}
	return text, tags
}

func cutClosingTags(line string) (text string, tags []tag) {
	m := closingTags().FindStringSubmatchIndex(line)
	if m == nil || !anyComment().MatchString(line[:m[0]]) {
		return strings.TrimRightFunc(line, unicode.IsSpace), nil
	}
	text, tags = line[:m[0]], tagsIn(line[m[2]:m[3]])
	if bare := emptyComment().ReplaceAllString(text, ""); bare != text || m[4] < 0 {
		return bare, tags
	}
	return text + " " + line[m[4]:m[5]], tags // the comment has other words, and must still close
}

func tagsIn(text string) (tags []tag) {
	for _, m := range anyTag().FindAllStringSubmatch(text, -1) {
		tags = append(tags, tag{Event(m[1]), solve.Color(slices.Index(tagColors[:], m[2]))})
	}
	return tags
}

// opensComment rules out a sign that is inside a string, and a brace, which in most languages opens code.
func opensComment(line string, at int) bool {
	isBrace := line[at] == '{' && !strings.HasPrefix(line[at:], "{-")
	return !isBrace && strings.Count(line[:at], `"`)%2 == 0 && strings.Count(line[:at], "'")%2 == 0
}

// strayTags complains of what is left in a line that looks like a tag, and so lights nothing.
func strayTags(line codeLine) (complaints []words.Message) {
	where := words.Line(line.number)
	if line.text == "" && line.tags != nil {
		return []words.Message{words.TagWithoutCode(where, line.tags[0].quoted())}
	}
	for _, m := range colorLike().FindAllStringSubmatch(line.source, -1) {
		if line.tags != nil && !slices.Contains(tagColors[:], m[3]) {
			complaints = append(complaints, words.NoSuchTagColor(where, words.Quoted(m[1])))
		}
	}
	for _, m := range tagLike().FindAllStringSubmatchIndex(line.text, -1) {
		before, word := line.text[:m[2]], line.text[m[2]:m[3]]
		inComment := slices.ContainsFunc(opener().FindAllStringIndex(before, -1), func(at []int) bool {
			return opensComment(line.text, at[0])
		})
		switch {
		case anyTag().MatchString(word) && strings.TrimSpace(before) != "": // or it is a decorator
			complaints = append(complaints, words.TagOutOfPlace(where, words.Quoted(word)))
		case inComment && !slices.Contains(documentationTags, word):
			complaints = append(complaints, words.NoSuchTag(where, words.Quoted(word)))
		}
	}
	return complaints
}

func (t tag) quoted() words.Quoted {
	return words.Quoted(strings.TrimSuffix("@"+string(t.event)+":"+tagColors[t.color], ":"))
}
