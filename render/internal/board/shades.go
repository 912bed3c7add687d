package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A shadedSquare is a square's colour under the user's shades, and whether there is any.
type shadedSquare struct {
	color  scene.Color
	tinted bool
}

// shadeRow applies the user's shades to consecutive squares of a row, of which the first is given.
func (k *Kit) shadeRow(first solve.Square, squares []shadedSquare) {
	for shade := range k.ShadesInRow(first.Row) {
		region := shade.Region()
		start := region.TopLeft.Col - first.Col
		// Mixing is slow, and a square mostly has the colour of the one two before it, even on a chequer.
		var last [2]struct{ ground, tinted scene.Color }
		for i := max(start, 0); i < min(start+region.Cols, len(squares)); i++ {
			mix := &last[i%2]
			if ground := squares[i].color; i < max(start, 0)+2 || ground != mix.ground {
				mix.ground, mix.tinted = ground, k.tint(ground, shade.Color)
			}
			squares[i] = shadedSquare{mix.tinted, true}
		}
	}
}

// shaded returns a square's colour under the user's shades, and whether there is any.
func (k *Kit) shaded(s solve.Square, ground scene.Color) (_ scene.Color, tinted bool) {
	one := []shadedSquare{{color: ground}}
	k.shadeRow(s, one)
	return one[0].color, one[0].tinted
}

// tint is lighter for black, as a theme of greys has it, which would otherwise drown the pieces.
func (k *Kit) tint(ground, c scene.Color) scene.Color {
	if c == k.Theme.Ink {
		return theme.Mix(ground, c, 0.2)
	}
	return theme.Mix(ground, c, 0.38)
}

// drawShades tints the squares near the pen's clip, each from its own colour.
func (k *Kit) drawShades(pen *scene.Pen, region solve.Region, ground func(solve.Square) scene.Color) {
	near := k.squaresIn(region, pen.Clip, 1)
	if len(k.Shades) == 0 || near.Empty() {
		return
	}
	// A row has one square more than is drawn, and those outside the region have no tint.
	rowAt := func(row int) []shadedSquare {
		squares, first := make([]shadedSquare, near.Dx()+1), solve.Square{Row: row, Col: near.Min.X}
		if region.Contains(first) {
			inside := squares[:min(len(squares), region.TopLeft.Col+region.Cols-first.Col)]
			for i := range inside {
				inside[i].color = ground(solve.Square{Row: row, Col: first.Col + i})
			}
			k.shadeRow(first, inside)
		}
		return squares
	}
	below := rowAt(near.Min.Y)
	for row := near.Min.Y; row < near.Max.Y; row++ {
		squares := below
		below = rowAt(row + 1)
		for i, s := range squares[:near.Dx()] {
			if !s.tinted {
				continue
			}
			// Reaching under the next squares, which are drawn later, leaves no seam.
			box := k.rect(single(solve.Square{Row: row, Col: near.Min.X + i}))
			if squares[i+1].tinted {
				pen.Box(image.Rectangle{box.Min, box.Max.Add(image.Pt(1, 0))}, s.color)
			}
			if below[i].tinted {
				pen.Box(image.Rectangle{box.Min, box.Max.Add(image.Pt(0, 1))}, s.color)
			}
			pen.Box(box, s.color)
		}
	}
}
