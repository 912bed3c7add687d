package source

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/solve"
)

// A spelling is how some language's runtime prints an array or its elements.
type spelling struct {
	sign    string // a text without it is spared the pattern, which is slow
	pattern func() *regexp.Regexp
	plain   string                // the replacement, with $1 for a group; "" for as many unset elements as the group says
	unless  func() *regexp.Regexp // if set, a text that matches it was printed in some other way
}

func newSpelling(sign, pattern, plain string) spelling {
	compile := func() *regexp.Regexp { return regexp.MustCompile(pattern) }
	return spelling{sign: sign, pattern: sync.OnceValue(compile), plain: plain}
}

func (s spelling) except(pattern string) spelling {
	s.unless = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return s
}

var spellings = []spelling{
	// NumPy: np.int64(7)
	newSpelling("np.", `\bnp\.\w+\(([^()\n]{1,24})\)`, "$1"),
	// Rust, Scala: Some(7)
	newSpelling("Some", `\bSome ?\((-?\d+|'.')\)`, "$1"),
	// Swift, Java: Optional(7)
	newSpelling("Optional", `\bOptional[(\[](-?\d+|".")[)\]]`, "$1"),
	// Haskell: [Just 7]
	newSpelling("Just ", `([\[,] ?)Just `, "$1"),
	// Go
	newSpelling("<nil>", `<nil>`, "nil"),
	// Node: <2 empty items>
	newSpelling("empty", `<(\d{1,4}) empty (?:items?|slots?)>`, ""),
	// Chrome: empty × 2
	newSpelling("empty ×", `empty × (\d{1,4})`, ""),
	// Node, Chrome: Int32Array(4) [
	newSpelling(") [", `(?:\w*Array|(?m:^ *))\(\d+\) \[`, "["),
	// OCaml: [|1; 2|]
	newSpelling("[|", `(\[)\||\|(\])`, "$1$2"),
	// Lisp: (1 . 2)
	newSpelling(" . ", `\((-?\d+) \. (-?\d+)\)`, "($1 $2)"),
	// R: [,1] [,2] above a matrix, reworded as MATLAB's title
	newSpelling("[,", `(?m)^ +\[,(\d+)\](?: +\[,\d+\])* *$`, "Columns $1 "),
	// R: [1,] before a row
	newSpelling(",]", `(?m)^ *\[\d+,\]`, " "),
	// R: [1] before a vector, unless another line has [2] and so they number the rows
	newSpelling("[1] ", `(?m)^ *\[1\]( +[\d"-])`, "$1").except(`(?m)^ *\[2\] `),
}

// respell replaces each runtime's notation with the plain one. It skips a very large text, because writing out
// unset elements could exhaust memory.
func respell(text string) string {
	const largest = 64 << 20
	for _, s := range spellings {
		switch {
		case len(text) > largest || !strings.Contains(text, s.sign) || s.unless != nil && s.unless().MatchString(text):
		case s.plain != "":
			text = s.pattern().ReplaceAllString(text, s.plain)
		default:
			room := largest
			text = s.pattern().ReplaceAllStringFunc(text, func(match string) string {
				n, _ := strconv.Atoi(s.pattern().FindStringSubmatch(match)[1]) // the pattern admits only small numbers
				if n < 1 || n > solve.MaxQueens || room < 0 {
					return match
				}
				room -= n * len("nil,")
				return strings.Repeat("nil,", n-1) + "nil"
			})
		}
	}
	return text
}
