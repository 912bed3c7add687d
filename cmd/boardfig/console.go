package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"
)

// A console is standard error: notes, warnings and, on a terminal, one line of progress.
type console struct {
	w        io.Writer
	terminal bool
	quiet    bool

	mu    sync.Mutex
	task  *task
	shown int // the width of the progress line now on the screen
}

type task struct {
	name  string
	began time.Time
	done  float64 // below 0 where it is not known
}

// A task shows only once it has lasted this long, and is redrawn as often.
const progressPause = 400 * time.Millisecond

func newConsole(w io.Writer) *console { return &console{w: w, terminal: isTerminal(w)} }

func isTerminal(stream io.Writer) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func (c *console) note(format string, args ...any) {
	if !c.quiet {
		c.warn(format, args...)
	}
}

func (c *console) warn(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	_, _ = fmt.Fprintf(c.w, "boardfig: %s\n", printable(fmt.Sprintf(format, args...))) // nowhere is left to report a failure
}

// printable keeps a file's name or a flag's value from steering the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// beginTask replaces the task in hand, and returns the way to tell its progress.
func (c *console) beginTask(name string) (progress func(done float64)) {
	if c.quiet || !c.terminal {
		return func(float64) {}
	}
	t := &task{printable(name), time.Now(), -1}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	c.task = t
	time.AfterFunc(progressPause, func() { c.redraw(t) })
	return func(done float64) {
		c.mu.Lock()
		defer c.mu.Unlock()
		t.done = done
	}
}

func (c *console) redraw(t *task) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.task != t {
		return
	}
	line := fmt.Sprintf("%s: %v", t.name, time.Since(t.began).Round(time.Second))
	if t.done >= 0 {
		line += fmt.Sprintf(", %d%%", int(100*t.done))
	}
	c.erase()
	_, _ = io.WriteString(c.w, line)
	c.shown = len(line) // bytes are never fewer than columns
	time.AfterFunc(progressPause, func() { c.redraw(t) })
}

func (c *console) endTask() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	c.task = nil
}

// erase uses spaces, which an old Windows console understands too.
func (c *console) erase() {
	if c.shown > 0 {
		_, _ = io.WriteString(c.w, "\r"+strings.Repeat(" ", c.shown)+"\r")
		c.shown = 0
	}
}

// wantsColor reports whether text for the stream should be in colour.
func wantsColor(stream io.Writer) bool {
	return isTerminal(stream) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(stream.(*os.File))
}

// warnOf lists the first few of an answer's faults.
func (c *console) warnOf(faults int, message func(i int) string) {
	const few = 10
	for i := range min(faults, few) {
		c.warn("fault: %s", message(i))
	}
	if faults > few {
		c.warn("and %d more faults", faults-few)
	}
}
