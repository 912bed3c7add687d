package atomicfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/boardfig/boardfig/assets/words"
)

// A move is a completed rename, recorded so that it can be undone.
type move struct {
	from, to string
	old      bool // it moved an existing file out of the way
}

// Commit moves every staged file into place. If any step fails, it restores the old files, and returns an
// *fs.PathError with the path that the caller gave. Call Discard afterwards in either case.
func (s *Set) Commit() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return fs.ErrClosed
	}
	var done []move
	for i, f := range s.pending {
		moves, err := s.moveIntoPlace(i)
		done = append(done, moves...)
		if err != nil {
			return &fs.PathError{Op: "rename", Path: f.name, Err: cmp.Or(undo(done), err)}
		}
	}
	for _, u := range s.updates {
		if err := u.apply(); err != nil {
			return &fs.PathError{Op: "update", Path: u.name, Err: cmp.Or(undo(done), err)}
		}
	}
	for _, m := range done {
		if m.old {
			_ = remove(m.to) // the commit has succeeded even if this old file remains
		}
	}
	s.pending = slices.DeleteFunc(s.pending, func(f stagedFile) bool { return !f.removes }) // Discard removes these
	s.updates = nil
	return nil
}

func (u update) apply() error {
	if info, err := os.Lstat(u.name); err == nil && !info.Mode().IsRegular() {
		return fs.ErrPermission // a symbolic link might point to one of the user's own files
	}
	err := lockedfile.Transform(u.name, func(old []byte) ([]byte, error) { return u.edit(old), nil })
	if err == nil {
		hide(u.name)
	}
	return err
}

// moveIntoPlace commits the i-th staged file, and returns the moves that it made.
func (s *Set) moveIntoPlace(i int) (done []move, _ error) {
	staged, target := s.pending[i].file.Name(), s.pending[i].target
	info, err := os.Lstat(target)
	if err == nil && info.IsDir() {
		return nil, syscall.EISDIR
	}
	// Nothing can fail after the last file, so it needs no backup, and can replace the old one in a single
	// rename. A program that watches the file then never finds it missing.
	inOneStep := renameReplaces && i == len(s.pending)-1 && len(s.updates) == 0 && !s.pending[i].removes
	if err == nil && !inOneStep {
		aside := filepath.Join(filepath.Dir(staged), s.stagingName+"-"+strconv.Itoa(i))
		if err := rename(target, aside); err == nil {
			done = append(done, move{target, aside, true})
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	if s.pending[i].removes {
		return done, nil
	}
	if err := rename(staged, target); err != nil {
		return done, err
	}
	return append(done, move{from: staged, to: target}), nil
}

// undo reverses as many moves as it can. If an old file cannot be restored, the error says where that file is.
func undo(done []move) (err error) {
	for _, m := range slices.Backward(done) {
		if rename(m.to, m.from) != nil && m.old {
			err = words.OldFileMoved(m.from, m.to)
		}
	}
	return err
}

func rename(from, to string) error { return withRetries(func() error { return os.Rename(from, to) }) }
func remove(path string) error     { return withRetries(func() error { return os.Remove(path) }) }

// withRetries calls try, and repeats it for about a second while it fails with a transient error, as when a virus
// scanner or a search indexer has the file open.
func withRetries(try func() error) error {
	err := try()
	for pause := 5 * time.Millisecond; isTransient(err) && pause < time.Second; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}
