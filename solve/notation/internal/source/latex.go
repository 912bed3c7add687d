package source

import (
	"regexp"
	"strings"
	"sync"
)

var latexMarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\(?:(?:cell|text)?color(?:\[\w+\])?\{[^}]*\}|` +
		`cline\{[^}]*\}|hline|[a-z]+rule|text[a-z]*|math[a-z]+)|[{}$]`)
})

var latexCells = strings.NewReplacer("&", " | ", `\cdot`, ".", `\`, "")

// withoutLaTeX turns the rows of a LaTeX table or matrix, one a line, into ruled rows.
func withoutLaTeX(text string) string {
	const largest = 16 << 20 // no report holds more, and ruled rows may be three times as long
	if len(text) > largest || !strings.Contains(text, `\\`) || !strings.Contains(text, "&") {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	inTable := false // its last row needs no \\
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		parted, ended := strings.Contains(line, "&"), strings.Contains(line, `\\`)
		begins := strings.Contains(line, `\begin{`)
		switch {
		case !parted && (begins || strings.Contains(line, `\end{`)):
			line, inTable = "table:", begins // a title, to separate it from the next
		case parted && ended, inTable && (parted || ended):
			line, inTable = "| "+latexCells.Replace(latexMarks().ReplaceAllString(line, ""))+" |", true
		case strings.HasPrefix(strings.TrimSpace(line), `\`) &&
			strings.TrimSpace(latexMarks().ReplaceAllString(line, "")) == "":
			line = "+--+"
		default:
			inTable = false
		}
		out.WriteString(line)
		out.WriteByte('\n')
	}
	return out.String()
}
