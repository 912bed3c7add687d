package compose

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Edges draws the edges of a tree. Edges of the same direction, length and colour share one sprite. It is not
// safe for concurrent use.
type Edges struct {
	width                 float64
	color, highlightColor scene.Color
	sprites               map[edgeKey]*scene.Sprite
}

type edgeKey struct {
	delta       image.Point
	highlighted bool
}

// NewEdges returns an Edges that draws lines of the given width and colour. Highlighted edges are thicker, and
// use highlightColor.
func NewEdges(width float64, color, highlightColor scene.Color) *Edges {
	return &Edges{width, color, highlightColor, map[edgeKey]*scene.Sprite{}}
}

// Arriving marks a node so that, in an animation, it fades in while the edge from its parent grows.
func Arriving(node Part) Part {
	if node.Draw != nil {
		place := node.At.Add(image.Pt(node.Axis(), 0))
		node.Draw = node.Draw.AsActor(scene.Actor{Key: scene.Key{Name: "node", Place: place}, Manner: scene.Appears})
	}
	return node
}

// Between returns the edge from a parent to a child. The origin of its sprite is at the parent, so that in an
// animation the edge grows from there.
func (e *Edges) Between(parent, child image.Point, highlighted bool) Part {
	key := edgeKey{child.Sub(parent), highlighted}
	sprite, ok := e.sprites[key]
	if !ok {
		width, color := e.width, e.color
		if highlighted {
			width, color = 2.2*width, e.highlightColor
		}
		stroke := scene.Stroke(scene.Point{}, scene.At(key.delta), width)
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
