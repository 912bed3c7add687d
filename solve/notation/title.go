package notation

import (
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

// headingOf hashes the letters of a title that has a number in it, or returns 0.
func headingOf(title string) uint32 {
	if !strings.ContainsAny(title, "0123456789") {
		return 0
	}
	var hash uint32
	for _, r := range title {
		if unicode.IsLetter(r) {
			hash = hash*31 + uint32(r)
		}
	}
	return hash
}
