// Package atomicfile writes a call's files all or not at all, for the command and for Figure.Save.
// Like assets, it is no stable API.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/boardfig/boardfig/assets/words"
)

// A Set is the one way that files are written. Each goes to a hidden folder beside
// its place, and all move into place once the last is whole. The zero Set is empty.
//
// A file has its own name in the hidden folder, so the file system itself says at once
// whether it allows the name, and whether two names, such as C.png and c.png, are one.
//
// A refusal is a words.Message; any other error is the system's.
type Set struct {
	mu      sync.Mutex
	inputs  []fs.FileInfo
	pending []stagedFile
	updates []update
	hidden  string   // the name of the hidden folders
	made    []string // folders, outermost first
	closed  bool
}

type stagedFile struct {
	file         *os.File
	name, target string
	removes      bool // the target is only to be removed, and the file just holds its name
}

// An update is a change to a file that several calls may share.
type update struct {
	name string
	edit func(old []byte) []byte
}

// Protect keeps a file that the call reads from being one of its outputs.
func (s *Set) Protect(input fs.FileInfo) {
	if input.Mode().IsRegular() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.inputs = append(s.inputs, input)
	}
}

// Vet refuses a path that it would be a mistake to write.
func (s *Set) Vet(path string) error {
	info, err := os.Stat(path)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err == nil && info.IsDir():
		return words.OutputIsFolder(path)
	case err == nil && slices.ContainsFunc(s.inputs, func(in fs.FileInfo) bool { return os.SameFile(in, info) }):
		return words.OutputIsInput(path)
	}
	return nil
}

// IsStream reports whether the path leads to a device, a pipe or an open
// descriptor, which must be written through and never replaced.
func IsStream(path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return true
	}
	return path == "/dev/stdout" || path == "/dev/stderr" ||
		strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}

// Create stages one file, or opens a stream. The caller closes it.
func (s *Set) Create(path string) (*os.File, error) {
	if IsStream(path) {
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	target, err := followLinks(path)
	if err != nil {
		return nil, err
	}
	return s.stage(stagedFile{name: path, target: target})
}

// Remove has a file removed at Commit. Of a symbolic link, it removes only the link.
func (s *Set) Remove(path string) error {
	folder, err := followLinks(filepath.Dir(path))
	if err != nil {
		return err
	}
	f, err := s.stage(stagedFile{name: path, target: filepath.Join(folder, filepath.Base(path)), removes: true})
	if err != nil {
		return err
	}
	return f.Close()
}

// Update has the content of a hidden file edited at Commit, after all other changes. The file is
// created if it is missing, and is locked meanwhile, so that calls under make -j keep each other's edits.
func (s *Set) Update(path string, edit func(old []byte) []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.updates = append(s.updates, update{path, edit})
}

// stage creates the file in the hidden folder beside its target.
func (s *Set) stage(file stagedFile) (*os.File, error) {
	mode, err := writableMode(file.target)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, fs.ErrClosed
	}
	if s.hidden == "" {
		s.hidden = ".boardfig-" + rand.Text()[:10]
	}
	staged := s.placeFor(file.target)
	if err := s.makeFolder(filepath.Dir(staged)); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, cmp.Or(mode, 0o666))
	if errors.Is(err, fs.ErrExist) {
		return nil, words.WrittenTwice(words.Verbatim(file.name))
	}
	if err != nil {
		return nil, err
	}
	file.file = f
	s.pending = append(s.pending, file)
	if mode != 0 {
		_ = f.Chmod(mode) // not every file system has modes
	}
	return f, nil
}

func (s *Set) placeFor(target string) string {
	return filepath.Join(filepath.Dir(target), s.hidden, filepath.Base(target))
}

// writableMode returns an old file's permissions, or 0 if there is no such file. It opens
// the file, because renaming would replace even one that is protected from writing.
func writableMode(path string) (mode fs.FileMode, err error) {
	err = withRetries(func() error {
		old, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if info, err := old.Stat(); err == nil {
			mode = info.Mode().Perm()
		}
		return old.Close()
	})
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	return mode, err
}

// followLinks returns where a path really leads, even if nothing is there yet.
func followLinks(path string) (string, error) {
	for range 40 {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			folder = resolved
		}
		path = filepath.Join(folder, name)
		info, err := os.Lstat(path)
		if err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return filepath.Abs(path)
		}
		if path, err = os.Readlink(path); err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = folder + string(filepath.Separator) + path
		}
	}
	return "", syscall.ELOOP
}

func (s *Set) makeFolder(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		return syscall.ENOTDIR
	}
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return err
	}
	if _, err := os.Lstat(s.placeFor(path)); err == nil {
		return words.FileAndFolder(filepath.Base(path))
	}
	if err := s.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	// Another call, under make -j, may make it first.
	err = os.Mkdir(path, 0o777)
	if err == nil {
		s.made = append(s.made, path)
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	// A umask that is meant for files, such as 177, would lock us out of our own folder.
	if info, err := os.Stat(path); err == nil && info.Mode()&0o700 != 0o700 {
		_ = os.Chmod(path, info.Mode()|0o700) // if it fails, so will the write
	}
	return nil
}

// Discard removes whatever was not committed, and stages nothing more.
func (s *Set) Discard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, f := range s.pending {
		_ = f.file.Close() // Windows removes no open file
		_ = remove(f.file.Name())
	}
	for _, folder := range slices.Backward(s.made) {
		_ = os.Remove(folder) // fails, as it should, if anything is in it
	}
	s.pending, s.updates, s.made = nil, nil, nil
}
