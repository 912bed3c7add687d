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
)

// A presentation is the way that a sequence shows its steps in one style: as their pictures or as a
// growing tree, and with any side panels.
type presentation struct {
	layout.Body
	drawerIn func(layout.Space, board.Role) stepDrawer
	// makeRoom, if not nil, enlarges the body for any step that it is too small for, and reports whether it has.
	makeRoom func(layout.Space) bool
}

// A stepDrawer draws steps, all at one size.
type stepDrawer func(Content) compose.Block

// presentation returns one that takes its size from the first step, and also that step's content.
func (r Sequence) presentation(ctx context.Context, st *style.Style) (pr presentation, first Content, err error) {
	if first, err = r.contentAt(ctx, st, 0); err != nil {
		return pr, first, err
	}
	pr = r.presentPictures(st, first)
	if trace, ok := r.Trace.(FigureTrace); ok {
		pr = pr.withRoomFor(trace.Figures(), r.WithoutText)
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
	drawerIn := pr.drawerIn
	pr.Draw = func(s layout.Space) compose.Block { return drawerIn(s, roleIn(s))(first) }
	return pr, first, err
}

// presentPictures shows each step's picture by itself.
func (r Sequence) presentPictures(st *style.Style, first Content) presentation {
	return presentation{Body: first.Picture.Body(st), drawerIn: func(s layout.Space, role board.Role) stepDrawer {
		canvas := Canvas{Space: s, Builder: Builder(s), Role: role, WithoutText: r.WithoutText}
		return func(c Content) compose.Block { return c.Picture.Draw(canvas) }
	}}
}

// Result returns the body of the last step's picture.
func (r Sequence) Result(ctx context.Context, st *style.Style) (layout.Body, error) {
	last, err := r.contentAt(ctx, st, LastStep)
	if err != nil {
		return layout.Body{}, err
	}
	return last.Picture.Body(st), nil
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
	var contents []Content
	g := grid{label: words.StepLabel, board: larger(first.Picture.Describe(st).Extent, pr.Board), wide: pr.Board.X == 0}
	if st.Letters {
		g.label = func(step int) words.Message { return panelLetter(st, slices.Index(g.numbers, step)) }
	}
	for m, err := range schedule.steps(ctx) {
		if err != nil {
			return layout.Body{}, err
		}
		contents, g.numbers = append(contents, m.Content(st)), append(g.numbers, m.Number)
		if st.Narrate {
			g.sentences = append(g.sentences, m.sentence(st))
		}
	}
	about := words.SheetAbout(g.numbers[0], schedule.LastStep)
	if trace, ok := r.Trace.(FigureTrace); ok {
		return g.ofFigures(st, trace.Figures(), about), nil
	}
	if g.wide {
		g.board.X *= 2
	}
	g.draw = func(s layout.Space) (pictures []compose.Block) {
		draw := pr.drawerIn(s, board.Panel)
		for _, c := range contents {
			pictures = append(pictures, draw(c))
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
