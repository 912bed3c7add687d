package render

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/solve"
)

// A tree is the nodes of a recursion or a search, in preorder.
type tree struct {
	nodes []node
	// smallest is the width in squares of its narrowest board.
	smallest int
	about    func(boards int) words.Message
	// sentence says why there is no tree, if so. The figure is then the plain board.
	sentence words.Message
	// key explains what the boards themselves show.
	key func(l *look) []board.Entry
	// at tells which nodes a step has reached, and which lie on its path.
	at func(s *step) func(n *node) (shown bool, light panel.Light)
}

type node struct {
	depth   int
	outcome solve.Outcome
	label   string      // none on a rejected square
	size    image.Point // of its board, in squares
	square  *solve.Square
	draw    func(*board.Kit) compose.Block
	say     func(*look) words.Message
	vector  func(*look) string

	// A search's node has its queen and the columns that lead to it; a recursion's has its tile.
	queen   solve.Queen
	columns []int
	tile    solve.TileID
}

func errTooManyNodes() error {
	return overLimit(MaxNodes, words.TooManyNodes(MaxNodes).For("Tree.levels"))
}

// Tree draws the recursion tree of a tiling, a node for each tile, or the search
// tree of queens, the root and a node for each queen placed, with a cross for each
// rejected square if the trace goes by try. If levels is above 0, only depths
// below it are drawn; the root has depth 0. A tiling that is not divide and conquer's
// has no tree, and is drawn whole with a sentence that says so.
func (t *Trace) Tree(ctx context.Context, levels int, o *Options) (*Figure, error) {
	l, err := t.look(ctx, o)
	if err != nil {
		return nil, err
	}
	st, err := t.story.stage(ctx, l)
	if err == nil {
		st, err = t.AsTree(levels).treeStage(ctx, l, st)
	}
	if err != nil {
		return nil, err
	}
	return l.figure(st.plan)
}

func (t *Trace) tree(ctx context.Context, levels int, o *Options) (*look, tree, error) {
	l, err := t.look(ctx, o)
	if err != nil {
		return nil, tree{}, err
	}
	tr, err := t.nodes(ctx, levels)
	return l, tr, err
}

func (t *Trace) nodes(ctx context.Context, levels int) (tree, error) {
	if levels < 0 {
		return tree{}, refuse(BadOption, words.NegativeLevels(levels).For("Tree.levels"))
	}
	return t.story.tree(ctx, levels, MaxNodes)
}

// treeStage turns the story's own stage into one that has the whole tree for its body.
func (t *Trace) treeStage(ctx context.Context, l *look, st stage) (stage, error) {
	tr, err := t.nodes(ctx, t.levels)
	if err != nil || !tr.sentence.IsZero() {
		st.description, st.lesson = tr.sentence, tr.sentence
		return st, err
	}
	kind := cmp.Or(l.options.Nodes, BoardNodes)
	boards, overlayKey := 0, st.key
	st.single, st.squares, st.upright, st.simpler = image.Point{}, 0, true, words.OrSimplerTree
	for _, n := range tr.nodes {
		boards += min(n.size.X, 1)
		if kind == BoardNodes {
			st.squares += n.size.X * n.size.Y
		}
	}
	layoutFor := perKit(func(k *board.Kit, _ image.Point) *treeLayout { return tr.layOut(l, k, kind) })
	st.description = tr.about(boards)
	st.body = func(k *board.Kit, _ board.Role) compose.Block { return layoutFor(k, image.Point{}).draw(nil) }
	st.draw = func(k *board.Kit, s *step, _ board.Role, _ []solve.Region) compose.Block {
		return compose.Changing(layoutFor(k, image.Point{}).draw(s), 3)
	}
	st.cramped = func(k *board.Kit) words.Message {
		switch {
		case !isCramped(k, kind):
			return words.Message{}
		case kind == BoardNodes:
			return words.BoardsTooSmall.For("Options.Nodes")
		}
		return words.NodesTooSmall.For("Tree.levels")
	}
	st.key = func(k *board.Kit) (entries []board.Entry) {
		if kind != BoardNodes {
			return tr.signs(k)
		}
		for _, e := range slices.Concat(overlayKey(k), tr.key(l), tr.signs(k)) {
			if !slices.ContainsFunc(entries, func(other board.Entry) bool { return other.Meaning == e.Meaning }) {
				entries = append(entries, e)
			}
		}
		return entries
	}
	return st, nil
}

func outcomeName(outcome solve.Outcome) words.Message {
	return [...]words.Message{
		solve.Solved: words.ASolution, solve.Repeated: words.Repeated, solve.DeadEnd: words.DeadEnd,
		solve.Cut: words.GoesOnBelow, solve.Unsafe: words.RejectedSquare,
	}[outcome]
}

// signs explains the signs that the tree uses.
func (tr tree) signs(k *board.Kit) (entries []board.Entry) {
	for _, outcome := range []solve.Outcome{solve.Solved, solve.Repeated, solve.DeadEnd, solve.Unsafe, solve.Cut} {
		if slices.ContainsFunc(tr.nodes, func(n node) bool { return n.outcome == outcome }) {
			sign := k.Sign(outcome, max(k.KeyType().Ems(1), 5))
			entries = append(entries, board.Entry{Sign: sign, Meaning: k.Say(outcomeName(outcome))})
		}
	}
	return entries
}
