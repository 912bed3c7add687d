package cli

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// submissions returns the files that the arguments name. A folder stands for all files in
// and under it, but for hidden ones and what an earlier run of the same call wrote.
func (a *app) submissions(args []string, outputs []job.Output) (inputs []job.Submission) {
	isOutput := a.matcherOf(outputs)
	var walk func(folder string)
	walk = func(folder string) {
		entries, err := a.Files.List(folder)
		if err != nil {
			inputs = append(inputs, job.Submission{Name: folder, Err: reasonFor(err)})
		}
		for _, entry := range entries {
			name := filepath.Join(folder, entry.Name())
			switch {
			case isClutter(entry.Name()) || isOutput(name):
			case entry.IsDir():
				walk(name)
			case a.Files.Kind(name) == Regular || a.Files.Kind(name) == NoFile: // a broken link is reported
				inputs = append(inputs, job.Submission{Name: name})
			}
		}
	}
	for _, name := range a.expand(args) {
		before := len(inputs)
		if name == job.Stream || a.Files.Kind(name) != Folder {
			inputs = append(inputs, job.Submission{Name: name})
		} else if walk(name); len(inputs) == before {
			inputs = append(inputs, job.Submission{Name: name, Err: words.FolderIsEmpty})
		}
	}
	return inputs
}

// isClutter recognises what systems and editors leave in a folder.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, strings.ToLower(name))
}

// matcherOf returns the test of whether a file is a table or a picture among the outputs. Text
// is never passed over, for it may be an answer: writing over it is refused instead.
func (a *app) matcherOf(outputs []job.Output) func(name string) bool {
	var patterns []*regexp.Regexp
	for _, o := range outputs {
		if o.Format != job.Text && !strings.Contains(o.Name, job.NameMark) || o.Format.IsPicture() {
			quoted := regexp.QuoteMeta(a.Files.Absolute(o.Name))
			pattern := strings.ReplaceAll(quoted, regexp.QuoteMeta(job.NameMark), `[^/\\]+`)
			if compiled, err := regexp.Compile("^" + pattern + "$"); err == nil { // unless it is not UTF-8
				patterns = append(patterns, compiled)
			}
		}
	}
	return func(name string) bool {
		return slices.ContainsFunc(patterns, func(p *regexp.Regexp) bool { return p.MatchString(a.Files.Absolute(name)) })
	}
}
