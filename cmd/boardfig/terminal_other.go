//go:build !windows

package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
)

func greetDoubleClick() bool { return false }

func enableColor(*os.File) bool { return true }

// systemLanguage follows gettext: LANGUAGE lists preferences ahead of the locale,
// unless that is the plain C one.
func systemLanguage() words.Language {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name, _, _ := strings.Cut(locale, "."); name == "" || name == "C" || name == "POSIX" {
		return words.English
	}
	return firstKnown(append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale))
}
