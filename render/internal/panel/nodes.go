package panel

import (
	"fmt"
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// Diameter returns the diameter of a node that is large enough for the label widest.
func (d *Drawer) Diameter(widest string) int {
	return max(d.Type.Ems(1.5), d.Plain.Width(widest)+d.Type.Ems(0.6), 3)
}

// faint returns the colour of the part of a tree that has not been reached yet.
func faint(th *theme.Theme) scene.Color { return th.Tint(th.Label, 0.25) }

// NewEdges returns the edges of a tree, in a theme's colours.
func NewEdges(th *theme.Theme, width float64) *compose.Edges {
	return compose.NewEdges(width, compose.EdgeColors{
		compose.PlainEdge: th.Label, compose.HighlightedEdge: th.Focus, compose.FaintEdge: faint(th),
	})
}

// Node returns a tree node: a label in a circle, or in a box with round ends if size is wider than it is high.
func (d *Drawer) Node(label string, size image.Point, highlight Highlight) compose.Block {
	sprite := d.sprite(spriteKey{"node", size, highlight}, func() []scene.Fill {
		edge, width := d.Theme.Frame, d.lineWidth()
		if highlight != NoHighlight {
			edge, width = d.Theme.Focus, 2*width
		}
		return outlinedNode(size, width, edge, Ground(d.Theme, highlight == Current))
	})
	return compose.Over(compose.Sprite(size, sprite), d.Plain.Text(label))
}

// FaintNode returns the outline of a node that has not been reached yet.
func (d *Drawer) FaintNode(size image.Point) compose.Block {
	return compose.Sprite(size, d.sprite(spriteKey{name: "faint node", size: size}, func() []scene.Fill {
		return outlinedNode(size, d.lineWidth(), faint(d.Theme), d.Theme.Ground())
	}))
}

// FaintBoard is like FaintNode, for a node that is a board.
func (d *Drawer) FaintBoard(size image.Point) compose.Block {
	width, color := int(d.lineWidth()), faint(d.Theme)
	return compose.Block{Size: size, Draw: func(pen scene.Pen) { pen.Frame(image.Rectangle{Max: size}, width, color) }}
}

func outlinedNode(size image.Point, width float64, edge, ground scene.Color) []scene.Fill {
	radius := float64(size.Y) / 2
	shape := func(inset float64) scene.Path {
		left, right := scene.Pt(radius, radius), scene.Pt(float64(size.X)-radius, radius)
		path := scene.Circle(left, radius-inset)
		if size.X > size.Y {
			bar := scene.Rect(scene.Pt(left.X, inset), scene.Pt(right.X, 2*radius-inset))
			path = slices.Concat(path, bar, scene.Circle(right, radius-inset))
		}
		return path
	}
	return []scene.Fill{{Path: shape(0), Color: edge}, {Path: shape(min(width, radius/2)), Color: ground}}
}

// cross returns the × that stands for a rejected branch.
func (d *Drawer) cross(side int) compose.Block {
	size := image.Pt(side, side)
	return compose.Sprite(size, d.sprite(spriteKey{name: "cross", size: size}, func() []scene.Fill {
		s := float64(side)
		return []scene.Fill{{Path: scene.Cross(scene.Pt(s/2, s*0.36), s*0.24, max(s*0.08, 1)), Color: d.Theme.Wrong}}
	}))
}

// LevelHeading returns the variable that one level of a tree chooses, as in "x₁ =".
func (d *Drawer) LevelHeading(name, index string) compose.Block {
	return d.Quiet.Line(text.Formula(fmt.Sprintf(`%s_{%s} =`, name, index)))
}
