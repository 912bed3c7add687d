package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/boardfig/boardfig/assets/words"
)

// A console is the cli.Console of the command. It writes to standard error: notes, warnings and,
// on a terminal, one line of progress.
type console struct {
	w        io.Writer
	terminal bool

	mu    sync.Mutex
	task  *task
	shown int // the width of the progress line now on the screen
}

// A task is the work whose progress is shown.
type task struct {
	name  words.Message
	words words.Printer
	began time.Time
	done  float64 // the fraction that is done, or -1 if that is unknown
}

// progressPause is how long a task runs before it is shown, and the time between redraws.
const progressPause = 400 * time.Millisecond

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (c *console) Say(p words.Printer, m words.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	_, _ = fmt.Fprintf(c.w, "boardfig: %s\n", p.Say(m)) // nowhere is left to report a failure
}

func (c *console) Begin(p words.Printer, name words.Message) func(done float64) {
	if !c.terminal {
		return func(float64) {}
	}
	t := &task{name, p, time.Now(), -1}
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
	seconds := int(time.Since(t.began).Round(time.Second).Seconds())
	status := words.Progress(t.name, seconds)
	if t.done >= 0 {
		status = words.ProgressShare(t.name, seconds, int(100*t.done))
	}
	line := t.words.Say(status)
	c.erase()
	_, _ = io.WriteString(c.w, line)
	c.shown = len(line) // a line never has more columns than bytes
	time.AfterFunc(progressPause, func() { c.redraw(t) })
}

func (c *console) End() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	c.task = nil
}

// erase overwrites the progress line with spaces, since an old Windows console knows no escape codes.
func (c *console) erase() {
	if c.shown > 0 {
		_, _ = io.WriteString(c.w, "\r"+strings.Repeat(" ", c.shown)+"\r")
		c.shown = 0
	}
}
