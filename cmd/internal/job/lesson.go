package job

import (
	"cmp"
	"context"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/lessons"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Lesson asks for a stock teaching figure.
type Lesson struct {
	Topic  lessons.Lesson
	Size   Size
	Hole   *Spot
	Queens []Spot
}

func (l *Lesson) result(ctx context.Context, c call, _ *Steps) (*result, error) {
	side, sideErr := l.Size.side()
	board := square(cmp.Or(side, l.Topic.Side))
	hole, holeErr := c.locateHole(l.Hole, board)
	queens, queensErr := c.locateAll(l.Queens, board)
	topic, options := render.Topic(l.Topic.Name), &render.LessonOptions{Side: side, Hole: hole, Queens: queens}
	r := &result{
		kind: notation.TilingKind, board: board, panels: l.Topic.HasPanels, panelsMove: true,
		trace:   func() (*render.Trace, error) { return render.TraceLesson(ctx, topic, options) },
		picture: func(o *render.Options) (*render.Figure, error) { return render.Lesson(ctx, topic, options, o) },
	}
	if l.Topic.OfQueens() {
		r.kind = notation.QueensKind
	}
	if !l.Topic.HasBoards {
		r.lacks = Boards | SquareNames | Tiles
	}
	return r, cmp.Or(sideErr, holeErr, queensErr)
}
