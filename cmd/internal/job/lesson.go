package job

import (
	"cmp"
	"context"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/lessons"
	"github.com/boardfig/boardfig/solve/notation"
)

// Lesson returns the subject of a stock teaching figure.
func Lesson(lesson lessons.Lesson) Subject {
	return func(ctx context.Context, j *Job) (*Result, error) {
		side, sideErr := j.Size.side()
		board := square(cmp.Or(side, lesson.Side))
		hole, holeErr := j.locateHole(board)
		queens, queensErr := j.locateAll(j.placedSpots(), board)
		topic, options := render.Topic(lesson.Name), &render.LessonOptions{Side: side, Hole: hole, Queens: queens}
		r := &Result{
			kind: notation.TilingKind, board: board, panels: lesson.HasPanels, panelSteps: true,
			trace:   func() (*render.Trace, error) { return render.TraceLesson(ctx, topic, options) },
			picture: func(o *render.Options) (*render.Figure, error) { return render.Lesson(ctx, topic, options, o) },
		}
		if lesson.OfQueens() {
			r.kind = notation.QueensKind
		}
		if !lesson.HasBoards {
			r.lacks = Boards | SquareNames | Tiles | Chequer
		}
		return r, cmp.Or(sideErr, holeErr, queensErr)
	}
}
