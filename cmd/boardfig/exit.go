package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/boardfig/boardfig/solve"
)

// An exitCode is also an error: that of a command that has said all there is to say.
type exitCode int

const (
	exitDone        exitCode = 0
	exitNo          exitCode = 1 // no solution, or faults found
	exitBadCall     exitCode = 2
	exitUnfinished  exitCode = 3
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// A writeError is an output that could not be written.
type writeError struct {
	name  string
	cause error
}

func (e *writeError) Error() string {
	mend := "check the name and the folder"
	if failed, ok := errors.AsType[*fs.PathError](e.cause); ok && (failed.Op == "write" || failed.Op == "close") {
		mend = "free some room, or write somewhere else"
	} else if errors.Is(e.cause, fs.ErrPermission) {
		mend = "close any program that has it open, or write somewhere else"
	}
	return fmt.Sprintf("cannot write %s: %v; %s", e.name, bareCause(e.cause), mend)
}

func (e *writeError) Unwrap() error { return e.cause }

// bareCause drops the system call and the path, which may be a temporary file's.
func bareCause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

// A watchedWriter marks its failures as writeErrors, and keeps the first.
type watchedWriter struct {
	w      io.Writer
	name   string
	before func() // runs before each write, if not nil
	err    error
}

func (w *watchedWriter) Write(p []byte) (n int, err error) {
	if w.before != nil {
		w.before()
	}
	if w.err != nil {
		return 0, w.err
	}
	if n, err = w.w.Write(p); err != nil {
		w.err = &writeError{w.name, err}
	}
	return n, w.err
}

// report says what went wrong, and returns the exit code for it.
func (a *app) report(err error) exitCode {
	if err == nil {
		return exitDone
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return code
	}
	code, message := exitBadCall, a.explain(err)
	if e, ok := errors.AsType[*solve.Error](err); ok && e.Kind == solve.NoSolution {
		code = exitNo
	}
	if e, ok := errors.AsType[*writeError](err); ok {
		if isClosedPipe(e.cause) && e.name == "standard output" {
			return exitUnfinished // the reader, such as head, has all that it wants
		}
		code, message = exitUnfinished, e.Error()
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		code, message = exitUnfinished, fmt.Sprintf("gave up after %v; allow more with --timeout, or ask for less", a.timeout)
	case errors.Is(err, context.Canceled):
		code, message = exitInterrupted, "interrupted"
	}
	a.console.warn("%s", message)
	return code
}

// explain words a library's error for the command line: squares count from the
// user's base, and options go by their flags.
func (a *app) explain(err error) string {
	message := err.Error()
	if e, ok := errors.AsType[*solve.Error](err); ok {
		message = strings.Replace(message, e.Error(), e.Message(a.base), 1)
	}
	return strings.NewReplacer(optionFlags()...).Replace(message)
}

// optionFlags pairs each Go name in the libraries' messages with its flag.
func optionFlags() []string {
	return []string{
		"BoardOptions.BlockedSymbol", "--blocked-symbol", "BoardOptions.Encoding", "--encoding", "BoardOptions.N", "N",
		"ReadOptions.All", "--all", "ReadOptions.As", "--as", "ReadOptions.Base", "--base", "ReadOptions.Double", "--double",
		"ReadOptions.Encoding", "--encoding", "ReadOptions.Hole", "--hole", "ReadOptions.Puzzle", "--board",
		"ReadOptions.Rows", "--size", "ReadOptions.Cols", "--size", "WriteOptions.Format", "--format",
		"PuzzleOptions.Double", "--double", "LessonOptions.Hole", "--hole", "LessonOptions.Queens", "--place",
		"PlayOptions.Delay", "--delay", "PlayOptions.Hold", "--hold", "PlayOptions.Plays", "--loop",
		"Selection.Count", "--steps", "Selection.MaxFrames", "--max-frames", "the levels argument", "--depth",
		"only its first steps", "only its first steps, as with --steps :1000",
		"Options.Arrows", "--arrow", "Options.Background", "--background", "Options.Cell", "--cell",
		"Options.ColorBy", "--color-by", "Options.Columns", "--columns", "Options.Coords", "--coords", "Options.DPI", "--dpi",
		"Options.FontSize", "--font-size", "Options.Font", "--font", "Options.Language", "--lang", "Options.Margin", "--margin",
		"Options.Marks", "--mark", "Options.Numbers", "--numbers", "Options.Show", "--show", "Options.Theme", "--theme",
		"Options.Width", "--width",
	}
}
