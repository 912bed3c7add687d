package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// Sign returns the shape that marks an outcome in a tree, or nothing for Expanded:
// a star, a hollow star, a no-entry sign, three dots or a cross.
func (k *Kit) Sign(outcome solve.Outcome, side int) compose.Block {
	if outcome == solve.Expanded {
		return compose.Block{}
	}
	return compose.Sprite(image.Pt(side, side), k.sprite(spriteKey{name: "sign", x: side, n: int(outcome)}, func() []scene.Fill {
		s := float64(side)
		centre := scene.Pt(s/2, s/2)
		switch outcome {
		case solve.Solved:
			return []scene.Fill{fill(star(centre, s*0.53), k.Theme.Good)}
		case solve.Repeated:
			return []scene.Fill{fill(scene.Border(star(centre, s*0.53), s/14), k.Theme.Good)}
		case solve.DeadEnd:
			bar := scene.Rect(scene.Pt(s*0.22, s*0.42), scene.Pt(s*0.78, s*0.58))
			return []scene.Fill{fill(scene.Circle(centre, s*0.44), k.Theme.Wrong), fill(bar, k.Theme.Halo)}
		case solve.Cut:
			var dots scene.Path
			for _, y := range []float64{0.2, 0.52, 0.84} {
				dots = append(dots, scene.Circle(scene.Pt(s/2, s*y), s*0.095)...)
			}
			return []scene.Fill{fill(dots, k.Theme.Label)}
		}
		return []scene.Fill{fill(scene.Cross(centre, s*0.36, max(s*0.13, 1)), k.Theme.Wrong)}
	}))
}

func star(centre scene.Point, radius float64) scene.Path {
	points := make([]scene.Point, 10)
	for i := range points {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		points[i] = scene.Pt(sin, 0.09-cos).Mul(radius)
		if i%2 == 1 {
			points[i] = scene.Pt(0.46*sin, 0.09-0.46*cos).Mul(radius)
		}
	}
	return scene.Polygon(points...).Place(1, centre)
}

// Framed returns a block in a heavy frame, or with the zero Color only with room for one.
func (k *Kit) Framed(b compose.Block, c scene.Color) compose.Block {
	width := max(b.Size.X/30, 1)
	framed := compose.Group(compose.Part{Block: b, At: image.Pt(width, width)})
	framed.Size, framed.Gutter = b.Size.Add(image.Pt(2*width, 2*width)), b.Gutter
	if inside := framed.Draw; c.A > 0 {
		framed.Draw = func(pen scene.Pen) {
			inside(pen)
			pen.Frame(image.Rectangle{Max: framed.Size}, width+k.before+k.after, c)
		}
	}
	return framed
}
