package atomicfile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// renameReplaces is false because Windows reports a rename over an open file as "access denied", the same as a
// lack of permission. Moving the old file away first gives an error with the true cause.
const renameReplaces = false

// isTransient reports whether an operation may succeed if it is retried. That includes "access denied", which
// Windows also returns for a file that is being deleted.
func isTransient(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION) ||
		errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

// hide gives a file the hidden attribute. If that fails, the file is merely visible.
func hide(path string) {
	if name, err := windows.UTF16PtrFromString(path); err == nil {
		_ = windows.SetFileAttributes(name, windows.FILE_ATTRIBUTE_HIDDEN)
	}
}
