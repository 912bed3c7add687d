// Command boardfig solves tromino coverings and queens problems, and draws them.
//
// This package is the front end for a terminal: it handles signals, streams, the locale and the file
// system. Everything else is in cmd/internal/cli, which the web page uses too.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
	"github.com/boardfig/boardfig/render"
)

func main() {
	if greetDoubleClick() {
		os.Exit(int(cli.BadCall))
	}
	putOffCollection()
	// With SIGPIPE ignored, a closed pipe is an ordinary failed write, so temporary files are still removed.
	signal.Ignore(syscall.SIGPIPE)
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	os.Exit(int(cli.Run(ctx, os.Args[1:], terminalEnv(os.Stdin, os.Stdout, os.Stderr))))
}

// putOffCollection lets the heap reach 16 MB before the first garbage collection, so that an ordinary
// figure is drawn without one. After that collection, the usual setting applies again.
func putOffCollection() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func terminalEnv(stdin, stdout, stderr *os.File) cli.Env {
	console := &console{w: stderr, terminal: isTerminal(stderr)}
	env := cli.Env{
		Stdout: stdout, OnScreen: isTerminal(stdout), Console: console,
		Files:    &files{stdin: stdin, stdout: stdout},
		Language: systemLanguage(), InstalledFont: render.InstalledFont, FindVideoEncoder: findFFmpeg,
	}
	if env.OnScreen {
		env.Stdout = sharedScreen{stdout, console}
		env.InColor = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(stdout)
	}
	return env
}

// A sharedScreen is standard output on a terminal. It erases the progress line before each write,
// so that the two never share a line.
type sharedScreen struct {
	w       io.Writer
	console *console
}

func (s sharedScreen) Write(p []byte) (int, error) {
	s.console.End()
	return s.w.Write(p)
}

// firstKnown returns the first of the user's languages that the program has.
func firstKnown(preferred []string) words.Language {
	for _, name := range preferred {
		if language, ok := cli.LanguageNamed(name); ok {
			return language
		}
	}
	return words.English
}
