package gif

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// transparent is the index that leaves a pixel as it was. The lowest one never
// widens a frame's codes.
const transparent = 0

// A Palette has up to 256 colours. The first is never shown.
type Palette []scene.Color

// NewPalette returns a palette in which the flat colours are exact. Next come the
// edge colours that the sample scenes really use, then as many of the spare ones,
// for edges that no sample shows, as there is room for.
func NewPalette(flat, spare []scene.Color, samples []*scene.Scene) Palette {
	seen := countColors(samples)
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
	add(flat, 0)
	// Coarse before fine, so that a full palette still has something near every colour.
	add(byUse, 24*24)
	add(spare, 24*24)
	add(byUse, 10*10)
	add(spare, 12*12)
	if len(samples) == 1 { // the sample is all there is, so it may have every entry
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

// countColors counts the runs of each colour: those, not pixels, are what codes pay for.
func countColors(samples []*scene.Scene) map[scene.Color]int {
	var painter raster.Painter
	runs := map[raster.Pixel]int{}
	for _, s := range samples {
		for strip := range raster.Bands(s.Bounds()) {
			band := painter.Paint(s, strip)
			var above []byte
			for row := range slices.Chunk(band.Pix, band.Stride) {
				if bytes.Equal(row, above) {
					continue
				}
				above = row
				for last := raster.Pixel(0); len(row) >= 4; row = row[4:] {
					if p := raster.Load(row); p != last {
						runs[p]++
						last = p
					}
				}
			}
		}
	}
	seen := make(map[scene.Color]int, len(runs))
	for p, count := range runs {
		seen[p.Color()] = count
	}
	return seen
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

// distance is squared.
func distance(a, b scene.Color) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + bl*bl
}
