package text

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/boardfig/boardfig/render/internal/scene"
)

const digits, raisedDigits, loweredDigits = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"

// Superscript returns a number in Unicode's raised digits, which a Setter has in every font.
func Superscript(number string) string { return inDigits(number, []rune(raisedDigits)) }

// subscript returns a number in Unicode's lowered digits.
func subscript(number string) string { return inDigits(number, []rune(loweredDigits)) }

func inDigits(number string, own []rune) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(digits, r); i >= 0 {
			return own[i]
		}
		return r
	}, number)
}

// scriptRuns matches a run of Unicode's superscripts, or in its group one of subscripts.
var scriptRuns = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[¹²³⁰ⁱ⁴-ⁿʰʲʳʷʸˡˢˣᴬᴮᴰᴱᴳ-ᴺᴼᴾ-ᵃᵇ-ᵉᵍᵏᵐᵒᵖ-ᵘᵛᵝ-ᵡᶜᶠᶻᶿⱽ]+|([₀-₎ₐ-ₜᵢ-ᵪⱼ]+)`)
})

func isBeyondASCII(r rune) bool { return r >= 0x80 }

// madeScript makes a run of superscripts or subscripts from the font's ordinary characters. It declines if
// the font has them all, and all ten digits of that kind, so that made ones never stand beside the font's own.
func (s *Setter) madeScript(run string) (line Line, made bool) {
	match := scriptRuns().FindStringSubmatch(run)
	if match == nil {
		return Line{}, false
	}
	kind, shift := raisedDigits, -0.36
	if match[1] != "" {
		kind, shift = loweredDigits, 0.16
	}
	first := s.faces.face(s.faces.given[0])
	if !strings.ContainsFunc(run+kind, func(r rune) bool { return !draws(first, r) }) {
		return Line{}, false
	}
	for _, r := range norm.NFKC.String(run) {
		if r == '−' && !draws(first, r) {
			r = '-'
		}
		line.add(measured(s.Glyph(r)), 0.68, scene.Pt(line.Width, shift))
	}
	return line, true
}
