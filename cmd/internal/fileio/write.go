package fileio

import (
	"errors"
	"io"
	"io/fs"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
)

// A WriteError says that the system failed to write an output.
type WriteError struct {
	name  string
	cause error
}

func (e *WriteError) Error() string { return e.Message().Error() }

// Message returns the error as the user is told it.
func (e *WriteError) Message() words.Message { return CannotWrite(e.name, e.cause) }

// IsClosedStdout reports whether the program that reads standard output, such as head, has stopped reading.
func (e *WriteError) IsClosedStdout() bool { return e.name == Standard && isClosedPipe(e.cause) }

// A Writer writes to one output. Its first failure becomes a [WriteError], which every later write returns too.
type Writer struct {
	to   io.Writer
	name string
	err  error
}

// StdoutWriter returns a new Writer of standard output.
func (f *Files) StdoutWriter() *Writer { return &Writer{to: f.Stdout, name: Standard} }

func (w *Writer) Write(p []byte) (n int, err error) {
	if w.err != nil {
		return 0, w.err
	}
	if n, err = w.to.Write(p); err != nil {
		w.err = &WriteError{w.name, err}
	}
	return n, w.err
}

// Err returns the first failure, or nil.
func (w *Writer) Err() error { return w.err }

// Vet returns an error if it would be a mistake to write the output.
func (f *Files) Vet(name string) error {
	if name == Standard {
		return nil
	}
	return f.System.Vet(name)
}

// HasContent reports whether writing an output would replace a file that is not empty.
func (f *Files) HasContent(name string) bool { return !f.isStream(name) && f.System.HasContent(name) }

// Write writes one output. A file gets its name only at Commit, but a stream is written at once.
func (f *Files) Write(name string, content func(io.Writer) error) error {
	if err := f.Vet(name); err != nil {
		return err
	}
	if f.IsStdout(name) {
		return content(&Writer{to: f.Stdout, name: name})
	}
	file, err := f.Create(name)
	if _, isUsersMistake := errors.AsType[words.Message](err); isUsersMistake {
		return err
	}
	if err != nil {
		return &WriteError{name, err}
	}
	err = content(&Writer{to: file, name: name})
	if closeErr := file.Close(); err == nil && closeErr != nil {
		return &WriteError{name, closeErr}
	}
	return err
}

// WriteRecorded is like Write, and also records the file's checksum, so that a later call can tell
// that boardfig wrote the file and that nobody has edited it.
func (f *Files) WriteRecorded(kind checksums.Kind, name string, content func(io.Writer) error) (checksums.Sum, error) {
	var sum checksums.Sum
	err := f.Write(name, func(w io.Writer) (err error) {
		sum, err = checksums.Write(w, content)
		return err
	})
	if err == nil && !f.isStream(name) {
		f.Checksums.Add(kind, name, sum)
	}
	return sum, err
}

// RemoveUnedited removes a file if it is exactly what an earlier call recorded, and reports whether it is.
func (f *Files) RemoveUnedited(kind checksums.Kind, name string) (bool, error) {
	if !f.HasContent(name) || !f.Checksums.IsUnedited(kind, name) {
		return false, nil
	}
	f.Checksums.Drop(name)
	if err := f.Remove(name); err != nil {
		return true, &WriteError{name, err}
	}
	return true, nil
}

// Commit puts all the outputs in place, or none of them.
func (f *Files) Commit() error {
	err := f.System.Commit()
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return &WriteError{failed.Path, err}
	}
	return err
}
