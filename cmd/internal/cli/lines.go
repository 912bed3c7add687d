package cli

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// The largest file of calls or of flags.
const (
	mostLines     = 10_000
	mostMebibytes = 4
)

// A line is the words of one that has any.
type line struct {
	number int
	words  []string
}

// refusal returns an error as one about the line of a file.
func (l line) refusal(file string, err error) words.Message {
	return words.About(words.InFile(job.InputName(file), words.Line(l.number)), err)
}

// readLines splits a file as the page splits a command line. No shell runs, and nothing is expanded.
func (a *app) readLines(name, encoding string) (lines []line, _ error) {
	text, err := job.ReadNamed(a, name, func(r io.Reader) (string, error) {
		return job.ReadText(r, encoding, mostMebibytes<<20, words.CallsTooLarge(mostMebibytes))
	})
	if err != nil {
		return nil, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, text := range strings.Split(text, "\n") {
		l := line{number: i + 1}
		if l.words, err = splitWords(text); err != nil {
			return nil, l.refusal(name, err)
		}
		if slices.ContainsFunc(l.words, func(word string) bool { return strings.ContainsRune(word, utf8.RuneError) }) {
			return nil, l.refusal(name, words.LinesUndecoded)
		}
		if l.words != nil {
			lines = append(lines, l)
		}
		if len(lines) > mostLines {
			return nil, words.About(job.InputName(name), words.TooManyCalls(mostLines))
		}
	}
	return lines, nil
}

// piece is text in straight quotes. Several may follow each other, as they do where a program quotes an apostrophe.
const piece = `"((?:\\.|[^"\\])*)"|'([^']*)'`

var (
	// opening is how a word begins that must be quoted to its end. A quotation mark inside a word is itself, as in it's.
	opening = whenNeeded(`^(--[\w-]+=)?["'“]`)
	// quoted also takes the text of a label or a brace, after its squares.
	quoted  = whenNeeded(`^(?P<before>(?:--[\w-]+=)?(?:(?:\d+[,，]\d+|[a-z]+\d+)[:：]){0,2})(?:(?P<straight>(?:` + piece + `)+)|“(?P<curly>.*?)”)(?:[\s\pZ]|$)`)
	pieces  = whenNeeded(piece)
	escaped = whenNeeded("\\\\([\"\\\\$`])")
)

// unquoted returns the quoted word that text begins with and its length there, or 0 if it begins with none.
func unquoted(text string) (word string, length int) {
	m := quoted().FindStringSubmatch(text)
	if m == nil {
		return "", 0
	}
	group := func(name string) string { return m[quoted().SubexpIndex(name)] }
	word = group("before") + group("curly")
	for _, p := range pieces().FindAllStringSubmatch(group("straight"), -1) {
		word += escaped().ReplaceAllString(p[1], "$1") + p[2]
	}
	return word, len(m[0])
}

// whenNeeded keeps a pattern out of the start-up of other calls.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// splitWords stops at a # that begins a word, unless that is a flag's value, as a colour may be.
func splitWords(text string) (all []string, _ error) {
	for isValue := false; ; {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if text == "" || text[0] == '#' && !isValue {
			return all, nil
		}
		length := len(text)
		if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
			length = end
		}
		word := text[:length]
		if inner, whole := unquoted(text); whole > 0 {
			word, length = inner, whole
		} else if opening().MatchString(word) {
			return nil, words.QuoteLeftOpen(words.Quoted(word))
		}
		all, text, isValue = append(all, word), text[length:], !isValue && flagsWithValues()[word]
	}
}

var flagsWithValues = sync.OnceValue(func() map[string]bool {
	flags := map[string]bool{}
	for _, o := range everyOption() {
		flags["--"+o.name] = o.arg != ""
		if o.letter != "" {
			flags["-"+o.letter] = o.arg != ""
		}
	}
	return flags
})
