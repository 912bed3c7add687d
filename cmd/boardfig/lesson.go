package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

type lesson struct {
	topic  render.Topic
	kind   notation.Kind
	panels bool
	about  string
}

func lessons() []lesson {
	return []lesson{
		{render.ShapesLesson, notation.TilingKind, true, "the four orientations of an L-tromino"},
		{render.InductionLesson, notation.TilingKind, true, "the coverings for k = 0 to 3 in a row"},
		{render.DivideLesson, notation.TilingKind, true, "the board, its quadrants, the centre tile, the four smaller problems"},
		{render.AttacksLesson, notation.QueensKind, false, "the lines that one queen attacks"},
		{render.DiagonalsLesson, notation.QueensKind, true, "row + col and row - col, which number the diagonals"},
	}
}

func lessonMenu() (m menu[lesson]) {
	for _, l := range lessons() {
		m.names, m.values = append(m.names, string(l.topic)), append(m.values, l)
	}
	return m
}

func lessonList() (list string) {
	for _, l := range lessons() {
		list += fmt.Sprintf("%-10s %s\n", l.topic, l.about)
	}
	return list
}

func (a *app) lessonCommand() *cobra.Command {
	var (
		board  trominoFlags
		queens []spot
		figure = figureFlags{outputs: outputFlags{formats: []format{formatPNG, formatSVG, formatPDF, formatGIF}}}
	)
	cmd := &cobra.Command{
		Use:   "lesson NAME [SIZE]",
		Short: "Draw a stock teaching figure",
		Long:  "Draw a stock teaching figure.\n\n" + lessonList(),
		Example: `  boardfig lesson induction -o proof.svg
  boardfig lesson divide 16 --hole 3,12 --lang zh -o divide.png
  boardfig lesson attacks --place 2,3 --width 6cm -o attacks.pdf`,
		Args: atMost(2),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return lessonMenu().names, cobra.ShellCompDirectiveNoFileComp
		},
	}
	addGroup(cmd, "Board", board.add, func(f *pflag.FlagSet) {
		f.Var(repeated(&queens, parseSpot), "place", "`R,C`: a queen; may repeat")
		f.Var(number(&figure.steps.columns, 1), "columns", "`M`: panels across")
	})
	addGroup(cmd, "Output", figure.outputs.add, a.addCommonFlags)
	addGroup(cmd, "Look", figure.look.add)
	cmd.RunE = a.guarded(func(ctx context.Context, flags *pflag.FlagSet, args []string) error {
		if len(args) == 0 {
			if slices.ContainsFunc([]string{"output", "format", "k", "hole", "place", "columns"}, flags.Changed) {
				return errors.New("the lesson has no name; boardfig lesson, alone, lists them")
			}
			return a.send(output{}, func(w io.Writer) error {
				_, err := io.WriteString(w, lessonList())
				return err
			})
		}
		chosen, err := lessonMenu().parse(args[0])
		if err != nil {
			return fmt.Errorf("%q is no lesson; %w", args[0], err)
		}
		if !flags.Changed("output") && !flags.Changed("format") {
			return fmt.Errorf("a lesson is a picture; save it with -o %s.png, or as .svg or .pdf", chosen.topic)
		}
		options, err := lessonOptions(args[1:], &board, queens, a)
		if err != nil {
			return err
		}
		return figure.deliver(ctx, a, flags, &result{
			kind: chosen.kind, panels: chosen.panels, whyNoSteps: "a lesson has none",
			picture: func(o *render.Options) (*render.Figure, error) { return render.Lesson(ctx, chosen.topic, options, o) },
		})
	})
	return cmd
}

func lessonOptions(args []string, board *trominoFlags, queens []spot, a *app) (*render.LessonOptions, error) {
	s, err := sizeFrom(args, board.k)
	if err != nil {
		return nil, err
	}
	o := &render.LessonOptions{Queens: squares(queens, a.base)}
	if o.Side, err = s.side(); err != nil {
		return nil, err
	}
	o.Hole, err = theHole(board.holes, a.base)
	return o, err
}
