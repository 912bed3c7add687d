package compose

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Edges draws those of a tree, one stamp each, with a sprite for each direction and length. It serves one goroutine.
type Edges struct {
	width      float64
	color, lit scene.Color
	sprites    map[edge]*scene.Sprite
}

type edge struct {
	reach image.Point
	lit   bool
}

// NewEdges returns edges of a width and a colour. Those on a path are heavier, and of the other colour.
func NewEdges(width float64, color, lit scene.Color) *Edges {
	return &Edges{width, color, lit, map[edge]*scene.Sprite{}}
}

// Arriving returns a node that fades in as the edge above it grows.
func Arriving(node Part) Part {
	if node.Draw != nil {
		place := node.At.Add(image.Pt(node.Axis(), 0))
		node.Draw = node.Draw.Acting(scene.Actor{Key: scene.Key{Name: "node", Place: place}, Manner: scene.Appears})
	}
	return node
}

// Between returns the edge from a parent to a child. Its sprite has its origin at the parent.
func (e *Edges) Between(parent, child image.Point, lit bool) Part {
	key := edge{child.Sub(parent), lit}
	sprite, ok := e.sprites[key]
	if !ok {
		width, color := e.width, e.color
		if lit {
			width, color = 2.2*width, e.lit
		}
		stroke := scene.Stroke(scene.Point{}, scene.At(key.reach), width)
		sprite = scene.NewSprite(scene.Fill{Path: stroke, Color: color}).As(scene.Role{Edge: true})
		e.sprites[key] = sprite
	}
	if sprite == nil {
		return Part{}
	}
	box := sprite.Bounds
	actor := scene.Actor{Key: scene.Key{Name: "edge", Place: child}, Manner: scene.Grows, At: box.Min.Mul(-1)}
	draw := func(pen scene.Pen) {
		pen.Begin(actor)
		pen.Stamp(sprite, actor.At)
		pen.End()
	}
	return Part{Block{Size: box.Size(), Draw: draw}, parent.Add(box.Min)}
}
