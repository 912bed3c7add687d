package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/width"

	"github.com/boardfig/boardfig/assets/words"
)

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

// help shows what a command does, its examples, and then its commands or its flags by group.
func (c *call) help(cmd *cobra.Command, _ []string) {
	var text strings.Builder
	section := func(heading string) { text.WriteString("\n" + wrapped("", heading)) }
	text.WriteString(wrapped("", cmd.Long))
	section(c.say(words.UsageHeading))
	cmd.DisableFlagsInUseLine = true
	fmt.Fprintf(&text, "  %s %s\n", cmd.UseLine(), c.say(words.FlagsUsage))
	if cmd.Example != "" {
		section(c.say(words.ExamplesHeading))
		fmt.Fprintln(&text, cmd.Example)
	}
	if cmd.HasAvailableSubCommands() {
		section(c.say(words.CommandsHeading))
	}
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			text.WriteString(wrapped(fmt.Sprintf("  %-11s ", sub.Name()), sub.Short))
		}
	}
	heading := ""
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		own := flagInfo(f, headingKey)
		if own == "" || f.Hidden {
			return
		}
		if own != heading {
			section(own)
		}
		heading = own
		text.WriteString(wrapped(fmt.Sprintf("  %-23s ", synopsis(f)), f.Usage))
	})
	if cmd.HasAvailableSubCommands() {
		section(c.say(words.MoreHelp(cmd.CommandPath())))
	}
	_, _ = io.WriteString(cmd.OutOrStdout(), text.String()) // call.parse asks the writer for any failure
}

// helpWidth is the most columns that a line of help takes. It is less than 100, because some terminals
// leave an empty line after a line that fills them.
const helpWidth = 99

// unbreakable matches text up to the next place where a line may end: after spaces, or after Chinese punctuation.
// The word "default", in either language, stays on one line with the value that follows it.
var unbreakable = whenNeeded(`(\(default: |[^ ，。；：、]*默认 )?[^ ，。；：、]*[ ，。；：、]*`)

// wrapped returns a label followed by text, in lines of at most helpWidth columns.
// Every line of the text starts in the column after the label.
func wrapped(label, text string) string {
	var lines strings.Builder
	line, indent := label, strings.Repeat(" ", terminalColumns(label))
	endLine := func() {
		lines.WriteString(strings.TrimRight(line, " ") + "\n")
		line = indent
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		for i, piece := range unbreakable().FindAllString(paragraph, -1) {
			if i > 0 && terminalColumns(strings.TrimRight(line+piece, " ")) > helpWidth {
				endLine()
			}
			line += piece
		}
		endLine()
	}
	return lines.String()
}

// terminalColumns returns the width of text in a terminal, where Chinese characters and punctuation take two columns.
func terminalColumns(text string) (columns int) {
	for _, r := range text {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}

func synopsis(f *pflag.Flag) string {
	name := withDashes(f)
	if f.Shorthand != "" && f.Shorthand != f.Name {
		name = "-" + f.Shorthand + ", " + name
	}
	return strings.TrimSpace(name + " " + flagInfo(f, argKey))
}

// adoptCobrasCommands translates the commands and flags that cobra adds, and checks their arguments.
// Otherwise they would answer a mistyped argument with help and exit code 0.
func (c *call) adoptCobrasCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			c.reword(cmd, words.CommandUsage, words.AboutCompletion, words.AboutCompletion)
			cmd.Args, cmd.RunE = c.unknownCommand, showHelp
			for _, shell := range cmd.Commands() {
				file, line := shellProfile(shell.Name())
				long := words.HelpShell(shell.Name(), file, line)
				c.reword(shell, words.Message{}, words.AboutShell(shell.Name()), long)
				shell.Args = atMost(0)
			}
		case "help":
			c.reword(cmd, words.HelpTopicUsage, words.AboutHelp, words.AboutHelp)
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if found, _, _ := root.Find(args); found == root {
					return c.unknownCommand(root, args)
				}
				return nil
			}
		default:
			cmd.InitDefaultHelpFlag()
			cmd.Flags().Lookup("help").Usage = c.say(words.FlagHelp)
		}
	}
	c.reword(root, words.CommandUsage, words.HelpBoardfig, words.HelpBoardfig)
}

// reword sets the help of the root or of one of cobra's commands, and gives it --lang.
func (c *call) reword(cmd *cobra.Command, usage, about, long words.Message) {
	cmd.Use, cmd.Short, cmd.Long = strings.TrimSpace(cmd.Name()+" "+c.say(usage)), c.say(about), c.say(long)
	cmd.InitDefaultHelpFlag()
	c.addFlag(cmd, words.FlagsHeading, c.languageOption())
	for name, help := range map[string]words.Message{
		"help": words.FlagHelp, "version": words.FlagVersion, "no-descriptions": words.FlagNoDescriptions,
	} {
		if f := cmd.Flags().Lookup(name); f != nil {
			f.Usage = c.say(help)
			_ = cmd.Flags().SetAnnotation(name, headingKey, []string{c.say(words.FlagsHeading)}) // the flag exists
		}
	}
}

// shellProfile returns the file that a shell runs when it starts, and the line that loads
// the completion script from there.
func shellProfile(shell string) (file, line string) {
	switch shell {
	case "fish":
		return "~/.config/fish/config.fish", "boardfig completion fish | source"
	case "powershell":
		return "$PROFILE", "boardfig completion powershell | Out-String | Invoke-Expression"
	case "zsh":
		return "~/.zshrc", "autoload -U compinit; compinit; source <(boardfig completion zsh)"
	}
	return "~/.bashrc", "source <(boardfig completion bash)"
}
