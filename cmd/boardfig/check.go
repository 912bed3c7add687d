package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/solve/notation"
)

func (a *app) checkCommand() *cobra.Command {
	var (
		input   answerFlags
		all     bool
		outputs = outputFlags{formats: []format{formatText, formatJSON}}
		look    lookFlags
	)
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Check answers that other programs printed",
		Long: `Check answers that other programs printed, and name each fault with its squares.
Any valid answer passes. Exits 0 if all are valid, 1 on a fault, 2 on an unreadable file.`,
		Example: `  boardfig check output.txt --hole 3,3
  boardfig check submissions/*.txt --size 8 --all
  boardfig check submissions/*.txt -o marks.json`,
	}
	addGroup(cmd, "Input", input.add, func(f *pflag.FlagSet) { f.BoolVar(&all, "all", false, "the file must hold every solution") })
	addGroup(cmd, "Output", outputs.add, a.addCommonFlags)
	addGroup(cmd, "Look", look.add, func(f *pflag.FlagSet) { f.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true }) })
	cmd.RunE = a.guarded(func(ctx context.Context, _ *pflag.FlagSet, args []string) error {
		if len(args) == 0 {
			return errors.New("check needs files to read; name them, or give - for standard input")
		}
		targets, err := outputs.resolve(a)
		if err != nil {
			return err
		}
		if _, err := look.resolve(a); err != nil {
			return err
		}
		options, err := input.resolve(ctx, a)
		if err != nil {
			return err
		}
		options.All = all
		if err := options.Check(); err != nil { // or every file would be blamed for it
			return err
		}
		return a.checkFiles(ctx, expand(args), options, targets)
	})
	return cmd
}

// expand does the work of a shell that leaves wildcards alone, as those of Windows do.
func expand(args []string) (paths []string) {
	for _, arg := range args {
		if _, err := os.Lstat(arg); err != nil && strings.ContainsAny(arg, "*?[") {
			if matches, _ := filepath.Glob(arg); len(matches) > 0 {
				paths = append(paths, matches...)
				continue
			}
		}
		paths = append(paths, arg)
	}
	return paths
}

// checkFiles goes on past bad files, and ends with the highest exit code.
func (a *app) checkFiles(ctx context.Context, paths []string, options *notation.ReadOptions, targets []output) error {
	send := func(o output, verdicts ...notation.Verdict) error {
		return a.send(o, func(w io.Writer) error {
			for _, v := range verdicts {
				if err := notation.WriteVerdict(w, v, &notation.WriteOptions{Format: o.format.notation(), Base: a.base}); err != nil {
					return err
				}
			}
			return nil
		})
	}
	worst, progress := exitDone, a.console.beginTask("checking")
	verdicts := make([]notation.Verdict, len(paths))
	for i, path := range paths {
		if verdicts[i] = a.verdictOn(ctx, path, options); ctx.Err() != nil {
			return ctx.Err()
		}
		if verdicts[i].Error != "" {
			worst = exitBadCall
		} else if !verdicts[i].Valid() {
			worst = max(worst, exitNo)
		}
		progress(float64(i+1) / float64(len(paths)))
		// Standard output gets each verdict as it comes, and files get them all at the end.
		for _, o := range targets {
			if o.path == "" {
				if err := send(o, verdicts[i]); err != nil {
					return err
				}
			}
		}
	}
	for _, o := range targets {
		if o.path != "" {
			if err := send(o, verdicts...); err != nil {
				return err
			}
		}
	}
	if worst != exitDone && !slices.ContainsFunc(targets, func(o output) bool { return o.path == "" }) {
		a.console.warn("not every file is valid; see %s", targets[0].path)
	}
	return cmp.Or(a.files.commit(), error(worst))
}

func (a *app) verdictOn(ctx context.Context, path string, options *notation.ReadOptions) (verdict notation.Verdict) {
	answers, err := a.readAnswers(ctx, path, options)
	if err == nil {
		verdict, err = answers.Check(ctx)
	}
	if e, ok := errors.AsType[*inputError](err); ok {
		err = e.cause // the verdict has the name already
	}
	if verdict.File = path; err != nil {
		verdict.Error = a.explain(err)
	}
	return verdict
}
