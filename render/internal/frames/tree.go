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
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// MaxNodes is the greatest number of nodes in a tree, including the crosses for rejected squares.
const MaxNodes = 2500

// A wholeTree is a Tree whose nodes have been collected into a slice.
type wholeTree struct {
	Tree
	nodes  []Node
	boards []diagram.Position
	// narrowest is the least width of its boards, in squares.
	narrowest int
}

// gatherTree collects the trace's tree. It returns a limit error if the tree has more than most nodes.
func (seq Sequence) gatherTree(ctx context.Context, st *style.Style, levels, most int) (*wholeTree, error) {
	if levels < 0 {
		return nil, errs.BadOption(words.NegativeLevels(levels).For("Tree.levels"))
	}
	trace, ok := seq.Trace.(TreeTrace)
	if !ok {
		return nil, errs.BadInput(words.StepsHaveNoTree)
	}
	t := &wholeTree{Tree: trace.Tree(ctx, st, levels), narrowest: math.MaxInt}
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
			t.boards, t.narrowest = append(t.boards, n.Board), min(t.narrowest, n.Board.Summary().Size().X)
		}
	}
	return t, nil
}

// Tree returns the body of the whole tree. Where there is none, it is the finished board and a sentence that says why.
func (seq Sequence) Tree(ctx context.Context, st *style.Style) (layout.Body, error) {
	first, err := seq.contentAt(ctx, st, 0)
	if err != nil {
		return layout.Body{}, err
	}
	pr, err := seq.withTree(ctx, st, seq.presentPictures(st, first), false)
	if err == nil && !pr.Sentence.IsZero() {
		var finished layout.Body
		finished, err = seq.Result(ctx, st)
		pr.Draw = finished.Draw
	}
	return pr.Body, err
}

// withTree puts the tree in the place of the board. If there is no tree, it adds a sentence that says why.
func (seq Sequence) withTree(
	ctx context.Context, st *style.Style, pr presentation, growing bool,
) (presentation, error) {
	t, err := seq.gatherTree(ctx, st, seq.Levels, MaxNodes)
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
	pr.Board, pr.Squares, pr.FitAdvice = image.Point{}, 0, words.OrSimplerTree
	pr.LegibleScale = legibleScale(kind)
	pr.Description = t.About(len(t.boards))
	for i := 0; i < len(t.boards) && kind == style.BoardNodes; i++ {
		size := t.boards[i].Summary().Size()
		pr.Squares += size.X * size.Y
	}
	pr.Draw = func(s layout.Space) compose.Block { return t.layOut(s, kind, alone).drawWhole() }
	pr.drawerIn = func(s layout.Space, _ board.Role) stepDrawer {
		laidOut := t.layOut(s, kind, alone)
		return func(c Content) compose.Block { return laidOut.draw(c.Place) }
	}
	overlayLegend := pr.Legend
	pr.Legend = func(s layout.Space) []compose.LegendEntry {
		if kind != style.BoardNodes {
			return t.signs(s.Style, s.LegendType())
		}
		specialSquares := NewBuilder(s).SubProblemLegend(t.boards)
		return withoutRepeats(slices.Concat(overlayLegend(s), specialSquares, t.signs(s.Style, s.LegendType())))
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

// signs returns legend entries for the outcome signs that the tree uses.
func (t *wholeTree) signs(st *style.Style, text compose.Type) (entries []compose.LegendEntry) {
	for _, outcome := range []solve.Outcome{solve.Solved, solve.Repeated, solve.DeadEnd, solve.Unsafe, solve.Cut} {
		if slices.ContainsFunc(t.nodes, func(n Node) bool { return n.Outcome == outcome }) {
			entries = append(entries, outcomeEntry(st, text, outcome))
		}
	}
	return entries
}

func outcomeEntry(st *style.Style, text compose.Type, outcome solve.Outcome) compose.LegendEntry {
	sign := OutcomeSign(st.Theme, outcome, max(text.Ems(1), 5))
	return compose.LegendEntry{Sign: sign, Meaning: st.Say(outcomeName(outcome))}
}
