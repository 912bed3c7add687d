package cli

import (
	"context"
	"errors"
	"io/fs"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/solve"
)

// An ExitCode is how a call ended.
type ExitCode int

// The exit codes.
const (
	Done        ExitCode = 0
	No          ExitCode = 1 // no solution, or faults found
	BadCall     ExitCode = 2
	Unfinished  ExitCode = 3
	Interrupted ExitCode = 130
)

// A silentExit is the error of a command that has said all there is to say.
type silentExit ExitCode

func (c silentExit) Error() string { return strconv.Itoa(int(c)) }

// A writeError is an output that could not be written.
type writeError struct {
	name  string
	cause error
}

func (e *writeError) Error() string { return e.message().Error() }

func (e *writeError) message() words.Message { return CannotWrite(e.name, e.cause) }

// CannotRead words the system's refusal of an input, which it does not name.
func CannotRead(cause error) words.Message {
	if refusal, ok := errors.AsType[words.Message](cause); ok {
		return refusal
	}
	if isHeldOpen(cause) {
		return words.Besides(reasonFor(cause), words.CloseProgram)
	}
	return words.Besides(reasonFor(cause), words.CheckTheName)
}

// CannotWrite words the failure of an output.
func CannotWrite(name string, cause error) words.Message {
	if refusal, ok := errors.AsType[words.Message](cause); ok {
		return refusal
	}
	mend := words.CheckTheName
	switch failed, ok := errors.AsType[*fs.PathError](cause); {
	case isHeldOpen(cause):
		mend = words.CloseProgram
	case ok && (failed.Op == "write" || failed.Op == "close"):
		mend = words.FreeSomeRoom
	case errors.Is(cause, fs.ErrPermission):
		mend = words.WriteElsewhere
	}
	return words.CannotWrite(job.OutputName(name), reasonFor(cause), mend)
}

// report says what went wrong, and returns the exit code for it.
func (a *app) report(err error) ExitCode {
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
	if e, ok := errors.AsType[*writeError](err); ok {
		if e.name == job.Stream && isClosedPipe(e.cause) {
			return Unfinished // the reader, such as head, has all that it wants
		}
		code, message = Unfinished, e.message()
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		code, message = Unfinished, words.TimedOut(a.timeout.String())
	case errors.Is(err, context.Canceled):
		code, message = Interrupted, words.Interrupted
	}
	a.Warn(message)
	return code
}
