package source

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/solve"
)

// A spelling is how some language's runtime dresses up an array or its elements.
type spelling struct {
	sign    string // a text without it is spared the pattern, which is slow
	pattern func() *regexp.Regexp
	plain   func(groups []string) string
}

func spelt(sign, pattern string, plain func([]string) string) spelling {
	return spelling{sign, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }), plain}
}

func inner(groups []string) string { return groups[1] }

func as(text string) func([]string) string { return func([]string) string { return text } }

var spellings = []spelling{
	spelt("np.", `\bnp\.\w+\(([^()\n]{1,24})\)`, inner),                                                      // NumPy: np.int64(7)
	spelt("Some", `\bSome ?\((-?\d+|'.')\)`, inner),                                                          // Rust, Scala: Some(7)
	spelt("Optional", `\bOptional[(\[](-?\d+|".")[)\]]`, inner),                                              // Swift, Java: Optional(7)
	spelt("Just ", `([\[,] ?)Just `, inner),                                                                  // Haskell: [Just 7]
	spelt("<nil>", `<nil>`, as("nil")),                                                                       // Go
	spelt("empty", `<(\d{1,4}) empty (?:items?|slots?)>`, unset),                                             // Node: <2 empty items>
	spelt("empty ×", `empty × (\d{1,4})`, unset),                                                             // Chrome: empty × 2
	spelt(") [", `(?:\w*Array|(?m:^ *))\(\d+\) \[`, as("[")),                                                 // Node, Chrome: Int32Array(4) [
	spelt("[|", `\[\||\|\]`, func(g []string) string { return strings.Trim(g[0], "|") }),                     // OCaml: [|1; 2|]
	spelt(" . ", `\((-?\d+) \. (-?\d+)\)`, func(g []string) string { return "(" + g[1] + " " + g[2] + ")" }), // Lisp: (1 . 2)
	spelt("[,", `(?m)^ +\[,(\d+)\](?: +\[,\d+\])* *$`, columnsFrom),                                          // R: [,1] [,2] above a matrix
	spelt(",]", `(?m)^ *\[\d+,\]`, as(" ")),                                                                  // R: [1,] before a row
	spelt("[1] ", `(?m)^ *\[1\]( +[\d"-])`, inner),                                                           // R: [1] before a vector
}

func unset(groups []string) string {
	n, _ := strconv.Atoi(groups[1]) // the pattern admits only small numbers
	if n < 1 || n > solve.MaxQueens {
		return groups[0]
	}
	return strings.Repeat("nil,", n-1) + "nil"
}

// columnsFrom rewrites R's header as MATLAB does, so that one routine joins the parts of both.
func columnsFrom(groups []string) string { return "Columns " + groups[1] + " " }

// respell leaves alone a text so large that unset elements could swell it past memory.
func respell(text string) string {
	const largest = 64 << 20
	for _, s := range spellings {
		if len(text) > largest || !strings.Contains(text, s.sign) {
			continue
		}
		room := largest
		text = s.pattern().ReplaceAllStringFunc(text, func(match string) string {
			groups := s.pattern().FindStringSubmatch(match)
			if groups == nil || room < 0 {
				return match
			}
			plain := s.plain(groups)
			room -= len(plain)
			return plain
		})
	}
	return text
}
