// Package source is the reader's first stage. It decodes the input, removes terminal colours, and rewrites
// notations such as LaTeX tables as plain rows. It never adds or removes a line, so messages can give the line
// numbers of the original.
package source

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Flatten rewrites special notations as plain rows: LaTeX tables, matrices that are split by columns, wrappers
// such as np.int64(7), commas as free squares, and lists joined by arrows.
func Flatten(text string) (string, error) {
	return rejoinColumns(withoutArrows(withoutCommaSquares(respell(withoutLaTeX(text)))))
}

// Clean normalises the text. Lines end with \n, spaces and digits become ASCII, box drawing becomes | and -,
// and all control characters except \n and \t are removed.
func Clean(text string) string {
	plain := strings.IndexFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' })
	if plain < 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	out.WriteString(text[:plain])
	for rest := text[plain:]; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch r {
		case '\x1b':
			size = len(escape().FindString(rest))
		case '\r':
			// Text mode on Windows turns a program's own \r\n into \r\r\n.
			for _, ending := range [...]string{"\r\n", "\r\r\n"} {
				if strings.HasPrefix(rest, ending) {
					size = len(ending)
				}
			}
			out.WriteByte('\n')
		case '┌', '┐', '└', '┘', '╔', '╗', '╚', '╝', '┏', '┓', '┗', '┛':
			// Away from any line, a corner is a tile's shape.
			if joinsLine(text[:len(text)-len(rest)], rest[size:]) {
				r = '-'
			}
			out.WriteRune(r)
		default:
			if r = plainRune(r); r >= 0 {
				out.WriteRune(r)
			}
		}
		rest = rest[size:]
	}
	return out.String()
}

func joinsLine(before, after string) bool {
	left, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(before, " "))
	right, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " "))
	return strings.ContainsAny("─━═┬┴╦╩┳┻-", string(left)+string(right))
}

// plainRune returns -1 for a character that shows nothing.
func plainRune(r rune) rune {
	switch {
	case r >= ' ' && r <= '~' || r == '\n' || r == '\t':
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '\f', r == '\v', r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case r == 0 || unicode.IsSpace(r):
		return ' '
	case !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r):
		return -1
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case r >= '─' && r <= '╿' && r != '╳' || strings.ContainsRune("−‐‑‒–—", r):
		return '-'
	}
	for _, alike := range [...]string{",、", `"“”`, "'‘’", "[【", "]】", ">→⇒"} {
		if strings.ContainsRune(alike, r) {
			return rune(alike[0])
		}
	}
	return r
}

// escape matches a terminal's window title, or any other of its escapes. It never
// passes a line end, so a broken one cannot swallow an answer.
var escape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\x1b(?:\][^\x00-\x1f]*|(?:\[[0-?]*)?[!-/]*[0-~]?)`)
})
