package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// A command is what parsing, help and completion are all made from.
type command struct {
	name        string
	usage       words.Message // of its arguments
	about, long words.Message // long may be left out
	appendix    string        // follows long in the help
	examples    []string
	groups      []group

	mostArgs int      // -1 for any number
	firstArg []string // its choices
	files    bool     // its arguments are files
	// exclusive lists flags of which a call may give only one.
	exclusive [][]string
	run       func(ctx context.Context, flags *pflag.FlagSet, args []string) error
}

// A group is flags that help lists under one heading. Without a heading they are hidden.
type group struct {
	heading words.Message
	flags   []flag
}

// A flag takes a value, or is a switch.
type flag struct {
	name, letter string
	placeholder  string
	help         words.Message
	value        *value
	on           *bool
	needs        job.Content // of a flag of the look: what it acts on
}

func option(name, placeholder string, help words.Message, v *value) flag {
	return flag{name: name, placeholder: placeholder, help: help, value: v}
}

func toggle(name string, help words.Message, on *bool) flag {
	return flag{name: name, help: help, on: on}
}

func (f flag) withLetter(letter string) flag {
	f.letter = letter
	return f
}

func (f flag) actingOn(needs job.Content) flag {
	f.needs = needs
	return f
}

func (f flag) isGiven() bool { return f.on != nil && *f.on || f.value != nil && len(f.value.given) > 0 }

// The annotations of a pflag.Flag.
const (
	headingKey     = "heading"
	placeholderKey = "placeholder"
)

func annotation(f *pflag.Flag, key string) string { return strings.Join(f.Annotations[key], "") }

func (a *app) build(c command) *cobra.Command {
	cmd := &cobra.Command{
		Use:     c.name + " " + a.say(c.usage),
		Short:   a.say(c.about),
		Long:    cmp.Or(a.say(c.long), a.say(c.about)) + c.appendix,
		Example: "  " + strings.Join(c.examples, "\n  "),
		Args:    atMost(c.mostArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			a.warnOfRepeats(cmd.Flags())
			for _, names := range c.exclusive {
				if err := exclusive(cmd.Flags(), names); err != nil {
					return err
				}
			}
			return a.guarded(cmd.Context(), func(ctx context.Context) error { return c.run(ctx, cmd.Flags(), args) })
		},
	}
	if !c.files {
		cmd.ValidArgsFunction = completeFirst(c.firstArg)
	}
	cmd.Flags().SortFlags = false
	for _, g := range c.groups {
		for _, f := range g.flags {
			a.addFlag(cmd, g.heading, f)
		}
	}
	return cmd
}

func (a *app) addFlag(cmd *cobra.Command, heading words.Message, f flag) {
	if f.on != nil {
		cmd.Flags().BoolVarP(f.on, f.name, f.letter, false, a.say(f.help))
	} else {
		cmd.Flags().VarP(f.value, f.name, f.letter, a.say(f.help))
	}
	if a.completing && f.on == nil { // cobra keeps these for ever, and the page makes many calls
		_ = cmd.RegisterFlagCompletionFunc(f.name, f.complete) // which fails only for a flag that is unknown
	}
	added := cmd.Flags().Lookup(f.name)
	added.Hidden = heading.IsZero()
	added.Annotations = map[string][]string{headingKey: {a.say(heading)}, placeholderKey: {f.placeholder}}
}

// complete offers the flag's choices, and files only where files are meant.
func (f flag) complete(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	for _, c := range f.value.choices {
		if strings.HasPrefix(earlier+c, typed) {
			offers = append(offers, earlier+c)
		}
	}
	if strings.Contains(f.placeholder, "FILE") {
		return offers, cobra.ShellCompDirectiveDefault
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}

func completeFirst(choices []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	}
}

func atMost(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if n >= 0 && len(args) > n {
			return words.ArgumentTooMany(words.Quoted(args[n]), cmd.Name())
		}
		return nil
	}
}

func (a *app) warnOfRepeats(flags *pflag.FlagSet) {
	flags.Visit(func(f *pflag.Flag) {
		if v, ok := f.Value.(*value); ok && !v.repeats && len(v.given) > 1 {
			a.Warn(words.GivenTwice(spelling(f), words.Quoted(v.given[len(v.given)-1])))
		}
	})
}

// exclusive refuses a call that gives two of the flags, other than as --flag=false.
func exclusive(flags *pflag.FlagSet, names []string) error {
	given := ""
	for _, name := range names {
		switch f := flags.Lookup(name); {
		case !f.Changed || f.Value.String() == "false":
		case given != "":
			return words.ExcludeEachOther(given, name)
		default:
			given = name
		}
	}
	return nil
}

func spelling(f *pflag.Flag) string {
	if f.Shorthand == f.Name {
		return "-" + f.Name
	}
	return "--" + f.Name
}
