package cli

import (
	"context"
	"errors"
	"io"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A result is what a command has computed for its outputs to show. Its methods do the slow work, such as
// a search, so that a mistake in the flags is reported first, and work that no output needs is never done.
//
// Every result embeds a [resultInfo], which has a default for each method but figure.
type result interface {
	about() *resultInfo
	figure(context.Context, *render.Options) (*render.Figure, error)
	// writeText is called only if the command has a text format.
	writeText(context.Context, io.Writer, *notation.WriteOptions) error

	// trace and positionAt are called only if the result has steps, and positionAt only for text.
	trace(context.Context) (*render.Trace, error)
	positionAt(ctx context.Context, step int) (position, error)

	// isSolved reports whether the result is a position that the user gave, and is complete and correct.
	isSolved() bool
	// hasDivisions is false if the result is of tilings, and none has quadrants or strips to show.
	hasDivisions() bool
	// reportFindings gives the notes and warnings that follow the outputs.
	reportFindings(context.Context)
}

// A resultInfo is what is known about a result before any slow work is done.
type resultInfo struct {
	kind  notation.Kind // "" for a join, which may have both kinds of board
	board Size          // the board that annotations refer to: of several, the largest
	drawn contents      // what a picture of the result contains

	whyNoSteps words.Message // zero if the result has steps

	hasPanels         bool // its picture has several boards
	stepsRevealPanels bool // its steps show those boards one after another
	isSheet           bool // its picture is a sheet of its steps, so --steps chooses among the panels
	marksConflicts    bool // its picture may mark conflicts, which --plain leaves out

	verdict notation.Verdict // if the result is another program's answer
}

// boardInfo describes a result that is one board, and has steps.
func boardInfo(kind notation.Kind, board Size) resultInfo {
	return resultInfo{kind: kind, board: board, drawn: boardContents(kind)}
}

func (r *resultInfo) hasSteps() bool { return r.whyNoSteps.IsZero() }

func (r *resultInfo) about() *resultInfo           { return r }
func (*resultInfo) isSolved() bool                 { return false }
func (*resultInfo) hasDivisions() bool             { return true }
func (*resultInfo) reportFindings(context.Context) {}

func (*resultInfo) writeText(context.Context, io.Writer, *notation.WriteOptions) error {
	return errors.ErrUnsupported
}

func (*resultInfo) trace(context.Context) (*render.Trace, error) { return nil, errors.ErrUnsupported }

func (*resultInfo) positionAt(context.Context, int) (position, error) {
	return position{}, errors.ErrUnsupported
}

// A position is the board at one step. One of its two fields is set.
type position struct {
	tiling    *solve.Tiling
	placement *solve.Placement
}

func (p position) writeText(w io.Writer, o *notation.WriteOptions) error {
	if p.tiling != nil {
		return notation.WriteTiling(w, p.tiling, o)
	}
	return notation.WritePlacement(w, p.placement, o)
}

// findStep returns step n, where n may be render.LastStep. The function place says where a step is in the run.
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

// tilingAt returns the board at step n of laying a tiling.
func tilingAt(ctx context.Context, t *solve.Tiling, by solve.Unit, n int) (position, error) {
	number := -1 // a step's own Number is a tile's id, which counts the given tiles too
	step, err := findStep(t.Steps(ctx, by), n, func(s solve.TilingStep) (int, bool) {
		number++
		return number, s.Last
	})
	return position{tiling: &step.Tiling}, err
}

func findSearchStep(steps iter.Seq2[solve.SearchStep, error], n int) (solve.SearchStep, error) {
	return findStep(steps, n, func(s solve.SearchStep) (int, bool) { return s.Number, s.Last })
}

// placementAt returns the board at step n of a search.
func placementAt(steps iter.Seq2[solve.SearchStep, error], n int) (position, error) {
	step, err := findSearchStep(steps, n)
	if err != nil {
		return position{}, err
	}
	return position{placement: step.Placement()}, nil
}
