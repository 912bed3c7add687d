package panel

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
)

// A Branch is a child of one of the nodes on a path.
type Branch struct {
	Slot     int // its place among all the children that its parent will have
	Label    string
	Light    Light
	Rejected bool // it is a cross, and no node
}

// A Fan is the children of one node. The next fan hangs from the one that is OnPath or Current.
type Fan struct {
	Branches []Branch // so far
	Slots    int      // how many there will be
}

// A Path is the part of a large tree that lies round the way from its root to one node.
type Path struct {
	Root string // its label
	Fans []Fan
	// The whole tree has so many depths below its root, and a node so many children at most.
	Depths, Slots int
	Widest        string // label
}

// leastPitch is the distance between the centres of siblings, and of depths, for nodes of a given side.
func leastPitch(side int) image.Point { return image.Pt(side*8/7, side*7/4) }

// PathSize returns the box in which so many of a path's depths and slots can be read.
func (k *Kit) PathSize(p Path, depths, slots int) image.Point {
	const drift = 2 // slots, so that a fan can move with its parent
	side := k.Diameter(p.Widest)
	drop := side * 9 / 4 // more than the least, or the edges of a wide fan would lie almost flat
	return image.Pt(min(p.Slots+drift, slots)*leastPitch(side).X, side+min(p.Depths, depths)*drop)
}

// ForPath returns a kit whose type is as much smaller as lets the widest fan keep its labels in a box, down to the least.
func (k *Kit) ForPath(box image.Point, p Path, least float64) *Kit {
	t := k.Type
	fitting := t.Size * float64(box.X/p.Slots-2) / float64(k.Diameter(p.Widest)+1)
	if fitting >= t.Size || fitting < least {
		return k
	}
	t.Size = fitting
	return NewKit(k.Theme, t, least)
}

// Path centres each fan under its parent, as far as the box allows, and keeps places for the children to come,
// so a node never moves. Edges run only in the strip between two depths, where there is nothing to cross.
// If the box has no room for all the depths, it shows the page of them on which the path ends.
func (k *Kit) Path(box image.Point, p Path) compose.Block {
	side := min(k.Diameter(p.Widest), max(box.X/p.Slots-1, 3))
	least := leastPitch(side)
	rows := min(p.Depths, max((box.Y-side)/least.Y, 1))
	first := max(min((len(p.Fans)-1)/rows*rows, p.Depths-rows), 0)
	widest := (box.X - side) / max(p.Slots-1, 1)
	pitch := image.Pt(min(max(widest*9/20, least.X), widest, 3*side), min((box.Y-side)/rows, 4*side))

	root := Branch{Label: p.Root, Light: Current}
	if first > 0 {
		root.Label = "…"
	}
	if slices.ContainsFunc(p.Fans[first:], Fan.hasCurrent) {
		root.Light = OnPath
	}
	// A node's place is the middle of its top.
	parent := image.Pt(box.X/2, (box.Y-side-rows*pitch.Y)/2)
	var edges, litEdges []compose.Part
	nodes := []compose.Part{k.branch(root, parent, side, p.Widest)}
	for _, fan := range p.Fans[first:min(first+rows, len(p.Fans))] {
		foot, width := parent.Add(image.Pt(0, side)), (fan.Slots-1)*pitch.X
		start := image.Pt(max(min(parent.X-width/2, box.X-(side+1)/2-width), side/2), parent.Y+pitch.Y)
		for _, b := range fan.Branches {
			at := start.Add(image.Pt(b.Slot*pitch.X, 0))
			nodes = append(nodes, compose.Arriving(k.branch(b, at, side, p.Widest)))
			if b.Light == Unlit {
				edges = append(edges, k.edges.Between(foot, at, false))
			} else {
				litEdges, parent = append(litEdges, k.edges.Between(foot, at, true)), at
			}
		}
	}
	b := compose.Group(slices.Concat(edges, litEdges, nodes)...)
	b.Size = box
	return b
}

func (f Fan) hasCurrent() bool {
	return slices.ContainsFunc(f.Branches, func(b Branch) bool { return b.Light == Current })
}

// branch leaves the labels out of nodes that are too small for the widest.
func (k *Kit) branch(b Branch, top image.Point, side int, widest string) compose.Part {
	corner := top.Sub(image.Pt(side/2, 0))
	if b.Rejected {
		return compose.Part{Block: k.cross(side), At: corner}
	}
	if side < k.Diameter(widest) {
		b.Label = ""
	}
	return compose.Part{Block: k.Node(b.Label, image.Pt(side, side), b.Light), At: corner}
}
