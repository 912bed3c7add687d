package cli

import (
	"context"
	"errors"
	"io"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A result is what a command has for its outputs to show. Making one is quick, so that a mistake in the
// flags is reported before any long search begins.
//
// Every result embeds a [resultInfo], which has a default for each method but figure.
type result interface {
	about() *resultInfo
	// solve does the slow work that every output needs. It is called once, before the methods below.
	solve(context.Context) error

	figure(context.Context, *render.Options) (*render.Figure, error)
	// writeText is called only if the command has a text format.
	writeText(context.Context, io.Writer, *notation.WriteOptions) error
	// trace and boardAt are called only if the result has steps, and boardAt only for text.
	trace(context.Context) (*render.Trace, error)
	boardAt(ctx context.Context, step int) (result, error)

	// hasDivisions is false if the result is of tilings, and none has quadrants or strips to show.
	hasDivisions() bool
}

// A resultInfo is the plain facts about a result.
type resultInfo struct {
	kind   notation.Kind // "" for a join, which may have both kinds of board
	board  Size          // the board that annotations refer to: of several, the largest
	region solve.Board   // the problem of a tiling that boardfig solves; zero for any other result
	drawn  contents      // what a picture of the result contains

	whyNoSteps words.Message // zero if the result has steps

	hasPanels         bool // its picture has several boards
	stepsRevealPanels bool // its steps show those boards one after another
	isSheet           bool // its picture is a sheet of its steps, so --steps chooses among the panels
	marksConflicts    bool // its picture may mark conflicts, which --plain leaves out

	verdict notation.Verdict // if the result is another program's answer

	// These are for a position that the flags describe, as --empty shows it.
	faults   []solve.Fault // those to warn of
	isSolved bool          // the position is complete and correct
}

// boardInfo describes a result that is one board, and has steps.
func boardInfo(kind notation.Kind, board Size) resultInfo {
	return resultInfo{kind: kind, board: board, drawn: boardContents(kind)}
}

func (r *resultInfo) hasSteps() bool { return r.whyNoSteps.IsZero() }

func (r *resultInfo) about() *resultInfo        { return r }
func (*resultInfo) solve(context.Context) error { return nil }
func (*resultInfo) hasDivisions() bool          { return true }

func (*resultInfo) writeText(context.Context, io.Writer, *notation.WriteOptions) error {
	return errors.ErrUnsupported
}

func (*resultInfo) trace(context.Context) (*render.Trace, error) { return nil, errors.ErrUnsupported }

func (*resultInfo) boardAt(context.Context, int) (result, error) { return nil, errors.ErrUnsupported }
