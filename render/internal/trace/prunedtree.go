package trace

import (
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A prunedTree has the nodes that backtracking visits. The subtree under each rejected node is drawn as a triangle,
// because its nodes would leave no room for the others. Horizontal distances are in units of one node's width.
type prunedTree struct {
	n           int
	nodes       []prunedNode // in preorder
	left, width float64
}

type prunedNode struct {
	depth, parent int
	outcome       solve.Outcome
	x             float64
	// The triangle under it, if any: how many levels it reaches down, and half its base.
	levels   int
	halfBase float64
}

// A contour is how far a subtree reaches to the left and right, at each level from its root down.
type contour []struct{ left, right float64 }

func newPrunedTree(n int, met []solve.SearchNode) prunedTree {
	const roomy = 100 // with more nodes, triangles that reach the last level would crowd out the marks
	t := prunedTree{n: n}
	latest := make([]int, n+1) // at each depth
	for i, node := range met {
		own := prunedNode{depth: node.Depth, parent: latest[max(node.Depth-1, 0)], outcome: node.Outcome}
		if below := n - node.Depth; node.Outcome == solve.Unsafe && below > 0 {
			own.levels, own.halfBase = below, 0.5*float64(below*below)
			if len(met) > roomy {
				own.levels, own.halfBase = 1, 0.25*float64(below)
			}
		}
		t.nodes, latest[node.Depth] = append(t.nodes, own), i
	}
	right := 0.0
	for _, level := range t.place(0) {
		t.left, right = min(t.left, level.left), max(right, level.right)
	}
	t.width = right - t.left
	for i, node := range t.nodes[1:] {
		t.nodes[i+1].x += t.nodes[node.parent].x
	}
	return t
}

// place packs the subtrees of a node's children as closely as possible, and sets each child's x relative to that
// node.
func (t prunedTree) place(index int) contour {
	node := t.nodes[index]
	var below contour
	for level := 1; level <= node.levels; level++ {
		half := node.halfBase*float64(level)/float64(node.levels) + 0.08
		below = append(below, contour{{-half, half}}...)
	}
	var children []*prunedNode
	for i := index + 1; i < len(t.nodes) && t.nodes[i].depth > node.depth; i++ {
		if t.nodes[i].parent == index {
			below, t.nodes[i].x = below.beside(t.place(i))
			children = append(children, &t.nodes[i])
		}
	}
	if len(children) > 0 {
		middle := children[len(children)-1].x / 2
		for _, child := range children {
			child.x -= middle
		}
		for i := range below {
			below[i].left, below[i].right = below[i].left-middle, below[i].right-middle
		}
	}
	return append(contour{{-0.5, 0.5}}, below...)
}

// beside puts another contour to the right of c. It returns their combined contour, and how far the other was
// moved.
func (c contour) beside(other contour) (_ contour, shift float64) {
	for i := range min(len(c), len(other)) {
		shift = max(shift, c[i].right-other[i].left)
	}
	for i, level := range other {
		if i == len(c) {
			c = append(c, contour{{left: level.left + shift}}...)
		}
		c[i].right = level.right + shift
	}
	return c, shift
}

func faint(th *theme.Theme) scene.Color {
	return theme.Mix(th.Label, panel.Ground(th, false), 0.72)
}

// nodeMark returns a dot for a queen that is placed, and otherwise the sign of the outcome.
func nodeMark(th *theme.Theme, outcome solve.Outcome, side int) compose.Block {
	if outcome == solve.Unsafe || outcome == solve.Solved {
		return frames.OutcomeSign(th, outcome, side)
	}
	half := float64(side) / 2
	dot := scene.Fill{Path: scene.Circle(scene.Pt(half, half), 0.85*half), Color: th.Focus}
	return compose.Sprite(image.Pt(side, side), scene.NewSprite(dot))
}

func subtreeMark(th *theme.Theme, apex scene.Point, halfBase, height float64) compose.Part {
	triangle := scene.Polygon(apex, apex.Add(scene.Pt(halfBase, height)), apex.Add(scene.Pt(-halfBase, height)))
	return compose.Filled(triangle, faint(th))
}

func (t prunedTree) legend(s layout.Space) []compose.LegendEntry {
	side := max(s.LegendType().Ems(0.9), 5)
	half := float64(side) / 2
	entries := []compose.LegendEntry{
		{Sign: nodeMark(s.Theme, solve.Expanded, side), Meaning: s.Say(words.Visited)},
		{Sign: nodeMark(s.Theme, solve.Unsafe, side), Meaning: s.Say(words.RejectedSquare)},
	}
	if slices.ContainsFunc(t.nodes, func(n prunedNode) bool { return n.levels > 0 }) {
		triangle := compose.Group(subtreeMark(s.Theme, scene.Pt(half, 0), half, 2.5*half))
		entries = append(entries, compose.LegendEntry{Sign: triangle, Meaning: s.Say(words.NeverReached)})
	}
	if slices.ContainsFunc(t.nodes, func(n prunedNode) bool { return n.outcome == solve.Solved }) {
		star := nodeMark(s.Theme, solve.Solved, side)
		entries = append(entries, compose.LegendEntry{Sign: star, Meaning: s.Say(words.ASolution)})
	}
	return entries
}

// squaresAcross is the tree's width, in squares.
const squaresAcross = 16

func (t prunedTree) warnings(s layout.Space) []error {
	return ifMarksAreSmall(s, float64(squaresAcross*s.Scale)/t.width)
}

// draw draws the tree wide and low, unless it is given a greater height to fill.
func (t prunedTree) draw(s layout.Space) compose.Block {
	size := image.Pt(squaresAcross*s.Scale, max(7*s.Scale, min(s.Room.Y, 12*s.Scale)))
	rim := 0.2 * float64(s.Scale)
	across, down := (float64(size.X)-rim)/t.width, (float64(size.Y)-3*rim)/float64(t.n)
	at := func(n prunedNode) scene.Point {
		return scene.Pt(math.Round(rim/2+(n.x-t.left)*across), math.Round(rim+float64(n.depth)*down))
	}
	side := max(min(across, 1.6*rim), 3)
	var triangles, rejections, edges, marks []compose.Part
	for _, node := range t.nodes {
		own, parent := at(node), at(t.nodes[node.parent])
		if node.levels > 0 {
			apex := own.Add(scene.Pt(0, side/2))
			depth := float64(node.levels)*down - side/2
			triangles = append(triangles, subtreeMark(s.Theme, apex, node.halfBase*across, depth))
		}
		markSide := side
		if node.outcome != solve.Unsafe && node.depth < t.n-2 { // near the root there is room to spare
			markSide = max(side, 1.3*rim)
		}
		switch {
		case node.outcome == solve.Unsafe: // its edge stops short, or it would blot the cross
			short := own.Sub(own.Sub(parent).Unit().Mul(0.6 * side))
			edge := scene.Stroke(parent, short, max(rim/18, 0.7))
			rejections = append(rejections, compose.Filled(edge, s.Theme.Wrong))
		case node.depth > 0:
			edges = append(edges, compose.Filled(scene.Stroke(parent, own, max(rim/5, 1.5)), s.Theme.Focus))
		}
		if node.outcome == solve.Solved { // a star needs more room than the row has, and hangs under it
			marks = append(marks, centredAt(nodeMark(s.Theme, solve.Expanded, int(side)), own))
			markSide = max(1.8*rim, 3)
			own.Y += (side + markSide) / 2
		}
		marks = append(marks, centredAt(nodeMark(s.Theme, node.outcome, int(markSide)), own))
	}
	b := compose.Group(slices.Concat(triangles, rejections, edges, marks)...)
	b.Size.X, b.Size.Y = size.X, max(b.Size.Y, size.Y)
	return b
}

func centredAt(b compose.Block, centre scene.Point) compose.Part {
	return compose.Part{Block: b, At: image.Pt(int(centre.X), int(centre.Y)).Sub(b.Size.Div(2))}
}
