package frames

import (
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A treeLayout is a tree laid out at one size. Every node has its final position, so none moves as the tree grows.
type treeLayout struct {
	*wholeTree
	builder *diagram.Builder
	kind    style.NodeKind
	setting treeSetting
	text    *panel.Drawer // for labels, and for nodes that are not boards
	small   *panel.Drawer // for the edges' labels
	places  *compose.Tree
	blocks  []compose.Block // the nodes without any highlight
	circle  int             // the diameter of a circular node
	least   float64         // the smallest font size, or 0 if the tree is too cramped to be read anyway
}

// typeInSquare is the size of the type in a tree without boards, as a share of a square's side.
const typeInSquare = 0.35

// A treeSetting is where a tree is shown.
type treeSetting uint8

const (
	alone       treeSetting = iota // it is the figure's main picture
	besideBoard                    // it is a side panel
)

// legibleScale returns the scale, in ems of the captions' type, down to which a tall tree may be shrunk.
func legibleScale(kind style.NodeKind) float64 {
	const squareEms, typeEms = 0.6, 0.8
	if kind == style.BoardNodes {
		return squareEms
	}
	return typeEms / typeInSquare
}

func isCramped(s layout.Space, kind style.NodeKind) bool {
	if kind == style.BoardNodes {
		return float64(s.Scale) < max(s.Points(2), 4)
	}
	return float64(s.Scale)*typeInSquare < s.Smallest()
}

func (tr *wholeTree) layOut(s layout.Space, kind style.NodeKind, setting treeSetting) *treeLayout {
	b := NewBuilder(s)
	t := &treeLayout{wholeTree: tr, builder: b, kind: kind, setting: setting}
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
		spacing = compose.TreeStyle{Gap: max(side/14, 1), Drop: max(side*2/5, text.Ems(1.3), 5)}
		line = min(float64(side)/50, b.Points(0.8))
	}
	spacing.Edges = panel.NewEdges(s.Theme, max(line, 1))
	spacing.Room, spacing.FaintUnderlay = s.Room, setting == besideBoard
	small := text
	small.Size = max(0.85*text.Size, t.least)
	t.text, t.small = panel.NewDrawer(s.Theme, text, t.least), panel.NewDrawer(s.Theme, small, t.least)
	spacing.Headings = t.levelHeadings()
	for i := range tr.nodes {
		t.circle = max(t.circle, t.text.Diameter(t.label(&tr.nodes[i])))
	}
	nodes := make([]compose.Node, len(tr.nodes))
	for i, n := range tr.nodes {
		t.blocks = append(t.blocks, t.node(&tr.nodes[i], panel.NoHighlight))
		nodes[i] = compose.Node{Block: t.blocks[i], Depth: n.depth(), Stem: t.stem(&n)}
	}
	t.places = compose.NewTree(nodes, spacing)
	return t
}

// levelHeadings returns the variable that each level chooses, to stand in line with the values. The root has none.
func (t *treeLayout) levelHeadings() (headings []compose.Block) {
	for _, n := range t.nodes {
		switch {
		case !t.HasEdgeLabels || n.depth() < len(headings):
		case n.depth() == 0:
			headings = append(headings, compose.Block{})
		default:
			headings = append(headings, t.small.LevelHeading(n.Edge.Variable, n.Edge.Index))
		}
	}
	return headings
}

func (t *treeLayout) drawWhole() compose.Block {
	return t.places.Draw(func(i int) (compose.Block, compose.EdgeKind) { return t.blocks[i], compose.PlainEdge })
}

// draw returns the part of the tree that a step has reached. In a side panel, the rest of the tree is faint.
func (t *treeLayout) draw(at Place) compose.Block {
	return t.places.Draw(func(i int) (compose.Block, compose.EdgeKind) {
		switch shown, highlight := at.highlightOf(&t.nodes[i]); {
		case !shown && t.setting == besideBoard:
			return t.faintNode(i), compose.FaintEdge
		case !shown:
			return compose.Block{}, compose.PlainEdge
		case highlight == panel.Current && at.Entering:
			return t.enteredNode(t.nodes[i]), compose.HighlightedEdge
		case highlight != panel.NoHighlight:
			return t.node(&t.nodes[i], highlight), compose.HighlightedEdge
		}
		return t.blocks[i], compose.PlainEdge
	})
}
