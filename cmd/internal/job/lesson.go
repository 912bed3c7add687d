package job

import (
	"cmp"
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Topic is a stock teaching figure, and what a front must know of it.
type Topic struct {
	Name   render.Topic
	About  words.Message
	kind   notation.Kind
	panels bool
	lacks  Content
}

// Topics returns the lessons that there are.
func Topics() []Topic {
	return []Topic{
		{render.ShapesLesson, words.AboutShapes, notation.TilingKind, true, Boards | SquareNames | Tiles},
		{render.InductionLesson, words.AboutInduction, notation.TilingKind, true, 0},
		{render.DivideLesson, words.AboutDivide, notation.TilingKind, true, 0},
		{render.RecurrenceLesson, words.AboutRecurrence, notation.TilingKind, true, 0},
		{render.AttacksLesson, words.AboutAttacks, notation.QueensKind, false, 0},
		{render.DiagonalsLesson, words.AboutDiagonals, notation.QueensKind, true, 0},
		{render.PruningLesson, words.AboutPruning, notation.QueensKind, false, Boards | SquareNames},
	}
}

// A Lesson asks for a stock teaching figure.
type Lesson struct {
	Topic  Topic
	Size   Size
	Hole   *Spot
	Queens []Spot
}

// lessonSide is that of a lesson's board unless one is given, as render.LessonOptions has it.
const lessonSide = 8

func (l *Lesson) result(ctx context.Context, c call, _ *Steps) (*result, error) {
	side, sideErr := l.Size.side()
	board := square(cmp.Or(side, lessonSide))
	hole, holeErr := c.locateHole(l.Hole, board)
	queens, queensErr := c.locateAll(l.Queens, board)
	options := &render.LessonOptions{Side: side, Hole: hole, Queens: queens}
	return &result{
		kind: l.Topic.kind, board: board, panels: l.Topic.panels, panelsMove: true, lacks: l.Topic.lacks,
		trace:   func() (*render.Trace, error) { return render.TraceLesson(ctx, l.Topic.Name, options) },
		picture: func(o *render.Options) (*render.Figure, error) { return render.Lesson(ctx, l.Topic.Name, options, o) },
	}, cmp.Or(sideErr, holeErr, queensErr)
}
