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

// An answerReader reads any number of inputs on the same terms.
type answerReader struct {
	*Job
	options notation.ReadOptions
	// needsHeight says that a chess name cannot be found until an answer shows the board's height.
	needsHeight bool
}

func (j *Job) newAnswerReader(ctx context.Context) (*answerReader, error) {
	given, err := j.readProblem(ctx)
	if err != nil {
		return nil, err
	}
	o := j.Reading
	o.Encoding, o.Base, o.All = j.Encoding, j.Options.Base, j.All
	o.Rows, o.Cols, o.Start, o.NoHole = j.Size.Rows, j.Size.Cols, given.Start, j.NoHole
	o.Double, o.NoneBlocked = j.Double, j.NoneBlocked
	size := cmp.Or(j.Size, sizeOf(given.Start), square(given.Puzzle.N()))
	switch {
	case len(j.Blocks) > 0 && size == Size{}:
		return nil, words.BlockNeedsSize.For("--block")
	case len(j.Blocks) > 0 || given.Puzzle != nil || len(j.Placed) > 0 && size != Size{}:
		if o.Puzzle, err = j.newPuzzle(size, given.Puzzle); err != nil {
			return nil, err
		}
	}
	isChess := func(s Spot) bool { return s.Chess != "" }
	hasChessNames := j.Hole != nil && isChess(*j.Hole) || slices.ContainsFunc(j.placedSpots(), isChess)
	r := &answerReader{Job: j, options: o, needsHeight: hasChessNames && size == Size{}}
	if !r.needsHeight {
		if r.options, err = r.termsOn(size); err != nil {
			return nil, err
		}
	}
	return r, r.options.Check() // now, or every input would be blamed for it
}

// termsOn returns the options with the hole and the placed queens found on a board.
func (r *answerReader) termsOn(board Size) (o notation.ReadOptions, err error) {
	o = r.options
	o.Hole, err = r.locateHole(board)
	if err == nil && o.Puzzle == nil {
		o.Given = &notation.Given{}
		o.Given.Queens, err = r.locateQueens(board, o.Double)
	}
	return o, err
}

// A parsedInput is what one input holds. Its lines may be known even where its answers are not.
type parsedInput struct {
	answers *notation.Answers
	lines   *notation.Explanation
}

// read reads one input, and says how. Its error does not name the input.
func (r *answerReader) read(ctx context.Context, name string) (in parsedInput, err error) {
	err = Read(r, name, func(input io.Reader) (err error) {
		options := r.options
		if r.needsHeight {
			var again bytes.Buffer
			if options, err = r.termsFor(ctx, io.TeeReader(input, &again)); err != nil {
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

// termsFor reads an input only to learn the size of its board.
func (r *answerReader) termsFor(ctx context.Context, input io.Reader) (notation.ReadOptions, error) {
	answers, err := notation.Read(ctx, input, &r.options)
	switch {
	case err != nil:
		return r.options, err
	case len(answers.Tilings()) > 0:
		return r.termsOn(sizeOf(answers.Tilings()[0]))
	case len(answers.Placements()) > 0:
		return r.termsOn(square(answers.Placements()[0].Puzzle().N()))
	}
	return r.options, words.ChessWithoutBoard.For("--size")
}

// judge also warns of what the verdict rests on.
func (j *Job) judge(ctx context.Context, name string, answers *notation.Answers) (notation.Verdict, error) {
	v, err := answers.Check(ctx)
	if v.Warning != "" {
		j.Warn(words.FileWarning(InputName(name), warningOf(v)))
	}
	return v, err
}

// warningOf adds the mend to a verdict's warning. A verdict names no option, not knowing what its reader calls them.
func warningOf(v notation.Verdict) words.Message {
	warning := inAnyLanguage(func(l solve.Language) string { return v.In(l).Warning })
	return words.Besides(words.Said(warning), words.SetTheProblem)
}

// explain writes how each line of an input was taken, if that was asked for.
func (j *Job) explain(o Output, name string, e *notation.Explanation) error {
	if e == nil {
		return nil
	}
	if o.Name == "" {
		j.explainAside(name, e)
		return nil
	}
	return j.Write(o.Name, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, strings.Join(e.Lines(solve.Language(o.Words.Language)), "\n"))
		return err
	})
}

// explainAside tells the user at once, where no output has room for the lines.
func (j *Job) explainAside(name string, e *notation.Explanation) {
	if e != nil {
		lines := inAnyLanguage(func(l solve.Language) string { return strings.Join(e.Lines(l), "\n") })
		j.Warn(words.Explained(InputName(name), lines))
	}
}

func (o Output) holdsExplanation() bool { return o.Format == Text || o.Format == JSON }
