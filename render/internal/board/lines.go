package board

import (
	"image"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// LongestRay is the greatest length of a ray, in squares. To show a longer line, add a Hairline under the ray.
const LongestRay = 12

func (b *painting) addLine(l overlay.Line) {
	// A bold line and a ray grow out of their start in an animation.
	key := scene.Key{Name: "line", Number: l.From.Row*solve.MaxSide + l.From.Col, Place: image.Pt(l.To.Col, l.To.Row)}
	actor := scene.Actor{Key: key, Manner: scene.Grows, At: b.centre(l.From)}
	switch l.Kind {
	case overlay.BoldLine:
		b.add(signLayer, b.line(l, max(0.065*b.lineUnit(), 1.5)).AsActor(actor))
	case overlay.Hairline, overlay.DashedHairline:
		b.add(signLayer, b.line(l, b.thinnestLine()))
	case overlay.Ray, overlay.HollowRay:
		actor.Key.Name = "ray"
		b.add(signLayer, stamped(b.ray(l), b.corner(l.From)).AsActor(actor))
	}
	b.obstacles = append(b.obstacles, overlay.Between(l.From, l.To).Contains)
}

func (p *Painter) thinnestLine() float64 { return max(0.018*p.lineUnit(), min(p.Part(0.15), 1)) }

// stepsOf returns a line's length in squares: the number of rows or of columns that it crosses, whichever is more.
func stepsOf(l overlay.Line) int {
	box := overlay.Between(l.From, l.To)
	return max(box.Rows, box.Cols) - 1
}

func (p *Painter) line(l overlay.Line, width float64) scene.Drawing {
	const longestWhole, longestPart = 64, 32 // in squares
	down, right, length := l.To.Row-l.From.Row, l.To.Col-l.From.Col, stepsOf(l)
	if length <= longestWhole || down%length != 0 || right%length != 0 {
		return stamped(p.stroke(l, width, false), p.corner(l.From))
	}
	// A large board has a thousand long lines, each of its own length. They are made of parts of
	// a few lengths, so that each part is rasterised only once.
	var parts []scene.Drawing
	for left, size, part := length, longestPart, l; left > 0; left, part.From = left-size, part.To {
		for size > left {
			size /= 2
		}
		part.To = solve.Square{Row: part.From.Row + down/length*size, Col: part.From.Col + right/length*size}
		parts = append(parts, stamped(p.stroke(part, width, part.To != l.To), p.corner(part.From)))
	}
	return layered(parts...)
}

// stroke returns a line as one sprite. If another part continues it, its dashes end with a gap.
func (p *Painter) stroke(l overlay.Line, width float64, continues bool) *scene.Sprite {
	span, dashed := p.corner(l.To).Sub(p.corner(l.From)), l.Kind == overlay.DashedHairline && !p.Tiny()
	key := spriteKey{name: "line", x: span.X, y: span.Y, n: int(width * 64), color: l.Color}
	if dashed {
		key.name = "dashed line " + strconv.FormatBool(continues)
	}
	return p.sprite(key, func() []scene.Fill {
		start, end := p.middle(), p.middle().Add(scene.At(span))
		if !dashed {
			return []scene.Fill{fill(scene.Stroke(start, end, width), l.Color)}
		}
		period := max(p.Part(0.25), 5)
		if continues {
			end = end.Sub(scene.At(span).Unit().Mul((1 - scene.Inked) * period))
		}
		return []scene.Fill{fill(scene.Dashes(start, end, width, period), l.Color)}
	})
}

// ray returns a line that tapers from its start.
func (p *Painter) ray(l overlay.Line) *scene.Sprite {
	length := stepsOf(l)
	if length == 0 {
		return nil
	}
	span := p.corner(l.To).Sub(p.corner(l.From)).Mul(min(length, LongestRay)).Div(length)
	return p.sprite(spriteKey{name: "ray", x: span.X, y: span.Y, n: int(l.Kind), color: l.Color}, func() []scene.Fill {
		start, end, side := p.middle(), p.middle().Add(scene.At(span)), scene.At(span).Unit().Left()
		near, far := p.Part(0.05), p.thinnestLine()/2
		wedge := scene.Polygon(
			start.Add(side.Mul(near)), end.Add(side.Mul(far)), end.Sub(side.Mul(far)), start.Sub(side.Mul(near)))
		fills := []scene.Fill{fill(wedge, l.Color)}
		if inner := near - 2*far; l.Kind == overlay.HollowRay && inner > 0 {
			tip := start.Add(scene.At(span).Mul(inner / (near - far)))
			hollow := scene.Polygon(start.Add(side.Mul(inner)), tip, start.Sub(side.Mul(inner)))
			fills = append(fills, fill(hollow, p.Theme.Pale))
		}
		return fills
	})
}
