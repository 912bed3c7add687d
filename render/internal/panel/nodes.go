package panel

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// Diameter returns the diameter of a node that is large enough for the label widest.
func (k *Kit) Diameter(widest string) int {
	return max(k.Type.Ems(1.5), k.Plain.Width(widest)+k.Type.Ems(0.6), 3)
}

// Node returns a tree node: a label in a circle, or in a box with round ends if size is wider than it is high.
func (k *Kit) Node(label string, size image.Point, light Light) compose.Block {
	sprite := k.sprite(spriteKey{"node", size, light}, func() []scene.Fill {
		edge, width := k.Theme.Frame, k.lineWidth()
		if light != Unlit {
			edge, width = k.Theme.Focus, 2*width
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
			{Path: shape(min(width, radius/2)), Color: Ground(k.Theme, light == Current)},
		}
	})
	return compose.Over(compose.Sprite(size, sprite), k.Plain.Text(label))
}

// cross returns the × that stands for a rejected branch.
func (k *Kit) cross(side int) compose.Block {
	size := image.Pt(side, side)
	return compose.Sprite(size, k.sprite(spriteKey{name: "cross", size: size}, func() []scene.Fill {
		s := float64(side)
		return []scene.Fill{{Path: scene.Cross(scene.Pt(s/2, s*0.36), s*0.24, max(s*0.08, 1)), Color: k.Theme.Wrong}}
	}))
}

// Assignment returns text such as "x₁=2". The index is drawn in smaller, lowered type, so the font needs no
// subscript characters.
func (k *Kit) Assignment(name, index, value string) compose.Block {
	head, low, tail := k.Quiet.Text(name), k.Small.Text(index), k.Quiet.Text("="+value)
	b := compose.Group(
		compose.Part{Block: head},
		compose.Part{Block: low, At: image.Pt(head.Size.X, k.Type.Ems(1.16)-k.Small.Ems(0.97))},
		compose.Part{Block: tail, At: image.Pt(head.Size.X+low.Size.X, 0)})
	b.Size.Y = head.Size.Y
	return b
}
