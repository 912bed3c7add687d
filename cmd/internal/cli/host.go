package cli

import (
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
	"github.com/boardfig/boardfig/render"
)

// These methods make an app a job.Host.

func (a *app) Open(name string) (io.ReadCloser, error) {
	switch {
	case a.whole != nil && (name == job.Stream || name == "/dev/stdin" || a.Files.Kind(name) == Stream):
		return nil, words.LineReadsStream
	case name == job.Stream && a.stdinRead:
		return nil, words.StreamReadTwice
	case name == job.Stream:
		a.stdinRead = true
	case a.Files.Kind(name) == Folder:
		return nil, words.InputIsFolder
	}
	f, err := a.Files.Open(name)
	if err != nil {
		// A pattern that fitted nothing is a bad name to Windows, and a missing file to the user.
		if hasWildcard(name) && reasonFor(err).Resembles(words.BadFileName) {
			err = fs.ErrNotExist
		}
		return nil, CannotRead(err)
	}
	return inputFile{f}, nil
}

func (a *app) Names(folder string) (names []string) {
	entries, _ := a.Files.List(folder) // what is no folder holds nothing
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (a *app) Vet(name string) error {
	if name == job.Stream {
		return nil
	}
	return a.Files.Vet(name)
}

func (a *app) Write(name string, content func(io.Writer) error) error {
	if err := a.Vet(name); err != nil {
		return err
	}
	if a.isStdout(name) {
		return content(&outputWriter{w: a.Stdout, name: name})
	}
	f, err := a.Files.Create(name)
	if _, refused := errors.AsType[words.Message](err); refused {
		return err
	}
	if err != nil {
		return &writeError{name, err}
	}
	err = content(&outputWriter{w: f, name: name})
	if closeErr := f.Close(); err == nil && closeErr != nil {
		return &writeError{name, closeErr}
	}
	return err
}

func (a *app) Remove(name string) error {
	if err := a.Files.Remove(name); err != nil {
		return &writeError{name, err}
	}
	return nil
}

func (a *app) HasContent(name string) bool { return !a.IsStream(name) && a.Files.HasContent(name) }

func (a *app) IsStream(name string) bool { return a.isStdout(name) || a.Files.Kind(name) == Stream }

func (a *app) isStdout(name string) bool { return name == job.Stream || a.Files.Kind(name) == Stdout }

func (a *app) Note(m words.Message) {
	if !a.quiet {
		a.Warn(m)
	}
}

func (a *app) Warn(m words.Message) { a.Console.Say(a.userPrinter(), m) }

func (a *app) Begin(task words.Message) func(float64) {
	if a.quiet {
		return func(float64) {}
	}
	return a.Console.Begin(a.userPrinter(), task)
}

// commit puts a finished job's outputs in place.
func (a *app) commit() error {
	err := a.Files.Commit()
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return &writeError{failed.Path, err}
	}
	return err
}

// A inputFile puts its failures in words. It keeps Stat, by which a reader learns the size.
type inputFile struct{ fs.File }

func (f inputFile) Read(p []byte) (int, error) {
	n, err := f.File.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		return n, reasonFor(err)
	}
	return n, err
}

// A outputWriter marks its failures as writeErrors, and keeps the first.
type outputWriter struct {
	w    io.Writer
	name string
	err  error
}

func (w *outputWriter) Write(p []byte) (n int, err error) {
	if w.err != nil {
		return 0, w.err
	}
	if n, err = w.w.Write(p); err != nil {
		w.err = &writeError{w.name, err}
	}
	return n, w.err
}

// loadFont takes a built-in font, a file, or an installed family.
func (a *app) loadFont(name string) (font render.Font, err error) {
	switch {
	case normalize(name) == "" || normalize(name) == "sans":
		return font, nil
	case normalize(name) == "serif":
		return render.Serif(), nil
	case strings.ContainsAny(name, `./\`):
		return job.ReadNamed(a, name, func(r io.Reader) (render.Font, error) {
			data, err := job.FontData(r)
			if err != nil {
				return font, err
			}
			return render.ParseFont(data)
		})
	case a.InstalledFont == nil:
		err = words.FontNotInstalled(words.Quoted(name))
	default:
		font, err = a.InstalledFont(name)
	}
	if err != nil {
		return font, withSuggestion(words.Of(err), closest(normalize(name), []string{"sans", "serif"}))
	}
	return font, nil
}
