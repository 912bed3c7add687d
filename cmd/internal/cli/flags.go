package cli

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
)

// rootCommand makes the tree of cobra commands. Only a command that is named in the arguments gets its
// flags, because making those of all commands takes as long as drawing a small figure.
func (c *call) rootCommand(help io.Writer, args []string) *cobra.Command {
	c.completing = len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
	root := c.cobraCommand(&command{
		name: "boardfig", usage: words.CommandUsage, about: words.HelpBoardfig,
		examples: []string{
			"boardfig tromino 8 --hole 3,3 -o board.png",
			"boardfig tromino 8 --narrate -o steps.gif",
			"boardfig tile 8 --pieces domino --count",
			"boardfig queens 8 -o queens.pdf --width 6cm",
			"boardfig queens --double --board board.txt --count",
			"./my-program | boardfig draw - -o mine.png",
			"boardfig check submissions/*.txt",
			"boardfig lesson induction -o proof.svg",
		},
	}, nil)
	root.SilenceErrors, root.SilenceUsage = true, true
	// Cobra's own --version uses text/template, which makes the linker keep every method of every type.
	wantsVersion := root.Flags().BoolP("version", "v", false, "")
	root.Args = func(cmd *cobra.Command, args []string) error {
		if *wantsVersion {
			return nil
		}
		return c.unknownCommand(cmd, args)
	}
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		if *wantsVersion {
			_, _ = io.WriteString(help, "boardfig "+Version+"\n") // call.parse asks the writer for any failure
			return nil
		}
		return cmd.Help()
	}
	root.SetOut(help)
	root.SetErr(io.Discard) // only completion writes there, for a shell that throws it away
	root.SetHelpFunc(c.help)
	root.SetFlagErrorFunc(c.flagError)
	for _, spec := range commands() {
		var options []option
		if slices.Contains(args, spec.name) {
			options = c.optionsOf(spec)
		}
		root.AddCommand(c.cobraCommand(spec, options))
	}
	c.adoptCobrasCommands(root)
	return root
}

// cobraCommand makes a cobra command with a flag for each of the options. Running it does no work: it only
// stores the command, its options and its arguments in the call.
func (c *call) cobraCommand(spec *command, options []option) *cobra.Command {
	cmd := &cobra.Command{
		Use:     spec.name + " " + c.say(spec.usage),
		Short:   c.say(spec.about),
		Long:    cmp.Or(c.say(spec.long), c.say(spec.about)),
		Example: "  " + strings.Join(spec.examples, "\n  "),
		Args:    atMost(spec.maxArgs),
		Run: func(cmd *cobra.Command, args []string) {
			c.command, c.options, c.args = spec, options, args
			c.warnOfRepeats(cmd.Flags())
		},
	}
	if !spec.argsAreFiles {
		cmd.ValidArgsFunction = completeFirst(spec.firstArg)
	}
	cmd.Flags().SortFlags = false
	for _, listed := range []bool{true, false} { // listed flags come first, so that they are suggested first
		for _, o := range options {
			if spec.lists(o) == listed {
				c.addFlag(cmd, spec.heading(o.section), o).Hidden = !listed
			}
		}
	}
	return cmd
}

// The keys under which a pflag.Flag's Annotations keep its heading in help, and the name of its value.
const (
	headingKey = "heading"
	argKey     = "arg"
)

func flagInfo(f *pflag.Flag, key string) string { return strings.Join(f.Annotations[key], "") }

func (c *call) addFlag(cmd *cobra.Command, heading words.Message, o option) *pflag.Flag {
	f := cmd.Flags().VarPF(o.value, o.name, o.letter, c.say(o.help))
	f.Annotations = map[string][]string{headingKey: {c.say(heading)}, argKey: {o.arg}}
	if o.arg == "" {
		f.NoOptDefVal = "true"
	} else if c.completing { // cobra never frees these functions, and the web page makes many calls
		_ = cmd.RegisterFlagCompletionFunc(o.name, o.complete) // which fails only for a flag that is unknown
	}
	return f
}

// complete offers the flag's choices to a shell, and file names only if the flag takes a file.
func (o option) complete(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var offers []string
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

func (c *call) warnOfRepeats(flags *pflag.FlagSet) {
	flags.Visit(func(f *pflag.Flag) {
		if v, ok := f.Value.(*value); ok && f.NoOptDefVal == "" && !v.repeats && len(v.typed) > 1 {
			c.warn(words.GivenTwice(withDashes(f), words.Quoted(v.typed[len(v.typed)-1])))
		}
	})
}

// withDashes returns a flag's name as it is typed.
func withDashes(f *pflag.Flag) string {
	if f.Shorthand == f.Name {
		return "-" + f.Name
	}
	return "--" + f.Name
}
