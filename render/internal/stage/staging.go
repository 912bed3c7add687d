package stage

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/solve"
)

// A staging is how one look shows the views of a run: by the board or by the tree, and with any side panels.
type staging struct {
	page.Body
	painterIn func(page.Space, board.Role) painter
}

// A painter draws views, all at one size. Dirty is what differs from the frame before, on the board.
type painter func(v View, dirty ...solve.Region) compose.Block

// staging takes its size from the first view, which it also returns.
func (r Run) staging(ctx context.Context, l *look.Look) (st staging, first View, err error) {
	if first, err = r.viewAt(ctx, l, 0); err != nil {
		return st, first, err
	}
	st = stagingOf(l, first)
	if r.AsTree {
		st, err = r.withTree(ctx, l, st)
	}
	if err == nil && l.HasSidePanels() {
		st, err = r.withSidePanels(ctx, l, st, first)
	}
	painterIn := st.painterIn
	st.Draw = func(s page.Space) compose.Block { return painterIn(s, RoleIn(s))(first) }
	return st, first, err
}

// stagingOf shows each view by itself. Its body is that of the finished board.
func stagingOf(l *look.Look, first View) staging {
	if first.Picture != nil {
		return staging{*first.Picture, func(s page.Space, _ board.Role) painter {
			return func(v View, _ ...solve.Region) compose.Block {
				return compose.AllDirty(v.Picture.Draw(s), s.Type.Ems(0.5))
			}
		}}
	}
	finished := board.View{Tiling: first.Board.Finished(), Queens: first.Board.Queens}
	return staging{Board(l, finished), func(s page.Space, role board.Role) painter {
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
	return stagingOf(l, last).Body, nil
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
	st, first, err := r.staging(ctx, l)
	if err != nil {
		return page.Body{}, err
	}
	var views []View
	g := grid{label: words.StepLabel, board: first.Board.Size(), wide: st.Board.X == 0}
	for m, err := range schedule.moments(ctx) {
		if err != nil {
			return page.Body{}, err
		}
		views, g.numbers = append(views, m.view(l)), append(g.numbers, m.Number)
		if l.Narrate {
			g.sentences = append(g.sentences, m.sentence(l))
		}
	}
	if g.wide {
		g.board.X *= 2
	}
	g.draw = func(s page.Space) (pictures []compose.Block) {
		paint := st.painterIn(s, board.Panel)
		for _, v := range views {
			pictures = append(pictures, paint(v))
		}
		return pictures
	}
	return g.body(l, st.Body, words.SheetAbout(g.numbers[0], schedule.LastStep)), nil
}
