package render

import (
	"context"
	"image"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/solve"
)

// A stage is how one look shows the steps of a trace: by the board or the tree, and with any
// panels. Its body is that of step 0, which is as large as any.
type stage struct {
	plan
	draw func(k *board.Kit, s *step, role board.Role, changed []solve.Region) compose.Block
}

func (t *Trace) stage(ctx context.Context, l *look) (st stage, err error) {
	st, err = t.story.stage(ctx, l)
	if err != nil || !t.asTree && len(l.options.Beside) == 0 {
		return st, err
	}
	if t.asTree {
		if st, err = t.treeStage(ctx, l, st); err != nil {
			return st, err
		}
	}
	if len(l.options.Beside) > 0 {
		if st, err = t.withPanels(ctx, l, st); err != nil {
			return st, err
		}
	}
	var first step
	for first, err = range t.story.steps(ctx) {
		break
	}
	draw := st.draw
	st.body = func(k *board.Kit, role board.Role) compose.Block { return draw(k, &first, role, nil) }
	return st, err
}

// perKit remembers what has been made for the latest kit and its room, which all frames share.
func perKit[T any](build func(*board.Kit, image.Point) T) func(*board.Kit, image.Point) T {
	var (
		kit        *board.Kit
		room, size image.Point
		made       T
	)
	return func(k *board.Kit, s image.Point) T {
		if k != kit || k.Room != room || s != size {
			kit, room, size, made = k, k.Room, s, build(k, s)
		}
		return made
	}
}

// A stepPage is the page that all steps share, so that nothing jumps.
type stepPage struct {
	*page
	story story
	stage stage
}

func (t *Trace) stepPage(ctx context.Context, l *look) (*stepPage, error) {
	st, err := t.stage(ctx, l)
	if err != nil {
		return nil, err
	}
	if l.options.Narrate {
		st.narration = t.story.longest(l)
	}
	pg, err := l.layOut(st.plan)
	if err != nil {
		return nil, err
	}
	return &stepPage{pg, t.story, st}, nil
}

func (pg *stepPage) stepFigure(s *step, changed []solve.Region) (*Figure, error) {
	narration := pg.story.narrate(pg.look, s)
	f, err := pg.figure(pg.stage.draw(pg.kit, s, pg.role, changed), narration, pg.story.describe(pg.look, s))
	f.narration = func() string { return pg.plain(narration) }
	return f, err
}
