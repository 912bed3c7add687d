package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
)

// joinSettings are what each line of a join takes from the join.
type joinSettings struct {
	defaults []option // the join's options that are defaults for its lines
	encoding string
	dpi      float64
	hasMath  bool
	hasSize  bool // the joined figure has a width or a height
	quiet    bool
}

// A lineRunner runs the lines of a join, each as a call of its own.
type lineRunner struct {
	settings joinSettings
	env      Env // the lines' environment, except for the console
	fonts    map[string]render.Font
	fills    map[string]loadedFill
	console  lineConsole
	firstDPI *float64 // the first line's, or nil before that line has run
}

func (c *call) newLineRunner() *lineRunner {
	env := c.env
	env.Stdout, env.OnScreen, env.Language = io.Discard, false, cmp.Or(c.language, env.Language)
	return &lineRunner{
		settings: joinSettings{
			defaults: slices.DeleteFunc(slices.Clone(c.options), func(o option) bool { return !o.isLineDefault() }),
			encoding: c.encoding,
			dpi:      c.style.DPI,
			hasMath:  c.style.Math,
			hasSize:  c.style.Width.String()+c.style.Height.String() != "",
			quiet:    c.quiet,
		},
		env:     env,
		fonts:   c.fonts,
		fills:   c.fills,
		console: lineConsole{to: c.env.Console, printer: c.screenPrinter(), file: c.args[0], limit: 20},
	}
}

func (r *lineRunner) newCall(console Console) *call {
	c := newCall(r.env)
	c.env.Console, c.fonts, c.fills, c.join = console, r.fonts, r.fills, &r.settings
	c.files.StreamError = words.LineReadsStream
	return c
}

// preview runs one line, and returns its picture. An error names the file and the line.
func (r *lineRunner) preview(ctx context.Context, l line) (Preview, error) {
	r.console.line = l
	args := l.words
	if !slices.Equal(l.words, l.mathWords) && r.hasMath(l) {
		args = l.mathWords
	}
	c := r.newCall(&r.console)
	p, err := c.preview(ctx, withoutProgram(args))
	switch {
	case ctx.Err() != nil:
		return Preview{}, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		err = words.TimedOut(c.timeout.String())
	case err == nil && p.Figure == nil:
		err = words.LineMakesNoPicture
	}
	if err != nil {
		return Preview{}, r.console.aboutLine(c.screenPrinter(), words.Of(err))
	}
	r.firstDPI = cmp.Or(r.firstDPI, new(c.style.DPI))
	if c.style.DPI != cmp.Or(r.settings.dpi, *r.firstDPI) {
		c.warn(words.LineDPIUnused)
	}
	p.Figure = p.Figure.WithDelay(c.play.Delay)
	return p, nil
}

// hasMath reports whether a line has --math: its own, its style file's or the join's.
func (r *lineRunner) hasMath(l line) bool {
	c := r.newCall(&lineConsole{limit: 0})
	_ = c.parse(withoutProgram(l.words)) // any error or warning comes again when the line is run
	return c.style.Math
}

// withoutProgram drops the program's name, with which a line may begin.
func withoutProgram(args []string) []string {
	program := strings.ToLower(path.Base(strings.ReplaceAll(args[0], `\`, "/")))
	if program == "boardfig" || program == "boardfig.exe" {
		return args[1:]
	}
	return args
}

// applyJoinSettings does nothing unless the call is a line of a join. Then it checks that the call can be
// one, and gives it the join's defaults.
func (c *call) applyJoinSettings() error {
	switch {
	case c.join == nil:
		return nil
	case c.command.id == join:
		return words.LineIsJoin
	case c.command.id == check || c.count:
		return words.LineMakesNoPicture
	case c.namesOutput():
		return words.LineHasOutput
	}
	given := c.givenOptions()
	if i := slices.IndexFunc(given, func(o option) bool { return o.inJoin == wholeAnimation }); i >= 0 {
		return words.FlagOfTheJoin(given[i].name)
	}
	if c.join.hasSize && slices.ContainsFunc(given, func(o option) bool { return o.setsSize }) {
		c.warn(words.LineSizeUnused)
	}
	c.format, c.quiet = pngFormat, c.quiet || c.join.quiet
	c.applyDefaults(c.join.defaults)
	return nil
}

// A lineConsole passes the messages of a join's lines on to the join's console, each with its line number.
// It stops at a limit, so that a thousand lines do not fill the screen.
type lineConsole struct {
	to      Console
	printer words.Printer // the join's
	file    string
	line    line // the one that is running
	limit   int
	said    int
}

// aboutLine adds the file and the line number to a message. It words the message now, with the
// line's printer, because only that knows whether the line counts squares from 0 or from 1.
func (c *lineConsole) aboutLine(p words.Printer, m words.Message) words.Message {
	p.Language = c.printer.Language
	return c.line.errorIn(c.file, words.Verbatim(p.Say(m)))
}

func (c *lineConsole) Say(p words.Printer, m words.Message) {
	c.said++
	if c.said <= c.limit {
		c.to.Say(c.printer, c.aboutLine(p, m))
	}
}

func (c *lineConsole) Begin(words.Printer, words.Message) func(float64) { return func(float64) {} }

// End says how many messages were left out.
func (c *lineConsole) End() {
	if c.said > c.limit {
		c.to.Say(c.printer, words.MoreLineWarnings(c.said-c.limit))
	}
}
