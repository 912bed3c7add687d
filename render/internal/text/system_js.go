package text

import (
	"iter"

	"github.com/go-text/typesetting/font"
)

// A browser shows none of its machine's fonts, so the code that finds them stays out of the page.

// Installed finds no family.
func Installed(string) (Font, bool) { return Font{}, false }

func candidates(rune, bool) iter.Seq[*font.Font] { return func(func(*font.Font) bool) {} }
