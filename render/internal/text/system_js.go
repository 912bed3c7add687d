package text

import (
	"io/fs"
	"iter"
)

// A browser shows none of its machine's fonts, so the code that finds them stays out of the page.

// Installed finds no family.
func Installed(string) (Font, bool) { return Font{}, false }

// Unreadable has no font to tell of.
func Unreadable() []*fs.PathError { return nil }

func candidates(rune, bool) iter.Seq[Font] { return func(func(Font) bool) {} }
