package atomicfile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Windows answers a rename over an open file with "access denied", as it does a lack of
// permission. Moving the old file away first gives the true cause.
const renameReplaces = false

// isTransient includes "access denied", which is also the answer for a file that is being deleted.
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
