// Package atomicfile writes a set of files so that either all of them are written or none is. The boardfig
// command and render's Figure.Save use it. Like package assets, it is not a stable API.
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

// A Set is a group of file changes that take effect together. Each file is first staged: written to a hidden
// folder beside its destination. Commit then moves them all into place. The zero Set is empty and ready to use.
//
// A staged file has its final name, so the file system itself reports at once whether the name is allowed, and
// whether two names, such as C.png and c.png, are the same file.
//
// An error that the Set itself detects is a words.Message. Any other error comes from the operating system.
type Set struct {
	mu             sync.Mutex
	inputs         []fs.FileInfo
	pending        []stagedFile
	updates        []update
	stagingName    string   // the name of the hidden folder, which is the same beside every destination
	createdFolders []string // outermost first
	closed         bool
}

// A stagedFile is a file in a hidden folder. Name is the path that the caller gave, and target is the absolute
// path of its destination, with symbolic links resolved.
type stagedFile struct {
	file         *os.File
	name, target string
	removes      bool // the target is to be removed; the staged file is empty, and only reserves the name
}

// An update is an edit to a file that several processes may share.
type update struct {
	name string
	edit func(old []byte) []byte
}

// Protect records an input file, so that Vet rejects it as an output.
func (s *Set) Protect(input fs.FileInfo) {
	if input.Mode().IsRegular() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.inputs = append(s.inputs, input)
	}
}

// Vet returns an error if the path is a folder, or is an input that was passed to Protect.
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

// IsStream reports whether the path is a device, a pipe or an open file descriptor. Such a path must be written
// to directly, and never replaced.
func IsStream(path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return true
	}
	return path == "/dev/stdout" || path == "/dev/stderr" ||
		strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}

// Create returns a staged file that Commit will move to path. If path is a stream, it opens the stream itself.
// The caller must close the file.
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

// Remove schedules a file to be removed by Commit. If it is a symbolic link, only the link is removed.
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

// Update schedules an edit to a hidden file, which Commit makes after all other changes. The file is created if
// it is missing. It is locked during the edit, so that parallel processes, as under make -j, do not lose each
// other's edits.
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
	if s.stagingName == "" {
		s.stagingName = ".boardfig-" + rand.Text()[:10]
	}
	staged := s.stagingPath(file.target)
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

func (s *Set) stagingPath(target string) string {
	return filepath.Join(filepath.Dir(target), s.stagingName, filepath.Base(target))
}

// writableMode returns the permissions of an existing file, or 0 if there is none. It fails if the file cannot be
// opened for writing. That check is needed because a rename would replace even a read-only file.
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

// followLinks returns the absolute path with symbolic links resolved, even if the file that it leads to does not
// exist yet.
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

// makeFolder creates a folder and any missing parents, and records them for Discard.
func (s *Set) makeFolder(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		return syscall.ENOTDIR
	}
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return err
	}
	if _, err := os.Lstat(s.stagingPath(path)); err == nil {
		return words.FileAndFolder(filepath.Base(path))
	}
	if err := s.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	// Another process, as under make -j, may create it first.
	err = os.Mkdir(path, 0o777)
	if err == nil {
		s.createdFolders = append(s.createdFolders, path)
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}
	// A umask that is meant for files, such as 177, would lock us out of our own folder.
	if info, err := os.Stat(path); err == nil && info.Mode()&0o700 != 0o700 {
		_ = os.Chmod(path, info.Mode()|0o700) // if it fails, so will the write
	}
	return nil
}

// Discard removes the uncommitted files, and any folders that the Set created and that are now empty. The Set
// cannot be used afterwards.
func (s *Set) Discard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, f := range s.pending {
		_ = f.file.Close() // Windows cannot remove an open file
		_ = remove(f.file.Name())
	}
	for _, folder := range slices.Backward(s.createdFolders) {
		_ = os.Remove(folder) // fails, as it should, if anything is in it
	}
	s.pending, s.updates, s.createdFolders = nil, nil, nil
}
