package cli

import (
	"context"
	"errors"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/solve"
)

// An ExitCode says how a call ended.
type ExitCode int

// The exit codes.
const (
	Done        ExitCode = 0
	No          ExitCode = 1 // no solution, or faults found
	BadCall     ExitCode = 2
	Unfinished  ExitCode = 3
	Interrupted ExitCode = 130
)

// A silentExit is an error that only sets the exit code, because the command has already reported the cause.
type silentExit ExitCode

func (e silentExit) Error() string { return strconv.Itoa(int(e)) }

// exit cleans up after a call, reports its error if it has one, and returns the exit code.
func (c *call) exit(err error) ExitCode {
	c.files.Discard()
	c.env.Console.End()
	if err == nil {
		return Done
	}
	if code, ok := errors.AsType[silentExit](err); ok {
		return ExitCode(code)
	}
	code, message := BadCall, words.Of(err)
	if e, ok := errors.AsType[*solve.Error](err); ok && e.Kind == solve.NoSolution {
		code = No
	}
	if e, ok := errors.AsType[*fileio.WriteError](err); ok {
		if e.IsClosedStdout() {
			return Unfinished // the reader has all that it wants, so there is nothing to report
		}
		code, message = Unfinished, e.Message()
	}
	if e, ok := errors.AsType[EncoderError](err); ok {
		code, message = Unfinished, e.Message
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		code, message = Unfinished, words.TimedOut(c.timeout.String())
	case errors.Is(err, context.Canceled):
		code, message = Interrupted, words.Interrupted
	}
	c.warn(message)
	return code
}
