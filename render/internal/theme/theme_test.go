package theme

import (
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/boardfig/boardfig/render/internal/scene"
)

func eachTheme(t *testing.T, test func(*testing.T, *Theme)) {
	for _, name := range []string{"light", "dark", "print"} {
		theme, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(name, func(t *testing.T) { test(t, theme) })
	}
}

func TestContrast(t *testing.T) {
	eachTheme(t, func(t *testing.T, th *Theme) {
		want := func(least float64, what string, mark scene.Color, grounds ...scene.Color) {
			for _, ground := range grounds {
				if got := Contrast(mark, ground); got < least {
					t.Errorf("%s on %v has a contrast of %.2f, want %v", what, ground, got, least)
				}
			}
		}
		want(4.85, "ink", th.Ink, th.Tiles[:]...) // 4.9, to one decimal
		want(4.85, "ink", th.Ink, th.MoreTiles[:]...)
		want(textContrast, "ink", th.Ink, Ramp(th.Ramp, 32)...)
		want(textContrast, "a black crown", th.Ink, th.Light, th.Dark, th.Glow)
		want(textContrast, "text", th.Text, th.Paper)
		want(textContrast, "a label", th.Label, th.Paper)
		want(textContrast, "a blocked square's cross", th.Pale, th.Blocked)
		want(shapeContrast, "the frame", th.Frame, th.Paper)
		want(shapeContrast, "the accent", th.Wrong, th.Paper, th.Empty, th.Working, th.Halo)
		want(shapeContrast, "a solution's sign", th.Good, th.Paper)
		want(2.9, "an attack", th.Attack, th.Light, th.Dark)
		want(shapeContrast, "black's attack", th.Second, th.Light, th.Dark)
	})
}

func lightness(c scene.Color) float64 {
	l, _, _ := toColorful(c).Lab()
	return 100 * l
}

func TestOrientationsSurviveAGreyPrinter(t *testing.T) {
	eachTheme(t, func(t *testing.T, th *Theme) {
		for i := 1; i < 4; i++ {
			if step := lightness(th.Tiles[i-1]) - lightness(th.Tiles[i]); step < 10 && !th.Hatched {
				t.Errorf("shapes %d and %d are %.1f apart in lightness", i, i+1, step)
			}
			if step := lightness(th.Ramp[i]) - lightness(th.Ramp[i-1]); step < 10 {
				t.Errorf("ramp stops %d and %d are %.1f apart in lightness", i, i+1, step)
			}
		}
	})
}

func TestOrientationsSurviveColourBlindness(t *testing.T) {
	// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
	visions := map[string][3][3]float64{
		"protan": {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
		"deutan": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
		"tritan": {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
	}
	eachTheme(t, func(t *testing.T, th *Theme) {
		for name, m := range visions {
			seen := func(c scene.Color) colorful.Color {
				r, g, b := toColorful(c).LinearRgb()
				row := func(i int) float64 { return min(max(m[i][0]*r+m[i][1]*g+m[i][2]*b, 0), 1) }
				return colorful.LinearRgb(row(0), row(1), row(2))
			}
			for i, a := range th.Tiles {
				for j, b := range th.Tiles[:i] {
					if apart := 100 * seen(a).DistanceCIE76(seen(b)); apart < 21.5 && !th.Hatched {
						t.Errorf("%s: shapes %d and %d are %.1f apart", name, j+1, i+1, apart)
					}
				}
			}
		}
	})
}

func TestThePaletteHasTwelveDifferentColours(t *testing.T) {
	eachTheme(t, func(t *testing.T, th *Theme) {
		palette := append(th.Tiles[:], th.MoreTiles[:]...)
		for i, a := range palette {
			for j, b := range palette[:i] {
				apart, least := 100*toColorful(a).DistanceCIE76(toColorful(b)), 20.0
				if th.Hatched {
					least = 10
				}
				if hatchingDiffers := th.Hatched && i%4 != j%4; apart < least && !hatchingDiffers {
					t.Errorf("colours %d and %d are %.1f apart", j+1, i+1, apart)
				}
			}
		}
	})
}

func TestFillsRunFromLightToDark(t *testing.T) {
	eachTheme(t, func(t *testing.T, th *Theme) {
		heat := Ramp(th.Heat, 10)
		mean := (lightness(heat[0]) - lightness(heat[9])) / 9
		for i := range 9 {
			if step := lightness(heat[i]) - lightness(heat[i+1]); step < 0.8*mean || step > 1.2*mean {
				t.Errorf("step %d of the heat map is %.1f in lightness, and their mean %.1f", i, step, mean)
			}
		}
		if got := Contrast(th.Ink, heat[9]); got < shapeContrast {
			t.Errorf("outlines and crowns have a contrast of %.2f on the darkest value", got)
		}
		for n := 2; n <= 12; n++ {
			colors := th.Categories(n)
			for i := range n - 1 {
				if step := lightness(colors[i]) - lightness(colors[i+1]); step < 18/float64(n) {
					t.Errorf("of %d categories, %d and %d are %.1f apart in lightness", n, i+1, i+2, step)
				}
			}
			if got := Contrast(th.Ink, colors[n-1]); got < textContrast {
				t.Errorf("ink on the last of %d categories has a contrast of %.2f", n, got)
			}
		}
	})
}

func TestLetteringReadsOnAnyColour(t *testing.T) {
	eachTheme(t, func(t *testing.T, th *Theme) {
		for i := range 6 * 6 * 6 {
			c, own := scene.Color{R: uint8(i % 6 * 51), G: uint8(i / 6 % 6 * 51), B: uint8(i / 36 * 51), A: 0xff}, *th
			own.SetPaper(c)
			least := min(Contrast(own.InkOn(c), c), Contrast(own.Text, c))
			if least < 4.2 || Contrast(own.Label, c) < shapeContrast {
				t.Errorf("on %v, text has %.2f and labels %.2f", c, least, Contrast(own.Label, c))
			}
		}
	})
}

func TestParse(t *testing.T) {
	for _, spelling := range []string{"#ff6347", "FF6347", " Tomato "} {
		if c, ok := Parse(spelling); !ok || c != (scene.Color{R: 0xff, G: 0x63, B: 0x47, A: 0xff}) {
			t.Errorf("%q is %v, %v", spelling, c, ok)
		}
	}
	for _, spelling := range []string{"", "#", "ff63", "#ff634780", "12 456", "0x1", "nope"} {
		if _, ok := Parse(spelling); ok {
			t.Errorf("%q was accepted", spelling)
		}
	}
}
