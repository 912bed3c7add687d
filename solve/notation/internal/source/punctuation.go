package source

import (
	"regexp"
	"strings"
	"sync"
)

// withoutCommaSquares writes a dot for each comma that is a free square of a queens board.
func withoutCommaSquares(text string) string {
	if !strings.Contains(text, ", ,") {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		if hasCommaSquares(line) {
			line = strings.ReplaceAll(line, ",", ".")
		}
		out.WriteString(line)
	}
	return out.String()
}

// hasCommaSquares recognises ", Q , ,": after any label, every comma stands between spaces, and
// the commas far outnumber the rest.
func hasCommaSquares(line string) bool {
	const fewestCommas, mostQueens = 3, 2
	commas, others := 0, 0
	for field := range strings.FieldsSeq(line[strings.LastIndexAny(line, ":|")+1:]) {
		switch {
		case field == ",":
			commas++
		case commas > 0:
			others++
		}
	}
	return commas >= fewestCommas && commas == strings.Count(line, ",") && others <= min(mostQueens, commas-2)
}

var arrowChain = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+(?:->\d+){2,}`) })

// withoutArrows puts spaces between the columns of a list that is printed as "2->4->1->3".
func withoutArrows(text string) string {
	if !strings.Contains(text, "->") {
		return text
	}
	return arrowChain().ReplaceAllStringFunc(text, func(chain string) string {
		return strings.ReplaceAll(chain, "->", " ")
	})
}
