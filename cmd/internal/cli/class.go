package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

// A submission is one input of the check command.
type submission struct {
	name        string
	inOwnFolder bool  // the student's name may be that of the folder, and not that of the file
	err         error // if set, the input cannot be read for this reason
}

// A class collects the files that check's arguments stand for. The problem and the keys of its maps
// are absolute paths with all links followed.
type class struct {
	*call
	inputs  []submission
	problem string // the file of the problem, which is not checked as an answer

	folders  map[string]bool // the folders that are checked
	followed map[string]bool // the links to folders that have been followed, by the link's own path
	skipped  []string        // check's earlier outputs under other names, and folders that hold nothing else
	existing map[string]bool // the files whose names match one of this call's outputs
	several  bool            // false if the only argument is a file, which is then checked whatever it is
	found    int             // the number of files seen, including those that are left out
}

// gatherClass returns the inputs of check, of which there is always at least one. It also returns the earlier
// files: those that it left out because they have an output's name and, if it checks folders, all that
// an earlier call wrote under such names.
func (c *call) gatherClass() (inputs []submission, earlier []string) {
	class := &class{call: c, folders: map[string]bool{}, followed: map[string]bool{}, existing: map[string]bool{}}
	earlier = class.gather(c.files.Expand(c.args))
	return class.inputs, earlier
}

func (c *class) gather(names []string) (earlier []string) {
	c.several = len(names) > 1 || c.files.Kind(names[0]) == fileio.Folder
	if c.problemFile != "" && c.several {
		c.problem = c.files.Resolve(c.problemFile)
	}
	for _, o := range c.outputs {
		for _, name := range o.matchingFiles(c.files) {
			if c.several && name != fileio.Standard && c.files.Kind(name) == fileio.Regular {
				c.existing[c.files.Resolve(name)] = true
			}
			if c.isOutputOfCheck(name) {
				earlier = append(earlier, name)
			}
		}
	}
	home := c.commonFolder(names)
	for _, name := range names {
		c.addArgument(name, home)
	}
	if len(c.folders) == 0 {
		earlier = nil
	}
	earlier = append(earlier, c.leaveOutOutputs()...)
	switch {
	case len(c.inputs) > 0:
	case c.files.Kind(names[0]) == fileio.Folder:
		c.inputs = []submission{{name: names[0], err: words.FolderIsEmpty}}
	default:
		c.inputs = []submission{{name: names[0], err: words.NoAnswerButOwn}}
	}
	if len(c.skipped) > 0 {
		c.warn(words.OwnOutputsSkipped(firstNames(c.skipped)))
	}
	return earlier
}

// leaveOutOutputs removes from the inputs the files that this call would write, and returns them. Such a file
// is either an old output that has no checksum, or someone's work, and in that case writing it fails later.
func (c *class) leaveOutOutputs() (left []string) {
	answers := slices.DeleteFunc(slices.Clone(c.inputs), func(input submission) bool {
		return c.existing[c.files.Resolve(input.name)]
	})
	written := map[string]bool{}
	for _, name := range c.outputFiles(answers) {
		written[c.files.Resolve(name)] = true
	}
	c.inputs = slices.DeleteFunc(c.inputs, func(input submission) bool {
		path := c.files.Resolve(input.name)
		isOutput := c.existing[path] && written[path]
		if isOutput {
			left = append(left, input.name)
		}
		return isOutput
	})
	return left
}

// outputFiles returns the names of all that check writes for the inputs.
func (c *call) outputFiles(inputs []submission) (names []string) {
	for _, o := range c.outputs {
		if !o.isPerInput() {
			names = append(names, o.name)
			continue
		}
		for _, name := range feedbackNames(inputs) {
			names = append(names, o.fileForInput(name))
		}
	}
	return names
}

// addArgument adds a file or a folder. Home is the folder that holds all the arguments.
func (c *class) addArgument(name, home string) {
	switch {
	case name == fileio.Standard:
		c.inputs = append(c.inputs, submission{name: name})
	case c.files.Kind(name) != fileio.Folder:
		c.addFile(submission{name: name, inOwnFolder: c.files.Resolve(filepath.Dir(name)) != home})
	case c.files.Resolve(name) == home:
		c.addFolder(name, false, nil)
	default:
		c.addOwnFolder(name, nil)
	}
}

func (c *class) addFile(file submission) {
	c.found++
	switch path := c.files.Resolve(file.name); {
	case path == c.problem || c.several && filepath.Base(file.name) == checksums.FileName:
	case c.several && c.isOutputOfCheck(file.name):
		if !c.existing[path] {
			c.skipped = append(c.skipped, file.name)
		}
	default:
		c.inputs = append(c.inputs, file)
	}
}

// addFolder adds all files in and under a folder, where own says that it is one student's.
// The folders above are those that led to it, and are needed to detect a loop of links.
func (c *class) addFolder(folder string, own bool, above []string) {
	above = append(slices.Clip(above), c.files.Resolve(folder))
	c.folders[above[len(above)-1]] = true
	entries, err := c.files.List(folder)
	if err != nil {
		c.found++
		c.inputs = append(c.inputs, submission{name: folder, err: fileio.Reason(err)})
	}
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		switch kind := c.files.Kind(name); {
		case isClutter(entry.Name()) || kind == fileio.Stdout:
		case kind == fileio.Folder:
			c.addSubfolder(name, !entry.IsDir(), own, above)
		case kind == fileio.Stream:
			c.found++
			c.inputs = append(c.inputs, submission{name: name, inOwnFolder: own, err: words.InputIsDevice})
		default: // a broken link too, which is then reported
			c.addFile(submission{name: name, inOwnFolder: own})
		}
	}
}

func (c *class) addSubfolder(name string, isLink, own bool, above []string) {
	if isLink {
		link, target := filepath.Join(above[len(above)-1], filepath.Base(name)), c.files.Resolve(name)
		isUnderTarget := func(folder string) bool { return isWithin(folder, target) }
		if c.followed[link] || slices.ContainsFunc(above, isUnderTarget) {
			c.warn(words.LinkLeadsBack(fileio.InputName(name)))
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
	found, inputs, skipped := c.found, len(c.inputs), len(c.skipped)
	c.addFolder(name, true, above)
	switch {
	case c.found == found && !c.isForOutputs(name):
		c.inputs = append(c.inputs, submission{name: name, inOwnFolder: true, err: words.FolderIsEmpty})
	case len(c.inputs) == inputs && len(c.skipped) > skipped:
		c.skipped = append(c.skipped[:skipped], name)
	}
}

// firstNames lists the first twenty names, and an ellipsis for any more.
func firstNames(names []string) (list words.List) {
	const most = 20
	for _, name := range names[:min(len(names), most)] {
		list = append(list, fileio.InputName(name))
	}
	if len(names) > most {
		list = append(list, words.Ellipsis)
	}
	return list
}

// isForOutputs reports whether one of the call's outputs is written under the folder.
func (c *class) isForOutputs(folder string) bool {
	return slices.ContainsFunc(c.outputs, func(o output) bool {
		return o.name != fileio.Standard && isWithin(c.files.Resolve(o.name), c.files.Resolve(folder))
	})
}

func (c *call) isOutputOfCheck(name string) bool {
	return c.files.Kind(name) == fileio.Regular && c.files.Checksums.IsUnedited(checksums.CheckOutput, name)
}

// commonFolder returns the innermost folder that is, or holds, each of the names.
func (c *call) commonFolder(names []string) (common string) {
	for _, name := range names {
		if name == fileio.Standard {
			continue
		}
		if c.files.Kind(name) != fileio.Folder {
			name = filepath.Dir(name)
		}
		folder := c.files.Resolve(name)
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

// isClutter reports whether a name is that of a file that systems and editors leave in folders.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, strings.ToLower(name))
}
