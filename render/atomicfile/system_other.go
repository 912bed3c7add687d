//go:build !windows

package atomicfile

// Elsewhere than on Windows, an open file stands in no one's way.

const renameReplaces = true

func isTransient(error) bool { return false }

// hide has nothing to do, since a name that begins with a dot is hidden already.
func hide(string) {}
