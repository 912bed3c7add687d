package compose

import (
	"image"
	"math"
	"slices"
)

// A Node is a block in a tree. Nodes are listed in preorder, so a node's parent is the last earlier node whose
// depth is one less. There may be several roots.
type Node struct {
	Block
	Depth int
	// Stem is how far the edge from the parent goes on straight down into the block. The edge's label can stand
	// beside that part, where no other edge passes.
	Stem int
}

// A TreeStyle sets the spacing of a tree's nodes, and how its edges are drawn.
type TreeStyle struct {
	Gap   int // the horizontal gap between siblings
	Drop  int // the minimum vertical gap between levels
	Edges *Edges
	// Room is the space available. A smaller tree is spread out to use it. A width or height of 0 means no
	// spreading in that direction.
	Room image.Point
	// Headings holds a block for each depth, or none. They stand at the left of the tree, level with the nodes' tops.
	Headings []Block
	// FaintUnderlay keeps a faint edge under every other, so that it does not vanish while that one grows over it.
	FaintUnderlay bool
}

// A Tree is a tidy layout of nodes: each parent is centred over its children, and each subtree is as close to the
// previous one as their outlines allow. It is not safe for concurrent use.
type Tree struct {
	Size      image.Point
	nodes     []Node
	children  [][]int
	positions []image.Point
	headings  []Part
	style     TreeStyle
}

// NewTree lays the nodes out.
func NewTree(nodes []Node, style TreeStyle) *Tree {
	t := &Tree{nodes: nodes, children: childrenOf(nodes), style: style}
	t.positions = nodePositions(nodes, style)
	indent := 0
	if width := Largest(style.Headings).X; width > 0 {
		indent = width + 3*style.Gap
	}
	t.spread(style.Room.Sub(image.Pt(indent, 0)))
	for i, n := range nodes {
		t.positions[i].X += indent
		if n.Depth == len(t.headings) && n.Depth < len(style.Headings) {
			t.headings = append(t.headings, Part{style.Headings[n.Depth], image.Pt(0, t.positions[i].Y)})
		}
	}
	t.measure()
	return t
}

// measure grows t.Size to contain every node.
func (t *Tree) measure() {
	for i, n := range t.nodes {
		far := t.positions[i].Add(n.Size)
		t.Size = image.Pt(max(t.Size.X, far.X), max(t.Size.Y, far.Y))
	}
}

// spread moves the nodes apart to use the room, to at most 2.5 times their distance across and twice
// their distance down. A tree that cannot grow down spreads less across, or its edges would lie almost flat.
func (t *Tree) spread(room image.Point) {
	across, down := 2.5, 2.0
	if room.Y == 0 {
		across = 1.4
	}
	for i, n := range t.nodes {
		if axis := t.positions[i].X + n.Axis(); axis > 0 {
			across = min(across, float64(room.X-n.Size.X+n.Axis())/float64(axis))
		}
		if top := t.positions[i].Y; top > 0 {
			down = min(down, float64(room.Y-n.Size.Y)/float64(top))
		}
	}
	left := math.MaxInt
	for i, n := range t.nodes {
		p := &t.positions[i]
		p.X, p.Y = int(float64(p.X+n.Axis())*max(across, 1))-n.Axis(), int(float64(p.Y)*max(down, 1))
		left = min(left, p.X)
	}
	for i := range t.positions {
		t.positions[i].X -= left
	}
}

// Draw returns the tree as a block. For each node, appearance returns either a block of the size that the node
// was laid out with, or the zero Block to hide it. It also says how to draw the edge from the node's parent.
func (t *Tree) Draw(appearance func(node int) (Block, EdgeKind)) Block {
	blocks, kinds := make([]Block, len(t.nodes)), make([]EdgeKind, len(t.nodes))
	for i := range t.nodes {
		blocks[i], kinds[i] = appearance(i)
	}
	var edges [edgeKinds][]Part
	var nodes []Part
	for i, b := range blocks {
		if b.Size.X == 0 {
			continue
		}
		node := Part{b, t.positions[i]}
		if kinds[i] != FaintEdge {
			node = Arriving(node)
		}
		nodes = append(nodes, node)
		foot := t.top(i).Add(image.Pt(0, t.nodes[i].Size.Y))
		for _, child := range t.children[i] {
			if blocks[child].Size.X == 0 {
				continue
			}
			kind, top := kinds[child], t.top(child)
			edges[kind] = append(edges[kind], t.style.Edges.Between(foot, top, kind))
			if t.style.FaintUnderlay && kind != FaintEdge {
				edges[FaintEdge] = append(edges[FaintEdge], t.style.Edges.Between(foot, top, FaintEdge))
			}
			if stem := t.nodes[child].Stem; stem > 0 {
				edges[kind] = append(edges[kind], t.style.Edges.Between(top, top.Add(image.Pt(0, stem)), kind))
			}
		}
	}
	whole := Group(slices.Concat(t.headings, edges[FaintEdge], edges[PlainEdge], edges[HighlightedEdge], nodes)...)
	whole.Size = t.Size
	return whole
}

// top returns the middle of a node's top side, where the edge from its parent ends.
func (t *Tree) top(node int) image.Point {
	return t.positions[node].Add(image.Pt(t.nodes[node].Axis(), 0))
}

// childrenOf returns the indices of each node's children. An extra, last element lists the roots.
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

// A span is the horizontal extent of one level of a subtree, measured from its root's axis. The outline of a
// subtree is the span of each of its levels.
type span struct{ left, right int }

// nodePositions returns the top-left corner of each node.
func nodePositions(nodes []Node, style TreeStyle) []image.Point {
	children := childrenOf(nodes)
	offsets := make([]int, len(nodes)) // from the parent's axis
	// Children come after their parent, so going backwards lays out every subtree before its root.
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
	positions, depths := make([]image.Point, len(nodes)), make([]int, len(nodes))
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
		// A level with long edges gets more height, or they would overlap.
		tops[d+1] = tops[d] + heights[d] + max(style.Drop, min(reach[d]/5, reach[d]/16+2*style.Drop))
	}
	for i, n := range nodes {
		positions[i] = image.Pt(axes[i]-n.Axis(), tops[depths[i]])
	}
	return positions
}

// pack places sibling subtrees side by side, centred on 0. It stores the position of each in offsets, and returns
// their combined outline.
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

// spreadLeaves evenly spaces the leaves that lie between two wide subtrees. Packing alone would bunch them at the left.
func spreadLeaves(siblings []int, outlines [][]span, offsets []int) {
	last := 0
	for i := 1; i < len(siblings); i++ {
		if len(outlines[siblings[i]]) == 1 && i < len(siblings)-1 {
			continue
		}
		if i > last+1 {
			gapBefore := func(j int) int {
				node, previous := siblings[j], siblings[j-1]
				return offsets[node] + outlines[node][0].left - (offsets[previous] + outlines[previous][0].right)
			}
			slack := gapBefore(i) - gapBefore(last+1)
			for j := last + 1; j < i; j++ {
				offsets[siblings[j]] += slack * (j - last) / (i - last)
			}
		}
		last = i
	}
}
