package main

import (
	"context"
	"errors"
	"io"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// trominoFlags give a tromino problem's board.
type trominoFlags struct {
	k     int
	holes []spot
}

func (t *trominoFlags) add(f *pflag.FlagSet) {
	t.k = -1
	f.VarP(number(&t.k, 0), "k", "k", "`K`: a side of 2^K, in place of SIZE")
	f.Var(repeated(&t.holes, parseSpot), "hole", "`R,C`: the special square")
}

func (a *app) trominoCommand() *cobra.Command {
	var (
		problem trominoFlags
		empty   bool
		figure  = figureFlags{look: lookFlags{kind: notation.TilingKind}, steps: stepFlags{units: spelled(solve.ByTile, solve.ByLevel)}}
	)
	cmd := &cobra.Command{
		Use:   "tromino [SIZE]",
		Short: "Cover a board with L-trominoes",
		Long: `Cover a board with L-trominoes. SIZE is a side (8) or ROWSxCOLS (6x9).
A side of 2^k is covered by divide and conquer, and numbered as in the textbook.
Without --hole, a board that needs a hole has it at the top left.`,
		Example: `  boardfig tromino 8 --hole 3,3
  boardfig tromino 8 --hole 3,3 -o board.png -o board.svg
  boardfig tromino -k 3 --show quadrants --narrate -o steps.gif
  boardfig tromino 6x9 --theme print --width 8cm -o board.pdf`,
		Args:              atMost(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	addGroup(cmd, "Problem", problem.add, func(f *pflag.FlagSet) { f.BoolVar(&empty, "empty", false, "the problem without its answer") })
	figure.addTo(cmd, a)
	cmd.RunE = a.guarded(func(ctx context.Context, flags *pflag.FlagSet, args []string) error {
		board, err := problem.board(args, a.base)
		if err != nil {
			return err
		}
		r := tilingResult(ctx, &figure.steps, sync.OnceValues(func() (*solve.Tiling, error) {
			if empty {
				return solve.EmptyTiling(board), nil
			}
			return solve.Tile(ctx, board)
		}))
		if empty {
			r.trace, r.whyNoSteps = nil, "--empty has none"
		}
		return figure.deliver(ctx, a, flags, r)
	})
	return cmd
}

func (t *trominoFlags) board(args []string, base solve.Base) (solve.Board, error) {
	s, err := sizeFrom(args, t.k)
	if err != nil {
		return solve.Board{}, err
	}
	hole, err := theHole(t.holes, base)
	switch {
	case err != nil:
		return solve.Board{}, err
	case s == size{}:
		return solve.Board{}, errors.New("the board has no size; give a side, as in: boardfig tromino 8")
	case hole != nil:
		return solve.NewBoard(s.rows, s.cols, *hole)
	case s.rows%3*(s.cols%3)%3 == 1:
		return solve.NewBoard(s.rows, s.cols, solve.Square{})
	}
	return solve.NewBoard(s.rows, s.cols)
}

func tilingResult(ctx context.Context, steps *stepFlags, tiling func() (*solve.Tiling, error)) *result {
	return &result{
		kind: notation.TilingKind,
		text: func(w io.Writer, o *notation.WriteOptions) error {
			t, err := tiling()
			if err != nil {
				return err
			}
			return notation.WriteTiling(w, t, o)
		},
		picture: func(o *render.Options) (*render.Figure, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			return render.Tiling(t, o)
		},
		trace: func() (*render.Trace, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			return render.TraceTiling(t, steps.by)
		},
		stepText: func(n int) (textWriter, error) {
			t, err := tiling()
			if err != nil {
				return nil, err
			}
			step, err := findStep(t.Steps(ctx, steps.by), n, func(s solve.TilingStep) (int, bool) { return s.Number, s.Last })
			return func(w io.Writer, o *notation.WriteOptions) error { return notation.WriteTiling(w, &step.Tiling, o) }, err
		},
	}
}
