package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// Marks, outlines and arrows lie over all pieces, and have a halo so that they show on any colour.

// minMarkSide returns the smallest side of a mark, so that one can be found even among tiny squares.
func (b *painting) minMarkSide() int { return max(b.Region.Rows, b.Region.Cols) * b.Cell / 50 }

// addMarkSprite adds a sprite that may reach outside the board.
func (b *painting) addMarkSprite(s *scene.Sprite, at image.Point) {
	if s != nil {
		b.add(markLayer, stamped(s, at))
		b.extent, b.marks = b.extent.Union(s.Bounds.Add(at)), b.marks+1
	}
}

func (b *painting) addOutline(o overlay.Outline) {
	inside := map[solve.Square]bool{}
	for _, s := range o.Squares {
		inside[s] = b.Region.Contains(s)
	}
	half := max(b.weight(0.04), b.minMarkSide()/10)
	var line, halo scene.Path
	for _, s := range o.Squares {
		for _, step := range [...]solve.Square{{Col: -1}, {Col: 1}, {Row: -1}, {Row: 1}} {
			next := add(s, step)
			if !inside[s] || inside[next] {
				continue
			}
			edge := b.rect(single(s)).Inset(-half).Intersect(b.rect(single(next)).Inset(-half))
			line, halo = append(line, rectPath(edge)...), append(halo, rectPath(edge.Inset(-max(half/2, 1)))...)
		}
	}
	b.addMarkSprite(scene.NewSprite(fill(halo, b.Theme.InkOn(b.Theme.Note)), fill(line, b.Theme.Note)), image.Point{})
}

// mark returns the frame round one square. If the square is smaller than least pixels, the frame is enlarged to
// that.
func (p *Painter) mark(c scene.Color, least int) *scene.Sprite {
	return p.sprite(spriteKey{name: "mark", n: least, color: c}, func() []scene.Fill {
		side, grow := max(p.Cell, least), float64(max(least-p.Cell, 0)/2)
		unit := max(int(p.lineUnit()), least)
		width, rim := float64(max(unit*7/100, min(side/5, 3), 1)), float64(max(unit/50, 1))
		edge := scene.Rect(scene.Pt(-grow, -grow), scene.Pt(p.Part(1)+grow, p.Part(1)+grow))
		if side < 10 {
			return []scene.Fill{fill(scene.Border(edge, width), c)}
		}
		halo := p.Theme.InkOn(c)
		return []scene.Fill{fill(scene.Border(edge, width+2*rim), halo), fill(scene.Border(edge.Grow(-rim), width), c)}
	})
}

func (b *painting) addArrows() {
	joined := map[[2]solve.Square]bool{}
	for _, a := range b.arrows {
		joined[[2]solve.Square{a.From, a.To}] = true
	}
	for _, a := range b.arrows {
		if b.Region.Contains(a.From) && b.Region.Contains(a.To) {
			b.addMarkSprite(b.arrow(a, joined[[2]solve.Square{a.To, a.From}]), b.corner(a.From))
			b.obstacles = append(b.obstacles, overlay.Between(a.From, a.To).Contains)
		}
	}
}

// arrow returns the sprite of an arrow. opposed means that another arrow runs the other way between the same
// squares.
func (b *painting) arrow(a overlay.Arrow, opposed bool) *scene.Sprite {
	to := b.corner(a.To).Sub(b.corner(a.From))
	key := spriteKey{name: "arrow", x: to.X, y: to.Y, n: b.minMarkSide(), color: a.Color}
	if opposed {
		key.name = "opposed arrow"
	}
	return b.sprite(key, func() []scene.Fill {
		// It stops short of both centres, where the numbers and crowns are.
		span := scene.At(to)
		short := span.Unit().Mul(min(b.Part(0.36), span.Length()/4))
		width := max(0.07*b.lineUnit(), float64(b.minMarkSide())/5, 1)
		path := scene.Arrow(b.middle().Add(short), b.middle().Add(span).Sub(short), width)
		if opposed { // each keeps to its own side, so that one's shaft does not hide the other's head
			path = path.Place(1, span.Unit().Left().Mul(2*width))
		}
		return []scene.Fill{fill(path.Grow(width/3), b.Theme.InkOn(a.Color)), fill(path, a.Color)}
	})
}
