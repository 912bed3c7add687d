// Package job turns a [Request] into named outputs. It knows no flag library, file system or
// terminal: a front end fills in the request, and lends it a [Host].
package job

import (
	"io"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/solve"
)

// A Job is a request, with the means to carry it out.
type Job struct {
	Host
	Request
	Checksums *checksums.Store
}

// A Host is all that a job may touch.
type Host interface {
	Open(name string) (io.ReadCloser, error)
	// Names returns what a folder holds, or nothing if that cannot be learnt.
	Names(folder string) []string
	// Vet refuses, before any work, an output that it would be a mistake to write.
	Vet(name string) error
	Write(name string, content func(io.Writer) error) error
	// Remove removes an old output when the new ones are put in place.
	Remove(name string) error
	// HasContent reports whether writing an output would replace a file that is not empty.
	HasContent(name string) bool
	// IsStream reports whether an output is standard output, a pipe or a device.
	IsStream(name string) bool

	// Note tells what the user may not care to hear, and Warn what they must.
	Note(words.Message)
	Warn(words.Message)
	// Begin replaces the task in hand, and returns the way to tell its progress.
	Begin(task words.Message) func(done float64)
}

// Stream is the name of the front end's own input and output. What is written to it
// cannot be taken back.
const Stream = "-"

// inAnyLanguage is text that a library words, once the host has chosen the language.
type inAnyLanguage func(solve.Language) string

func (text inAnyLanguage) Say(p words.Printer) string { return text(solve.Language(p.Language)) }
