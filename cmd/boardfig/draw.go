package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func (a *app) drawCommand() *cobra.Command {
	var (
		input  answerFlags
		pick   int
		figure = figureFlags{steps: stepFlags{units: spelled(solve.ByTile, solve.ByLevel, solve.ByMove, solve.BySolution)}}
	)
	cmd := &cobra.Command{
		Use:   "draw FILE",
		Short: "Draw an answer that another program printed",
		Long: `Draw an answer that another program printed: a grid of tile ids, or queens.
Prompts, brackets and table rules round it are skipped. Faults are marked.
FILE may be - for standard input.`,
		Example: `  ./my-program | boardfig draw - -o mine.png
  boardfig draw output.txt -o mine.gif
  boardfig draw output.txt --as shapes --caption "My result" -o mine.svg`,
		Args: atMost(1),
	}
	addGroup(cmd, "Input", input.add, func(f *pflag.FlagSet) { f.Var(number(&pick, 1), "solution", "`I`: only the I-th answer of several") })
	figure.addTo(cmd, a)
	cmd.RunE = a.guarded(func(ctx context.Context, flags *pflag.FlagSet, args []string) error {
		if len(args) == 0 {
			return errors.New("draw needs a file to read; name it, or give - for standard input")
		}
		options, err := input.resolve(ctx, a)
		if err != nil {
			return err
		}
		answers, err := a.readAnswers(ctx, args[0], options)
		if err != nil {
			return err
		}
		r, err := answersResult(ctx, answers, pick, &figure.steps)
		if err != nil {
			return &inputError{inputName(args[0]), err}
		}
		verdict, err := answers.Check(ctx)
		if err != nil {
			return err
		}
		faults := slices.DeleteFunc(verdict.Faults, func(f notation.Fault) bool { return pick > 0 && f.Answer != pick })
		a.console.warnOf(len(faults), func(i int) string { return faults[i].Message })
		return figure.deliver(ctx, a, flags, r)
	})
	return cmd
}

// answersResult shows all of a file's answers, or the one picked.
func answersResult(ctx context.Context, answers *notation.Answers, pick int, steps *stepFlags) (*result, error) {
	tilings, placements := answers.Tilings(), answers.Placements()
	switch count := len(tilings) + len(placements); {
	case count == 0:
		return nil, errors.New("it holds only a count, and no board to draw; use boardfig check")
	case len(tilings) > 0 && len(placements) > 0:
		return nil, errors.New("it holds both tilings and queens; choose one kind with --as")
	case pick > count:
		return nil, fmt.Errorf("it has no answer %d; --solution runs from 1 to %d", pick, count)
	case pick > 0 && len(tilings) > 0:
		tilings = tilings[pick-1 : pick]
	case pick > 0:
		placements = placements[pick-1 : pick]
	}

	r := &result{kind: notation.QueensKind, text: answers.Write, panels: true}
	switch {
	case len(tilings) == 1:
		return tilingResult(ctx, steps, func() (*solve.Tiling, error) { return tilings[0], nil }), nil
	case len(tilings) > 1:
		r.kind, r.whyNoSteps = notation.TilingKind, "the file has several tilings (pick one with --solution)"
		r.picture = func(o *render.Options) (*render.Figure, error) { return render.TilingGallery(tilings, o) }
		return r, nil
	case len(placements) == 1:
		r = placementResult(func() (*solve.Placement, error) { return placements[0], nil })
	default:
		r.picture = func(o *render.Options) (*render.Figure, error) { return render.QueensGallery(placements, o) }
	}
	r.trace = func() (*render.Trace, error) { return render.TracePlacements(placements, steps.by) }
	r.stepText = searchStepText(solve.Replay(ctx, placements, steps.by))
	return r, nil
}
