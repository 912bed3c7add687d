package cli

import (
	"io"
	"io/fs"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/render"
)

// An Env is all that the program may touch. Each front end passes its own.
type Env struct {
	Stdout io.Writer
	// OnScreen says that a person reads Stdout as it is written, and InColor that
	// it shows a terminal's colours.
	OnScreen, InColor bool

	Console Console
	Files   Files

	// Language is that of the user's system. It is for what they read at once, and
	// never for what is saved.
	Language words.Language

	// OnPage is the web page's names for flags, as in [words.Printer]. It is for what they read at once, too.
	OnPage map[string]string

	FallbackFont  render.Font
	InstalledFont func(family string) (render.Font, error) // nil where there are none
}

// A Console shows notes, warnings, refusals and progress.
type Console interface {
	Say(words.Printer, words.Message)
	// Begin replaces the task in hand, and returns the way to tell its progress.
	Begin(p words.Printer, task words.Message) func(done float64)
	// End takes down any task.
	End()
}

// Files are a call's inputs and outputs. Where one is refused the error is a
// words.Message, and where the system fails it is the system's own.
type Files interface {
	checksums.Files
	// Open takes "-" for standard input. No output may replace what it has opened.
	Open(name string) (fs.File, error)
	Kind(name string) FileKind
	// List returns what a folder holds, by name.
	List(folder string) ([]fs.DirEntry, error)

	// Vet refuses an output that it would be a mistake to write.
	Vet(name string) error
	// Create begins an output, which takes its place only at Commit.
	Create(name string) (io.WriteCloser, error)
	// HasContent reports whether creating an output would replace a file that is not empty.
	HasContent(name string) bool
	// Remove has an old output removed at Commit.
	Remove(name string) error
	// Commit names the output that failed in an *fs.PathError.
	Commit() error
	// Discard drops whatever was not committed.
	Discard()
}

// A FileKind is what a name leads to.
type FileKind uint8

// The kinds of file.
const (
	NoFile FileKind = iota
	Regular
	Folder
	Stream // a device or a pipe
	Stdout // the same as Env.Stdout
)
