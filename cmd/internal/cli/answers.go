package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// termsFlags tell draw and check how a file is written, and what problem it answers.
type termsFlags struct {
	job.Terms
	sizing  sizing
	problem string
}

func (t *termsFlags) group(more ...flag) group {
	forms := named(notation.Grid, notation.Shapes, notation.Tiles, notation.Queens, notation.Columns, notation.Count)
	return group{words.InputHeading, slices.Concat([]flag{
		option("as", "FORM", words.FlagAs(forms.list()), choice(&t.As, forms)),
		option("size", "SIZE", words.FlagSize, parsed(&t.sizing.size, parseSize)),
		t.sizing.kFlag(),
		option("hole", "R,C", words.FlagHoleWanted, holeOrNone(&t.Hole, &t.NoHole)),
		option("problem", "FILE", words.FlagProblem, verbatim(&t.problem)),
	}, boardFlags(&t.Board, nil), []flag{
		placeFlag(&t.Placed),
		option(
			"require",
			"WHAT",
			words.FlagRequire,
			choice(&t.Require, named(notation.RequireMethod, notation.RequireOrder)),
		),
	}, more, []flag{toggle("explain", words.FlagExplain, &t.Explain)})}
}

func (t *termsFlags) resolve() (terms job.Terms, err error) {
	t.Board.Input = cmp.Or(t.problem, t.Board.Input)
	if t.Board.BlockedSymbol != "" && t.Board.Input == "" {
		return terms, words.NeedsBoardFile("blocked-symbol")
	}
	t.Size, err = t.sizing.resolve(nil)
	return t.Terms, err
}

func (a *app) draw() command {
	var (
		drawing job.Drawing
		terms   termsFlags
		figure  figureFlags
	)
	return command{
		name: "draw", usage: words.FileUsage, mostArgs: 1, files: true, about: words.AboutDraw, long: words.HelpDraw,
		examples: []string{
			"./my-program | boardfig draw - -o mine.png",
			"boardfig draw output.txt -o mine.gif",
			"boardfig draw output.txt --hole 3,3 --compare -o why.png",
			`boardfig draw output.txt --as shapes --caption "k = 3" -o mine.svg`,
		},
		groups: append([]group{terms.group(
			option("solution", "I", words.FlagPick, number(&drawing.Pick, 1)),
			toggle("compare", words.FlagCompare, &drawing.Compare),
			toggle("unfinished", words.FlagUnfinished, &terms.Unfinished),
		)}, figure.groups(a, "", solve.ByTile, solve.ByLevel, solve.ByMove, solve.BySolution)...),
		exclusive: [][]string{oneView(), {"problem", "board"}},
		run: func(ctx context.Context, _ *pflag.FlagSet, args []string) (err error) {
			if len(args) == 0 {
				return words.DrawNeedsFile
			}
			drawing.Input = args[0]
			if drawing.Terms, err = terms.resolve(); err != nil {
				return err
			}
			// The lines may share standard output with text, but would spoil any other format.
			if outputs, _ := figure.outputs.resolve(a); !slices.ContainsFunc(outputs, func(o job.Output) bool {
				return a.isStdout(o.Name) && o.Format != job.Text
			}) {
				drawing.Explanation, _ = a.output(job.Stream, job.Text) // text is never refused
			}
			return figure.run(ctx, a, &drawing)
		},
	}
}

func (a *app) check() command {
	var (
		terms   termsFlags
		outputs = outputFlags{formats: append([]job.Format{job.Text, job.JSON, job.CSV}, pictureFormats()...)}
		marking job.Marking
		look    lookFlags
	)
	return command{
		name: "check", usage: words.FilesUsage, mostArgs: -1, files: true, about: words.AboutCheck, long: words.HelpCheck,
		examples: []string{
			"boardfig check output.txt --hole 3,3",
			"boardfig check submissions/*.txt --size 8 --all",
			`boardfig check class -k 3 --require method -o marks.csv -o "feedback/{name}.png"`,
		},
		groups: []group{
			terms.group(toggle("all", words.FlagAllWanted, &terms.All), toggle("compare", words.FlagCompare, &marking.Compare)),
			outputs.group(a),
			{flags: slices.Concat(look.flags(""), look.annotationFlags())},
		},
		exclusive: [][]string{{"problem", "board"}},
		run: func(ctx context.Context, _ *pflag.FlagSet, args []string) (err error) {
			if len(args) == 0 {
				return words.CheckNeedsFiles
			}
			if marking.Outputs, err = outputs.resolve(a); err != nil {
				return err
			}
			if marking.Look, err = look.resolve(a); err != nil {
				return err
			}
			if marking.Terms, err = terms.resolve(); err != nil {
				return err
			}
			if err := a.gatherClass(args, &marking); err != nil {
				return err
			}
			if a.preview != nil {
				*a.preview, err = marking.Preview(ctx, a)
				return err
			}
			return a.mark(ctx, &marking)
		},
	}
}

// mark ends with the highest exit code of any file.
func (a *app) mark(ctx context.Context, marking *job.Marking) error {
	tally, err := marking.Run(ctx, a)
	if err == nil {
		err = a.commit()
	}
	switch {
	case err != nil:
		return err
	case tally.Unreadable > 0:
		return silentExit(BadCall)
	case tally.Faulty > 0:
		return silentExit(No)
	}
	return nil
}
