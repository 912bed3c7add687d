package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// didYouMean returns the end of a message that offers the closest name, or "".
func didYouMean(typed, prefix string, names []string) string {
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
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %s%s?", prefix, best)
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

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			names = append(names, cmd.Name())
		}
	}
	return fmt.Errorf("%q is no command; there are %s%s", args[0], strings.Join(names, ", "), didYouMean(plain(args[0]), "", names))
}

// refuseUnknownTopics mends cobra's own commands, which answer a mistyped
// argument with their help and exit code 0.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			cmd.Args, cmd.RunE = unknownCommand, root.RunE
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if found, _, _ := root.Find(args); found == root {
					return unknownCommand(root, args)
				}
				return nil
			}
		}
	}
}

// missingDash catches -hole, which would otherwise be read as -h -o le.
func missingDash(root *cobra.Command, args []string) error {
	cmd, _, _ := root.Find(args) // an unknown command is reported later
	isValue := false
	for _, arg := range args {
		name, _, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		f := cmd.Flags().Lookup(name)
		if f != nil && len(name) > 1 && !isValue && strings.HasPrefix(arg, "-"+name) {
			return fmt.Errorf("-%s needs two dashes%s", name, didYouMean(name, "--", []string{name}))
		}
		isValue = !isValue && !joined && strings.HasPrefix(arg, "-") && (f == nil || f.NoOptDefVal == "")
	}
	return nil
}

func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("%s %q: %w", spelling(e.GetFlag()), e.GetValue(), e.Unwrap())
	}
	if _, ok := errors.AsType[*pflag.NotExistError](err); ok && !cmd.HasParent() && cmd.Flags().NArg() > 0 {
		return unknownCommand(cmd, cmd.Flags().Args())
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		typed, dashes := e.GetSpecifiedName(), "--"
		if letters := e.GetSpecifiedShortnames(); letters != "" {
			typed, dashes = letters, "-"
		}
		if offer := didYouMean(plain(typed), "--", names); offer != "" {
			return fmt.Errorf("%s has no flag %s%s%s", cmd.Name(), dashes, typed, offer)
		}
		return fmt.Errorf("%s has no flag %s%s; see %s --help", cmd.Name(), dashes, typed, cmd.CommandPath())
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}
