package cli

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

func exampleNames() []string { return slices.Sorted(maps.Keys(words.Examples)) }

// An exampleList prints the name of each example and what it is for, one example to a line.
type exampleList struct{}

func (exampleList) Say(p words.Printer) string {
	var lines []string
	for _, name := range exampleNames() {
		lines = append(lines, fmt.Sprintf("%-18s %s", name, p.Say(words.Examples[name])))
	}
	return strings.Join(lines, "\n")
}

// writeExample carries out the example command.
func (c *call) writeExample() error {
	switch {
	case len(c.args) == 0 && c.namesOutput():
		return words.ExampleNeedsName(words.Names(exampleNames()...))
	case len(c.args) == 0:
		return c.printLine(exampleList{})
	}
	content, err := readExample(c.args[0])
	if err != nil {
		return err
	}
	write := func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
	sum, _ := checksums.Write(io.Discard, write) // io.Discard never fails
	names := c.outputNames
	if names == nil {
		names = []string{fileio.Standard}
	}
	for _, name := range names {
		// An example is meant to be edited, so a file that differs from it may hold the user's work.
		switch {
		case name == "":
			err = words.OutputWithoutName
		case c.files.HasContent(name) && !c.files.Checksums.Matches(name, sum):
			err = words.ExampleWouldReplace(name)
		default:
			err = c.files.Write(name, write)
		}
		if err != nil {
			return err
		}
	}
	return c.files.Commit()
}

// readExample returns the example with a name, whose extension may be left out.
func readExample(typed string) ([]byte, error) {
	names, wanted := exampleNames(), normalize(typed)
	i := slices.IndexFunc(names, func(name string) bool { return name == wanted || name == wanted+path.Ext(name) })
	if i < 0 {
		return nil, withSuggestion(words.NoSuchExample(words.Quoted(typed), words.Names(names...)), closest(wanted, names))
	}
	return assets.Read("examples/" + names[i])
}
