package text

import (
	"regexp"
	"strings"
	"sync"
)

// An inlay is something already set, such as a formula. In a paragraph one character stands for it, so that
// lines break round it as round a letter. Those come from a plane that Unicode leaves empty.
const firstInlay = '\U00050000'

type inlays []Line

func (in *inlays) add(line Line) string {
	*in = append(*in, line)
	return string(firstInlay + rune(len(*in)-1))
}

func (in inlays) at(r rune) (Line, bool) {
	if i := int(r - firstInlay); 0 <= i && i < len(in) {
		return in[i], true
	}
	return Line{}, false
}

// A formula stands a little apart from Chinese, which has no spaces of its own.
var hanBesideFormula = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(formulaEnd + `\p{Han}` + formulaStart + `?|\p{Han}` + formulaStart)
})

// inlaid returns a paragraph with inlays for its formulas, and for the scripts that the font lacks.
func (s *Setter) inlaid(paragraph string, width float64) string {
	const zeroWidthSpace, thinSpace = "\u200b", "\u2009"
	if strings.Contains(paragraph, formulaStart) {
		spaced := strings.NewReplacer(formulaStart, thinSpace+formulaStart, formulaEnd, formulaEnd+thinSpace)
		paragraph = hanBesideFormula().ReplaceAllStringFunc(paragraph, spaced.Replace)
	}
	var all strings.Builder
	for prose, source := range stretches(paragraph) {
		all.WriteString(s.withMadeScripts(prose))
		if source == "" {
			continue
		}
		f, _ := parseFormula(source) // it was checked when it was marked
		for i, piece := range pieces(f, s.atomsOf(f, textStyle), width, formulaCuts...) {
			if i > 0 {
				all.WriteString(zeroWidthSpace)
			}
			all.WriteString(s.faces.inlays.add(piece))
		}
	}
	return all.String()
}

func (s *Setter) withMadeScripts(prose string) string {
	if !strings.ContainsFunc(prose, isBeyondASCII) {
		return prose
	}
	return scriptRuns().ReplaceAllStringFunc(prose, func(run string) string {
		if line, made := s.madeScript(run); made {
			return s.faces.inlays.add(line)
		}
		return run
	})
}
