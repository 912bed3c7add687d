package render

import (
	"cmp"
	"context"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/trace"
	"github.com/boardfig/boardfig/solve"
)

// A Topic names one of the built-in teaching figures.
type Topic string

// The topics: five on tilings, three on queens.
const (
	ShapesLesson     Topic = "shapes"     // the four orientations
	InductionLesson  Topic = "induction"  // the coverings for k = 0 to 3, in a row
	DivideLesson     Topic = "divide"     // the board, its quadrants, the centre tile, the four smaller problems
	RecurrenceLesson Topic = "recurrence" // the levels of T(k) = 4T(k − 1) + O(1), and their sum
	ColoringLesson   Topic = "coloring"   // the mutilated chessboard, and where straight trominoes can leave a hole
	AttacksLesson    Topic = "attacks"    // the lines along which a queen attacks
	DiagonalsLesson  Topic = "diagonals"  // row + col and row − col on every square
	PruningLesson    Topic = "pruning"    // the whole tree of 4 queens, and the part that backtracking visits
)

// LessonOptions set the board that a lesson uses. Nil means the defaults, and is valid for every topic. Setting a
// field that the topic does not use is an error.
type LessonOptions struct {
	Side   int            // 8 by default, or 4 for pruning; for induction, the largest board
	Hole   *solve.Square  // for induction, divide and recurrence
	Queens []solve.Square // for attacks and diagonals
}

// Lesson draws a figure that explains one idea. Its boards are computed by the solvers in package solve.
func Lesson(ctx context.Context, topic Topic, lo *LessonOptions, o *Options) (*Figure, error) {
	t, err := traceLesson(ctx, topic, lo, cmp.Or(o, &Options{}))
	if err != nil {
		return nil, err
	}
	return still(o, t.spec, func(st *style.Style) (layout.Body, error) { return t.sequence.Result(ctx, st) })
}

// TraceLesson returns a lesson as a sequence of steps. Step 0 shows its first panel, and each later step adds one more.
func TraceLesson(ctx context.Context, topic Topic, lo *LessonOptions) (*Trace, error) {
	return traceLesson(ctx, topic, lo, &Options{})
}

// traceLesson builds a lesson's trace. It uses o only to reject annotations on a lesson that has no board, and
// for the Base of error messages.
func traceLesson(ctx context.Context, topic Topic, lo *LessonOptions, o *Options) (*Trace, error) {
	all := trace.Lessons()
	names := mapped(all, func(l trace.Lesson) string { return l.Name })
	i := slices.Index(names, string(topic))
	if i < 0 {
		return nil, newError(BadInput, words.NoSuchLesson(words.Quoted(topic), words.Names(names...)))
	}
	if err := checkContext(ctx); err != nil {
		return nil, err
	}
	steps, side, err := trace.OfLesson(ctx, all[i], trace.Problem(*cmp.Or(lo, &LessonOptions{})))
	if notes := o.annotations(); err == nil && len(notes) > 0 && !all[i].TakesSide && !all[i].HasBoards {
		return nil, newError(BadOption, words.ShapesHaveNoBoard(notes[0].option))
	}
	if err != nil {
		return nil, public(o.Base, err)
	}
	return &Trace{sequence: frames.Sequence{Trace: steps}, spec: boardSpec{all[i].OfQueens(), side, side}}, nil
}
