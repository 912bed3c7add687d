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

// A treeLayout is a tree at one size, with every node in the place that it has in the end.
type treeLayout struct {
	*wholeTree
	builder *diagram.Builder
	kind    style.NodeKind
	text    *panel.Kit // for labels and, but for boards, the nodes
	small   *panel.Kit // for the edges' labels
	places  *compose.Tree
	blocks  []compose.Block // unlit
	circle  int
	least   float64 // size of type; 0 in a tree too cramped to be read anyway
}

// typeInSquare is the size of the type in a tree without boards, as a share of a square's side.
const typeInSquare = 0.35

// treeShare is the size of type, as a share of the other panels', at which room is kept for a whole tree.
const treeShare = 0.85

func isCramped(s layout.Space, kind style.NodeKind) bool {
	if kind == style.BoardNodes {
		return float64(s.Scale) < max(s.Points(2), 4)
	}
	return float64(s.Scale)*typeInSquare < s.Smallest()
}

func (tr *wholeTree) layOut(s layout.Space, kind style.NodeKind) *treeLayout {
	b := Builder(s)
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
	t.text, t.small = panel.NewKit(s.Theme, text, t.least), panel.NewKit(s.Theme, small, t.least)
	for _, n := range tr.nodes {
		t.circle = max(t.circle, t.text.Diameter(n.Label))
	}
	nodes := make([]compose.Node, len(tr.nodes))
	for i, n := range tr.nodes {
		t.blocks = append(t.blocks, t.node(i, panel.Unlit))
		nodes[i] = compose.Node{Block: t.blocks[i], Depth: n.depth()}
	}
	t.places = compose.NewTree(nodes, spacing)
	return t
}

// inPanel returns the layout with type of about the given size, spread into a box, or nil if it could not be read.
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

// draw returns the tree as far as a step has come.
func (t *treeLayout) draw(at Place) compose.Block {
	return t.places.Draw(func(i int) (compose.Block, bool) {
		switch shown, light := at.lightOf(&t.nodes[i]); {
		case !shown:
			return compose.Block{}, false
		case light != panel.Unlit:
			return t.node(i, light), true
		}
		return t.blocks[i], false
	})
}

// numberSize gives a board of two squares a larger share for its number than one of many.
func (t *treeLayout) numberSize(squares int) float64 {
	b := t.builder
	return max(min(b.Type.Size*0.85, float64(b.Cell)*(0.5+0.24*float64(squares))), min(b.Type.Size, 7), t.least)
}

// node has the same size in every light.
func (t *treeLayout) node(i int, light panel.Light) compose.Block {
	n, label := &t.nodes[i], t.nodes[i].Label
	if t.builder.Numbers == style.Never {
		label = ""
	}
	sign := max(t.text.Type.Ems(0.9), 5)
	switch {
	case n.Outcome == solve.Unsafe && t.kind == style.BoardNodes:
		return compose.Column(0, OutcomeSign(t.builder.Theme, n.Outcome, max(min(sign, t.narrowest*t.builder.Cell*3/10), 5)), t.value(n))
	case n.Outcome == solve.Unsafe:
		return compose.Column(0, OutcomeSign(t.builder.Theme, n.Outcome, sign), t.value(n))
	case t.kind == style.BoardNodes:
		return compose.Column(0, t.edgeLabel(i), t.boardNode(n, label, light))
	}
	size := image.Pt(t.circle, t.circle)
	if t.kind == style.VectorNodes {
		label = n.Vector
		size = image.Pt(t.text.Diameter(label), t.text.Diameter(""))
	}
	body, mark := t.text.Node(label, size, light), OutcomeSign(t.builder.Theme, n.Outcome, sign)
	if n.Outcome != solve.DeadEnd {
		return compose.Column(t.text.Type.Ems(0.08), t.edgeLabel(i), body, mark)
	}
	// A dead end may have crosses under it, so its sign goes beside it, once the search has left.
	if light != panel.Unlit {
		mark.Draw = nil
	}
	body = compose.Row(0, compose.Bottom, body, mark)
	body.Gutter = -mark.Size.X
	return compose.Column(t.text.Type.Ems(0.08), t.edgeLabel(i), body)
}

func (t *treeLayout) boardNode(n *Node, label string, light panel.Light) compose.Block {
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
	if n.Outcome == solve.DeadEnd && light != panel.Unlit {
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
	case light == panel.Current:
		frame = b.Theme.Focus
	}
	return compose.Column(0, head, framed(b.Draw(n.Board, board.Thumbnail), b.OutlineWidth(), frame), below)
}

func (t *treeLayout) value(n *Node) compose.Block {
	return t.small.Quiet.Text(n.Edge.Value)
}

// edgeLabel names the variable and its value. Circles stand close, so only a first child has the name.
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
