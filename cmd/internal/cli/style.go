package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// A StyleFlag is one setting that a call takes from its style file.
type StyleFlag struct {
	Word string // as in "--theme=dark"
	// Optional says that a style's is passed over on a figure that it does not suit, where the call's own is refused or noted.
	Optional bool
}

// Style returns what a call takes from its style file, for a front end that writes that into the call itself.
func Style(ctx context.Context, args []string, env Env) (flags []StyleFlag, code ExitCode) {
	code = (&app{Env: env, styled: &flags}).run(ctx, args)
	return flags, code
}

func (a *app) styleFlags() (flags []StyleFlag) {
	readsAnswers := a.command.id&readers != 0 // which may be of either kind, and which check draws as draw does
	for _, o := range a.options {
		settings := o.value.preset
		optional := o.name == "show" || o.section == annotationSection || !readsAnswers && o.needs&(job.Tiles|job.TileColors|job.Chequer) != 0
		switch {
		case !a.command.lists(o) && !readsAnswers || settings == nil:
			continue
		case o.name == "show":
			settings = slices.DeleteFunc(splitList(strings.Join(settings, ",")), func(overlay string) bool {
				return !slices.Contains(o.value.choices, overlay)
			})
		case !o.value.repeats:
			settings = settings[len(settings)-1:]
		}
		for _, setting := range settings {
			flags = append(flags, StyleFlag{"--" + o.name + "=" + setting, optional})
		}
	}
	return flags
}

// takeStyle makes the flags of the call's style file its defaults.
func (a *app) takeStyle() error {
	if a.styleFile == "" {
		return nil
	}
	lines, err := a.readLines(a.styleFile, a.styleEncoding)
	if err != nil {
		return err
	}
	math := a.Options.Math || a.whole != nil && a.whole.Options.Math ||
		slices.ContainsFunc(lines, func(l line) bool { return slices.ContainsFunc(l.words, isMathFlag) })
	style, all := &app{Env: a.Env}, &command{}
	style.options = append(style.optionsOf(all), style.languageOption())
	cmd := style.build(all, style.options)
	for _, l := range lines {
		args := l.words
		if math {
			args = l.mathWords
		}
		if err := style.parseStyle(cmd, args); err != nil {
			return l.refusal(a.styleFile, err)
		}
	}
	a.takeDefaults(style.options)
	return nil
}

func isMathFlag(word string) bool { return word == "--math" || word == "--math=true" }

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
