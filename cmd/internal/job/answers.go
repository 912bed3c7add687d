package job

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Terms tell how an answer is written, and what problem it must fit. Any may be left out.
type Terms struct {
	As   notation.Form
	Size Size
	Hole *Spot
	// NoHole says that the board has none.
	NoHole bool
	// Board has the input of either kind of problem. Its Encoding is that of the answers too.
	Board      QueensBoard
	Placed     []Placed
	All        bool
	Unfinished bool
	Require    notation.Requirement
	// Explain asks for the part that each line plays.
	Explain bool
}

// An answerReader reads any number of inputs on the same terms.
type answerReader struct {
	call
	*Terms
	options notation.ReadOptions
	// unplaced says that a chess name cannot be found until an answer shows the board's height.
	unplaced bool
}

func (t *Terms) reader(ctx context.Context, c call) (*answerReader, error) {
	given, err := t.Board.read(ctx, c, t.Size)
	if err != nil {
		return nil, err
	}
	r := &answerReader{call: c, Terms: t, options: notation.ReadOptions{
		As: t.As, Encoding: t.Board.Encoding, Base: c.base, Rows: t.Size.Rows, Cols: t.Size.Cols, Start: given.Start,
		Double: t.Board.Double, NoneBlocked: t.Board.NoneBlocked, All: t.All, Require: t.Require,
		Unfinished: t.Unfinished, NoHole: t.NoHole,
	}}
	size := cmp.Or(t.Size, sizeOf(given.Start), square(given.Puzzle.N()))
	isChess := func(p Placed) bool { return p.Spot.Chess != "" }
	r.unplaced = size == Size{} && (t.Hole != nil && t.Hole.Chess != "" || slices.ContainsFunc(t.Placed, isChess))
	switch {
	case len(t.Board.Blocks) > 0 && size == Size{}:
		return nil, words.BlockNeedsSize.For("Request.Blocks")
	case len(t.Board.Blocks) > 0 || given.Puzzle != nil || len(t.Placed) > 0 && size != Size{}:
		if r.options.Puzzle, err = t.Board.puzzle(c, size, given.Puzzle, t.Placed); err != nil {
			return nil, err
		}
	}
	if !r.unplaced {
		if r.options, err = r.optionsOn(size); err != nil {
			return nil, err
		}
	}
	return r, r.options.Check() // now, or every input would be blamed for it
}

// optionsOn returns the options with the hole and the placed queens found on a board.
func (r *answerReader) optionsOn(board Size) (o notation.ReadOptions, err error) {
	o = r.options
	if o.Hole, err = r.locateHole(r.Hole, board); err == nil && o.Puzzle == nil {
		o.Given = &notation.Given{}
		o.Given.Queens, err = r.locateQueens(r.Placed, board, o.Double)
	}
	return o, err
}

// A reading is what one input holds. Its lines may be known even where its answers are not.
type reading struct {
	answers *notation.Answers
	lines   *notation.Explanation
}

// read reads one input, and says how. Its error does not name the input.
func (r *answerReader) read(ctx context.Context, name string) (in reading, err error) {
	err = Read(r, name, func(input io.Reader) (err error) {
		options := r.options
		if r.unplaced {
			var again bytes.Buffer
			if options, err = r.optionsFor(ctx, io.TeeReader(input, &again)); err != nil {
				return err
			}
			input = &again
		}
		if r.Explain {
			in.answers, in.lines, err = notation.Explain(ctx, input, &options)
		} else {
			in.answers, err = notation.Read(ctx, input, &options)
		}
		return err
	})
	if err == nil {
		r.Note(words.ReadAs(InputName(name), inAnyLanguage(in.answers.ReadingIn)))
	}
	return in, err
}

// optionsFor reads an input only to learn the size of its board.
func (r *answerReader) optionsFor(ctx context.Context, input io.Reader) (notation.ReadOptions, error) {
	answers, err := notation.Read(ctx, input, &r.options)
	switch {
	case err != nil:
		return r.options, err
	case len(answers.Tilings()) > 0:
		return r.optionsOn(sizeOf(answers.Tilings()[0]))
	case len(answers.Placements()) > 0:
		return r.optionsOn(square(answers.Placements()[0].Puzzle().N()))
	}
	return r.options, words.ChessWithoutBoard.For("ReadOptions.Rows")
}

// check also warns of what the verdict rests on.
func (c call) check(ctx context.Context, name string, answers *notation.Answers) (notation.Verdict, error) {
	v, err := answers.Check(ctx)
	if v.Warning != "" {
		c.Warn(words.FileWarning(InputName(name), warningOf(v)))
	}
	return v, err
}

// warningOf adds the mend to a verdict's warning. A verdict names no option, not knowing what its reader calls them.
func warningOf(v notation.Verdict) words.Message {
	warning := inAnyLanguage(func(l solve.Language) string { return v.In(l).Warning })
	return words.Besides(words.Said(warning), words.SetTheProblem)
}

// explain writes how each line of an input was taken, if that was asked for.
func (c call) explain(o Output, name string, e *notation.Explanation) error {
	if e == nil {
		return nil
	}
	if o.Name == "" {
		c.explainAside(name, e)
		return nil
	}
	return c.Write(o.Name, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, strings.Join(e.Lines(solve.Language(o.Words.Language)), "\n"))
		return err
	})
}

// explainAside tells the user at once, where no output has room for the lines.
func (c call) explainAside(name string, e *notation.Explanation) {
	if e != nil {
		lines := inAnyLanguage(func(l solve.Language) string { return strings.Join(e.Lines(l), "\n") })
		c.Warn(words.Explained(InputName(name), lines))
	}
}

func (o Output) holdsExplanation() bool { return o.Format == Text || o.Format == JSON }
