package job

import (
	"context"
	"io"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Subject works out what a job shows: it is [Tromino], [Queens], or comes from [Lesson], [Cost] or [Drawing].
type Subject func(context.Context, *Job) (*Result, error)

// A Result is what a subject has to show. Each part is worked out only if an output asks for it.
type Result struct {
	kind       notation.Kind
	board      Size // that chess names refer to
	text       textFunc
	picture    pictureFunc
	panels     bool        // the picture has several boards
	panelSteps bool        // and its steps show them one by one
	isSheet    bool        // or they are its steps, and may be picked as those are
	lacks      Need        // what its picture does not show, of all that boards of its kind do
	conflicts  bool        // it may have some that --plain leaves unmarked
	divided    func() bool // of tilings: there are quadrants or strips to show; may be nil

	trace      func() (*render.Trace, error) // nil where there are no steps
	whyNoSteps words.Message
	stepText   func(n int) (textFunc, error)

	count func() (Count, error) // nil unless the result is a number

	verdict    notation.Verdict // on an answer from elsewhere
	solved     func() bool      // of a position: nothing is left to put down, and nothing is wrong; may be nil
	postscript func()           // runs once all is written; may be nil
}

type (
	textFunc    func(io.Writer, *notation.WriteOptions) error
	pictureFunc func(*render.Options) (*render.Figure, error)
)

// textOf returns the text of a value that is not yet worked out.
func textOf[T any](get func() (T, error), write func(io.Writer, T, *notation.WriteOptions) error) textFunc {
	return func(w io.Writer, o *notation.WriteOptions) error {
		value, err := get()
		if err != nil {
			return err
		}
		return write(w, value, o)
	}
}

// pictureOf returns the picture of a value that is not yet worked out.
func pictureOf[T any](get func() (T, error), draw func(T, *render.Options) (*render.Figure, error)) pictureFunc {
	return func(o *render.Options) (*render.Figure, error) {
		value, err := get()
		if err != nil {
			return nil, err
		}
		return draw(value, o)
	}
}

// known is for a value that needs no working out.
func known[T any](value T) func() (T, error) { return func() (T, error) { return value, nil } }

// findStep returns step n, or the last, of the steps.
func findStep[S any](steps iter.Seq2[S, error], n int, place func(S) (number int, last bool)) (step S, err error) {
	for step, err = range steps {
		number, last := place(step)
		if err != nil || number == n || last && n == render.LastStep {
			break
		}
		if last {
			return step, words.PastLastStep(n, number)
		}
	}
	return step, err
}
