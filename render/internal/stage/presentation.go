package stage

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/solve"
)

// A presentation is how one look shows the views of a run: by the board or by the tree, and with any side panels.
type presentation struct {
	page.Body
	painterIn func(page.Space, board.Role) painter
	// makeRoom, if not nil, enlarges the body for any view that it is too small for, and reports whether it has.
	makeRoom func(page.Space) bool
}

// A painter draws views, all at one size. Dirty is what differs from the frame before, on the board.
type painter func(v View, dirty ...solve.Region) compose.Block

// presentation takes its size from the first view, which it also returns.
func (r Run) presentation(ctx context.Context, l *look.Look) (pr presentation, first View, err error) {
	if first, err = r.viewAt(ctx, l, 0); err != nil {
		return pr, first, err
	}
	if story, ok := r.Story.(FigureStory); ok {
		pr = figuresInTurn(story.Figures(), r.Unspoken)
	} else {
		pr = presentationOf(l, first)
	}
	if r.Unjudged {
		pr.Finding = page.Finding{}
	}
	if r.AsTree {
		pr, err = r.withTree(ctx, l, pr, true)
	}
	if err == nil && l.HasSidePanels() {
		pr, err = r.withSidePanels(ctx, l, pr, first)
	}
	painterIn := pr.painterIn
	pr.Draw = func(s page.Space) compose.Block { return painterIn(s, RoleIn(s))(first) }
	return pr, first, err
}

// presentationOf shows each view by itself. Its body is that of the finished board.
func presentationOf(l *look.Look, first View) presentation {
	if first.Picture != nil {
		return presentation{Body: *first.Picture, painterIn: func(s page.Space, _ board.Role) painter {
			return func(v View, _ ...solve.Region) compose.Block {
				return compose.AllDirty(v.Picture.Draw(s), s.Type.Ems(0.5))
			}
		}}
	}
	finished := board.View{Tiling: first.Board.Finished(), Queens: first.Board.Queens}
	return presentation{Body: Board(l, finished), painterIn: func(s page.Space, role board.Role) painter {
		k := Kit(s)
		return func(v View, dirty ...solve.Region) compose.Block { return k.Draw(v.Board, role, dirty...) }
	}}
}

// Result returns the body of what a story ends on.
func (r Run) Result(ctx context.Context, l *look.Look) (page.Body, error) {
	last, err := r.viewAt(ctx, l, LastStep)
	if err != nil {
		return page.Body{}, err
	}
	return presentationOf(l, last).Body, nil
}

// Sheet returns the selected steps as labelled panels of one body.
func (r Run) Sheet(ctx context.Context, l *look.Look, sel Selection) (page.Body, error) {
	schedule, err := r.Schedule(ctx, sel, MaxPanels)
	if err != nil {
		return page.Body{}, err
	}
	if schedule.Frames > MaxPanels {
		return page.Body{}, refusal.OverLimit(MaxPanels, "Selection.Count", words.TooManyPanels(MaxPanels))
	}
	pr, first, err := r.presentation(ctx, l)
	if err != nil {
		return page.Body{}, err
	}
	var views []View
	g := grid{label: words.StepLabel, board: larger(first.Board.Size(), pr.Board), wide: pr.Board.X == 0}
	if l.Letters {
		g.label = func(step int) words.Message { return panelLetter(l, slices.Index(g.numbers, step)) }
	}
	for m, err := range schedule.moments(ctx) {
		if err != nil {
			return page.Body{}, err
		}
		views, g.numbers = append(views, m.view(l)), append(g.numbers, m.Number)
		if l.Narrate {
			g.sentences = append(g.sentences, m.sentence(l))
		}
	}
	about := words.SheetAbout(g.numbers[0], schedule.LastStep)
	if first.Figure != nil {
		return g.ofFigures(l, views, about), nil
	}
	if g.wide {
		g.board.X *= 2
	}
	g.draw = func(s page.Space) (pictures []compose.Block) {
		paint := pr.painterIn(s, board.Panel)
		for _, v := range views {
			pictures = append(pictures, paint(v))
		}
		return pictures
	}
	return g.body(l, pr.Body, about), nil
}

func panelLetter(l *look.Look, index int) words.Message {
	if l.NoText {
		return words.Message{}
	}
	return words.Verbatim("(" + look.Letters(index) + ")")
}
