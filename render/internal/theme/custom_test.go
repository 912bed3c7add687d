package theme

import (
	"math/rand/v2"
	"testing"

	"github.com/boardfig/boardfig/render/internal/scene"
)

func TestAnyAccentStaysLegible(t *testing.T) {
	eachTheme(t, func(t *testing.T, plain *Theme) {
		random := rand.New(rand.NewPCG(3, 4))
		for range 200 {
			channel := func() uint8 { return uint8(random.IntN(6) * 51) }
			accent := scene.Color{R: channel(), G: channel(), B: channel(), A: 0xff}
			th := *plain
			th.SetAccent(accent)
			for what, contrast := range map[string]float64{
				"the frame on the paper":    Contrast(th.Focus, th.Paper) / shapeContrast,
				"the frame on its tint":     Contrast(th.Focus, th.Working) / shapeContrast,
				"a crown on the row's tint": Contrast(th.Ink, th.Glow) / textContrast,
				"a number on the ramp":      Contrast(th.Ink, th.Ramp[0]) / textContrast,
				"a chart's label":           Contrast(th.Legible(th.Focus), th.Paper) / textContrast,
			} {
				if contrast < 1 {
					t.Errorf("with %v, %s has %.2f of the contrast needed", accent, what, contrast)
				}
			}
			if Contrast(accent, th.Working) > 4 && Contrast(accent, th.Paper) > 4 && th.Focus != accent {
				t.Errorf("%v shows well, but became %v", accent, th.Focus)
			}
		}
	})
}
