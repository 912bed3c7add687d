package cli

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

// closest returns the name that was probably meant, or "".
func closest(typed string, names []string) string {
	best, least := "", min(len(typed)/3+2, len(typed), 4)
	for _, name := range names {
		d := editDistance(typed, name)
		if len(typed) >= 3 && (strings.HasPrefix(name, typed) || len(name) >= 3 && strings.HasPrefix(typed, name)) {
			d = min(d, 2)
		}
		if d < least {
			best, least = name, d
		}
	}
	return best
}

// withSuggestion adds what was probably meant, if anything, to an error message.
func withSuggestion(message words.Message, meant string) words.Message {
	if meant == "" {
		return message
	}
	return words.Besides(message, words.DidYouMean(meant))
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	var older, above []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			if i == 0 || j == 0 {
				row[j] = i + j
				continue
			}
			row[j] = min(above[j], row[j-1], above[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = above[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, above = above, row
	}
	return above[len(b)]
}

func (c *call) unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			names = append(names, cmd.Name())
		}
	}
	if !root.HasParent() && c.looksLikeFile(args[0]) {
		return words.FileAsCommand(args[0])
	}
	meant := closest(normalize(args[0]), names)
	return withSuggestion(words.NoSuchCommand(words.Quoted(args[0]), words.Names(names...)), meant)
}

func (c *call) looksLikeFile(arg string) bool {
	return arg == fileio.Standard || filepath.Ext(arg) != "" || c.files.Kind(arg) == fileio.Regular
}

// missingDash returns an error for a long flag with one dash, such as -hole,
// which would otherwise be read as -h -o le.
func missingDash(root *cobra.Command, args []string) error {
	cmd, _, _ := root.Find(args) // an unknown command is reported later
	isValue := false
	for _, arg := range args {
		name, _, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		f := cmd.Flags().Lookup(name)
		if f != nil && len(name) > 1 && !isValue && strings.HasPrefix(arg, "-"+name) {
			return withSuggestion(words.NeedsTwoDashes(name), "--"+name)
		}
		isValue = !isValue && !joined && strings.HasPrefix(arg, "-") && (f == nil || f.NoOptDefVal == "")
	}
	return nil
}

// flagError turns an error of the flag library into a message from the catalogue.
func (c *call) flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		why, worded := errors.AsType[words.Message](e.Unwrap())
		if !worded { // only a switch's parser, strconv.ParseBool, returns other errors
			why = words.TakesNoValue
		}
		flag := words.Option(withDashes(e.GetFlag()))
		if why.Quotes() { // it names the value itself, or the part that is wrong
			return words.BadQuotedValue(flag, why)
		}
		return words.BadValue(flag, words.Quoted(e.GetValue()), why)
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return words.FlagNeedsValue(withDashes(e.GetFlag()), flagInfo(e.GetFlag(), argKey))
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return words.Besides(words.FlagMalformed(words.Quoted(e.GetSpecifiedFlag())), words.SeeHelp(cmd.CommandPath()))
	}
	e, ok := errors.AsType[*pflag.NotExistError](err)
	switch {
	case !ok:
		return err
	case !cmd.HasParent() && cmd.Flags().NArg() > 0:
		return c.unknownCommand(cmd, cmd.Flags().Args())
	case e.GetSpecifiedShortnames() == "encodedCommand": // what PowerShell makes of braces inside a name
		return words.QuoteBraces
	case e.GetSpecifiedShortnames() != "":
		return unknownFlag(cmd, "-", e.GetSpecifiedShortnames())
	}
	return unknownFlag(cmd, "--", e.GetSpecifiedName())
}

func unknownFlag(cmd *cobra.Command, dashes, typed string) error {
	var owners, names []string
	for owner, o := range optionsByCommand {
		if owner.lists(o) && (dashes+typed == "--"+o.name || dashes+typed == "-"+o.letter) {
			owners = append(owners, owner.name)
		}
	}
	slices.Sort(owners)
	help := words.SeeHelp(cmd.CommandPath())
	if owners != nil {
		return words.Besides(words.FlagOfOtherCommand(dashes+typed, words.Names(owners...), cmd.Name()), help)
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	message := words.NoSuchFlag(cmd.Name(), dashes+typed)
	if meant := closest(normalize(typed), names); meant != "" {
		return withSuggestion(message, withDashes(cmd.Flags().Lookup(meant)))
	}
	return words.Besides(message, help)
}
