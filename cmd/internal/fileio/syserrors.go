package fileio

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"github.com/boardfig/boardfig/assets/words"
)

// CannotRead returns the message for an input that could not be opened or read. It does not name the input.
func CannotRead(cause error) words.Message {
	if message, ok := errors.AsType[words.Message](cause); ok {
		return message
	}
	if isHeldOpen(cause) {
		return words.Besides(Reason(cause), words.CloseProgram)
	}
	return words.Besides(Reason(cause), words.CheckTheName)
}

// CannotWrite returns the message for an output that could not be written.
func CannotWrite(name string, cause error) words.Message {
	if message, ok := errors.AsType[words.Message](cause); ok {
		return message
	}
	fix := words.CheckTheName
	switch failed, ok := errors.AsType[*fs.PathError](cause); {
	case isHeldOpen(cause):
		fix = words.CloseProgram
	case ok && (failed.Op == "write" || failed.Op == "close"):
		fix = words.FreeSomeRoom
	case errors.Is(cause, fs.ErrPermission):
		fix = words.WriteElsewhere
	}
	return words.CannotWrite(OutputName(name), Reason(cause), fix)
}

// A translation is the message for one of the system's errors, whose own text is in English only.
type translation struct {
	err  error
	text words.Message
}

// Reason returns an error of the system as a message that can be said in either language.
func Reason(err error) words.Message {
	for _, r := range slices.Concat(platformTranslations(), []translation{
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
