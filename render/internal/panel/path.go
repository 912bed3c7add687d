package panel

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/compose"
)

// A Branch is a child of one of the nodes on a path.
type Branch struct {
	Slot      int // its index among all the children that its parent will have
	Label     string
	Highlight Highlight
	Rejected  bool // it is drawn as a cross instead of a node
}

// A Fan is the children of one node on a path. The next fan holds the children of the branch that is OnPath or Current.
type Fan struct {
	Branches []Branch // the children visited so far
	Slots    int      // the number of children that there will be in the end
}

// A Path is the part of a large tree that a side panel shows: the nodes from the root to the current node, and
// their siblings.
type Path struct {
	Root string // the root's label
	Fans []Fan
	// Depths is the number of levels below the root in the whole tree, and Slots is the greatest number of
	// children of any node.
	Depths, Slots int
	Widest        string // the widest label in the whole tree
}

// minPitch returns the minimum distance between the centres of siblings (X) and of levels (Y), for nodes of the
// given diameter.
func minPitch(side int) image.Point { return image.Pt(side*8/7, side*7/4) }

// PathSize returns the size needed to show a path legibly, with at most the given numbers of levels and of siblings.
func (d *Drawer) PathSize(p Path, depths, slots int) image.Point {
	const drift = 2 // extra slots, so that a fan can be shifted to follow its parent
	side := d.Diameter(p.Widest)
	drop := side * 9 / 4 // more than minPitch, or the edges of a wide fan would lie almost flat
	return image.Pt(min(p.Slots+drift, slots)*minPitch(side).X, side+min(p.Depths, depths)*drop)
}

// ForPath returns a Drawer whose type is small enough for the widest fan to fit in box with its labels. It returns d
// itself if the fan already fits, or if the type would have to be smaller than minSize.
func (d *Drawer) ForPath(box image.Point, p Path, minSize float64) *Drawer {
	t := d.Type
	fitting := t.Size * float64(box.X/p.Slots-2) / float64(d.Diameter(p.Widest)+1)
	if fitting >= t.Size || fitting < minSize {
		return d
	}
	t.Size = fitting
	return NewDrawer(d.Theme, t, minSize)
}

// Path draws p in a block of size box. Each fan is centred under its parent as far as the box allows, with faint
// circles for the children still to come, so that a node never moves between steps. Edges stay in the gap
// between two levels, where they cannot cross a node. If the box is too short for all the levels, they are split
// into groups that fit, and the group in which the path ends is shown.
func (d *Drawer) Path(box image.Point, p Path) compose.Block {
	side := min(d.Diameter(p.Widest), max(box.X/p.Slots-1, 3))
	least := minPitch(side)
	rows := min(p.Depths, max((box.Y-side)/least.Y, 1))
	first := max(min((len(p.Fans)-1)/rows*rows, p.Depths-rows), 0)
	widest := (box.X - side) / max(p.Slots-1, 1)
	pitch := image.Pt(min(max(widest*9/20, least.X), widest, 3*side), min((box.Y-side)/rows, 4*side))

	root := Branch{Label: p.Root, Highlight: Current}
	if first > 0 {
		root.Label = "…"
	}
	if slices.ContainsFunc(p.Fans[first:], Fan.hasCurrent) {
		root.Highlight = OnPath
	}
	// A node is positioned by the middle of its top side.
	parent := image.Pt(box.X/2, (box.Y-side-rows*pitch.Y)/2)
	var edges, highlightedEdges []compose.Part
	nodes := []compose.Part{d.branch(root, parent, side, p.Widest)}
	fans := p.Fans[first:min(first+rows, len(p.Fans))]
	if len(fans) == 0 {
		fans = []Fan{{Slots: p.Slots}}
	}
	for _, fan := range fans {
		foot, width := parent.Add(image.Pt(0, side)), (fan.Slots-1)*pitch.X
		start := image.Pt(max(min(parent.X-width/2, box.X-(side+1)/2-width), side/2), parent.Y+pitch.Y)
		for slot := range fan.Slots {
			if !slices.ContainsFunc(fan.Branches, func(b Branch) bool { return b.Slot == slot }) {
				corner := start.Add(image.Pt(slot*pitch.X-side/2, 0))
				nodes = append(nodes, compose.Part{Block: d.FaintNode(image.Pt(side, side)), At: corner})
			}
		}
		for _, b := range fan.Branches {
			at := start.Add(image.Pt(b.Slot*pitch.X, 0))
			nodes = append(nodes, compose.Arriving(d.branch(b, at, side, p.Widest)))
			if b.Highlight == NoHighlight {
				edges = append(edges, d.edges.Between(foot, at, compose.PlainEdge))
			} else {
				highlightedEdges = append(highlightedEdges, d.edges.Between(foot, at, compose.HighlightedEdge))
				parent = at
			}
		}
	}
	b := compose.Group(slices.Concat(edges, highlightedEdges, nodes)...)
	b.Size = box
	return b
}

func (f Fan) hasCurrent() bool {
	return slices.ContainsFunc(f.Branches, func(b Branch) bool { return b.Highlight == Current })
}

// branch draws one node or cross. If the nodes are too small for the widest label, none of them has a label.
func (d *Drawer) branch(b Branch, top image.Point, side int, widest string) compose.Part {
	corner := top.Sub(image.Pt(side/2, 0))
	if b.Rejected {
		return compose.Part{Block: d.cross(side), At: corner}
	}
	if side < d.Diameter(widest) {
		b.Label = ""
	}
	return compose.Part{Block: d.Node(b.Label, image.Pt(side, side), b.Highlight), At: corner}
}
