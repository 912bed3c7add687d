package board

import (
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// A survey is what takes a pass over a whole tiling to learn, kept for all its steps.
type survey struct {
	wrong    bool
	strips   []solve.Region
	measured bool
	widest   float64 // label, in ems
	others   string  // the characters of its labels that are no digits
}

func (s *Style) surveyOf(t *solve.Tiling) *survey {
	if s.surveys == nil {
		s.surveys = map[*solve.Tiling]*survey{}
	}
	if s.surveys[t] == nil {
		s.surveys[t] = &survey{wrong: len(t.Faults()) > 0}
	}
	return s.surveys[t]
}

func (s *Style) measureLabels(t *solve.Tiling) *survey {
	found := s.surveyOf(t)
	for id := 1; id <= t.Len() && !found.measured; id++ {
		width := 0.0
		for _, r := range t.Label(solve.TileID(id)) {
			width += s.Type.Setter.Glyph(r).Width
			if (r < '0' || r > '9') && !strings.ContainsRune(found.others, r) {
				found.others += string(r)
			}
		}
		found.widest = max(found.widest, width)
	}
	found.measured = true
	return found
}

func (s *Style) stripsOf(t *solve.Tiling) []solve.Region {
	found := s.surveyOf(t)
	if found.strips == nil {
		found.strips = make([]solve.Region, t.Levels())
		for id := range solve.TileID(t.Len()) {
			found.strips[t.Level(id+1)] = t.SubBoard(id + 1)
		}
	}
	return found.strips
}
