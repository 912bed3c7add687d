package theme

import (
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/colornames"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// The minimum contrast ratios that WCAG requires of text and of shapes.
const textContrast, shapeContrast = 4.5, 3

// Parse reads three or six hex digits, with or without "#", or a CSS name.
func Parse(spelling string) (scene.Color, bool) {
	spelling = strings.ToLower(strings.TrimSpace(spelling))
	if spelling == "rebeccapurple" { // the one CSS name that is newer than SVG's list
		spelling = "639"
	}
	if named, ok := colornames.Map[spelling]; ok {
		return scene.Color(named), true
	}
	digits := strings.TrimPrefix(spelling, "#")
	if strings.Trim(digits, "0123456789abcdef") != "" || len(digits) != 3 && len(digits) != 6 {
		return scene.Color{}, false
	}
	c, err := colorful.Hex("#" + digits)
	return fromColorful(c), err == nil
}

func toColorful(c scene.Color) colorful.Color {
	return colorful.Color{R: float64(c.R) / 0xff, G: float64(c.G) / 0xff, B: float64(c.B) / 0xff}
}

func fromColorful(c colorful.Color) scene.Color {
	r, g, b := c.Clamped().RGB255()
	return scene.Color{R: r, G: g, B: b, A: 0xff}
}

// Mix returns the colour that is the fraction share of the way from a to b. It blends in sRGB, as anti-aliasing does.
func Mix(a, b scene.Color, share float64) scene.Color {
	return fromColorful(toColorful(a).BlendRgb(toColorful(b), share))
}

// Blends returns three mixtures of each pair among the first 24 colours. They approximate the anti-aliased pixels
// where two colours meet.
func Blends(colors []scene.Color) (blends []scene.Color) {
	colors = colors[:min(len(colors), 24)]
	for _, share := range []float64{0.5, 0.25, 0.75} {
		for i, a := range colors {
			for _, b := range colors[:i] {
				blends = append(blends, Mix(a, b, share))
			}
		}
	}
	return blends
}

// Ramp returns n colours along the gradient through the stops, in perceptually even steps.
func Ramp(stops [4]scene.Color, n int) []scene.Color {
	ramp := make([]scene.Color, n)
	for i := range ramp {
		at := float64(3*i) / float64(max(n-1, 1))
		stop := int(at)
		from, to := stops[stop], stops[min(stop+1, 3)]
		switch {
		case at == float64(stop): // converting to OkLab and back can change a colour slightly
			ramp[i] = from
		case isGrey(from) && isGrey(to): // blending in OkLab can tint a grey
			ramp[i] = Mix(from, to, at-float64(stop))
		default:
			ramp[i] = fromColorful(toColorful(from).BlendOkLab(toColorful(to), at-float64(stop)))
		}
	}
	return ramp
}

func isGrey(c scene.Color) bool { return c.R == c.G && c.G == c.B }

// Contrast returns the WCAG contrast ratio of two colours, from 1 to 21.
func Contrast(a, b scene.Color) float64 {
	_, x, _ := toColorful(a).Xyz()
	_, y, _ := toColorful(b).Xyz()
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}
