package story

import (
	"cmp"
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

// A Lesson is a stock teaching figure.
type Lesson struct {
	Name  string
	About words.Message
	// Side is that of its board, unless one is given.
	Side int
	// What may be said of its board.
	TakesSide, TakesQueens bool
	// What it shows: whole boards, and several panels.
	HasBoards, HasPanels bool

	tellTiling func(context.Context, *solve.Tiling) (stage.Story, error)
	tellQueens func(context.Context, *solve.Puzzle) (stage.Story, error)
}

// Lessons returns all that there are.
func Lessons() []Lesson {
	return []Lesson{
		{Name: "shapes", About: words.AboutShapes, Side: 8, HasPanels: true, tellTiling: shapes},
		{Name: "induction", About: words.AboutInduction, Side: 8, TakesSide: true, HasBoards: true, HasPanels: true, tellTiling: induction},
		{Name: "divide", About: words.AboutDivide, Side: 8, TakesSide: true, HasBoards: true, HasPanels: true, tellTiling: divide},
		{Name: "recurrence", About: words.AboutRecurrence, Side: 8, TakesSide: true, HasBoards: true, HasPanels: true, tellTiling: recurrence},
		{Name: "attacks", About: words.AboutAttacks, Side: 8, TakesSide: true, TakesQueens: true, HasBoards: true, tellQueens: attacks},
		{Name: "diagonals", About: words.AboutDiagonals, Side: 8, TakesSide: true, TakesQueens: true, HasBoards: true, HasPanels: true, tellQueens: diagonals},
		{Name: "pruning", About: words.AboutPruning, Side: 4, TakesSide: true, tellQueens: pruning},
	}
}

// OfQueens reports whether the lesson is about queens, and not trominoes.
func (l Lesson) OfQueens() bool { return l.tellQueens != nil }

// A Problem is a lesson's board, as in render.LessonOptions.
type Problem struct {
	Side   int
	Hole   *solve.Square
	Queens []solve.Square
}

// Tell returns the lesson's story for a problem, and what a look must suit to show it.
func Tell(ctx context.Context, l Lesson, p Problem) (stage.Story, look.Subject, error) {
	side := cmp.Or(p.Side, l.Side)
	story, err := l.tell(ctx, side, p)
	return story, look.Subject{Queens: l.OfQueens(), Rows: side, Cols: side}, err
}

func (l Lesson) tell(ctx context.Context, side int, p Problem) (stage.Story, error) {
	switch {
	case !l.TakesSide && p.Side != 0:
		return nil, refusal.BadOption("LessonOptions.Side", words.ShapesHaveNoBoard("LessonOptions.Side"))
	case !l.TakesSide && p.Hole != nil:
		return nil, refusal.BadOption("LessonOptions.Hole", words.ShapesHaveNoBoard("LessonOptions.Hole"))
	case l.OfQueens() && p.Hole != nil:
		return nil, refusal.BadOption("LessonOptions.Hole", words.LessonWithoutHole(l.Name))
	case !l.TakesQueens && len(p.Queens) > 0:
		return nil, refusal.BadOption("LessonOptions.Queens", words.LessonWithoutQueens(l.Name))
	case l.OfQueens():
		puzzle, err := l.puzzle(side, p.Queens)
		if err != nil {
			return nil, err
		}
		return l.tellQueens(ctx, puzzle)
	}
	tiling, err := l.tiling(ctx, side, p.Hole)
	if err != nil {
		return nil, err
	}
	return l.tellTiling(ctx, tiling)
}

func (l Lesson) tiling(ctx context.Context, side int, hole *solve.Square) (*solve.Tiling, error) {
	if _, err := solve.NewBoard(side, side); err != nil {
		return nil, refusal.Blame("LessonOptions.Side", err)
	}
	// Off the diagonal, a hole shows that rows and columns are not alike.
	b, err := solve.NewBoard(side, side, *cmp.Or(hole, &solve.Square{Row: side / 4, Col: side * 5 / 8}))
	if err != nil {
		return nil, refusal.Blame("LessonOptions.Hole", err)
	}
	if !b.HasQuadrants() {
		return nil, refusal.BadOption("LessonOptions.Side", words.LessonNeedsPowerOfTwo(l.Name, side))
	}
	return solve.Tile(ctx, b)
}

func (l Lesson) puzzle(side int, queens []solve.Square) (*solve.Puzzle, error) {
	if _, err := solve.NewPuzzle(side, nil); err != nil {
		return nil, refusal.Blame("LessonOptions.Side", err)
	}
	if len(queens) == 0 && l.TakesQueens {
		queens = []solve.Square{{Row: side * 3 / 8, Col: side / 2}}
	}
	placed := mapped(queens, func(s solve.Square) solve.Queen { return solve.Queen{Square: s} })
	puzzle, err := solve.NewPuzzle(side, &solve.PuzzleOptions{Placed: placed})
	return puzzle, refusal.Blame("LessonOptions.Queens", err)
}
