package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// build makes a cobra command, with a flag for each of the options.
func (a *app) build(c *command, options []option) *cobra.Command {
	cmd := &cobra.Command{
		Use:     c.name + " " + a.say(c.usage),
		Short:   a.say(c.about),
		Long:    cmp.Or(a.say(c.long), a.say(c.about)),
		Example: "  " + strings.Join(c.examples, "\n  "),
		Args:    atMost(c.mostArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			a.command, a.options = c, options
			a.warnOfRepeats(cmd.Flags())
			if err := cmp.Or(a.resolveEncoding(), a.takeStyle(), a.becomeLine(), a.collectGiven()); err != nil {
				return err
			}
			if a.styled != nil {
				*a.styled = a.styleFlags()
				return nil
			}
			return a.interruptible(cmd.Context(), func(ctx context.Context) error { return c.run(a, ctx, args) })
		},
	}
	if !c.files {
		cmd.ValidArgsFunction = completeFirst(c.firstArg)
	}
	cmd.Flags().SortFlags = false
	for _, listed := range []bool{true, false} { // the listed come first, to be suggested first
		for _, o := range options {
			if c.lists(o) == listed {
				a.addFlag(cmd, c.heading(o.section), o).Hidden = !listed
			}
		}
	}
	return cmd
}

// The annotations of a pflag.Flag.
const (
	headingKey = "heading"
	argKey     = "arg"
)

func annotation(f *pflag.Flag, key string) string { return strings.Join(f.Annotations[key], "") }

func (a *app) addFlag(cmd *cobra.Command, heading words.Message, o option) *pflag.Flag {
	f := cmd.Flags().VarPF(o.value, o.name, o.letter, a.say(o.help))
	f.Annotations = map[string][]string{headingKey: {a.say(heading)}, argKey: {o.arg}}
	if o.arg == "" {
		f.NoOptDefVal = "true"
	} else if a.completing { // cobra keeps these for ever, and the web page makes many calls
		_ = cmd.RegisterFlagCompletionFunc(o.name, o.complete) // which fails only for a flag that is unknown
	}
	return f
}

// complete offers the flag's choices, and files only where files are meant.
func (o option) complete(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
	earlier := typed[:strings.LastIndex(typed, ",")+1]
	for _, c := range o.value.choices {
		if strings.HasPrefix(earlier+c, typed) {
			offers = append(offers, earlier+c)
		}
	}
	if strings.Contains(o.arg, "FILE") {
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
		if v, ok := f.Value.(*value); ok && f.NoOptDefVal == "" && !v.repeats && len(v.typed) > 1 {
			a.Warn(words.GivenTwice(withDashes(f), words.Quoted(v.typed[len(v.typed)-1])))
		}
	})
}

func (a *app) isGiven(name string) bool {
	return slices.ContainsFunc(a.options, func(o option) bool { return o.name == name && o.value.isGiven() })
}

// collectGiven tells the request which flags need something to act on, and refuses two that exclude each other.
func (a *app) collectGiven() error {
	for _, o := range a.options {
		if o.needs != 0 && o.value.isGiven() {
			a.Given = append(a.Given, job.Flag{Name: words.Option("--" + o.name), Needs: o.needs})
		}
	}
	for _, names := range exclusive {
		given := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !a.isGiven(name) })
		if len(given) > 1 {
			return words.ExcludeEachOther(words.Option("--"+given[0]), words.Option("--"+given[1]))
		}
	}
	return nil
}

func withDashes(f *pflag.Flag) string {
	if f.Shorthand == f.Name {
		return "-" + f.Name
	}
	return "--" + f.Name
}
