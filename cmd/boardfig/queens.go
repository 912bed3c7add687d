package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

type queensFlags struct {
	board  boardFlags
	places []spotAnd[solve.Color]

	count, all, unique, empty bool
	solution, limit           int
}

func (q *queensFlags) addPlace(f *pflag.FlagSet) {
	f.Var(repeated(&q.places, parseSpotAnd(spelled(solve.White, solve.Black).parse, "")), "place", "`R,C[:COLOR]`: a given queen, white or black with --double")
}

func (q *queensFlags) addResult(f *pflag.FlagSet) {
	f.BoolVar(&q.count, "count", false, "the number of solutions")
	f.Var(number(&q.solution, 1), "solution", "`I`: the I-th solution, from 1")
	f.BoolVar(&q.all, "all", false, "every solution; as a picture, a gallery")
	f.Var(number(&q.limit, 1), "limit", "`M`: the first M solutions")
	f.BoolVar(&q.unique, "unique", false, "leave out turns and mirrors of earlier solutions")
	f.BoolVar(&q.empty, "empty", false, "the position as given, unsolved")
}

func (a *app) queensCommand() *cobra.Command {
	var (
		q      queensFlags
		figure = figureFlags{look: lookFlags{kind: notation.QueensKind}, steps: stepFlags{units: spelled(solve.ByMove, solve.ByTry, solve.BySolution)}}
	)
	cmd := &cobra.Command{
		Use:   "queens [N]",
		Short: "Place N queens, or N white and N black",
		Long: `Place N queens so that none attacks another, or with --double N white and N black.
Solutions come in the order that plain backtracking meets them.`,
		Example: `  boardfig queens 8 -o queens.png
  boardfig queens 8 --all --unique -o twelve.pdf
  boardfig queens 4 --by try --narrate -o search.gif
  boardfig queens 4 --all --tree -o tree.svg
  boardfig queens 8 --double --block 1,2 --count`,
		Args:              atMost(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	addGroup(cmd, "Problem", q.board.add, q.addPlace)
	addGroup(cmd, "Result (by default, one solution)", q.addResult)
	figure.addTo(cmd, a)
	cmd.RunE = a.guarded(func(ctx context.Context, flags *pflag.FlagSet, args []string) error {
		if err := q.check(flags); err != nil {
			return err
		}
		puzzle, err := q.puzzle(ctx, a, args)
		if err != nil {
			return err
		}
		s := &search{app: a, queensFlags: &q, puzzle: puzzle, steps: &figure.steps}
		if err := figure.deliver(ctx, a, flags, s.result(ctx)); err != nil {
			return err
		}
		s.remark(ctx)
		return nil
	})
	return cmd
}

func (q *queensFlags) check(flags *pflag.FlagSet) error {
	q.all = q.all || q.limit > 0
	if q.unique && !q.count && !q.all && q.solution == 0 {
		return errors.New("--unique picks among solutions; give --count, --all or --solution too")
	}
	if q.board.encoding != "" && q.board.path == "" {
		return errors.New("--encoding tells how to read a board's file; give --board too")
	}
	return cmp.Or(exclusive(flags, "count", "solution", "all", "empty"), exclusive(flags, "count", "solution", "limit", "empty"), q.board.check())
}

func (q *queensFlags) puzzle(ctx context.Context, a *app, args []string) (*solve.Puzzle, error) {
	s, err := sizeFrom(args, -1)
	if err != nil {
		return nil, err
	}
	n, err := s.side()
	if err != nil {
		return nil, err
	}
	placed := make([]solve.Queen, len(q.places))
	for i, p := range q.places {
		if placed[i] = (solve.Queen{Square: p.square(a.base), Color: p.extra}); q.board.double && p.extra == solve.Plain {
			name := a.base.Name(placed[i].Square)
			return nil, errors.New("with --double a queen has a colour; write --place " + name + ":white or " + name + ":black")
		}
	}
	return q.board.puzzle(ctx, a, n, placed)
}
