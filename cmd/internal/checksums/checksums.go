// Package checksums remembers which files boardfig wrote, so that a later call can tell them from
// files that a person has made or edited. Each output folder has one hidden file of checksums.
package checksums

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// FileName is the name of the hidden file. Each of its lines has a kind, a SHA-256 checksum and a quoted file name.
const FileName = ".boardfig-checksums"

// A Kind says what a file was written as.
type Kind string

// The kinds of file that have checksums.
const (
	CheckOutput Kind = "check"
	VideoFrame  Kind = "frame"
)

// A Sum is the checksum of a file's content.
type Sum string

// Files is the file system that holds the outputs.
type Files interface {
	// Peek opens a file that is not an input of the call, and so may be replaced.
	Peek(name string) (fs.File, error)
	// Resolve returns the absolute path of a file, with all links followed.
	Resolve(name string) string
	// Update registers an edit of a file's content, which is made when the call's outputs are put in place.
	Update(name string, edit func(old []byte) []byte)
}

// A Store reads and changes the checksums of any number of folders during one call.
type Store struct {
	files Files
	// The key of both maps is a folder. In changes, a zero entry stands for a file that is removed.
	saved, changes map[string]list
}

// A list has the entries of one folder, by file name.
type list map[string]entry

type entry struct {
	kind Kind
	sum  Sum
}

// NewStore returns a store that has read nothing yet.
func NewStore(files Files) *Store {
	return &Store{files: files, saved: map[string]list{}, changes: map[string]list{}}
}

// Write calls content with w, and returns the checksum of all that it writes.
func Write(w io.Writer, content func(io.Writer) error) (Sum, error) {
	hash := sha256.New()
	err := content(io.MultiWriter(w, hash))
	return Sum(fmt.Sprintf("%x", hash.Sum(nil))), err
}

// Matches reports whether a file now has the checksum. It is false if the file cannot be read.
func (s *Store) Matches(name string, want Sum) bool {
	file, err := s.files.Peek(name)
	if err != nil {
		return false
	}
	defer file.Close()
	sum, err := Write(io.Discard, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
	return err == nil && sum == want
}

// IsUnedited reports whether a file is, byte for byte, what an earlier call wrote as that kind.
func (s *Store) IsUnedited(kind Kind, name string) bool {
	folder, base := s.split(name)
	if s.saved[folder] == nil {
		s.saved[folder] = s.read(folder)
	}
	recorded := s.saved[folder][base]
	return recorded.kind == kind && s.Matches(name, recorded.sum)
}

// Add records a file that this call writes.
func (s *Store) Add(kind Kind, name string, sum Sum) { s.change(name, entry{kind, sum}) }

// Drop forgets a file that this call removes.
func (s *Store) Drop(name string) { s.change(name, entry{}) }

func (s *Store) change(name string, e entry) {
	folder, base := s.split(name)
	if s.changes[folder] == nil {
		changes := list{}
		s.changes[folder] = changes
		// The file is read again when it is updated, since another call may have changed it by then.
		s.files.Update(filepath.Join(folder, FileName), func(old []byte) []byte {
			entries := parse(old)
			maps.Copy(entries, changes)
			return entries.format()
		})
	}
	s.changes[folder][base] = e
}

func (s *Store) split(name string) (folder, base string) {
	path := s.files.Resolve(name)
	return filepath.Dir(path), filepath.Base(path)
}

// read returns an empty list if the hidden file cannot be read. No file is then taken for boardfig's own.
func (s *Store) read(folder string) list {
	const maxBytes = 64 << 20
	file, err := s.files.Peek(filepath.Join(folder, FileName))
	if err != nil {
		return list{}
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, maxBytes))
	return parse(data)
}

// parse skips any line that is damaged.
func parse(data []byte) list {
	entries := list{}
	for line := range strings.Lines(string(data)) {
		var e entry
		var name string
		if _, err := fmt.Sscanf(line, "%s %s %q", &e.kind, &e.sum, &name); err == nil {
			entries[name] = e
		}
	}
	return entries
}

func (l list) format() []byte {
	var text bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(l)) {
		if e := l[name]; e != (entry{}) {
			fmt.Fprintf(&text, "%s %s %q\n", e.kind, e.sum, name)
		}
	}
	return text.Bytes()
}
