package cli

import (
	"io"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
)

// An Env is everything outside the program that a call may use. Each front end passes its own.
type Env struct {
	Stdout io.Writer
	// OnScreen says that a person reads Stdout as it is written, and InColor that
	// it shows a terminal's colours.
	OnScreen, InColor bool

	Console Console
	Files   fileio.System

	// Language is the language of the user's system. It applies to text on the screen, and never to saved files.
	Language words.Language

	// OnPage has the web page's names for flags; see [words.Printer]. It too applies only to text on the screen.
	OnPage map[string]string

	FallbackFont  render.Font
	InstalledFont func(family string) (render.Font, error) // nil if the front end has no installed fonts

	FindVideoEncoder func() (VideoEncoder, error) // nil if the front end cannot run other programs
}

// A Console shows notes, warnings, errors and progress to the user.
type Console interface {
	Say(words.Printer, words.Message)
	// Begin shows that a task has started, in place of any earlier one. The task reports the
	// fraction that it has done to the function that is returned.
	Begin(p words.Printer, task words.Message) func(done float64)
	// End stops showing the current task, if there is one.
	End()
}

// warn shows a message even under --quiet.
func (c *call) warn(m words.Message) { c.env.Console.Say(c.screenPrinter(), m) }

// note shows a message unless --quiet is given.
func (c *call) note(m words.Message) {
	if !c.quiet {
		c.warn(m)
	}
}

// begin is Console.Begin, unless --quiet is given.
func (c *call) begin(task words.Message) func(done float64) {
	if c.quiet {
		return func(float64) {}
	}
	return c.env.Console.Begin(c.screenPrinter(), task)
}
