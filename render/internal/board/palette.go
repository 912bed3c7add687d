package board

import (
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// Colors are what a board may show in any frame of an animation.
type Colors struct {
	Flat  []scene.Color // of areas and lines
	Edges []scene.Color // ramps where those meet
	Fades []scene.Color // that a tile or a tint passes through as it comes or goes
}

// fadeShares are the opacities that a GIF's frames have.
var fadeShares = []float64{0.5, 0.68, 0.32, 0.84, 0.16}

// Colors returns those of a view's board, with any pieces and highlights on it.
func (k *Kit) Colors(v View) Colors {
	if v.Tiling != nil {
		return k.tilingColors(v.Finished())
	}
	return k.queensColors(v.Queens.Puzzle())
}

func (k *Kit) tilingColors(t *solve.Tiling) Colors {
	th, set := k.Theme, k.tileSet(t)
	grounds := append([]scene.Color{th.Empty, th.Working, th.Pale}, set.fills...)
	flat := []scene.Color{th.Hole, k.holeRim(), th.Grid, th.Halo, th.Wrong, th.Attack, k.wrongGround()}
	for i, c := range set.fills {
		flat = append(flat, k.creaseColor(c), k.inheritedGround(c))
		for _, tile := range set.sprites[i] {
			if tile.whole != nil {
				flat = append(flat, tile.outline)
			}
		}
	}
	c := k.colors(flat, grounds, []scene.Color{th.Ink, th.Focus})
	for _, share := range fadeShares {
		for _, fill := range set.fills {
			c.Fades = append(c.Fades, theme.Mix(th.Working, fill, share), theme.Mix(th.Empty, fill, share))
		}
	}
	return c
}

func (k *Kit) queensColors(p *solve.Puzzle) Colors {
	th := k.Theme
	light, dark := k.squareColors(false)
	litLight, litDark := k.squareColors(true)
	flat := []scene.Color{th.Blocked, k.rowEdge(), k.wrongGround()}
	if k.Attacks || k.Diagonals {
		for _, c := range k.harmlessLines() {
			flat = append(flat, c, k.sourceGround(c))
		}
	}
	inks := []scene.Color{th.Ink, th.Attack}
	if k.Diagonals || k.Attacks && p.Double() {
		inks = append(inks, th.Second)
	}
	for _, c := range p.Colors() {
		flat, inks = append(flat, k.faint(c).face, k.rejected(c).face, k.lineColor(c)), append(inks, k.faint(c).edge)
	}
	c := k.colors(flat, []scene.Color{light, dark, litLight, litDark, th.Glow, th.Pale}, inks)
	for _, share := range fadeShares {
		c.Fades = append(c.Fades, theme.Mix(light, litLight, share), theme.Mix(theme.Mix(dark, litLight, share), litDark, share))
	}
	return c
}

func (k *Kit) colors(flat, grounds, inks []scene.Color) Colors {
	th := k.Theme
	c := Colors{Flat: append([]scene.Color{th.Paper, th.Frame, th.Text, th.Label}, flat...)}
	c.Flat = append(append(c.Flat, grounds...), inks...)
	for _, m := range k.Marks {
		c.Flat = append(c.Flat, m.Color)
	}
	for _, a := range k.Arrows {
		c.Flat = append(c.Flat, a.Color)
	}
	for _, s := range k.Shades {
		c.Flat = append(c.Flat, s.Color, k.tint(grounds[0], s.Color), k.tint(grounds[1], s.Color))
	}
	ramp := func(from, to scene.Color) {
		const steps = 10
		for i := 1; i < steps; i++ {
			c.Edges = append(c.Edges, theme.Mix(from, to, float64(i)/steps))
		}
	}
	ramp(th.Text, th.Paper)
	for _, ink := range inks {
		for _, ground := range slices.Concat(grounds, inks) {
			ramp(ink, ground)
		}
	}
	// Where a line meets an outline, three colours share a pixel.
	for _, ground := range grounds {
		ramp(theme.Mix(inks[0], inks[1], 0.5), ground)
	}
	return c
}
