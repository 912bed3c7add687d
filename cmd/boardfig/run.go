package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/solve"
)

const version = "1.0.0"

// An app is one call of the program: its streams, and the flags that every command has.
type app struct {
	stdin   io.Reader
	stdout  io.Writer
	console *console
	files   *staging

	base    solve.Base
	timeout time.Duration
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) exitCode {
	a := &app{stdin: stdin, stdout: stdout, console: newConsole(stderr), files: &staging{stdout: stdout}}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	help := &watchedWriter{w: stdout, name: "standard output"}
	root.SetOut(help)
	root.SetErr(stderr)
	refuseUnknownTopics(root)
	err := missingDash(root, args)
	if err == nil {
		err = root.ExecuteContext(ctx)
	}
	a.files.discard()
	a.console.endTask()
	return a.report(errors.Join(err, help.err))
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     "boardfig",
		Short:   "Solve and draw tromino coverings and queens problems",
		Version: version,
		Example: `  boardfig tromino 8 --hole 3,3 -o board.png
  boardfig tromino 8 --narrate -o steps.gif
  boardfig queens 8 -o queens.pdf --width 6cm
  boardfig queens --double --board board.txt --count
  ./my-program | boardfig draw - -o mine.png
  boardfig check submissions/*.txt
  boardfig lesson induction -o proof.svg`,
		Args:          unknownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(a.trominoCommand(), a.queensCommand(), a.drawCommand(), a.checkCommand(), a.lessonCommand())
	root.SetVersionTemplate("boardfig {{.Version}}\n")
	root.SetUsageFunc(usage(root.UsageFunc()))
	root.SetFlagErrorFunc(flagError)
	for _, cmd := range root.Commands() {
		completeValues(cmd)
	}
	return root
}

func (a *app) addCommonFlags(f *pflag.FlagSet) {
	f.Var(choice(&a.base, menu[solve.Base]{[]string{"0", "1"}, []solve.Base{solve.FromZero, solve.FromOne}}), "base", "`N`: count rows and columns from 1 (the default) or 0")
	f.Var(duration(&a.timeout), "timeout", "`D`: give up after this long, such as 30s")
	f.BoolVarP(&a.console.quiet, "quiet", "q", false, "print no notes or progress")
}

// guarded runs a command's work until it ends, is interrupted or runs out of time.
func (a *app) guarded(work func(ctx context.Context, flags *pflag.FlagSet, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		if a.timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, a.timeout)
			defer cancel()
		}
		done := make(chan error, 1)
		go func() { done <- work(ctx, cmd.Flags(), args) }()
		select {
		case err := <-done:
			return err
		case <-ctx.Done():
		}
		// Work that waits on a terminal or a pipe cannot see the context, and is left behind.
		select {
		case err := <-done:
			if err == nil {
				return nil
			}
		case <-time.After(300 * time.Millisecond):
		}
		return ctx.Err()
	}
}

// atMost accepts up to n arguments.
func atMost(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > n {
			return fmt.Errorf("%q is one argument too many for %s; put quotes round a value that has a space, and -o before an output", args[n], cmd.Name())
		}
		return nil
	}
}

// exclusive refuses a call that gives two of the flags.
func exclusive(flags *pflag.FlagSet, names ...string) error {
	given := ""
	for _, name := range names {
		if isSet(flags, name) && given != "" {
			return fmt.Errorf("--%s and --%s exclude each other; give one of them", given, name)
		} else if isSet(flags, name) {
			given = name
		}
	}
	return nil
}

// isSet reports whether the call gives a flag, other than as --flag=false.
func isSet(flags *pflag.FlagSet, name string) bool {
	f := flags.Lookup(name)
	return f != nil && f.Changed && (f.Value.Type() != "bool" || f.Value.String() == "true")
}
