package cli

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// The largest file of calls or of flags.
const (
	mostLines     = 10_000
	mostMebibytes = 4
)

// A line is one line of a file of calls or of a style file. Blank lines and comments are left out.
type line struct {
	number int
	words  []string
	// mathWords are the words for a call with --math. They keep the backslash of "\$", so that it starts no formula.
	mathWords []string
}

// refusal returns an error as one about the line of a file.
func (l line) refusal(file string, err error) words.Message {
	return words.About(words.InFile(job.InputName(file), words.Line(l.number)), err)
}

// readLines splits each line of a file into words. No shell runs, and nothing is expanded.
func (a *app) readLines(name string, encoding job.TextEncoding) (lines []line, _ error) {
	text, err := job.ReadNamed(a, name, func(r io.Reader) (string, error) {
		return job.ReadText(r, encoding, mostMebibytes<<20, words.CallsTooLarge(mostMebibytes))
	})
	if err != nil {
		return nil, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, text := range strings.Split(text, "\n") {
		l := line{number: i + 1}
		if l.words, err = splitWords(text, plainEscapes); err != nil {
			return nil, l.refusal(name, err)
		}
		l.mathWords, _ = splitWords(text, mathEscapes) // the escapes make no difference to what is an error
		if l.words != nil {
			lines = append(lines, l)
		}
		if len(lines) > mostLines {
			return nil, words.About(job.InputName(name), words.TooManyCalls(mostLines))
		}
	}
	return lines, nil
}

// The escapes inside double quotes, without and with --math, and those outside any quotes.
var (
	plainEscapes    = strings.NewReplacer(`\"`, `"`, `\\`, `\`, "\\`", "`", `\$`, `$`)
	mathEscapes     = strings.NewReplacer(`\"`, `"`, `\\`, `\`, "\\`", "`")
	unquotedEscapes = strings.NewReplacer(`\"`, `"`, `\'`, `'`)
)

const (
	// A piece is text in straight quotes, or an escaped quotation mark with any letters after it.
	// Several may follow each other, as in 'it'\''s'.
	piece = `"((?:\\.|[^"\\])*)"|'([^']*)'|\\(["'][^\s\pZ"'\\]*)`
	// A squarePrefix is a square and its colon, as they stand before the text of a label or a brace.
	squarePrefix = `[(（\[]?(?:\pN+[,，、]\pN+|[a-zA-Zａ-ｚＡ-Ｚ]+\pN+)[)）\]]?[:：]`
)

var (
	// opening is how a word begins that must be quoted to its end. A quotation mark inside a word is itself, as in it's.
	opening = whenNeeded(`^(--[\w-]+=)?["'“]`)
	// quoted matches a whole quoted word. A word processor puts a closing mark after = or a colon, so that opens too.
	quoted = whenNeeded(`^(?P<before>(?:--[\w-]+=)?(?:` + squarePrefix + `){0,2})` +
		`(?:(?P<straight>(?:` + piece + `)+)|[“”](?P<double>.*?)”|[‘’](?P<single>.*?)’)(?:[\s\pZ]|$)`)
	pieces = whenNeeded(piece)
)

// unquoted returns the quoted word that text begins with and its length there, or 0 if it begins with none.
func unquoted(text string, escapes *strings.Replacer) (word string, length int) {
	m := quoted().FindStringSubmatch(text)
	if m == nil {
		return "", 0
	}
	group := func(name string) string { return m[quoted().SubexpIndex(name)] }
	word = group("before") + group("double") + group("single")
	for _, p := range pieces().FindAllStringSubmatch(group("straight"), -1) {
		word += escapes.Replace(p[1]) + p[2] + p[3]
	}
	return word, len(m[0])
}

// whenNeeded keeps a pattern out of the start-up of other calls.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// splitWords stops at a # that begins a word, unless that is a flag's value, as a colour may be.
func splitWords(text string, escapes *strings.Replacer) (all []string, _ error) {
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
		if inner, whole := unquoted(text, escapes); whole > 0 {
			word, length = inner, whole
		} else if opening().MatchString(word) {
			return nil, words.QuoteLeftOpen(words.Quoted(word))
		} else {
			word = unquotedEscapes.Replace(word)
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
