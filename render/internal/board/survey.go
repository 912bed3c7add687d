package board

import (
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// A survey is what takes a pass over a whole tiling to learn, kept for all its steps.
type survey struct {
	wrong    bool
	levels   []Level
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

// InTileLabels reports whether a tile's label that was to be drawn has the character.
func (s *Style) InTileLabels(r rune) bool {
	for _, found := range s.surveys {
		if strings.ContainsRune(found.others, r) {
			return true
		}
	}
	return false
}

// A Level sums up one level of a tiling.
type Level struct {
	First  solve.TileID // 0 where a wrong answer has no tile at this level
	Placed int          // the tiles of this level and those before it
}

// LevelsOf returns the tiling's levels in order.
func (s *Style) LevelsOf(t *solve.Tiling) []Level {
	found := s.surveyOf(t)
	if found.levels != nil {
		return found.levels
	}
	found.levels = make([]Level, t.Levels())
	for id := solve.TileID(t.Len()); id > 0; id-- {
		level := &found.levels[t.Level(id)]
		level.First, level.Placed = id, level.Placed+1
	}
	for i := 1; i < len(found.levels); i++ {
		found.levels[i].Placed += found.levels[i-1].Placed
	}
	return found.levels
}
