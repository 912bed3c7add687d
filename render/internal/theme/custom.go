package theme

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// SetAccent replaces the theme's accent colour, which is purple by default, and the tints derived from it. Call
// it after SetPaper.
func (t *Theme) SetAccent(accent scene.Color) {
	_, chroma, hue := toColorful(accent).OkLch()
	// A tint keeps the lightness of the one that it replaces, so text on it stays equally legible.
	tint := func(old scene.Color, maxChroma float64) scene.Color {
		lightness, _, _ := toColorful(old).OkLch()
		return inGamut(lightness, min(chroma/0.14, 1)*maxChroma, hue)
	}
	if !t.Unfilled() {
		t.Working, t.Glow = tint(t.Working, 0.035), tint(t.Glow, 0.08)
	}
	for i, maxChroma := range [...]float64{0.13, 0.11, 0.07, 0.03} {
		t.Ramp[i] = tint(t.Ramp[i], maxChroma)
	}
	t.Note, t.Focus = accent, withContrast(accent, shapeContrast, t.Ground(), t.Empty, t.Working)

	// The current step must not look like a solution, so Good becomes blue if its hue is close to the accent's.
	lightness, goodChroma, goodHue := toColorful(t.Good).OkLch()
	if apart := math.Abs(math.Remainder(hue-goodHue, 360)); apart < 40 && min(chroma, goodChroma) > 0.04 {
		const blue = 255
		t.Good = withContrast(inGamut(lightness, goodChroma, blue), textContrast, t.Ground())
	}
}

// SetSquares changes the colours of a chessboard's squares, and adjusts the attack lines so that they show on both.
func (t *Theme) SetSquares(light, dark scene.Color) {
	t.Light, t.Dark = light, dark
	t.Attack = withContrast(t.Attack, shapeContrast, light, dark)
	t.Second = withContrast(t.Second, shapeContrast, light, dark)
}

// Legible returns c, darkened or lightened enough to be legible as text on the figure's background.
func (t *Theme) Legible(c scene.Color) scene.Color { return t.LegibleOn(c, t.Ground()) }

// LegibleOn is like Legible, for any background. If no shade of c has enough contrast, it returns InkOn(ground).
func (t *Theme) LegibleOn(c, ground scene.Color) scene.Color {
	if shade := withContrast(c, textContrast, ground); Contrast(shade, ground) >= textContrast {
		return shade
	}
	return t.InkOn(ground)
}

// Tint returns the background mixed with the fraction share of c. If text would not be legible on the result, it
// uses less of c, down to a third of share.
func (t *Theme) Tint(c scene.Color, share float64) scene.Color {
	tint := Mix(t.Ground(), c, share)
	for thirds := 2.0; thirds > 0 && Contrast(t.Text, tint) < textContrast; thirds-- {
		tint = Mix(t.Ground(), c, share*thirds/3)
	}
	return tint
}

// CrownNeedsHalo reports whether a square is too dark for a crown's outline to show on it.
func (t *Theme) CrownNeedsHalo() bool {
	return min(Contrast(t.Ink, t.Light), Contrast(t.Ink, t.Dark)) < shapeContrast
}

// Ground returns the colour behind the figure's text: Paper or, if that is transparent, the background that the
// theme is designed for.
func (t *Theme) Ground() scene.Color {
	if t.Paper.A == 0 {
		return t.Halo
	}
	return t.Paper
}

// withContrast returns the lighter or darker shade nearest to c that has the given contrast with every one of the
// grounds. If there is none, it returns the shade with the most contrast.
func withContrast(c scene.Color, contrast float64, grounds ...scene.Color) scene.Color {
	least := func(c scene.Color) float64 {
		least := math.Inf(1)
		for _, ground := range grounds {
			least = min(least, Contrast(c, ground))
		}
		return least
	}
	lightness, chroma, hue := toColorful(c).OkLch()
	best := c
	// Lightness stays between 0.3 and 0.9, because outside that range the hue cannot be recognised.
	for change := 0.01; change < 0.7 && least(best) < contrast; change += 0.01 {
		for _, other := range []float64{max(lightness-change, 0.3), min(lightness+change, 0.9)} {
			if shade := inGamut(other, chroma, hue); least(shade) > least(best) {
				best = shade
			}
		}
	}
	return best
}

// inGamut returns the given OkLCh colour, with its chroma reduced until it fits in sRGB. Its lightness and hue
// are kept.
func inGamut(lightness, chroma, hue float64) scene.Color {
	return mostColorful(chroma, func(chroma float64) colorful.Color { return colorful.OkLch(lightness, chroma, hue) })
}

// mostColorful returns the shade with the most chroma, up to the given one, that fits in sRGB.
func mostColorful(chroma float64, shade func(chroma float64) colorful.Color) scene.Color {
	for chroma > 0.002 && !shade(chroma).IsValid() {
		chroma *= 0.95
	}
	return fromColorful(shade(chroma))
}
