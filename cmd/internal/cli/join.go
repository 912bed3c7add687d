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
	"github.com/boardfig/boardfig/cmd/internal/job"
)

// ofTheWhole are the flags of join's look that are no defaults for its lines. A style's own flags are.
var ofTheWhole = []string{"caption", "width", "height", "margin", "style"}

// ofThePlaying are flags that mean nothing to one picture.
var ofThePlaying = []string{"smooth", "animate", "fps", "hold", "loop", "pages"}

func (a *app) join(ctx context.Context, args []string) error {
	switch {
	case len(args) == 0:
		return words.JoinNeedsFile
	case a.outputNames == nil && a.format == "":
		return words.JoinNeedsOutput
	}
	lines, err := a.readLines(args[0], job.TextEncoding{Name: a.Encoding})
	if err != nil {
		return err
	}
	if lines == nil {
		return words.About(job.InputName(args[0]), words.NoCalls)
	}
	return a.show(ctx, job.Join(len(lines), func(yield func(job.Preview, error) bool) {
		console := &lineConsole{whole: a, file: args[0]}
		defer console.End()
		progress := a.Begin(words.Joining)
		for i, l := range lines {
			progress(float64(i) / float64(len(lines)))
			if !yield(a.pictureOf(ctx, l, console)) {
				return
			}
		}
	}))
}

// pictureOf runs one line as a call of its own.
func (a *app) pictureOf(ctx context.Context, l line, console *lineConsole) (job.Preview, error) {
	console.line = l
	args := l.words
	if !slices.Equal(l.words, l.mathWords) && a.lineHasMath(ctx, l) {
		args = l.mathWords
	}
	call := a.newLineCall(console)
	err := call.execute(ctx, withoutProgram(args))
	switch {
	case ctx.Err() != nil:
		return job.Preview{}, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		err = words.TimedOut(call.timeout.String())
	case err == nil && call.preview.Figure == nil:
		err = words.LineMakesNoPicture
	}
	if err != nil {
		return job.Preview{}, console.about(call.userPrinter(), words.Of(err))
	}
	console.dpi = cmp.Or(console.dpi, &call.Options.DPI)
	if call.Options.DPI != cmp.Or(a.Options.DPI, *console.dpi) {
		call.Warn(words.LineDPIUnused)
	}
	picture := *call.preview
	picture.Figure = picture.Figure.WithDelay(call.Play.Delay)
	return picture, nil
}

func (a *app) newLineCall(console Console) *app {
	call := &app{Env: a.Env, whole: a, fonts: a.fonts, preview: &job.Preview{}}
	call.Stdout, call.OnScreen, call.Console, call.Language = io.Discard, false, console, cmp.Or(a.language, a.Language)
	return call
}

// lineHasMath reports whether a line has --math: its own, its style file's or the join's.
func (a *app) lineHasMath(ctx context.Context, l line) bool {
	call := a.newLineCall(&lineConsole{said: mostLineWarnings}) // which says no more
	call.styled = new([]StyleFlag)
	_ = call.execute(ctx, withoutProgram(l.words)) // any error comes again when the line is run
	return call.Options.Math
}

// withoutProgram drops the program's name, with which a line may begin.
func withoutProgram(args []string) []string {
	program := strings.ToLower(path.Base(strings.ReplaceAll(args[0], `\`, "/")))
	if program == "boardfig" || program == "boardfig.exe" {
		return args[1:]
	}
	return args
}

// becomeLine makes a call fit to be a line of a join, if it is one.
func (a *app) becomeLine() error {
	switch {
	case a.whole == nil:
		return nil
	case a.command.id == join:
		return words.LineIsJoin
	case a.command.id == check || a.Count:
		return words.LineMakesNoPicture
	case a.outputNames != nil || a.format != "":
		return words.LineHasOutput
	case slices.ContainsFunc(ofThePlaying, a.isGiven):
		return words.FlagOfTheJoin(ofThePlaying[slices.IndexFunc(ofThePlaying, a.isGiven)])
	case slices.ContainsFunc(sizeFlags, a.isGiven) && a.whole.Options.Width.String()+a.whole.Options.Height.String() != "":
		a.Warn(words.LineSizeUnused)
	}
	a.format, a.quiet = job.PNG, a.quiet || a.whole.quiet
	a.takeDefaults(slices.DeleteFunc(slices.Clone(a.whole.options), func(o option) bool {
		return slices.Contains(ofTheWhole, o.name) || !o.isLook() && !slices.Contains([]string{"base", "lang", "plain"}, o.name)
	}))
	// Its delay is its frame's time, though the line by itself makes no animation.
	a.options = slices.DeleteFunc(a.options, func(o option) bool { return o.name == "delay" })
	return nil
}

// A lineConsole says whose a warning is, and keeps a thousand lines from filling the screen.
type lineConsole struct {
	whole *app
	file  string
	line  line
	said  int
	dpi   *float64 // the first line's
}

const mostLineWarnings = 20

// about words a message at once, since only the line knows how it counts squares.
func (c *lineConsole) about(p words.Printer, m words.Message) words.Message {
	p.Language = c.whole.userPrinter().Language
	return c.line.refusal(c.file, words.Verbatim(p.Say(m)))
}

func (c *lineConsole) Say(p words.Printer, m words.Message) {
	c.said++
	if c.said <= mostLineWarnings {
		c.whole.Warn(c.about(p, m))
	}
}

func (c *lineConsole) Begin(words.Printer, words.Message) func(float64) { return func(float64) {} }

func (c *lineConsole) End() {
	if c.said > mostLineWarnings {
		c.whole.Warn(words.MoreLineWarnings(c.said - mostLineWarnings))
	}
}
