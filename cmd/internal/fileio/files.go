// Package fileio reads the inputs and writes the outputs of one call of the program. It works on
// whatever [System] the front end provides, and turns that system's errors into messages for the user.
package fileio

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
)

// Standard is the file name that stands for standard input or standard output.
const Standard = "-"

// A System is a file system: the machine's own for the command, and one in memory for the web page.
// Its methods return a words.Message for a mistake of the user's, and any other error unchanged.
type System interface {
	checksums.Files
	// Open opens an input, which no output may then replace. The name may be [Standard].
	Open(name string) (fs.File, error)
	Kind(name string) Kind
	// List returns the entries of a folder, sorted by name.
	List(folder string) ([]fs.DirEntry, error)

	// Vet returns an error if it would be a mistake to write the output, for instance because it is an input.
	Vet(name string) error
	// Create begins an output. The file gets its name only at Commit.
	Create(name string) (io.WriteCloser, error)
	// HasContent reports whether creating an output would replace a file that is not empty.
	HasContent(name string) bool
	// Remove marks an old output for removal at Commit.
	Remove(name string) error
	// Commit puts all outputs in place. If one fails, the error is an *fs.PathError that names it.
	Commit() error
	// Discard drops the outputs that were not committed.
	Discard()
}

// A Kind says what a file name refers to.
type Kind uint8

// The kinds of file.
const (
	Missing Kind = iota
	Regular
	Folder
	Stream // a device or a pipe
	Stdout // the file that standard output goes to
)

// Files is a System as one call uses it. It adds standard output and the checksums of earlier outputs.
type Files struct {
	System
	Stdout    io.Writer
	Checksums *checksums.Store
	// StreamError, if it is set, is what Open returns for standard input, a pipe or a device.
	StreamError error

	stdinOpened bool
}

// New returns the files of a call that has not yet read or written any.
func New(system System, stdout io.Writer) *Files {
	return &Files{System: system, Stdout: stdout, Checksums: checksums.NewStore(system)}
}

// Names returns the names in a folder, or nil if the folder cannot be listed.
func (f *Files) Names(folder string) (names []string) {
	entries, _ := f.List(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// IsStdout reports whether an output is standard output, under any of its names.
func (f *Files) IsStdout(name string) bool { return name == Standard || f.Kind(name) == Stdout }

func (f *Files) isStream(name string) bool { return f.IsStdout(name) || f.Kind(name) == Stream }

// InputName returns what messages call an input.
func InputName(name string) words.Message {
	if name == Standard {
		return words.StandardInput
	}
	return words.Verbatim(EscapeName(name))
}

// OutputName returns what messages call an output.
func OutputName(name string) words.Message {
	if name == Standard {
		return words.StandardOutput
	}
	return words.Verbatim(name)
}

// EscapeName writes as %XX each byte of a file name that cannot be shown, such as a byte of GBK.
// Two different names therefore still differ on the screen.
func EscapeName(name string) string {
	var text strings.Builder
	for len(name) > 0 {
		r, size := utf8.DecodeRuneInString(name)
		if r == utf8.RuneError && size == 1 || r < ' ' {
			fmt.Fprintf(&text, "%%%02X", name[0])
		} else {
			text.WriteRune(r)
		}
		name = name[size:]
	}
	return text.String()
}
