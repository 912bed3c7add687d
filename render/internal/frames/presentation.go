package frames

import (
	"context"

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
	// makeRoom, if not nil, checks every step at the chosen scale, and enlarges the body if one does not fit. It
	// reports whether it did so, in which case the layout must be fitted again.
	makeRoom func(layout.Space) bool
}

// A stepDrawer draws steps, all at one size.
type stepDrawer func(Content) compose.Block

// presentation returns the presentation for a style, which takes its size from the first step. It also returns that
// step's content.
func (seq Sequence) presentation(ctx context.Context, st *style.Style) (pr presentation, first Content, err error) {
	if first, err = seq.contentAt(ctx, st, 0); err != nil {
		return pr, first, err
	}
	pr = seq.presentPictures(st, first)
	if trace, ok := seq.Trace.(FigureTrace); ok {
		pr = pr.withRoomFor(trace.Figures(), seq.WithoutText)
	}
	if seq.NoFinding {
		pr.Finding = layout.Finding{}
	}
	if seq.AsTree {
		pr, err = seq.withTree(ctx, st, pr, true)
	}
	if err == nil && st.HasSidePanels() {
		pr, err = seq.withSidePanels(ctx, st, pr, first)
	}
	drawerIn := pr.drawerIn
	pr.Draw = func(s layout.Space) compose.Block { return drawerIn(s, roleIn(s))(first) }
	return pr, first, err
}

// presentPictures shows each step's picture by itself.
func (seq Sequence) presentPictures(st *style.Style, first Content) presentation {
	return presentation{Body: first.Picture.Body(st), drawerIn: func(s layout.Space, role board.Role) stepDrawer {
		canvas := Canvas{Space: s, Builder: NewBuilder(s), Role: role, WithoutText: seq.WithoutText}
		return func(c Content) compose.Block { return c.Picture.Draw(canvas) }
	}}
}

// Result returns the body of the last step's picture.
func (seq Sequence) Result(ctx context.Context, st *style.Style) (layout.Body, error) {
	last, err := seq.contentAt(ctx, st, LastStep)
	if err != nil {
		return layout.Body{}, err
	}
	return last.Picture.Body(st), nil
}

// Sheet returns the selected steps as labelled panels of one body.
func (seq Sequence) Sheet(ctx context.Context, st *style.Style, sel Selection) (layout.Body, error) {
	schedule, err := seq.Schedule(ctx, sel, MaxPanels)
	if err != nil {
		return layout.Body{}, err
	}
	if schedule.Frames > MaxPanels {
		return layout.Body{}, errs.OverLimit(MaxPanels, words.TooManyPanels(MaxPanels).For("Selection.Count"))
	}
	pr, first, err := seq.presentation(ctx, st)
	if err != nil {
		return layout.Body{}, err
	}
	var contents []Content
	g := grid{board: larger(first.Picture.Describe(st).Extent, pr.Board), wide: pr.Board.X == 0}
	titles := map[int]Title{}
	g.title = func(step int) Title { return titles[step] }
	for step, err := range schedule.steps(ctx) {
		if err != nil {
			return layout.Body{}, err
		}
		titles[step.Number] = panelTitle(st, step, len(contents))
		contents, g.numbers = append(contents, step.Content(st)), append(g.numbers, step.Number)
		if st.Narrate {
			g.sentences = append(g.sentences, step.sentence(st))
		}
	}
	about := words.SheetAbout(g.numbers[0], schedule.LastStep)
	if trace, ok := seq.Trace.(FigureTrace); ok {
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

// panelTitle returns the title of a step, which is a sheet's panel with the given index.
func panelTitle(st *style.Style, step Step, index int) Title {
	title := step.Title
	switch {
	case st.Letters:
		title = Title{Full: words.Verbatim("(" + style.Letters(index) + ")")}
	case title.Full.IsZero():
		title = NumberedTitle(words.StepLabel, step.Number)
	case st.Narrate:
		return Title{}
	}
	if st.NoText {
		title.Full = title.Short
	}
	return title
}
