// Package engine is the Go side of the web page. It runs boardfig command lines on files in memory,
// and keeps the last animation, so that stepping through it is quick.
package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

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
	Style Task = "style" // list the flags in its style file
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

	Picture    *Picture        `json:"picture"`
	Counted    string          `json:"counted"` // what was counted, if Text is a count
	Size       string          `json:"size"`    // of the board, which a file may have given
	Proof      string          `json:"proof"`   // the value of --fill that proves that there is no tiling, or ""
	Style      []cli.StyleFlag `json:"style"`
	TileColors []render.Color  `json:"tileColors"`
	Solved     bool            `json:"solved"`
	HasSteps   bool            `json:"hasSteps"`
	LastStep   int             `json:"lastStep"`
	// Data is the picture, or the file that a Run wrote.
	Data []byte `json:"-"`
}

// An Engine serves one request at a time. The zero Engine has no Chinese font.
type Engine struct {
	Font render.Font

	counted []string // the call that steps and preview belong to
	steps   *render.Animation
	preview cli.Preview
}

// Serve carries out a request. Any error is part of the reply.
func (e *Engine) Serve(ctx context.Context, r Request) Reply {
	f := newSession(r)
	env := e.envOf(f)
	var reply Reply
	var err error
	switch r.Task {
	case Show:
		err = show(ctx, r, f, env, &reply)
	case Style:
		reply.Style, reply.Code = cli.Style(r.Args, env)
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

func show(ctx context.Context, r Request, f *session, env cli.Env, reply *Reply) (err error) {
	var preview cli.Preview
	preview, reply.Code = cli.Show(ctx, r.Args, env)
	if reply.Proof = preview.Proof; reply.Proof != "" {
		f.names = maps.Clone(f.names)
		delete(f.names, "--fill") // the page draws the proof, so its message need not say how to
	}
	switch board := preview.Board; {
	case board.Rows != board.Cols:
		reply.Size = fmt.Sprintf("%dx%d", board.Rows, board.Cols)
	case board.Rows > 0:
		reply.Size = strconv.Itoa(board.Rows)
	}
	if !preview.Counted.IsZero() {
		fmt.Fprintln(&f.stdout, preview.Count)
		reply.Counted = f.printer(false).Say(preview.Counted)
	}
	if preview.Figure != nil {
		reply.Solved, reply.HasSteps, reply.TileColors = preview.Solved, preview.HasSteps, preview.TileColors()
		reply.Picture, reply.Data, err = onScreen(ctx, preview.Figure, preview)
	}
	return err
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
		e.counted, e.preview = r.Args, preview
	}
	reply.HasSteps, reply.LastStep = true, e.steps.LastStep()
	// A Count draws step 0 too, so that the layout is ready when the user first steps.
	figure, err := e.steps.Step(ctx, r.Step)
	if err == nil && r.Task == Step {
		reply.Picture, reply.Data, err = onScreen(ctx, figure, e.preview)
	}
	return err
}
