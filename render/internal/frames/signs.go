package frames

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// OutcomeSign returns the sign that marks a node's outcome in a tree: a star, a hollow star, a no-entry sign,
// three dots or a cross. A node that was simply expanded has none.
func OutcomeSign(th *theme.Theme, outcome solve.Outcome, side int) compose.Block {
	if outcome == solve.Expanded {
		return compose.Block{}
	}
	return compose.Sprite(image.Pt(side, side), scene.NewSprite(outcomeFills(th, outcome, float64(side))...))
}

func outcomeFills(th *theme.Theme, outcome solve.Outcome, s float64) []scene.Fill {
	fill := func(p scene.Path, c scene.Color) scene.Fill { return scene.Fill{Path: p, Color: c} }
	centre := scene.Pt(s/2, s/2)
	switch outcome {
	case solve.Solved:
		return []scene.Fill{fill(star(centre, s*0.53), th.Good)}
	case solve.Repeated:
		return []scene.Fill{fill(scene.Border(star(centre, s*0.53), s/14), th.Good)}
	case solve.DeadEnd:
		bar := scene.Rect(scene.Pt(s*0.22, s*0.42), scene.Pt(s*0.78, s*0.58))
		return []scene.Fill{fill(scene.Circle(centre, s*0.44), th.Wrong), fill(bar, th.Halo)}
	case solve.Cut:
		var dots scene.Path
		for _, y := range []float64{0.2, 0.52, 0.84} {
			dots = append(dots, scene.Circle(scene.Pt(s/2, s*y), s*0.095)...)
		}
		return []scene.Fill{fill(dots, th.Label)}
	}
	return []scene.Fill{fill(scene.Cross(centre, s*0.36, max(s*0.13, 1)), th.Wrong)}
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

// outlined returns a block with a line of the given width along the inside of its border.
func outlined(b compose.Block, width int, c scene.Color) compose.Block {
	inside, bounds := b.Draw, image.Rectangle{Max: b.Size}
	b.Draw = func(pen scene.Pen) {
		inside(pen)
		pen.Frame(bounds, width, c)
	}
	return b
}
