// Package cli turns a command line into a job, and the job's end into an exit code.
// It touches nothing but its [Env].
package cli

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render"
)

// Version is the release.
const Version = "1.2.0"

// An app is one call of the program: its surroundings, and what its flags have said.
type app struct {
	Env
	job.Request
	command *command
	options []option // the command's

	// These flags are no part of the request, or must be resolved first.
	k             *int
	outputNames   []string
	format        job.Format
	styleFile     string
	styleEncoding job.TextEncoding
	fontName      string
	language      words.Language // "" if it is not given
	timeout       time.Duration
	quiet         bool

	whole      *app                   // the join, if this call is one of its lines
	fonts      map[string]render.Font // that have been loaded, by their names
	checksums  *checksums.Store
	stdinRead  bool
	completing bool         // a shell is asking
	styled     *[]StyleFlag // if not nil, it takes what the style gives, and nothing is run
	preview    *job.Preview // if not nil, it takes the picture, and nothing is written
}

// Run carries out one call. The arguments do not include the program's name.
func Run(ctx context.Context, args []string, env Env) ExitCode {
	return (&app{Env: env}).run(ctx, args)
}

// Show is Run for a front end that shows the picture of the call's first output itself. The preview
// has no figure if the call is refused, or is one that draws nothing.
func Show(ctx context.Context, args []string, env Env) (job.Preview, ExitCode) {
	a := &app{Env: env, preview: &job.Preview{}}
	if code := a.run(ctx, args); code != Done {
		return job.Preview{}, code
	}
	return *a.preview, Done
}

func (a *app) run(ctx context.Context, args []string) ExitCode {
	a.fonts, a.checksums = map[string]render.Font{}, checksums.NewStore(a.Files)
	err := a.execute(ctx, args)
	a.Files.Discard()
	a.Console.End()
	return a.report(err)
}

func (a *app) execute(ctx context.Context, args []string) error {
	a.language = languageIn(args)
	help := &outputWriter{w: a.Stdout, name: job.Stream}
	root := a.rootCommand(help, args)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	if err := missingDash(root, args); err != nil {
		return err
	}
	return errors.Join(root.ExecuteContext(ctx), help.err)
}

// rootCommand gives flags only to the commands that the arguments name: making them
// takes as long as a small figure.
func (a *app) rootCommand(help io.Writer, args []string) *cobra.Command {
	a.completing = len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
	root := a.build(&command{
		name: "boardfig", usage: words.CommandUsage, about: words.AboutBoardfig,
		examples: []string{
			"boardfig tromino 8 --hole 3,3 -o board.png",
			"boardfig tromino 8 --narrate -o steps.gif",
			"boardfig queens 8 -o queens.pdf --width 6cm",
			"boardfig queens --double --board board.txt --count",
			"./my-program | boardfig draw - -o mine.png",
			"boardfig check submissions/*.txt",
			"boardfig lesson induction -o proof.svg",
		},
	}, nil)
	root.SilenceErrors, root.SilenceUsage = true, true
	// Cobra's own --version takes a template, and with that the linker keeps every method of every type.
	wantsVersion := root.Flags().BoolP("version", "v", false, "")
	root.Args = func(cmd *cobra.Command, args []string) error {
		if *wantsVersion {
			return nil
		}
		return a.unknownCommand(cmd, args)
	}
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		if *wantsVersion {
			_, _ = io.WriteString(help, "boardfig "+Version+"\n") // the writer keeps its own failure
			return nil
		}
		return cmd.Help()
	}
	root.SetOut(help)
	root.SetErr(io.Discard) // only completion writes there, for a shell that throws it away
	root.SetHelpFunc(a.help)
	root.SetFlagErrorFunc(a.flagError)
	for _, c := range commands() {
		var options []option
		if slices.Contains(args, c.name) {
			options = a.optionsOf(c)
		}
		root.AddCommand(a.build(c, options))
	}
	a.adoptCobrasCommands(root)
	return root
}

// interruptible runs a command's work until it ends, is interrupted or runs out of time.
func (a *app) interruptible(ctx context.Context, work func(context.Context) error) error {
	if a.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, a.timeout)
		defer cancel()
	}
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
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
