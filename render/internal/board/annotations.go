package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A stamp is a sprite in its place.
type stamp struct {
	sprite *scene.Sprite
	at     image.Point
}

type stamps []stamp

func (list stamps) draw(pen scene.Pen) {
	for _, s := range list {
		pen.Stamp(s.sprite, s.at)
	}
}

// annotations returns the user's marks and arrows that lie in the region, and
// the pixels that they reach.
func (k *Kit) annotations(region solve.Region, outlined []solve.Square) (scene.Drawing, image.Rectangle) {
	// On tiny squares a note keeps a size that can be found.
	least := max(region.Rows, region.Cols) * k.Cell / 50
	list := stamps{{k.outline(outlined, region, least), image.Point{}}}
	for _, m := range k.Marks {
		if region.Contains(m.Square) {
			list = append(list, stamp{k.mark(m.Color, least), k.corner(m.Square)})
		}
	}
	joined := map[[2]solve.Square]bool{}
	for _, a := range k.Arrows {
		joined[[2]solve.Square{a.From, a.To}] = true
	}
	for _, a := range k.Arrows {
		if region.Contains(a.From) && region.Contains(a.To) {
			opposed := joined[[2]solve.Square{a.To, a.From}]
			list = append(list, stamp{k.arrow(a, opposed, least), k.corner(a.From)})
		}
	}
	var reach image.Rectangle
	for _, s := range list {
		if s.sprite != nil {
			reach = reach.Union(s.sprite.Bounds.Add(s.at))
		}
	}
	return list.draw, reach
}

// outline draws one frame round those of the squares that lie in the region.
func (k *Kit) outline(squares []solve.Square, region solve.Region, least int) *scene.Sprite {
	if len(squares) == 0 {
		return nil
	}
	framed := map[solve.Square]bool{}
	for _, s := range squares {
		framed[s] = region.Contains(s)
	}
	half := max(k.weight(0.04), least/10)
	var line, halo scene.Path
	for _, s := range squares {
		for _, step := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			next := solve.Square{Row: s.Row + step.Y, Col: s.Col + step.X}
			if !framed[s] || framed[next] {
				continue
			}
			edge := k.rect(single(s)).Inset(-half).Intersect(k.rect(single(next)).Inset(-half))
			line, halo = append(line, rectPath(edge)...), append(halo, rectPath(edge.Inset(-max(half/2, 1)))...)
		}
	}
	if line == nil {
		return nil
	}
	return scene.NewSprite(fill(halo, k.Theme.InkOn(k.Theme.Note)), fill(line, k.Theme.Note))
}

func (k *Kit) mark(c scene.Color, least int) *scene.Sprite {
	return k.sprite(spriteKey{name: "mark", n: least, color: c}, func() []scene.Fill {
		side, grow := max(k.Cell, least), float64(max(least-k.Cell, 0)/2)
		gauge := max(int(k.gauge()), least)
		width, rim := float64(max(gauge*7/100, min(side/5, 3), 1)), float64(max(gauge/50, 1))
		edge := scene.Rect(scene.Pt(-grow, -grow), scene.Pt(k.part(1)+grow, k.part(1)+grow))
		if side < 10 {
			return []scene.Fill{fill(scene.Border(edge, width), c)}
		}
		halo := k.Theme.InkOn(c)
		return []scene.Fill{fill(scene.Border(edge, width+2*rim), halo), fill(scene.Border(edge.Grow(-rim), width), c)}
	})
}

// arrow returns the sprite of an arrow. It is opposed if another runs the other way between the same squares.
func (k *Kit) arrow(a style.Arrow, opposed bool, least int) *scene.Sprite {
	to := k.corner(a.To).Sub(k.corner(a.From))
	key := spriteKey{name: "arrow", x: to.X, y: to.Y, n: least, color: a.Color}
	if opposed {
		key.name = "opposed arrow"
	}
	return k.sprite(key, func() []scene.Fill {
		// It stops short of both centres, where the numbers and crowns are.
		span := scene.At(to)
		short := span.Unit().Mul(min(k.part(0.36), span.Length()/4))
		width := max(0.07*k.gauge(), float64(least)/5, 1)
		path := scene.Arrow(k.middle().Add(short), k.middle().Add(span).Sub(short), width)
		if opposed { // each keeps to its own side, or one's shaft would hide the other's head
			path = path.Place(1, span.Unit().Left().Mul(2*width))
		}
		return []scene.Fill{fill(path.Grow(width/3), k.Theme.InkOn(a.Color)), fill(path, a.Color)}
	})
}

// layered returns the drawings as one, the first at the back.
func layered(drawings ...scene.Drawing) scene.Drawing {
	return func(pen scene.Pen) {
		for _, draw := range drawings {
			draw(pen)
		}
	}
}
