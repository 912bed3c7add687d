package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// A class is the files that check's arguments stand for. It holds paths as Files.Resolve gives them.
type class struct {
	*app
	problem string

	folders  map[string]bool // those that are checked
	followed map[string]bool // links to folders, by where each link lies
	skipped  []string        // what check wrote under other names than this call's, or a folder that has nothing else
	outputs  map[string]bool // files that are there already, and whose names fit an output's
	several  bool            // more is marked than one file, which would be taken whatever it is
	found    int             // files of all these kinds, and the problem
}

// gatherClass fills in the request's inputs. It returns the files with an output's name that it has
// left out of them, and where it checks folders, all that an earlier run wrote under those names.
func (a *app) gatherClass(args []string) (earlier []string) {
	c := &class{app: a, folders: map[string]bool{}, followed: map[string]bool{}, outputs: map[string]bool{}}
	names := a.expand(args)
	c.several = len(names) > 1 || a.Files.Kind(names[0]) == Folder
	if a.ProblemFile != "" && c.several {
		c.problem = a.Files.Resolve(a.ProblemFile)
	}
	for _, o := range a.Outputs {
		for _, name := range o.Existing(a) {
			if c.several && name != job.Stream && a.Files.Kind(name) == Regular {
				c.outputs[a.Files.Resolve(name)] = true
			}
			if a.isOutputOfCheck(name) {
				earlier = append(earlier, name)
			}
		}
	}
	home := a.commonFolder(names)
	for _, name := range names {
		c.addArgument(name, home)
	}
	if len(c.folders) == 0 {
		earlier = nil
	}
	earlier = append(earlier, c.leaveOutOutputs()...)
	switch {
	case len(c.Inputs) > 0:
	case a.Files.Kind(names[0]) == Folder:
		c.Inputs = []job.Submission{{Name: names[0], Err: words.FolderIsEmpty}}
	default:
		c.Inputs = []job.Submission{{Name: names[0], Err: words.NoAnswerButOwn}}
	}
	if len(c.skipped) > 0 {
		a.Warn(words.OwnOutputsSkipped(firstNames(c.skipped)))
	}
	return earlier
}

// leaveOutOutputs takes out of the inputs, and returns, the files that this call would write. Such a file
// is a table or feedback with no checksum, or it is someone's work, and then writing it fails.
func (c *class) leaveOutOutputs() (left []string) {
	answers := slices.DeleteFunc(slices.Clone(c.Inputs), func(input job.Submission) bool {
		return c.outputs[c.Files.Resolve(input.Name)]
	})
	written := map[string]bool{}
	for _, name := range c.outputFiles(answers) {
		written[c.Files.Resolve(name)] = true
	}
	c.Inputs = slices.DeleteFunc(c.Inputs, func(input job.Submission) bool {
		path := c.Files.Resolve(input.Name)
		isOutput := c.outputs[path] && written[path]
		if isOutput {
			left = append(left, input.Name)
		}
		return isOutput
	})
	return left
}

// outputFiles returns the names of all that check writes for the inputs.
func (a *app) outputFiles(inputs []job.Submission) (names []string) {
	for _, o := range a.Outputs {
		names = append(names, o.NamesFor(inputs)...)
	}
	return names
}

// addArgument adds a file or a folder. Home is the folder that holds all the arguments.
func (c *class) addArgument(name, home string) {
	switch {
	case name == job.Stream:
		c.Inputs = append(c.Inputs, job.Submission{Name: name})
	case c.Files.Kind(name) != Folder:
		c.addFile(job.Submission{Name: name, InOwnFolder: c.Files.Resolve(filepath.Dir(name)) != home})
	case c.Files.Resolve(name) == home:
		c.addFolder(name, false, nil)
	default:
		c.addOwnFolder(name, nil)
	}
}

func (c *class) addFile(file job.Submission) {
	c.found++
	switch path := c.Files.Resolve(file.Name); {
	case path == c.problem || c.several && filepath.Base(file.Name) == checksums.FileName:
	case c.several && c.isOutputOfCheck(file.Name):
		if !c.outputs[path] {
			c.skipped = append(c.skipped, file.Name)
		}
	default:
		c.Inputs = append(c.Inputs, file)
	}
}

// addFolder adds all files in and under a folder, which may be a student's own. Above it are those that led to it.
func (c *class) addFolder(folder string, own bool, above []string) {
	above = append(slices.Clip(above), c.Files.Resolve(folder))
	c.folders[above[len(above)-1]] = true
	entries, err := c.Files.List(folder)
	if err != nil {
		c.found++
		c.Inputs = append(c.Inputs, job.Submission{Name: folder, Err: reasonFor(err)})
	}
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		switch kind := c.Files.Kind(name); {
		case isClutter(entry.Name()) || kind == Stdout:
		case kind == Folder:
			c.addSubfolder(name, !entry.IsDir(), own, above)
		case kind == Stream:
			c.found++
			c.Inputs = append(c.Inputs, job.Submission{Name: name, InOwnFolder: own, Err: words.InputIsDevice})
		default: // a broken link too, which is then reported
			c.addFile(job.Submission{Name: name, InOwnFolder: own})
		}
	}
}

func (c *class) addSubfolder(name string, isLink, own bool, above []string) {
	if isLink {
		link, target := filepath.Join(above[len(above)-1], filepath.Base(name)), c.Files.Resolve(name)
		if c.followed[link] || slices.ContainsFunc(above, func(folder string) bool { return isWithin(folder, target) }) {
			c.Warn(words.LinkLeadsBack(job.InputName(name)))
			return
		}
		c.followed[link] = true
	}
	if own {
		c.addFolder(name, true, above)
	} else {
		c.addOwnFolder(name, above)
	}
}

// addOwnFolder adds a folder that may be one student's, who needs a row even if it is empty.
func (c *class) addOwnFolder(name string, above []string) {
	found, inputs, skipped := c.found, len(c.Inputs), len(c.skipped)
	c.addFolder(name, true, above)
	switch {
	case c.found == found && !c.isForOutputs(name):
		c.Inputs = append(c.Inputs, job.Submission{Name: name, InOwnFolder: true, Err: words.FolderIsEmpty})
	case len(c.Inputs) == inputs && len(c.skipped) > skipped:
		c.skipped = append(c.skipped[:skipped], name)
	}
}

// firstNames lists as many as a person will read.
func firstNames(names []string) (list words.List) {
	const most = 20
	for _, name := range names[:min(len(names), most)] {
		list = append(list, job.InputName(name))
	}
	if len(names) > most {
		list = append(list, words.Ellipsis)
	}
	return list
}

func (c *class) isForOutputs(folder string) bool {
	return slices.ContainsFunc(c.Outputs, func(o job.Output) bool {
		return o.Name != job.Stream && isWithin(c.Files.Resolve(o.Name), c.Files.Resolve(folder))
	})
}

func (a *app) isOutputOfCheck(name string) bool {
	return a.Files.Kind(name) == Regular && a.checksums.IsUnedited(checksums.CheckOutput, name)
}

// commonFolder returns the innermost folder that is, or holds, each of the names.
func (a *app) commonFolder(names []string) (common string) {
	for _, name := range names {
		if name == job.Stream {
			continue
		}
		if a.Files.Kind(name) != Folder {
			name = filepath.Dir(name)
		}
		folder := a.Files.Resolve(name)
		if common == "" {
			common = folder
		}
		for !isWithin(folder, common) && filepath.Dir(common) != common {
			common = filepath.Dir(common)
		}
	}
	return common
}

// isWithin reports whether a path is the folder, or is under it.
func isWithin(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && relative != ".." && !strings.HasPrefix(relative, ".."+string(filepath.Separator))
}

// isClutter recognises what systems and editors leave in a folder.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, strings.ToLower(name))
}
