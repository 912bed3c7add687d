package theme

import (
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// IsGrey reports whether the theme's tiles have no colour.
func (t *Theme) IsGrey() bool {
	return !slices.ContainsFunc(t.Tiles[:], func(c scene.Color) bool { return !isGrey(c) })
}

// Chequer returns the colours of a fill like a chessboard: light, and then dark.
func (t *Theme) Chequer() []scene.Color {
	if t.Unfilled() {
		return []scene.Color{t.Light, Mix(t.Light, t.Ink, 0.2)}
	}
	return []scene.Color{t.Light, t.Dark}
}

// Categories returns n colours that differ in lightness as well as in hue, from light to dark. Ink can be read on
// all of them.
func (t *Theme) Categories(n int) []scene.Color {
	const lightest, darkest = 0.93, 0.56 // in CIE lightness
	const firstHue, goldenAngle = 95, 137.5
	colors := make([]scene.Color, n)
	for i := range colors {
		share := float64(i) / float64(max(n-1, 1))
		switch {
		case t.IsGrey():
			colors[i] = Mix(t.Pale, t.Ink, 0.06+0.4*share)
		case n <= len(t.Tiles):
			colors[i] = t.Tiles[int(share*float64(len(t.Tiles)-1))]
		default:
			hue := math.Mod(firstHue+goldenAngle*float64(i), 360)
			shade := func(chroma float64) colorful.Color {
				return colorful.Hcl(hue, chroma, lightest+share*(darkest-lightest))
			}
			colors[i] = mostColorful(0.38, shade)
		}
	}
	return colors
}
