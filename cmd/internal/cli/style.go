package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
)

// takeStyle makes the flags of the call's style file its defaults.
func (a *app) takeStyle() error {
	if a.styleFile == "" {
		return nil
	}
	lines, err := a.readLines(a.styleFile, "")
	if err != nil {
		return err
	}
	style, all := &app{Env: a.Env}, &command{}
	style.options = append(style.optionsOf(all), style.languageOption())
	cmd := style.build(all, style.options)
	for _, l := range lines {
		if err := style.parseStyle(cmd, l.words); err != nil {
			return l.refusal(a.styleFile, err)
		}
	}
	a.takeDefaults(style.options)
	return nil
}

// parseStyle takes in one line of a style file.
func (a *app) parseStyle(cmd *cobra.Command, args []string) error {
	err := cmd.Flags().Parse(args)
	unknown, isUnknown := errors.AsType[*pflag.NotExistError](err)
	switch {
	case isUnknown && unknown.GetSpecifiedShortnames() != "":
		return words.NotOfTheLook(words.Quoted("-" + unknown.GetSpecifiedShortnames()))
	case isUnknown:
		var names []string
		for _, o := range a.options {
			names = append(names, "--"+o.name)
		}
		typed := "--" + unknown.GetSpecifiedName()
		if slices.ContainsFunc(everyOption(), func(o option) bool { return o.name == typed[2:] }) {
			names = nil
		}
		return withSuggestion(words.NotOfTheLook(words.Quoted(typed)), closest(typed, names))
	case errors.Is(err, pflag.ErrHelp):
		return words.NotOfTheLook("--help")
	case err != nil:
		return a.flagError(cmd, err)
	case cmd.Flags().NArg() > 0:
		return words.NotOfTheLook(words.Quoted(cmd.Flags().Arg(0)))
	case a.styleFile != "":
		return words.StyleInStyle
	}
	return a.Options.Check()
}
