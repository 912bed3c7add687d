package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
)

// applyStyleFile makes the flags in the call's style file its defaults.
func (c *call) applyStyleFile() error {
	if c.styleFile == "" {
		return nil
	}
	lines, err := c.readLines(c.styleFile, c.textEncoding())
	if err != nil {
		return err
	}
	hasMath := c.style.Math || c.join != nil && c.join.hasMath ||
		slices.ContainsFunc(lines, func(l line) bool { return slices.ContainsFunc(l.words, isMathFlag) })
	// The file is parsed as a call of a command that has only the style flags and --lang.
	file, anyCommand := newCall(c.env), &command{}
	file.options = append(file.optionsOf(anyCommand), file.languageOption())
	parser := file.cobraCommand(anyCommand, file.options)
	for _, l := range lines {
		args := l.words
		if hasMath {
			args = l.mathWords
		}
		if err := file.parseStyleLine(parser, args); err != nil {
			return l.errorIn(c.styleFile, err)
		}
	}
	c.styleFileOptions = file.options
	c.applyDefaults(file.options)
	return nil
}

func isMathFlag(word string) bool { return word == "--math" || word == "--math=true" }

func (c *call) parseStyleLine(parser *cobra.Command, args []string) error {
	err := parser.Flags().Parse(args)
	unknown, isUnknown := errors.AsType[*pflag.NotExistError](err)
	switch {
	case isUnknown && unknown.GetSpecifiedShortnames() != "":
		return words.NotAStyleFlag(words.Quoted("-" + unknown.GetSpecifiedShortnames()))
	case isUnknown:
		typed := "--" + unknown.GetSpecifiedName()
		if _, isOtherFlag := findOption(tableRows(), unknown.GetSpecifiedName()); isOtherFlag {
			return words.NotAStyleFlag(words.Quoted(typed))
		}
		var names []string
		for _, o := range c.options {
			names = append(names, "--"+o.name)
		}
		return withSuggestion(words.NotAStyleFlag(words.Quoted(typed)), closest(typed, names))
	case errors.Is(err, pflag.ErrHelp):
		return words.NotAStyleFlag("--help")
	case err != nil:
		return c.flagError(parser, err)
	case parser.Flags().NArg() > 0:
		return words.NotAStyleFlag(words.Quoted(parser.Flags().Arg(0)))
	case c.styleFile != "":
		return words.StyleInStyle
	}
	return c.style.Check()
}

// applyDefaults puts a layer of defaults under the call: each option that is still unset gets the value
// of the default with the same name. A layer that is applied earlier therefore wins over a later one.
func (c *call) applyDefaults(defaults []option) {
	hasSize := slices.ContainsFunc(c.options, func(o option) bool { return o.setsSize && o.value.isSet() })
	isGrey := c.style.Theme == render.Print || c.style.Theme == render.Outline
	for _, d := range defaults {
		own, ok := findOption(c.options, d.name)
		if !ok || own.value.isSet() || hasSize && d.setsSize || isGrey && d.setsColor {
			continue
		}
		own.value.defaults = slices.Concat(d.value.typed, d.value.defaults)
		for _, text := range own.value.defaults {
			// The text has been parsed before, so it can only fail as an overlay that this command lacks.
			_ = own.value.set(text)
		}
	}
}

// A StyleFlag is one flag of a style file.
type StyleFlag struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
	// Overridden says that the call does without this flag, because of its own flags.
	Overridden bool `json:"overridden"`
}

// Style returns the flags in a call's style file, and does not carry the call out. It is for a front end whose
// controls show them.
func Style(args []string, env Env) (flags []StyleFlag, _ ExitCode) {
	c := newCall(env)
	code := c.exit(c.parse(args))
	for _, o := range c.styleFileOptions {
		if o.value.isSet() {
			flags = append(flags, StyleFlag{o.name, o.value.typed, !c.isDefault(o.name)})
		}
	}
	return flags, code
}

// parseBackground also takes an empty text, by which a call overrides its style file with the theme's background.
func parseBackground(s string) (render.Color, error) {
	if s == "" {
		return render.Color{}, nil
	}
	return render.ParseColor(s)
}
