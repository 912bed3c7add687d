package text

import (
	"regexp"
	"strings"
	"sync"
)

// firstPlaceholder is the character that stands for a paragraph's first inline box. The placeholders come from a
// plane that Unicode leaves unassigned.
const firstPlaceholder = '\U00050000'

// inlineBoxes holds the parts of a paragraph that are already laid out, such as formulas. In the paragraph's text
// each is replaced by one placeholder character, so that line breaking treats it like a letter.
type inlineBoxes []Line

// add stores a box, and returns its placeholder.
func (in *inlineBoxes) add(line Line) string {
	*in = append(*in, line)
	return string(firstPlaceholder + rune(len(*in)-1))
}

// at returns the box that r stands for, if r is a placeholder.
func (in inlineBoxes) at(r rune) (Line, bool) {
	if i := int(r - firstPlaceholder); 0 <= i && i < len(in) {
		return in[i], true
	}
	return Line{}, false
}

// hanBesideFormula matches a Chinese character next to a formula. A thin space is added there, because Chinese is
// written without spaces.
var hanBesideFormula = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(formulaEnd + `\p{Han}` + formulaStart + `?|\p{Han}` + formulaStart)
})

// withPlaceholders lays out a paragraph's formulas, and any superscripts and subscripts that the font lacks, as
// inline boxes. It returns the paragraph with placeholders for them. A formula wider than width becomes several
// boxes.
func (s *Setter) withPlaceholders(paragraph string, width float64) string {
	const zeroWidthSpace, thinSpace = "\u200b", "\u2009"
	if strings.Contains(paragraph, formulaStart) {
		spaced := strings.NewReplacer(formulaStart, thinSpace+formulaStart, formulaEnd, formulaEnd+thinSpace)
		paragraph = hanBesideFormula().ReplaceAllStringFunc(paragraph, spaced.Replace)
	}
	var all strings.Builder
	for prose, source := range splitAtFormulas(paragraph) {
		all.WriteString(s.withSynthesizedScripts(prose))
		if source == "" {
			continue
		}
		f, _ := parseFormula(source) // MarkFormulas has already checked it
		for i, piece := range breakFormula(f, s.layOutAtoms(f, textStyle), width, formulaBreaks...) {
			if i > 0 {
				all.WriteString(zeroWidthSpace)
			}
			all.WriteString(s.faces.boxes.add(piece))
		}
	}
	return all.String()
}

// withSynthesizedScripts replaces the superscripts and subscripts that the font lacks with placeholders.
func (s *Setter) withSynthesizedScripts(prose string) string {
	if !strings.ContainsFunc(prose, isBeyondASCII) {
		return prose
	}
	return scriptRuns().ReplaceAllStringFunc(prose, func(script string) string {
		if line, made := s.synthesizeScript(script); made {
			return s.faces.boxes.add(line)
		}
		return script
	})
}
