// Package cli carries out one call of boardfig, from its arguments to its outputs and its exit code.
// The command and the web page both use it, and it reaches the outside only through their [Env].
//
// A call goes through these stages:
//
//  1. The flags, which are made from the table in options.go, fill in a request.
//  2. The command, which is a row of the table in commands.go, computes a result from the request.
//  3. A delivery decides what each output shows of the result, and checks that every flag applies.
//  4. The delivery lays out all the outputs, and only then writes them.
//
// The check command replaces stages 2 to 4 by a loop over its input files; see check.go.
package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
)

// Version is the number of the release.
const Version = "1.3.0"

// A call is one use of the program, or one line of a join.
type call struct {
	request
	env   Env
	files *fileio.Files
	fonts map[string]render.Font // those already loaded, by name; the lines of a join share them
	fills map[string]loadedFill  // likewise

	encodeVideo VideoEncoder  // set if an output is an MP4
	join        *joinSettings // nil unless the call is a line of a join

	// Parsing sets these. The command stays nil if the arguments ask only for help, the version or completion.
	command *command
	options []option // those that the command accepts
	args    []string // the arguments that are not flags

	styleFileOptions []option // as the style file gives them

	completing bool     // a shell is asking for completions
	outputs    []output // set by resolveOutputs
}

func newCall(env Env) *call {
	return &call{
		env: env, files: fileio.New(env.Files, env.Stdout),
		fonts: map[string]render.Font{}, fills: map[string]loadedFill{},
	}
}

// Run carries out one call. The arguments do not include the program's name.
func Run(ctx context.Context, args []string, env Env) ExitCode {
	c := newCall(env)
	err := c.parse(args)
	if err == nil && c.command != nil {
		err = c.interruptible(ctx, c.writeOutputs)
	}
	return c.exit(err)
}

// parse fills in the request from the arguments, the style file and, for a line, the flags of its join.
// If the arguments ask for help, the version or completion, it prints that.
func (c *call) parse(args []string) error {
	c.language = languageIn(args)
	stdout := c.files.StdoutWriter()
	root := c.rootCommand(stdout, args)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	if err := missingDash(root, args); err != nil {
		return err
	}
	if err := errors.Join(root.Execute(), stdout.Err()); err != nil || c.command == nil {
		return err
	}
	return cmp.Or(c.checkEncoding(), c.applyStyleFile(), c.applyJoinSettings(), c.checkExclusions())
}

// writeOutputs does the work of a call that has been parsed.
func (c *call) writeOutputs(ctx context.Context) error {
	switch {
	case c.command.id == check:
		return c.checkAnswers(ctx)
	case c.command.id == lesson && len(c.args) == 0:
		return c.listLessons()
	case c.command.id == example:
		return c.writeExample()
	}
	d, err := c.newDelivery(ctx)
	if err != nil {
		return err
	}
	if err := d.writeAll(ctx); err != nil {
		return withAdvice(err)
	}
	d.finish(ctx)
	return c.files.Commit()
}

// interruptible runs work until it ends, the user interrupts it or --timeout passes.
func (c *call) interruptible(ctx context.Context, work func(context.Context) error) error {
	if c.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.timeout)
		defer cancel()
	}
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	// Work that is blocked on a terminal or a pipe cannot see the context, so it is abandoned after a short wait.
	select {
	case err := <-done:
		if err == nil {
			return nil
		}
	case <-time.After(300 * time.Millisecond):
	}
	return ctx.Err()
}
