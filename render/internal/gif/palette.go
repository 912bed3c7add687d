package gif

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// transparent is the palette index that leaves a pixel as it was. It is the lowest index, so that using it never
// makes a frame's codes wider.
const transparent = 0

// A Palette has up to 256 colours. The first is never shown.
type Palette []scene.Color

// NewPalette goes through the frames, and returns a palette in which every solid fill is exact. Next come
// the colours of smoothed edges that some sample frames really have. Any room that is left goes to
// blends of the fills, for edges that no sample shows.
func NewPalette(frames iter.Seq2[motion.Patch, error]) (Palette, error) {
	survey, count := newColorSurvey(), 0
	var last *scene.Scene
	for frame, err := range frames {
		if err != nil {
			return nil, err
		}
		survey.add(frame)
		last, count = frame.Scene, count+1
	}
	if count == 1 {
		return survey.palette(nil), nil
	}
	survey.sample(last, last.Bounds())
	return survey.palette(theme.Blends(farApart(survey.flat))), nil
}

// farApart leaves out each colour that is close to an earlier one, as most of a gradient's are.
func farApart(colors []scene.Color) (kept []scene.Color) {
	for _, c := range colors {
		if !slices.ContainsFunc(kept, func(other scene.Color) bool { return distance(c, other) < 24*24 }) {
			kept = append(kept, c)
		}
	}
	return kept
}

// palette chooses the colours. spare holds blends for edges that no sample shows, and is empty if the samples cover
// the whole GIF.
func (s *colorSurvey) palette(spare []scene.Color) Palette {
	seen := make(map[scene.Color]int, len(s.runs))
	for p, count := range s.runs {
		seen[p.Color()] = count
	}
	byUse := slices.SortedFunc(maps.Keys(seen), func(a, b scene.Color) int {
		return cmp.Or(seen[b]-seen[a], bytes.Compare([]byte{a.R, a.G, a.B}, []byte{b.R, b.G, b.B}))
	})
	chosen := Palette{{}}
	add := func(candidates []scene.Color, apart int) {
		for _, c := range candidates {
			if len(chosen) < 256 && (len(chosen) == 1 || distance(c, chosen[chosen.nearest(c)]) > apart) {
				chosen = append(chosen, c)
			}
		}
	}
	add(s.flat, 0)
	// Add colours that are far apart first, so that even a full palette has something near every colour.
	add(byUse, 24*24)
	add(spare, 24*24)
	add(byUse, 10*10)
	add(spare, 12*12)
	if spare == nil {
		add(byUse, 0)
	}

	// Common colours go first: a frame's codes are as wide as its highest index.
	use := make(map[scene.Color]int, len(chosen))
	for c, count := range seen {
		use[chosen[chosen.nearest(c)]] += count
	}
	slices.SortStableFunc(chosen[1:], func(a, b scene.Color) int { return use[b] - use[a] })
	return chosen
}

func (p Palette) nearest(c scene.Color) uint8 {
	best, least := 1, distance(c, p[1])
	for i := 2; i < len(p) && least > 0; i++ {
		if d := distance(c, p[i]); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

// distance returns the square of the distance between two colours.
func distance(a, b scene.Color) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + bl*bl
}
