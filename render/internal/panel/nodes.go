package panel

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// Diameter returns that of a circle for a label as wide as widest.
func (k *Kit) Diameter(widest string) int {
	return max(k.Type.Ems(1.6), k.Plain.Width(widest)+k.Type.Ems(0.6), 3)
}

// Node returns a label in a circle or, where the size is wider than high, in a box with round ends.
func (k *Kit) Node(label string, size image.Point, light Light) compose.Block {
	sprite := k.sprite(spriteKey{"node", size, light}, func() []scene.Fill {
		edge, width := k.Theme.Frame, k.line()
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

// A Branch is a child of one of the nodes on a path.
type Branch struct {
	Slot     int // its place among all the children that its parent could have
	Label    string
	Light    Light
	Rejected bool // it is a cross, and no node
}

// A Fan is the children of one node so far. The next fan hangs from the one that is OnPath or Current.
type Fan []Branch

// A Path is the part of a large tree that lies round the way from its root to one node.
type Path struct {
	Root string // its label
	Fans []Fan
	// The whole tree has so many depths below its root, and a node so many children at most.
	Depths, Slots int
	Widest        string // label
}

// Path gives every child a fixed place, by its depth and slot, so nothing moves as the path does.
// If the box has no room for all the depths, it shows the page of them on which the path ends.
func (k *Kit) Path(box image.Point, p Path) compose.Block {
	fans, depths, slots := p.Fans, p.Depths, p.Slots
	side := min(k.Diameter(p.Widest), max(box.X/slots-2, 3))
	labelled := side == k.Diameter(p.Widest)
	rows := min(depths, max((box.Y-side)/(side*13/10), 1))
	first := max(min((len(fans)-1)/rows*rows, depths-rows), 0)
	pitch := image.Pt(min((box.X-side)/max(slots-1, 1), side*8/5), min((box.Y-side)/rows, 3*side))
	centre := func(row, slot int) image.Point {
		return image.Pt(box.X/2+(2*slot-slots+1)*pitch.X/2, side/2+row*pitch.Y)
	}
	var edges, nodes []compose.Part
	add := func(b Branch, at image.Point) {
		node := k.cross(side)
		if !labelled {
			b.Label = ""
		}
		if !b.Rejected {
			node = k.Node(b.Label, image.Pt(side, side), b.Light)
		}
		nodes = append(nodes, compose.Part{Block: node, At: at.Sub(node.Size.Div(2))})
	}
	top := Branch{Label: p.Root, Light: Current}
	if first > 0 {
		top.Label = "…"
	}
	if slices.ContainsFunc(slices.Concat(fans[first:]...), func(b Branch) bool { return b.Light == Current }) {
		top.Light = OnPath
	}
	parent := image.Pt(box.X/2, side/2)
	add(top, parent)
	for row, fan := range fans[first:min(first+rows, len(fans))] {
		from := parent
		for _, b := range fan {
			at := centre(row+1, b.Slot)
			end := at
			if b.Rejected {
				end.Y -= side / 2
			}
			edges = append(edges, k.edge(from, end, b.Light != Unlit))
			add(b, at)
			if b.Light != Unlit {
				parent = at
			}
		}
	}
	b := compose.Group(append(edges, nodes...)...)
	b.Size = box
	return b
}

func (k *Kit) edge(from, to image.Point, lit bool) compose.Part {
	corner := image.Pt(min(from.X, to.X), from.Y)
	key := spriteKey{name: "edge", size: to.Sub(from)}
	width, color := k.line(), k.Theme.Label
	if lit {
		key.lit, width, color = OnPath, 2.5*width, k.Theme.Focus
	}
	sprite := k.sprite(key, func() []scene.Fill {
		return []scene.Fill{{Path: scene.Stroke(scene.At(from.Sub(corner)), scene.At(to.Sub(corner)), width), Color: color}}
	})
	size := image.Pt(max(from.X, to.X)-corner.X, to.Y-from.Y).Add(image.Pt(1, 1).Mul(int(width) + 1))
	// A thick line strays outside a thin block, so the block begins a little sooner.
	rim := image.Pt(1, 1).Mul(int(width) + 1)
	return compose.Part{At: corner.Sub(rim), Block: compose.Block{
		Size: size.Add(rim), Draw: func(pen scene.Pen) { pen.Stamp(sprite, rim) },
	}}
}

func (k *Kit) cross(side int) compose.Block {
	size := image.Pt(side, side)
	return compose.Sprite(size, k.sprite(spriteKey{name: "cross", size: size}, func() []scene.Fill {
		s := float64(side)
		return []scene.Fill{{Path: scene.Cross(scene.Pt(s/2, s*0.3), s*0.2, max(s*0.08, 1)), Color: k.Theme.Wrong}}
	}))
}

// Assignment returns "x₁=2", with an index that needs no subscripts in the font.
func (k *Kit) Assignment(name, index, value string) compose.Block {
	head, low, tail := k.Quiet.Text(name), k.Small.Text(index), k.Quiet.Text("="+value)
	b := compose.Group(
		compose.Part{Block: head},
		compose.Part{Block: low, At: image.Pt(head.Size.X, k.Type.Ems(0.48))},
		compose.Part{Block: tail, At: image.Pt(head.Size.X+low.Size.X, 0)})
	b.Size.Y = head.Size.Y
	return b
}
