package theme

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// SetAccent puts a colour in the place of the purple, and derives its tints. Call it after SetPaper.
func (t *Theme) SetAccent(accent scene.Color) {
	_, chroma, hue := toColorful(accent).OkLch()
	// A tint keeps the lightness of the one that it replaces, so the ink on it reads as well.
	tint := func(old scene.Color, most float64) scene.Color {
		lightness, _, _ := toColorful(old).OkLch()
		return inGamut(lightness, min(chroma/0.14, 1)*most, hue)
	}
	if !t.Unfilled() {
		t.Working, t.Glow = tint(t.Working, 0.035), tint(t.Glow, 0.08)
	}
	for i, most := range [...]float64{0.13, 0.11, 0.07, 0.03} {
		t.Ramp[i] = tint(t.Ramp[i], most)
	}
	t.Note, t.Focus = accent, standingOut(accent, visible, t.Ground(), t.Empty, t.Working)

	// The work in hand must not pass for a solution.
	lightness, goodChroma, goodHue := toColorful(t.Good).OkLch()
	if apart := math.Abs(math.Remainder(hue-goodHue, 360)); apart < 40 && min(chroma, goodChroma) > 0.04 {
		const blue = 255
		t.Good = standingOut(inGamut(lightness, goodChroma, blue), readable, t.Ground())
	}
}

// SetSquares changes the chequer, and with it any line that would not show on it.
func (t *Theme) SetSquares(light, dark scene.Color) {
	t.Light, t.Dark = light, dark
	t.Attack, t.Second = standingOut(t.Attack, visible, light, dark), standingOut(t.Second, visible, light, dark)
}

// Legible returns the colour, made as much darker or lighter as text on the paper needs.
func (t *Theme) Legible(c scene.Color) scene.Color { return t.LegibleOn(c, t.Ground()) }

// LegibleOn is Legible for any ground. Where no shade of the colour will do, it is the ink.
func (t *Theme) LegibleOn(c, ground scene.Color) scene.Color {
	if shade := standingOut(c, readable, ground); Contrast(shade, ground) >= readable {
		return shade
	}
	return t.InkOn(ground)
}

// Tint returns the paper with a share of a colour in it, or down to a third of that share if text would not read on it.
func (t *Theme) Tint(c scene.Color, share float64) scene.Color {
	tint := Mix(t.Ground(), c, share)
	for thirds := 2.0; thirds > 0 && Contrast(t.Text, tint) < readable; thirds-- {
		tint = Mix(t.Ground(), c, share*thirds/3)
	}
	return tint
}

// CrownNeedsHalo reports whether a square is too dark for a crown's outline to show on it.
func (t *Theme) CrownNeedsHalo() bool {
	return min(Contrast(t.Ink, t.Light), Contrast(t.Ink, t.Dark)) < visible
}

// Ground is the paper, or for a transparent figure the page that its theme is meant for.
func (t *Theme) Ground() scene.Color {
	if t.Paper.A == 0 {
		return t.Halo
	}
	return t.Paper
}

// standingOut returns the shade nearest to c that has a contrast with all the grounds, or failing that the best.
func standingOut(c scene.Color, contrast float64, grounds ...scene.Color) scene.Color {
	least := func(c scene.Color) float64 {
		least := math.Inf(1)
		for _, ground := range grounds {
			least = min(least, Contrast(c, ground))
		}
		return least
	}
	lightness, chroma, hue := toColorful(c).OkLch()
	best := c
	// Beyond these bounds a colour has lost its hue.
	for change := 0.01; change < 0.7 && least(best) < contrast; change += 0.01 {
		for _, other := range []float64{max(lightness-change, 0.3), min(lightness+change, 0.9)} {
			if shade := inGamut(other, chroma, hue); least(shade) > least(best) {
				best = shade
			}
		}
	}
	return best
}

// inGamut gives up chroma, and never lightness or hue, to reach a colour that a screen has.
func inGamut(lightness, chroma, hue float64) scene.Color {
	for chroma > 0.002 && !colorful.OkLch(lightness, chroma, hue).IsValid() {
		chroma *= 0.95
	}
	return fromColorful(colorful.OkLch(lightness, chroma, hue))
}
