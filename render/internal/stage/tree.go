package stage

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/refusal"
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
func (r Run) gatherTree(ctx context.Context, l *look.Look, levels, most int) (*wholeTree, error) {
	if levels < 0 {
		return nil, refusal.BadOption("Tree.levels", words.NegativeLevels(levels))
	}
	story, ok := r.Story.(TreeStory)
	if !ok {
		return nil, r.errNoTree(ctx, l)
	}
	t := &wholeTree{Tree: story.Tree(ctx, l, levels), narrowest: math.MaxInt}
	if !t.Absent.IsZero() {
		return t, nil
	}
	for n, err := range t.Nodes {
		if err != nil {
			return nil, err
		}
		if len(t.nodes) == most {
			return nil, refusal.OverLimit(MaxNodes, "Tree.levels", words.TooManyNodes(MaxNodes))
		}
		t.nodes = append(t.nodes, n)
		if n.Board != nil {
			t.boards, t.narrowest = append(t.boards, *n.Board), min(t.narrowest, n.Board.Size().X)
		}
	}
	return t, nil
}

func (r Run) errNoTree(ctx context.Context, l *look.Look) error {
	first, err := r.viewAt(ctx, l, 0)
	if first.Picture != nil || first.Figure != nil {
		return refusal.BadInput(words.PicturesHaveNoTree)
	}
	return cmp.Or(err, refusal.BadInput(words.PlacementsHaveNoTree))
}

// Tree returns the body of the whole tree. Where there is none, it is the finished board and a sentence that says why.
func (r Run) Tree(ctx context.Context, l *look.Look) (page.Body, error) {
	first, err := r.viewAt(ctx, l, 0)
	if err != nil {
		return page.Body{}, err
	}
	if _, ok := r.Story.(TreeStory); !ok {
		return page.Body{}, r.errNoTree(ctx, l)
	}
	pr, err := r.withTree(ctx, l, presentationOf(l, first), false)
	return pr.Body, err
}

// withTree puts the tree in the place of the board.
func (r Run) withTree(ctx context.Context, l *look.Look, pr presentation, growing bool) (presentation, error) {
	t, err := r.gatherTree(ctx, l, r.Levels, MaxNodes)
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
	kind := cmp.Or(l.Nodes, look.BoardNodes)
	pr.Board, pr.Squares, pr.Upright, pr.Simpler = image.Point{}, 0, true, words.OrSimplerTree
	pr.Description = t.About(len(t.boards))
	for i := 0; i < len(t.boards) && kind == look.BoardNodes; i++ {
		pr.Squares += t.boards[i].Size().X * t.boards[i].Size().Y
	}
	pr.Draw = func(s page.Space) compose.Block { return t.layOut(s, kind).drawWhole() }
	pr.painterIn = func(s page.Space, _ board.Role) painter {
		layout := t.layOut(s, kind)
		return func(v View, _ ...solve.Region) compose.Block { return compose.AllDirty(layout.draw(v.Place), 3) }
	}
	overlayKey := pr.Key
	pr.Key = func(s page.Space) []compose.Entry {
		if kind != look.BoardNodes {
			return t.signs(Kit(s))
		}
		return withoutRepeats(slices.Concat(overlayKey(s), Kit(s).SubProblemKey(t.boards), t.signs(Kit(s))))
	}
	pr.Warnings = func(s page.Space) []error {
		switch {
		case !isCramped(s, kind):
			return nil
		case kind == look.BoardNodes:
			return []error{refusal.BadOption("Options.Nodes", words.BoardsTooSmall)}
		}
		return []error{refusal.BadOption("Tree.levels", words.NodesTooSmall)}
	}
	return pr, nil
}

func withoutRepeats(all []compose.Entry) (entries []compose.Entry) {
	for _, e := range all {
		if !slices.ContainsFunc(entries, func(other compose.Entry) bool { return other.Meaning == e.Meaning }) {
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
func (t *wholeTree) signs(k *board.Kit) (entries []compose.Entry) {
	for _, outcome := range []solve.Outcome{solve.Solved, solve.Repeated, solve.DeadEnd, solve.Unsafe, solve.Cut} {
		if slices.ContainsFunc(t.nodes, func(n Node) bool { return n.Outcome == outcome }) {
			sign := k.Sign(outcome, max(k.KeyType().Ems(1), 5))
			entries = append(entries, compose.Entry{Sign: sign, Meaning: k.Say(outcomeName(outcome))})
		}
	}
	return entries
}
