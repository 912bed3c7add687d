package panel

import (
	"fmt"
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/text"
)

// Diameter returns the diameter of a node that is large enough for the label widest.
func (d *Drawer) Diameter(widest string) int {
	return max(d.Type.Ems(1.5), d.Plain.Width(widest)+d.Type.Ems(0.6), 3)
}

// Node returns a tree node: a label in a circle, or in a box with round ends if size is wider than it is high.
func (d *Drawer) Node(label string, size image.Point, highlight Highlight) compose.Block {
	sprite := d.sprite(spriteKey{"node", size, highlight}, func() []scene.Fill {
		edge, width := d.Theme.Frame, d.lineWidth()
		if highlight != NoHighlight {
			edge, width = d.Theme.Focus, 2*width
		}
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
		return []scene.Fill{
			{Path: shape(0), Color: edge},
			{Path: shape(min(width, radius/2)), Color: Ground(d.Theme, highlight == Current)},
		}
	})
	return compose.Over(compose.Sprite(size, sprite), d.Plain.Text(label))
}

// cross returns the × that stands for a rejected branch.
func (d *Drawer) cross(side int) compose.Block {
	size := image.Pt(side, side)
	return compose.Sprite(size, d.sprite(spriteKey{name: "cross", size: size}, func() []scene.Fill {
		s := float64(side)
		return []scene.Fill{{Path: scene.Cross(scene.Pt(s/2, s*0.36), s*0.24, max(s*0.08, 1)), Color: d.Theme.Wrong}}
	}))
}

// Assignment returns a formula such as x₁ = 2. The value is ordinary text, as it is among a board's coordinates.
func (d *Drawer) Assignment(name, index, value string) compose.Block {
	source := fmt.Sprintf(`%s_{%s} = \text{%s}`, name, index, value)
	b, ok := d.assignments[source]
	if !ok {
		b = d.Quiet.Line(text.Formula(source))
		d.assignments[source] = b
	}
	return b
}
