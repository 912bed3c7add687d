package frames

import (
	"image"
	"strings"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// label returns a node's number. A side panel has no room for two numbers on a node, and a tree that is too large
// for it has no visiting order to show. So there a node of a search always shows the value that was chosen.
func (t *treeLayout) label(n *Node) string {
	if t.setting == besideBoard && t.HasEdgeLabels {
		return n.Edge.Value
	}
	return n.Label
}

// numberSize returns the font size of the number over a board that is the given number of squares wide. Narrow
// boards get numbers that are larger in proportion to their width.
func (t *treeLayout) numberSize(squares int) float64 {
	b := t.builder
	return max(min(b.Type.Size*0.85, float64(b.Cell)*(0.5+0.24*float64(squares))), min(b.Type.Size, 7), t.least)
}

// node draws a node. Its size does not depend on the highlight.
func (t *treeLayout) node(n *Node, highlight panel.Highlight) compose.Block {
	label := t.label(n)
	if t.builder.Numbers == style.Never && (t.setting == alone || !t.HasEdgeLabels) {
		label = ""
	}
	switch {
	case n.Outcome == solve.Unsafe:
		side := t.signSide()
		if t.kind == style.BoardNodes {
			side = max(min(side, t.narrowest*t.builder.Cell*3/10), 5)
		}
		return compose.Column(0, t.small.Quiet.Text(n.Edge.Value), OutcomeSign(t.builder.Theme, n.Outcome, side))
	case t.kind == style.BoardNodes:
		return compose.Column(0, t.edgeLabel(n), t.boardNode(n, label, highlight))
	case t.kind == style.VectorNodes:
		label = n.Vector
	}
	return compose.Column(0, t.edgeLabel(n), t.roundNode(n, label, highlight))
}

// enteredNode draws the current node before it has done its work. A board lacks its new piece, and a round node is
// not filled yet.
func (t *treeLayout) enteredNode(n Node) compose.Block {
	if t.kind != style.BoardNodes {
		return t.node(&n, panel.OnPath)
	}
	n.Board = n.BoardOnEntry
	return t.node(&n, panel.Current)
}

func (t *treeLayout) signSide() int { return max(t.text.Type.Ems(0.9), 5) }

// faintNode draws the place of node i, which has not been reached yet. It does not show the node's outcome.
func (t *treeLayout) faintNode(i int) compose.Block {
	n, reached := &t.nodes[i], t.blocks[i]
	var outline compose.Block
	switch {
	case n.Outcome == solve.Unsafe:
		outline = t.text.FaintNode(image.Pt(t.signSide(), t.signSide()).Div(2))
	case t.kind == style.BoardNodes:
		outline = t.text.FaintBoard(reached.Size)
	default:
		outline = t.text.FaintNode(t.roundSize(n))
	}
	faint := compose.Group(compose.Part{Block: outline, At: image.Pt(reached.Axis()-outline.Axis(), 0)})
	faint.Size, faint.Gutter = reached.Size, reached.Gutter
	return faint
}

// roundSize returns the size of a node that is a circle or a vector.
func (t *treeLayout) roundSize(n *Node) image.Point {
	if t.kind == style.VectorNodes {
		return image.Pt(t.text.Diameter(n.Vector), t.text.Diameter(""))
	}
	return image.Pt(t.circle, t.circle)
}

func (t *treeLayout) roundNode(n *Node, label string, highlight panel.Highlight) compose.Block {
	body, sign := t.text.Node(label, t.roundSize(n), highlight), OutcomeSign(t.builder.Theme, n.Outcome, t.signSide())
	if n.Outcome != solve.DeadEnd {
		return compose.Column(t.text.Type.Ems(0.08), body, sign)
	}
	// A dead end may have crosses under it, so its sign goes beside it. The sign is hidden until the search leaves
	// the node.
	if highlight != panel.NoHighlight {
		sign.Draw = nil
	}
	body = compose.Row(0, compose.Bottom, body, sign)
	body.Gutter = -sign.Size.X
	return body
}

// boardNode draws a board under a strip that holds its number and the sign of its outcome. One outline goes round
// both, so the edge from the parent touches the node, and the number cannot be taken for a column.
func (t *treeLayout) boardNode(n *Node, label string, highlight panel.Highlight) compose.Block {
	b, size := t.builder, t.numberSize(n.Board.Summary().Size().X)
	side := max(int(size), 5)
	var number, sign, below compose.Block
	if label != "" {
		number = b.Stamps(size, b.Theme.Text, strings.Trim(label, "0123456789")).Block(label)
	}
	if n.Outcome == solve.Cut {
		below = OutcomeSign(b.Theme, n.Outcome, side)
	} else {
		sign = OutcomeSign(b.Theme, n.Outcome, side*7/8)
	}
	if n.Outcome == solve.DeadEnd && highlight != panel.NoHighlight {
		sign.Draw = nil
	}
	outline, width := b.Theme.Frame, b.OutlineWidth()
	node := b.Draw(n.Board, board.Thumbnail)
	heavy := width + max(node.Size.X/50, 1)
	if label != "" || t.HasOutcomeSigns {
		content := compose.Row(side/6, compose.Middle, number, sign)
		strip := image.Pt(max(node.Size.X, content.Size.X+2*heavy), side+side/8+heavy)
		ground := compose.Box(strip, panel.Ground(b.Theme, highlight == panel.Current))
		content = compose.Column(0, compose.Block{Size: image.Pt(0, heavy)}, content)
		node = compose.Column(0, compose.Over(ground, content), node)
	}
	switch {
	case n.Outcome == solve.Solved:
		outline, width = b.Theme.Good, heavy
	case highlight == panel.Current:
		outline, width = b.Theme.Focus, heavy
	}
	return compose.Column(0, outlined(node, width, outline), below)
}

// stem returns the height of the upright end of the edge to a node, or 0 if that edge has no label beside it.
func (t *treeLayout) stem(n *Node) int {
	if n.Outcome == solve.Unsafe {
		return 0
	}
	return t.edgeLabel(n).Size.Y
}

// edgeLabel returns the value that leads to a node, placed at the right of the edge's stem. It is in line with the
// values of the rejected squares, and with the level's heading.
func (t *treeLayout) edgeLabel(n *Node) compose.Block {
	if n.Edge == (Edge{}) || t.setting == besideBoard {
		return compose.Block{}
	}
	clearance := max(t.small.Type.Ems(0.25), 2)
	label := compose.Group(compose.Part{Block: t.small.Quiet.Text(n.Edge.Value), At: image.Pt(clearance, 0)})
	label.Gutter = -label.Size.X
	return label
}
