package trace

import (
	"cmp"
	"context"
	"errors"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/solve"
)

// A Lesson is a stock teaching figure.
type Lesson struct {
	Name  string
	About words.Message
	// Side is the default side of its board.
	Side int
	// These say whether the user may choose the board's side, and its queens.
	TakesSide, TakesQueens bool
	// These say whether it shows whole boards, and whether it has several panels.
	HasBoards, HasPanels bool

	traceTiling func(context.Context, *solve.Tiling) (frames.Trace, error)
	traceQueens func(context.Context, *solve.Puzzle) (frames.Trace, error)
}

// Lessons returns all the lessons.
func Lessons() []Lesson {
	return []Lesson{
		{Name: "shapes", About: words.AboutShapes, Side: 8, HasPanels: true, traceTiling: shapes},
		{
			Name: "induction", About: words.AboutInduction, traceTiling: induction,
			Side: 8, TakesSide: true, HasBoards: true, HasPanels: true,
		},
		{
			Name: "divide", About: words.AboutDivide, traceTiling: divide,
			Side: 8, TakesSide: true, HasBoards: true, HasPanels: true,
		},
		{
			Name: "recurrence", About: words.AboutRecurrence, traceTiling: recurrence,
			Side: 8, TakesSide: true, HasBoards: true, HasPanels: true,
		},
		{Name: "coloring", About: words.AboutColoring, Side: 8, HasBoards: true, HasPanels: true, traceTiling: coloring},
		{
			Name: "attacks", About: words.AboutAttacks, traceQueens: attacks,
			Side: 8, TakesSide: true, TakesQueens: true, HasBoards: true,
		},
		{
			Name: "diagonals", About: words.AboutDiagonals, traceQueens: diagonals,
			Side: 8, TakesSide: true, TakesQueens: true, HasBoards: true, HasPanels: true,
		},
		{Name: "pruning", About: words.AboutPruning, Side: 4, TakesSide: true, traceQueens: pruning},
	}
}

// OfQueens reports whether the lesson is about queens, and not trominoes.
func (l Lesson) OfQueens() bool { return l.traceQueens != nil }

// A Problem is a lesson's board, as in render.LessonOptions.
type Problem struct {
	Side   int
	Hole   *solve.Square
	Queens []solve.Square
}

// OfLesson returns the lesson's trace for a problem, and the side of its board.
func OfLesson(ctx context.Context, l Lesson, p Problem) (_ frames.Trace, side int, _ error) {
	side = cmp.Or(p.Side, l.Side)
	trace, err := l.trace(ctx, side, p)
	return trace, side, err
}

func (l Lesson) trace(ctx context.Context, side int, p Problem) (frames.Trace, error) {
	switch {
	case !l.TakesSide && p.Side != 0:
		return nil, l.takesNoBoard("LessonOptions.Side")
	case !l.TakesSide && p.Hole != nil:
		return nil, l.takesNoBoard("LessonOptions.Hole")
	case l.OfQueens() && p.Hole != nil:
		return nil, errs.BadOption(words.LessonWithoutHole(l.Name).For("LessonOptions.Hole"))
	case !l.TakesQueens && len(p.Queens) > 0:
		return nil, errs.BadOption(words.LessonWithoutQueens(l.Name).For("LessonOptions.Queens"))
	case l.OfQueens():
		puzzle, err := l.puzzle(side, p.Queens)
		if err != nil {
			return nil, err
		}
		return l.traceQueens(ctx, puzzle)
	}
	tiling, err := l.tiling(ctx, side, p.Hole)
	if err != nil {
		return nil, err
	}
	return l.traceTiling(ctx, tiling)
}

// takesNoBoard returns the error for an option that describes a board, in a lesson that does not let the user choose.
func (l Lesson) takesNoBoard(option words.Option) error {
	if l.HasBoards {
		return errs.BadOption(words.LessonHasOwnBoards(l.Name, option).For(option))
	}
	return errs.BadOption(words.ShapesHaveNoBoard(option).For(option))
}

func (l Lesson) tiling(ctx context.Context, side int, hole *solve.Square) (*solve.Tiling, error) {
	if _, err := solve.NewBoard(side, side); err != nil {
		return nil, blameOption("LessonOptions.Side", err)
	}
	// The default hole is off the diagonal, so that a reader cannot confuse its row with its column.
	b, err := solve.NewBoard(side, side, *cmp.Or(hole, &solve.Square{Row: side / 4, Col: side * 5 / 8}))
	if err != nil {
		return nil, blameOption("LessonOptions.Hole", err)
	}
	if !b.HasQuadrants() {
		return nil, errs.BadOption(words.LessonNeedsPowerOfTwo(l.Name, side).For("LessonOptions.Side"))
	}
	return solve.Tile(ctx, b)
}

func (l Lesson) puzzle(side int, queens []solve.Square) (*solve.Puzzle, error) {
	if _, err := solve.NewPuzzle(side, nil); err != nil {
		return nil, blameOption("LessonOptions.Side", err)
	}
	if len(queens) == 0 && l.TakesQueens {
		queens = []solve.Square{{Row: side * 3 / 8, Col: side / 2}}
	}
	placed := mapped(queens, func(s solve.Square) solve.Queen { return solve.Queen{Square: s} })
	puzzle, err := solve.NewPuzzle(side, &solve.PuzzleOptions{Placed: placed})
	return puzzle, blameOption("LessonOptions.Queens", err)
}

// blameOption turns a solver's error into an error about the option that gave the solver its problem.
func blameOption(option words.Option, err error) error {
	cause, ok := errors.AsType[*solve.Error](err)
	switch {
	case !ok:
		return err
	case cause.Kind == solve.OverLimit:
		return errs.OverLimit(cause.Limit, words.Because(cause).For(option))
	}
	return errs.BadOption(words.Because(cause).For(option))
}
