package fileio

import (
	"path/filepath"
	"strings"
)

// Expand replaces each argument that has wildcards by the files that match it, since the shells of
// Windows do not. An argument that matches nothing is kept.
func (f *Files) Expand(args []string) (names []string) {
	for _, arg := range args {
		var matches []string
		if hasWildcard(arg) && f.Kind(arg) == Missing {
			matches = f.match(filepath.Clean(arg))
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		names = append(names, matches...)
	}
	return names
}

func hasWildcard(name string) bool { return strings.ContainsAny(name, "*?[") }

// match returns the files that match a pattern. If a file or folder has the very name of a part of
// the pattern, that part is taken literally.
func (f *Files) match(pattern string) (names []string) {
	if f.Kind(pattern) != Missing {
		return []string{pattern}
	}
	if !hasWildcard(pattern) || filepath.Dir(pattern) == pattern {
		return nil
	}
	folders, last := f.match(filepath.Dir(pattern)), filepath.Base(pattern)
	// Brackets are more often part of a name, as in "lab [2]*.txt", than a choice of characters.
	names = f.matchIn(folders, strings.ReplaceAll(last, "[", "[[]"))
	if names == nil {
		names = f.matchIn(folders, last)
	}
	return names
}

// matchIn returns the entries of the folders that match. It ignores case, as Windows does, so that
// *.txt does not miss an answer called TWO.TXT.
func (f *Files) matchIn(folders []string, pattern string) (names []string) {
	for _, folder := range folders {
		for _, entry := range f.Names(folder) {
			// A malformed pattern matches nothing, and is then reported as a missing file.
			if fits, _ := filepath.Match(strings.ToLower(pattern), strings.ToLower(entry)); fits {
				names = append(names, filepath.Join(folder, entry))
			}
		}
	}
	return names
}
