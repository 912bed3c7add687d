package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const groupKey = "group"

// addGroup gives the command flags that its help lists under one heading.
func addGroup(cmd *cobra.Command, heading string, add ...func(*pflag.FlagSet)) {
	group := pflag.NewFlagSet(heading, pflag.ContinueOnError)
	group.SortFlags, cmd.Flags().SortFlags = false, false
	for _, addTo := range add {
		addTo(group)
	}
	group.VisitAll(func(f *pflag.Flag) { f.Annotations = map[string][]string{groupKey: {heading}} })
	cmd.Flags().AddFlagSet(group)
}

// usage lists a command's examples and then its flags by group. Commands without
// groups keep cobra's layout.
func usage(standard func(*cobra.Command) error) func(*cobra.Command) error {
	return func(cmd *cobra.Command) error {
		var text strings.Builder
		heading := ""
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			group := f.Annotations[groupKey]
			if group == nil || f.Hidden {
				return
			}
			if group[0] != heading {
				heading = group[0]
				fmt.Fprintf(&text, "\n%s:\n", heading)
			}
			name, meaning := flagHelp(f)
			fmt.Fprintf(&text, "  %-24s %s\n", name, meaning)
		})
		if heading == "" {
			return standard(cmd)
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "Usage:\n  %s\n\nExamples:\n%s\n%s", cmd.UseLine(), cmd.Example, text.String())
		return err
	}
}

func spelling(f *pflag.Flag) string {
	if f.Shorthand == f.Name {
		return "-" + f.Name
	}
	return "--" + f.Name
}

// flagHelp takes the name of a flag's value from the backquotes in its usage.
func flagHelp(f *pflag.Flag) (name, meaning string) {
	placeholder, meaning := pflag.UnquoteUsage(f)
	meaning = strings.TrimPrefix(meaning, placeholder+": ")
	if name = spelling(f); f.Shorthand != "" && f.Shorthand != f.Name {
		name = "-" + f.Shorthand + ", " + name
	}
	return strings.TrimSpace(name + " " + placeholder), meaning
}

// completeValues has the shell offer each flag's choices, and files only where files are meant.
func completeValues(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		v, ok := f.Value.(*value)
		if !ok {
			return
		}
		directive := cobra.ShellCompDirectiveNoFileComp
		if strings.Contains(f.Usage, "FILE") {
			directive = cobra.ShellCompDirectiveDefault
		}
		// It fails only for a flag that is unknown or registered twice.
		_ = cmd.RegisterFlagCompletionFunc(f.Name, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			earlier := typed[:strings.LastIndex(typed, ",")+1]
			var offers []string
			for _, c := range v.choices {
				if strings.HasPrefix(earlier+c, typed) {
					offers = append(offers, earlier+c)
				}
			}
			return offers, directive
		})
	})
}
