package text

import (
	"io/fs"
	"iter"
)

// A browser gives no access to installed fonts, so the WebAssembly build leaves out the code that finds them.

// Installed always reports that the family is not installed.
func Installed(string) (Font, bool) { return Font{}, false }

// Unreadable always returns nil.
func Unreadable() []*fs.PathError { return nil }

func candidates(rune, bool) iter.Seq[Font] { return func(func(Font) bool) {} }
