package frames

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A treeLayout is a tree laid out at one size. Every node has its final position, so none moves as the tree grows.
type treeLayout struct {
	*wholeTree
	builder *diagram.Builder
	kind    style.NodeKind
	text    *panel.Drawer // for labels, and for nodes that are not boards
	small   *panel.Drawer // for the edges' labels
	places  *compose.Tree
	blocks  []compose.Block // the nodes without any highlight
	circle  int             // the diameter of a circular node
	least   float64         // the smallest font size, or 0 if the tree is too cramped to be read anyway
}

// typeInSquare is the size of the type in a tree without boards, as a share of a square's side.
const typeInSquare = 0.35

// treeShare is the font size at which room is reserved for a whole tree, as a fraction of the other panels' size.
const treeShare = 0.85

func isCramped(s layout.Space, kind style.NodeKind) bool {
	if kind == style.BoardNodes {
		return float64(s.Scale) < max(s.Points(2), 4)
	}
	return float64(s.Scale)*typeInSquare < s.Smallest()
}

func (tr *wholeTree) layOut(s layout.Space, kind style.NodeKind) *treeLayout {
	b := NewBuilder(s)
	t := &treeLayout{wholeTree: tr, builder: b, kind: kind}
	text := s.Type
	text.Size = float64(b.Cell) * typeInSquare
	if s.Room.Y == 0 && !s.Size.Cell.Given() {
		text.Size = min(text.Size, s.Type.Size) // or a small tree in a wide figure would dwarf its caption
	}
	spacing, line := compose.TreeStyle{Gap: max(text.Ems(0.35), 1), Drop: max(text.Ems(1.1), 2)}, text.Size/16
	if !isCramped(s, kind) {
		t.least = min(s.Smallest(), s.Type.Size)
	}
	if kind == style.BoardNodes {
		side := tr.narrowest * b.Cell
		text.Size = t.numberSize(tr.narrowest)
		spacing = compose.TreeStyle{Gap: max(side/14, 1), Drop: max(side*3/5, int(text.Size), 5)}
		line = min(float64(side)/50, b.Points(0.8))
	}
	spacing.Edges = compose.NewEdges(max(line, 1), s.Theme.Label, s.Theme.Focus)
	if s.Room.Y > 0 {
		spacing.Room = s.Room
	}
	small := text
	small.Size = max(0.85*text.Size, t.least)
	t.text, t.small = panel.NewDrawer(s.Theme, text, t.least), panel.NewDrawer(s.Theme, small, t.least)
	for _, n := range tr.nodes {
		t.circle = max(t.circle, t.text.Diameter(n.Label))
	}
	nodes := make([]compose.Node, len(tr.nodes))
	for i, n := range tr.nodes {
		t.blocks = append(t.blocks, t.node(i, panel.NoHighlight))
		nodes[i] = compose.Node{Block: t.blocks[i], Depth: n.depth()}
	}
	t.places = compose.NewTree(nodes, spacing)
	return t
}

// inPanel returns a layout with about the given font size, spread out to fill a box. It returns nil if the tree
// would be too small to read.
func (tr *wholeTree) inPanel(st *style.Style, box image.Point, size float64) *treeLayout {
	cell := size / typeInSquare
	if st.Nodes == style.BoardNodes {
		cell = size / 2
	}
	s := layout.Space{Style: st, Scale: max(int(math.Ceil(cell)), layout.LeastScale), Room: box}
	if isCramped(s, st.Nodes) {
		return nil
	}
	return tr.layOut(s, st.Nodes)
}

// within returns the largest layout that fits a panel whose own type has the given size, or nil.
func (tr *wholeTree) within(st *style.Style, box image.Point, size float64) *treeLayout {
	shares := []float64{1, treeShare, 0.72, 0.6}
	if st.Nodes == style.BoardNodes {
		shares = []float64{2, 1.7, 1.4, 1.2, 1, treeShare, 0.72}
	}
	for _, share := range shares {
		if t := tr.inPanel(st, box, max(size*share, st.Smallest())); t != nil && fitsIn(t.places.Size, box) {
			return t
		}
	}
	return nil
}

func (t *treeLayout) drawWhole() compose.Block {
	return t.places.Draw(func(i int) (compose.Block, bool) { return t.blocks[i], false })
}

// draw returns the part of the tree that a step has reached.
func (t *treeLayout) draw(at Place) compose.Block {
	return t.places.Draw(func(i int) (compose.Block, bool) {
		switch shown, highlight := at.highlightOf(&t.nodes[i]); {
		case !shown:
			return compose.Block{}, false
		case highlight != panel.NoHighlight:
			return t.node(i, highlight), true
		}
		return t.blocks[i], false
	})
}

// numberSize returns the font size of the number over a board that is the given number of squares wide. Narrow
// boards get numbers that are larger in proportion to their width.
func (t *treeLayout) numberSize(squares int) float64 {
	b := t.builder
	return max(min(b.Type.Size*0.85, float64(b.Cell)*(0.5+0.24*float64(squares))), min(b.Type.Size, 7), t.least)
}

// node draws node i. Its size does not depend on the highlight.
func (t *treeLayout) node(i int, highlight panel.Highlight) compose.Block {
	n, label := &t.nodes[i], t.nodes[i].Label
	if t.builder.Numbers == style.Never {
		label = ""
	}
	sign := max(t.text.Type.Ems(0.9), 5)
	switch {
	case n.Outcome == solve.Unsafe && t.kind == style.BoardNodes:
		sign = max(min(sign, t.narrowest*t.builder.Cell*3/10), 5)
		return compose.Column(0, OutcomeSign(t.builder.Theme, n.Outcome, sign), t.value(n))
	case n.Outcome == solve.Unsafe:
		return compose.Column(0, OutcomeSign(t.builder.Theme, n.Outcome, sign), t.value(n))
	case t.kind == style.BoardNodes:
		return compose.Column(0, t.edgeLabel(i), t.boardNode(n, label, highlight))
	}
	size := image.Pt(t.circle, t.circle)
	if t.kind == style.VectorNodes {
		label = n.Vector
		size = image.Pt(t.text.Diameter(label), t.text.Diameter(""))
	}
	body, mark := t.text.Node(label, size, highlight), OutcomeSign(t.builder.Theme, n.Outcome, sign)
	if n.Outcome != solve.DeadEnd {
		return compose.Column(t.text.Type.Ems(0.08), t.edgeLabel(i), body, mark)
	}
	// A dead end may have crosses under it, so its sign goes beside it. The sign is hidden until the search leaves
	// the node.
	if highlight != panel.NoHighlight {
		mark.Draw = nil
	}
	body = compose.Row(0, compose.Bottom, body, mark)
	body.Gutter = -mark.Size.X
	return compose.Column(t.text.Type.Ems(0.08), t.edgeLabel(i), body)
}

func (t *treeLayout) boardNode(n *Node, label string, highlight panel.Highlight) compose.Block {
	b, size := t.builder, t.numberSize(n.Board.Summary().Size().X)
	sign := max(int(size), 5)
	var number, above, below compose.Block
	if label != "" {
		number = b.Stamps(size, b.Theme.Text, strings.Trim(label, "0123456789")).Block(label)
	}
	if n.Outcome == solve.Cut {
		below = OutcomeSign(b.Theme, n.Outcome, sign)
	} else {
		above = OutcomeSign(b.Theme, n.Outcome, sign)
	}
	if n.Outcome == solve.DeadEnd && highlight != panel.NoHighlight {
		above.Draw = nil
	}
	head := compose.Row(sign/6, compose.Middle, number, above)
	if label != "" {
		head.Gutter = number.Size.X - head.Size.X // the edge points at the number
	}
	if label != "" || t.HasOutcomeSigns {
		head = compose.Within(image.Pt(head.Size.X, sign+sign/8), head)
	}
	var frame scene.Color
	switch {
	case n.Outcome == solve.Solved:
		frame = b.Theme.Good
	case highlight == panel.Current:
		frame = b.Theme.Focus
	}
	return compose.Column(0, head, framed(b.Draw(n.Board, board.Thumbnail), b.OutlineWidth(), frame), below)
}

func (t *treeLayout) value(n *Node) compose.Block {
	return t.small.Quiet.Text(n.Edge.Value)
}

// edgeLabel returns the label of the edge to node i: a variable and its value. Circles are close together, so among
// them only a first child names the variable.
func (t *treeLayout) edgeLabel(i int) compose.Block {
	n := &t.nodes[i]
	if n.Edge == (Edge{}) {
		return compose.Block{}
	}
	for _, earlier := range slices.Backward(t.nodes[:i]) {
		if earlier.depth() < n.depth() || t.kind == style.BoardNodes || t.kind == style.VectorNodes {
			break
		}
		if earlier.depth() == n.depth() && earlier.Outcome != solve.Unsafe {
			return t.value(n)
		}
	}
	return t.small.Assignment(n.Edge.Variable, n.Edge.Index, n.Edge.Value)
}
