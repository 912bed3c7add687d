package cli

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"github.com/boardfig/boardfig/assets/words"
)

// A reason is the words for one of the system's errors, which it gives in English only.
type reason struct {
	err  error
	text words.Message
}

func reasonFor(err error) words.Message {
	for _, r := range slices.Concat(localReasons(), []reason{
		{fs.ErrNotExist, words.NoSuchFile},
		{fs.ErrPermission, words.PermissionDenied},
		{syscall.ENOSPC, words.DiskFull},
		{syscall.EDQUOT, words.DiskFull},
		{syscall.EFBIG, words.FileTooLarge},
		{syscall.EROFS, words.ReadOnlyDisk},
		{syscall.ENOTDIR, words.NotAFolder},
		{syscall.EISDIR, words.IsAFolder},
		{syscall.ENAMETOOLONG, words.BadFileName},
		{syscall.ELOOP, words.LinksLoop},
		{syscall.EMFILE, words.TooManyOpen},
		{syscall.EBUSY, words.DeviceBusy},
		{syscall.EIO, words.DeviceFailed},
	}) {
		if errors.Is(err, r.err) {
			return r.text
		}
	}
	switch {
	case isHeldOpen(err):
		return words.FileInUse
	case isClosedPipe(err):
		return words.PipeClosed
	}
	// The wrappers name a system call, and a path that may be a temporary file's.
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return words.SystemSays(err.Error())
}
