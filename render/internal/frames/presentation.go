package frames

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A presentation is how one look shows the views of a run: by the board or by the tree, and with any side panels.
type presentation struct {
	layout.Body
	painterIn func(layout.Space, board.Role) painter
	// makeRoom, if not nil, enlarges the body for any view that it is too small for, and reports whether it has.
	makeRoom func(layout.Space) bool
}

// A painter draws views, all at one size. Dirty is what differs from the frame before, on the board.
type painter func(v View, dirty ...solve.Region) compose.Block

// presentation takes its size from the first view, which it also returns.
func (r Sequence) presentation(ctx context.Context, st *style.Style) (pr presentation, first View, err error) {
	if first, err = r.viewAt(ctx, st, 0); err != nil {
		return pr, first, err
	}
	if story, ok := r.Trace.(FigureTrace); ok {
		pr = figuresInTurn(story.Figures(), r.WithoutText)
	} else {
		pr = presentationOf(st, first)
	}
	if r.Unjudged {
		pr.Finding = layout.Finding{}
	}
	if r.AsTree {
		pr, err = r.withTree(ctx, st, pr, true)
	}
	if err == nil && st.HasSidePanels() {
		pr, err = r.withSidePanels(ctx, st, pr, first)
	}
	painterIn := pr.painterIn
	pr.Draw = func(s layout.Space) compose.Block { return painterIn(s, RoleIn(s))(first) }
	return pr, first, err
}

// presentationOf shows each view by itself. Its body is that of the finished board.
func presentationOf(st *style.Style, first View) presentation {
	if first.Picture != nil {
		return presentation{Body: *first.Picture, painterIn: func(s layout.Space, _ board.Role) painter {
			return func(v View, _ ...solve.Region) compose.Block {
				return compose.AllDirty(v.Picture.Draw(s), s.Type.Ems(0.5))
			}
		}}
	}
	finished := board.View{Tiling: first.Board.Finished(), Queens: first.Board.Queens}
	return presentation{Body: Board(st, finished), painterIn: func(s layout.Space, role board.Role) painter {
		k := Kit(s)
		return func(v View, dirty ...solve.Region) compose.Block { return k.Draw(v.Board, role, dirty...) }
	}}
}

// Result returns the body of what a story ends on.
func (r Sequence) Result(ctx context.Context, st *style.Style) (layout.Body, error) {
	last, err := r.viewAt(ctx, st, LastStep)
	if err != nil {
		return layout.Body{}, err
	}
	return presentationOf(st, last).Body, nil
}

// Sheet returns the selected steps as labelled panels of one body.
func (r Sequence) Sheet(ctx context.Context, st *style.Style, sel Selection) (layout.Body, error) {
	schedule, err := r.Schedule(ctx, sel, MaxPanels)
	if err != nil {
		return layout.Body{}, err
	}
	if schedule.Frames > MaxPanels {
		return layout.Body{}, errs.OverLimit(MaxPanels, words.TooManyPanels(MaxPanels).For("Selection.Count"))
	}
	pr, first, err := r.presentation(ctx, st)
	if err != nil {
		return layout.Body{}, err
	}
	var views []View
	g := grid{label: words.StepLabel, board: larger(first.Board.Size(), pr.Board), wide: pr.Board.X == 0}
	if st.Letters {
		g.label = func(step int) words.Message { return panelLetter(st, slices.Index(g.numbers, step)) }
	}
	for m, err := range schedule.steps(ctx) {
		if err != nil {
			return layout.Body{}, err
		}
		views, g.numbers = append(views, m.view(st)), append(g.numbers, m.Number)
		if st.Narrate {
			g.sentences = append(g.sentences, m.sentence(st))
		}
	}
	about := words.SheetAbout(g.numbers[0], schedule.LastStep)
	if first.Figure != nil {
		return g.ofFigures(st, views, about), nil
	}
	if g.wide {
		g.board.X *= 2
	}
	g.draw = func(s layout.Space) (pictures []compose.Block) {
		paint := pr.painterIn(s, board.Panel)
		for _, v := range views {
			pictures = append(pictures, paint(v))
		}
		return pictures
	}
	return g.body(st, pr.Body, about), nil
}

func panelLetter(st *style.Style, index int) words.Message {
	if st.NoText {
		return words.Message{}
	}
	return words.Verbatim("(" + style.Letters(index) + ")")
}
