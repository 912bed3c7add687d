package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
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

// A StyleFlag is one setting that a call takes from its style file.
type StyleFlag struct {
	Word string // as in "--theme=dark"
	// Optional says that the flag may not suit the figure. In a style file it is then ignored, but in
	// the call itself it would cause an error or a note.
	Optional bool
}

// Style returns the flags that a call takes from its style file, and does not carry the call out.
// It is for a front end that writes those flags into the call itself.
func Style(args []string, env Env) ([]StyleFlag, ExitCode) {
	c := newCall(env)
	if code := c.exit(c.parse(args)); code != Done || c.command == nil {
		return nil, code
	}
	// An answer may be of either kind of board, and check draws it as draw does, though its help lists no style flag.
	readsAnswers := c.command.id&readers != 0
	var flags []StyleFlag
	for _, o := range c.options {
		texts := o.value.defaults
		isList := o.value.repeats && o.value.choices != nil
		switch {
		case !c.command.lists(o) && !readsAnswers || texts == nil, o.name == "cell" && c.ignoresDefaultCell():
			continue
		case isList:
			texts = slices.DeleteFunc(splitList(strings.Join(texts, ",")), func(name string) bool {
				return !slices.Contains(o.value.choices, name)
			})
		case !o.value.repeats:
			texts = texts[len(texts)-1:]
		}
		optional := isList || o.section == annotationSection || !readsAnswers && o.affectsOneKindOfBoard()
		for _, text := range texts {
			flags = append(flags, StyleFlag{"--" + o.name + "=" + text, optional})
		}
	}
	return flags, Done
}

func (o option) affectsOneKindOfBoard() bool {
	return o.affects != nil &&
		o.affects(boardContents(notation.TilingKind)) != o.affects(boardContents(notation.QueensKind))
}
