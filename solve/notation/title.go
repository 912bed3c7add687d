package notation

import (
	"math"
	"strings"
	"unicode"

	"github.com/boardfig/boardfig/solve"
)

// colorNamed returns the one colour that the words name, or Plain.
func colorNamed(words string) solve.Color {
	words = strings.ToLower(words)
	white := strings.Contains(words, "white") || strings.Contains(words, "白") || words == "w"
	black := strings.Contains(words, "black") || strings.Contains(words, "黑") || words == "b"
	switch {
	case white && !black:
		return solve.White
	case black && !white:
		return solve.Black
	}
	return solve.Plain
}

// A heading stands for the letters of a title, so it is the same for "Case 1" and
// "Case 2". It is negative where the title has a number too, and 0 for none.
type heading int32

func headingOf(title string) heading {
	var hash heading
	for _, r := range title {
		if unicode.IsLetter(r) {
			hash = (hash*31 + heading(r)) & math.MaxInt32
		}
	}
	if strings.ContainsAny(title, "0123456789") {
		return -hash
	}
	return hash
}

func (h heading) numbered() bool { return h < 0 }
