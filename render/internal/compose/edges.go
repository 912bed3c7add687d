package compose

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Edges draws the edges of a tree. Edges of the same direction, length and colour share one sprite. It is not
// safe for concurrent use.
type Edges struct {
	width   float64
	colors  EdgeColors
	sprites map[edgeKey]*scene.Sprite
}

// An EdgeKind is a way to draw an edge.
type EdgeKind uint8

// The kinds of edge.
const (
	PlainEdge       EdgeKind = iota
	HighlightedEdge          // it is on the current path
	FaintEdge                // it leads to a node that has not been reached yet, and is not animated
	edgeKinds
)

// EdgeColors holds the colour of each kind of edge.
type EdgeColors [edgeKinds]scene.Color

type edgeKey struct {
	delta image.Point
	kind  EdgeKind
}

// NewEdges returns an Edges that draws lines of the given width. Highlighted edges are thicker.
func NewEdges(width float64, colors EdgeColors) *Edges {
	return &Edges{width, colors, map[edgeKey]*scene.Sprite{}}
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
func (e *Edges) Between(parent, child image.Point, kind EdgeKind) Part {
	key := edgeKey{child.Sub(parent), kind}
	sprite, ok := e.sprites[key]
	if !ok {
		width := e.width
		if kind == HighlightedEdge {
			width *= 2.2
		}
		stroke := scene.Stroke(scene.Point{}, scene.At(key.delta), width)
		sprite = scene.NewSprite(scene.Fill{Path: stroke, Color: e.colors[kind]}).As(scene.Role{Edge: true})
		e.sprites[key] = sprite
	}
	if sprite == nil {
		return Part{}
	}
	box := sprite.Bounds
	actor := scene.Actor{Key: scene.Key{Name: "edge", Place: child}, Manner: scene.Grows, At: box.Min.Mul(-1)}
	draw := func(pen scene.Pen) {
		if kind == FaintEdge {
			pen = pen.WithoutActors()
		}
		pen.Begin(actor)
		pen.Stamp(sprite, actor.At)
		pen.End()
	}
	return Part{Block{Size: box.Size(), Draw: draw}, parent.Add(box.Min)}
}
