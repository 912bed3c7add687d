package cli

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

// The limits on a file of calls or a style file.
const (
	maxLines     = 10_000
	maxMebibytes = 4
)

// A line is one line of a file of calls or of a style file. Blank lines and comments are left out.
type line struct {
	number int
	words  []string
	// mathWords are the words for a call with --math. They keep the backslash of "\$", so that it starts no formula.
	mathWords []string
}

// errorIn adds the name of the file and the number of the line to an error.
func (l line) errorIn(file string, err error) words.Message {
	return words.About(words.InFile(fileio.InputName(file), words.Line(l.number)), err)
}

// readLines splits each line of a file into words. No shell runs, and nothing is expanded.
func (c *call) readLines(name string, encoding fileio.TextEncoding) (lines []line, _ error) {
	text, err := fileio.Parse(c.files, name, func(r io.Reader) (string, error) {
		return fileio.ReadText(r, encoding, maxMebibytes<<20, words.CallsTooLarge(maxMebibytes))
	})
	if err != nil {
		return nil, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, text := range strings.Split(text, "\n") {
		l := line{number: i + 1}
		if l.words, err = splitWords(text, plainEscapes); err != nil {
			return nil, l.errorIn(name, err)
		}
		l.mathWords, _ = splitWords(text, mathEscapes) // this fails only where the call above does
		if l.words != nil {
			lines = append(lines, l)
		}
		if len(lines) > maxLines {
			return nil, words.About(fileio.InputName(name), words.TooManyCalls(maxLines))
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
	// opening matches the start of a word whose quotation must be closed. A mark inside a word, as in it's,
	// is an ordinary character.
	opening = whenNeeded(`^(--[\w-]+=)?["'“]`)
	// quoted matches a whole quoted word. After = or a colon, a word processor types a closing mark,
	// so a closing mark may open a quotation too.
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

// whenNeeded compiles a pattern on first use, so that calls which do not need it start sooner.
func whenNeeded(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// splitWords splits a line into words, much as a shell does. A word that begins with # starts a comment,
// unless it is a flag's value, such as a colour.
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

// flagsWithValues says, for each flag as it is typed, whether it takes a value.
var flagsWithValues = sync.OnceValue(func() map[string]bool {
	flags := map[string]bool{}
	for _, o := range tableRows() {
		flags["--"+o.name] = o.arg != ""
		if o.letter != "" {
			flags["-"+o.letter] = o.arg != ""
		}
	}
	return flags
})
