package compose

import (
	"image"
	"math"
	"slices"
)

// A Node is a block in a tree. Nodes come in preorder, so a node's parent is the
// last one before it that is one level up. There may be several roots.
type Node struct {
	Block
	Depth int
}

// A TreeStyle is the spacing and the edges of a tree.
type TreeStyle struct {
	Gap   int // between siblings
	Drop  int // the least between levels
	Edges *Edges
	// Room, where it is larger than the tree, is spread into. Either side may be 0.
	Room image.Point
}

// A Tree is nodes laid out tidily: each parent centred over its children, and each subtree
// as close to the one before as their outlines allow. It serves one goroutine.
type Tree struct {
	Size     image.Point
	nodes    []Node
	children [][]int
	places   []image.Point
	style    TreeStyle
}

// NewTree lays the nodes out.
func NewTree(nodes []Node, style TreeStyle) *Tree {
	t := &Tree{nodes: nodes, children: childrenOf(nodes), style: style}
	t.places = treePlaces(nodes, style)
	t.measure()
	t.spread()
	return t
}

func (t *Tree) measure() {
	for i, n := range t.nodes {
		far := t.places[i].Add(n.Size)
		t.Size = image.Pt(max(t.Size.X, far.X), max(t.Size.Y, far.Y))
	}
}

// spread moves the nodes apart, to at most a few times their distance.
func (t *Tree) spread() {
	across, down := 2.5, 2.0
	for i, n := range t.nodes {
		if axis := t.places[i].X + n.Axis(); axis > 0 {
			across = min(across, float64(t.style.Room.X-n.Size.X+n.Axis())/float64(axis))
		}
		if top := t.places[i].Y; top > 0 {
			down = min(down, float64(t.style.Room.Y-n.Size.Y)/float64(top))
		}
	}
	left := math.MaxInt
	for i, n := range t.nodes {
		p := &t.places[i]
		p.X, p.Y = int(float64(p.X+n.Axis())*max(across, 1))-n.Axis(), int(float64(p.Y)*max(down, 1))
		left = min(left, p.X)
	}
	for i := range t.places {
		t.places[i].X -= left
	}
	t.Size = image.Point{}
	t.measure()
}

// Draw returns the tree with the blocks that look gives, which have the nodes' own sizes or
// none. A node that is lit has the edge above it lit.
func (t *Tree) Draw(look func(node int) (b Block, lit bool)) Block {
	blocks, lit := make([]Block, len(t.nodes)), make([]bool, len(t.nodes))
	for i := range t.nodes {
		blocks[i], lit[i] = look(i)
	}
	var edges, litEdges, nodes []Part
	for i, b := range blocks {
		if b.Size.X == 0 {
			continue
		}
		nodes = append(nodes, Arriving(Part{b, t.places[i]}))
		foot := t.top(i).Add(image.Pt(0, t.nodes[i].Size.Y))
		for _, child := range t.children[i] {
			if lit[child] {
				litEdges = append(litEdges, t.style.Edges.Between(foot, t.top(child), true))
			} else if blocks[child].Size.X > 0 {
				edges = append(edges, t.style.Edges.Between(foot, t.top(child), false))
			}
		}
	}
	whole := Group(slices.Concat(edges, litEdges, nodes)...)
	whole.Size = t.Size
	return whole
}

// top returns where the edge from a node's parent ends.
func (t *Tree) top(node int) image.Point {
	return t.places[node].Add(image.Pt(t.nodes[node].Axis(), 0))
}

// childrenOf lists each node's children, and last the roots.
func childrenOf(nodes []Node) [][]int {
	children := make([][]int, len(nodes)+1)
	path := []int{len(nodes)}
	for i, n := range nodes {
		path = path[:min(n.Depth+1, len(path))]
		children[path[len(path)-1]] = append(children[path[len(path)-1]], i)
		path = append(path, i)
	}
	return children
}

// A span is the extent of one level of a subtree, measured from its root's axis.
type span struct{ left, right int }

// treePlaces returns the top-left corner of each node.
func treePlaces(nodes []Node, style TreeStyle) []image.Point {
	children := childrenOf(nodes)
	offsets := make([]int, len(nodes)) // from the parent's axis
	// Children follow their parent, so going backwards finds every subtree done.
	outlines := make([][]span, len(nodes)+1)
	for i := len(nodes) - 1; i >= 0; i-- {
		own := span{-nodes[i].Axis(), nodes[i].Size.X - nodes[i].Axis()}
		outlines[i] = slices.Insert(pack(children[i], outlines, offsets, style.Gap), 0, own)
	}
	levels := pack(children[len(nodes)], outlines, offsets, style.Gap)

	heights, reach := make([]int, len(levels)), make([]int, len(levels))
	left := 0
	for _, level := range levels {
		left = min(left, level.left)
	}
	places, depths := make([]image.Point, len(nodes)), make([]int, len(nodes))
	axes := make([]int, len(nodes))
	for _, root := range children[len(nodes)] {
		axes[root] = offsets[root] - left
	}
	for i, n := range nodes {
		heights[depths[i]] = max(heights[depths[i]], n.Size.Y)
		for _, child := range children[i] {
			axes[child], depths[child] = axes[i]+offsets[child], depths[i]+1
			reach[depths[i]] = max(reach[depths[i]], offsets[child])
		}
	}
	tops := make([]int, len(levels)+1)
	for d := range levels {
		// Long edges get more height, or they would lie on one another.
		tops[d+1] = tops[d] + heights[d] + max(style.Drop, min(reach[d]/5, reach[d]/16+2*style.Drop))
	}
	for i, n := range nodes {
		places[i] = image.Pt(axes[i]-n.Axis(), tops[depths[i]])
	}
	return places
}

// pack sets sibling subtrees side by side, centres them on 0, and returns their outline.
func pack(siblings []int, outlines [][]span, offsets []int, gap int) []span {
	if len(siblings) == 0 {
		return nil
	}
	var packed []span
	for _, s := range siblings {
		for d := range min(len(packed), len(outlines[s])) {
			// Cousins stand further apart than siblings, so that families can be told apart.
			offsets[s] = max(offsets[s], packed[d].right+gap*(1+3*min(d, 1))-outlines[s][d].left)
		}
		for d, level := range outlines[s] {
			if d == len(packed) {
				packed = append(packed, span{left: level.left + offsets[s]})
			}
			packed[d].right = level.right + offsets[s]
		}
	}
	spreadLeaves(siblings, outlines, offsets)
	centre := offsets[siblings[len(siblings)-1]] / 2
	for _, s := range siblings {
		offsets[s] -= centre
		outlines[s] = nil
	}
	for d := range packed {
		packed[d] = span{packed[d].left - centre, packed[d].right - centre}
	}
	return packed
}

// spreadLeaves shares out the slack among leaves that lie between two wide
// subtrees. Packing alone would bunch them at the left.
func spreadLeaves(siblings []int, outlines [][]span, offsets []int) {
	last := 0
	for i := 1; i < len(siblings); i++ {
		if len(outlines[siblings[i]]) == 1 && i < len(siblings)-1 {
			continue
		}
		if i > last+1 {
			gapBefore := func(j int) int {
				return offsets[siblings[j]] + outlines[siblings[j]][0].left - offsets[siblings[j-1]] - outlines[siblings[j-1]][0].right
			}
			slack := gapBefore(i) - gapBefore(last+1)
			for j := last + 1; j < i; j++ {
				offsets[siblings[j]] += slack * (j - last) / (i - last)
			}
		}
		last = i
	}
}
