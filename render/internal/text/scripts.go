package text

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/boardfig/boardfig/render/internal/scene"
)

const digits, raisedDigits, loweredDigits = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"

// Superscript returns a number in Unicode's superscript digits. A Setter can draw these with any font.
func Superscript(number string) string { return inDigits(number, []rune(raisedDigits)) }

// subscript returns a number in Unicode's subscript digits.
func subscript(number string) string { return inDigits(number, []rune(loweredDigits)) }

func inDigits(number string, own []rune) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(digits, r); i >= 0 {
			return own[i]
		}
		return r
	}, number)
}

// scriptRuns matches a sequence of Unicode superscripts or of subscripts. Its capture group is set only for subscripts.
var scriptRuns = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[¹²³⁰ⁱ⁴-ⁿʰʲʳʷʸˡˢˣᴬᴮᴰᴱᴳ-ᴺᴼᴾ-ᵃᵇ-ᵉᵍᵏᵐᵒᵖ-ᵘᵛᵝ-ᵡᶜᶠᶻᶿⱽ]+|([₀-₎ₐ-ₜᵢ-ᵪⱼ]+)`)
})

func isBeyondASCII(r rune) bool { return r >= 0x80 }

// synthesizeScript draws a sequence of superscripts or subscripts by shrinking and shifting the font's ordinary
// characters. It returns false if the font has all of these characters and also all ten superscript or subscript
// digits. Requiring all ten keeps synthesized digits from appearing beside the font's own.
func (s *Setter) synthesizeScript(script string) (line Line, ok bool) {
	match := scriptRuns().FindStringSubmatch(script)
	if match == nil {
		return Line{}, false
	}
	kind, shift := raisedDigits, -0.36
	if match[1] != "" {
		kind, shift = loweredDigits, 0.16
	}
	first := s.faces.face(s.faces.given[0])
	if !strings.ContainsFunc(script+kind, func(r rune) bool { return !canDraw(first, r) }) {
		return Line{}, false
	}
	for _, r := range norm.NFKC.String(script) {
		if r == '−' && !canDraw(first, r) {
			r = '-'
		}
		line.add(measured(s.Glyph(r)), 0.68, scene.Pt(line.Width, shift))
	}
	return line, true
}
