package cli

import (
	"path/filepath"
	"strings"
)

// expand does the work of a shell that leaves wildcards alone, as those of Windows do.
func (a *app) expand(args []string) (names []string) {
	for _, arg := range args {
		var matches []string
		if hasWildcard(arg) && a.Files.Kind(arg) == NoFile {
			matches = a.match(filepath.Clean(arg))
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		names = append(names, matches...)
	}
	return names
}

func hasWildcard(name string) bool { return strings.ContainsAny(name, "*?[") }

// match returns the files that fit a pattern. A part that is there as it is written is no pattern.
func (a *app) match(pattern string) (names []string) {
	if a.Files.Kind(pattern) != NoFile {
		return []string{pattern}
	}
	if !hasWildcard(pattern) || filepath.Dir(pattern) == pattern {
		return nil
	}
	folders, last := a.match(filepath.Dir(pattern)), filepath.Base(pattern)
	// Brackets are more often part of a name, as in "lab [2]*.txt", than a choice of characters.
	names = a.matchIn(folders, strings.ReplaceAll(last, "[", "[[]"))
	if names == nil {
		names = a.matchIn(folders, last)
	}
	return names
}

// matchIn ignores case, as Windows does: an answer called TWO.TXT must not go unmarked.
func (a *app) matchIn(folders []string, pattern string) (names []string) {
	for _, folder := range folders {
		for _, entry := range a.Names(folder) {
			// A bad pattern fits nothing, and is then reported as a missing file.
			if fits, _ := filepath.Match(strings.ToLower(pattern), strings.ToLower(entry)); fits {
				names = append(names, filepath.Join(folder, entry))
			}
		}
	}
	return names
}
