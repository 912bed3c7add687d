// Package engine is the Go side of the web page. It runs boardfig command lines on files in memory,
// and keeps the last animation, so that stepping through it is quick.
package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
	"github.com/boardfig/boardfig/render"
)

// A Task is what to do with a call.
type Task string

// The tasks.
const (
	Show  Task = "show"  // draw its picture for the screen
	Count Task = "count" // count its steps
	Step  Task = "step"  // draw one of its steps for the screen
	Style Task = "style" // list the flags that its style file adds
	Run   Task = "run"   // write its outputs, exactly as the command does
)

// A Request comes from engine.js.
type Request struct {
	Task     Task
	Args     []string
	Step     int
	Zip      bool // a Run's files come back as one archive
	Language words.Language
	Names    map[string]string // the labels of the flags on the screen; see [words.Printer]
	Inputs   map[string]Input
	// Progress is called with the name of the current task, and the fraction of it that is done, or -1 if unknown.
	Progress func(task string, done float64)
}

// A Reply goes back to engine.js.
type Reply struct {
	Code  cli.ExitCode `json:"code"`
	Error string       `json:"error"`
	// Flag is the flag that the error is about, or "".
	Flag      string   `json:"flag"`
	NeedsFont bool     `json:"needsFont"`
	CanSave   bool     `json:"canSave"` // the figure can be saved, though not shown
	Notes     []string `json:"notes"`
	Text      string   `json:"text"`

	Picture  *Picture `json:"picture"`
	Counted  string   `json:"counted"` // what was counted, if Text is a count
	Side     int      `json:"side"`    // of the board, which a file may have given
	Style    []string `json:"style"`
	Solved   bool     `json:"solved"`
	HasSteps bool     `json:"hasSteps"`
	LastStep int      `json:"lastStep"`
	// Data is the picture, or the file that a Run wrote.
	Data []byte `json:"-"`
}

// An Engine serves one request at a time. The zero Engine has no Chinese font.
type Engine struct {
	Font render.Font

	counted []string // the call that steps and board belong to
	steps   *render.Animation
	board   cli.Size
}

// Serve carries out a request. Any error is part of the reply.
func (e *Engine) Serve(ctx context.Context, r Request) Reply {
	f := newSession(r)
	env := e.envOf(f)
	var reply Reply
	var err error
	switch r.Task {
	case Show:
		var preview cli.Preview
		preview, reply.Code = cli.Show(ctx, r.Args, env)
		reply.Side = preview.Board.Rows
		if !preview.Counted.IsZero() {
			fmt.Fprintln(&f.stdout, preview.Count)
			reply.Counted = f.printer(false).Say(preview.Counted)
		}
		if preview.Figure != nil {
			reply.Solved, reply.HasSteps = preview.Solved, preview.HasSteps
			reply.Picture, reply.Data, err = onScreen(ctx, preview.Figure, preview.Board)
		}
	case Style:
		var flags []cli.StyleFlag
		flags, reply.Code = cli.Style(r.Args, env)
		reply.Style = e.suitable(ctx, r, flags)
	case Count, Step:
		err = e.step(ctx, r, env, &reply)
	default:
		reply.Code = cli.Run(ctx, r.Args, env)
		if len(f.saved) > 0 {
			reply.Data, err = f.download(r.Zip)
		}
	}
	if err != nil {
		reply.Code = cli.BadCall
		f.Say(words.Printer{}, words.Of(err))
	}
	f.fillReply(&reply)
	return reply
}

func (e *Engine) envOf(f *session) cli.Env {
	return cli.Env{
		Stdout: &f.stdout, OnScreen: true, Console: f, Files: f,
		Language: f.language, OnPage: f.names, FallbackFont: e.Font,
	}
}

// suitable returns a style file's flags, without those that the command would ignore for this figure.
func (e *Engine) suitable(ctx context.Context, r Request, flags []cli.StyleFlag) []string {
	kept := []string{}
	tried := func(more ...string) (draws bool, notes int) {
		f := newSession(r)
		_, code := cli.Show(ctx, slices.Concat(r.Args, []string{"--style="}, kept, more), e.envOf(f))
		return code == cli.Done, len(f.said)
	}
	suits := func(word string) bool {
		drew, before := tried()
		draws, after := tried(word)
		return !drew || draws && after <= before
	}
	for _, flag := range flags {
		if !flag.Optional || suits(flag.Word) {
			kept = append(kept, flag.Word)
		}
	}
	return kept
}

func (e *Engine) step(ctx context.Context, r Request, env cli.Env, reply *Reply) (err error) {
	if r.Task == Count || !slices.Equal(r.Args, e.counted) {
		e.counted = nil
		var preview cli.Preview
		preview, reply.Code = cli.Show(ctx, r.Args, env)
		if !preview.HasSteps {
			return nil
		}
		env.Console.Begin(words.Printer{}, words.CountingSteps)
		if e.steps, err = preview.Animate(ctx); err != nil {
			return err
		}
		e.counted, e.board = r.Args, preview.Board
	}
	reply.HasSteps, reply.LastStep = true, e.steps.LastStep()
	// A Count draws step 0 too, so that the layout is ready when the user first steps.
	figure, err := e.steps.Step(ctx, r.Step)
	if err == nil && r.Task == Step {
		reply.Picture, reply.Data, err = onScreen(ctx, figure, e.board)
	}
	return err
}
