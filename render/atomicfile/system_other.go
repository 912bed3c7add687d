//go:build !windows

package atomicfile

// renameReplaces is true because, except on Windows, a file can be replaced while it is open.
const renameReplaces = true

func isTransient(error) bool { return false }

// hide does nothing, since a name that begins with a dot is already hidden.
func hide(string) {}
