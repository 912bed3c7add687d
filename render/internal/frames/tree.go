package frames

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// MaxNodes is the most in a tree, crosses included.
const MaxNodes = 2500

// A wholeTree is a Tree with its nodes gathered.
type wholeTree struct {
	Tree
	nodes  []Node
	boards []board.View
	// narrowest is the least width of its boards, in squares.
	narrowest int
}

// gatherTree returns the story's tree if it has no more than so many nodes.
func (r Sequence) gatherTree(ctx context.Context, st *style.Style, levels, most int) (*wholeTree, error) {
	if levels < 0 {
		return nil, errs.BadOption(words.NegativeLevels(levels).For("Tree.levels"))
	}
	story, ok := r.Trace.(TreeTrace)
	if !ok {
		return nil, r.errNoTree(ctx, st)
	}
	t := &wholeTree{Tree: story.Tree(ctx, st, levels), narrowest: math.MaxInt}
	if !t.Absent.IsZero() {
		return t, nil
	}
	for n, err := range t.Nodes {
		if err != nil {
			return nil, err
		}
		if len(t.nodes) == most {
			return nil, errs.OverLimit(MaxNodes, words.TooManyNodes(MaxNodes).For("Tree.levels"))
		}
		t.nodes = append(t.nodes, n)
		if n.Board != nil {
			t.boards, t.narrowest = append(t.boards, *n.Board), min(t.narrowest, n.Board.Size().X)
		}
	}
	return t, nil
}

func (r Sequence) errNoTree(ctx context.Context, st *style.Style) error {
	first, err := r.viewAt(ctx, st, 0)
	if first.Picture != nil || first.Figure != nil {
		return errs.BadInput(words.PicturesHaveNoTree)
	}
	return cmp.Or(err, errs.BadInput(words.PlacementsHaveNoTree))
}

// Tree returns the body of the whole tree. Where there is none, it is the finished board and a sentence that says why.
func (r Sequence) Tree(ctx context.Context, st *style.Style) (layout.Body, error) {
	first, err := r.viewAt(ctx, st, 0)
	if err != nil {
		return layout.Body{}, err
	}
	if _, ok := r.Trace.(TreeTrace); !ok {
		return layout.Body{}, r.errNoTree(ctx, st)
	}
	pr, err := r.withTree(ctx, st, presentationOf(st, first), false)
	return pr.Body, err
}

// withTree puts the tree in the place of the board.
func (r Sequence) withTree(ctx context.Context, st *style.Style, pr presentation, growing bool) (presentation, error) {
	t, err := r.gatherTree(ctx, st, r.Levels, MaxNodes)
	if err != nil {
		return pr, err
	}
	absent := t.Absent
	if growing && absent.IsZero() {
		absent = t.CannotGrow
	}
	if !absent.IsZero() {
		pr.Description, pr.Sentence = absent, absent
		return pr, nil
	}
	kind := cmp.Or(st.Nodes, style.BoardNodes)
	pr.Board, pr.Squares, pr.Upright, pr.Simpler = image.Point{}, 0, true, words.OrSimplerTree
	pr.Description = t.About(len(t.boards))
	for i := 0; i < len(t.boards) && kind == style.BoardNodes; i++ {
		pr.Squares += t.boards[i].Size().X * t.boards[i].Size().Y
	}
	pr.Draw = func(s layout.Space) compose.Block { return t.layOut(s, kind).drawWhole() }
	pr.painterIn = func(s layout.Space, _ board.Role) painter {
		layout := t.layOut(s, kind)
		return func(v View, _ ...solve.Region) compose.Block { return compose.AllDirty(layout.draw(v.Place), 3) }
	}
	overlayKey := pr.Legend
	pr.Legend = func(s layout.Space) []compose.LegendEntry {
		if kind != style.BoardNodes {
			return t.signs(Kit(s))
		}
		return withoutRepeats(slices.Concat(overlayKey(s), Kit(s).SubProblemKey(t.boards), t.signs(Kit(s))))
	}
	pr.Warnings = func(s layout.Space) []error {
		switch {
		case !isCramped(s, kind):
			return nil
		case kind == style.BoardNodes:
			return []error{errs.BadOption(words.BoardsTooSmall.For("Options.Nodes"))}
		}
		return []error{errs.BadOption(words.NodesTooSmall.For("Tree.levels"))}
	}
	return pr, nil
}

func withoutRepeats(all []compose.LegendEntry) (entries []compose.LegendEntry) {
	for _, e := range all {
		if !slices.ContainsFunc(entries, func(other compose.LegendEntry) bool { return other.Meaning == e.Meaning }) {
			entries = append(entries, e)
		}
	}
	return entries
}

func outcomeName(outcome solve.Outcome) words.Message {
	return [...]words.Message{
		solve.Solved: words.ASolution, solve.Repeated: words.Repeated, solve.DeadEnd: words.DeadEnd,
		solve.Cut: words.GoesOnBelow, solve.Unsafe: words.RejectedSquare,
	}[outcome]
}

// signs explains the signs that the tree uses.
func (t *wholeTree) signs(k *board.Kit) (entries []compose.LegendEntry) {
	for _, outcome := range []solve.Outcome{solve.Solved, solve.Repeated, solve.DeadEnd, solve.Unsafe, solve.Cut} {
		if slices.ContainsFunc(t.nodes, func(n Node) bool { return n.Outcome == outcome }) {
			sign := k.Sign(outcome, max(k.LegendType().Ems(1), 5))
			entries = append(entries, compose.LegendEntry{Sign: sign, Meaning: k.Say(outcomeName(outcome))})
		}
	}
	return entries
}
