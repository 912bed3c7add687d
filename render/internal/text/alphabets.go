package text

import (
	"strings"
	"unicode/utf8"
)

// An alphabet is a style of letters in a formula, such as \mathcal selects. Unicode has separate characters for
// each style except roman.
type alphabet uint8

const (
	italicLetters alphabet = iota
	romanLetters
	calligraphicLetters
	blackboardLetters
)

// The capitals are listed because they are not consecutive in Unicode.
const (
	calligraphicCapitals = "𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵"
	blackboardCapitals   = "𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ"
)

func isCalligraphic(r rune) bool { return strings.ContainsRune(calligraphicCapitals, r) }

func isBlackboard(r rune) bool {
	return strings.ContainsRune(blackboardCapitals, r) || '𝕒' <= r && r <= '𝕫' || '𝟘' <= r && r <= '𝟡'
}

// apply returns the atom with its character converted to the alphabet, or unchanged if the alphabet lacks it.
func (letters alphabet) apply(a atom) atom {
	r, _ := utf8.DecodeRuneInString(a.text)
	switch {
	case a.class != ordinary:
		return a
	case letters == romanLetters && a.form == italic:
		return atom{text: a.text}
	case letters == calligraphicLetters && 'A' <= r && r <= 'Z':
		return character([]rune(calligraphicCapitals)[r-'A'], ordinary)
	case letters == blackboardLetters && 'A' <= r && r <= 'Z':
		return character([]rune(blackboardCapitals)[r-'A'], ordinary)
	case letters == blackboardLetters && 'a' <= r && r <= 'z':
		return character('𝕒'+r-'a', ordinary)
	case letters == blackboardLetters && '0' <= r && r <= '9':
		return character('𝟘'+r-'0', ordinary)
	}
	return a
}

// mathItalic returns Unicode's mathematical italic form of a letter, or 0 if r is not written in italics.
func mathItalic(r rune) rune {
	switch {
	case r == 'h':
		return 'ℎ'
	case 'a' <= r && r <= 'z':
		return '𝑎' + r - 'a'
	case 'A' <= r && r <= 'Z':
		return '𝐴' + r - 'A'
	case 'α' <= r && r <= 'ω':
		return '𝛼' + r - 'α'
	case r == 'ϵ':
		return '𝜖'
	case r == 'ϕ':
		return '𝜙'
	}
	return 0
}
