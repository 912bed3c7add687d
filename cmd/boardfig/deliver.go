package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// A result is what a command has to show. Each part is worked out only if an
// output asks for it.
type result struct {
	kind    notation.Kind
	text    textWriter
	picture func(*render.Options) (*render.Figure, error)
	panels  bool // the picture has several boards

	trace      func() (*render.Trace, error) // nil where there are no steps
	whyNoSteps string
	stepText   func(n int) (textWriter, error)
}

type textWriter func(io.Writer, *notation.WriteOptions) error

// figureFlags are those of every command that draws.
type figureFlags struct {
	outputs outputFlags
	look    lookFlags
	steps   stepFlags
}

func (f *figureFlags) addTo(cmd *cobra.Command, a *app) {
	f.outputs.formats = allFormats()
	addGroup(cmd, "Output", f.outputs.add, a.addCommonFlags)
	addGroup(cmd, "Look", f.look.add)
	addGroup(cmd, "Steps (-o a.gif animates; -o f-%03d.png or f-{step}.png writes a file a step)", f.steps.add)
}

// A delivery sends one result to all the outputs of a call.
type delivery struct {
	*app
	*result
	steps   *stepFlags
	options *render.Options
	traced  func() (*render.Trace, error)
	figures map[view]*render.Figure
}

// A job writes one output. Making it has found every fault but a failed write.
type job func(context.Context) error

// deliver prepares every output before it writes any, so that a refusal leaves nothing behind.
func (f *figureFlags) deliver(ctx context.Context, a *app, flags *pflag.FlagSet, r *result) error {
	outputs, err := f.outputs.resolve(a)
	if err != nil {
		return err
	}
	err = cmp.Or(exclusive(flags, "step", "sheet", "pages", "tree"), f.steps.checkUse(flags, outputs, r), f.steps.play.Check(), f.look.suit(r.kind))
	if err != nil {
		return err
	}
	d := &delivery{app: a, result: r, steps: &f.steps, traced: sync.OnceValues(r.trace), figures: map[view]*render.Figure{}}
	if d.options, err = f.look.resolve(a); err != nil {
		return err
	}
	d.options.Narrate, d.options.Columns = f.steps.narrate, f.steps.columns
	jobs := make([]job, len(outputs))
	for i, o := range outputs {
		if err := a.files.check(o.path); err != nil {
			return err
		}
		if jobs[i], err = d.prepare(ctx, o); err != nil {
			return err
		}
	}
	for _, write := range jobs {
		if err := cmp.Or(write(ctx), ctx.Err()); err != nil {
			return err
		}
	}
	return a.files.commit()
}

// send writes to a file or to standard output.
func (a *app) send(o output, content func(io.Writer) error) error {
	if o.path != "" {
		return a.files.write(o.path, content)
	}
	w := &watchedWriter{w: a.stdout, name: o.name()}
	if isTerminal(a.stdout) {
		w.before = a.console.endTask // or the two would share a line
	}
	return content(w)
}

func (d *delivery) prepare(ctx context.Context, o output) (job, error) {
	v := d.steps.viewOf(o, d.trace != nil)
	var trace *render.Trace
	if v != resultView {
		var err error
		if trace, err = d.traced(); err != nil {
			return nil, err
		}
	}
	if (v == sheetView || v == narrationView) && d.steps.selection.MaxFrames > 0 {
		counted, err := trace.Animate(ctx, &d.steps.selection, nil)
		if err != nil {
			return nil, err
		}
		d.noteGrouping(o, counted)
	}
	switch {
	case v == gifView || v == pagesView || v == filesView:
		return d.prepareFrames(ctx, o, v, trace)
	case !o.format.isPicture():
		return d.prepareText(ctx, o, v, trace)
	}
	figure, err := d.figure(ctx, v, trace)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) error {
		if o.format == formatGIF && v == resultView {
			d.console.note("%s does not move: an animation needs steps, but %s", o.name(), d.whyNoSteps)
		}
		d.console.beginTask("writing " + filepath.Base(o.name()))
		return d.send(o, func(w io.Writer) error { return figure.Encode(ctx, w, render.Format(o.format)) })
	}, figure.Check(render.Format(o.format))
}

func (d *delivery) figure(ctx context.Context, v view, trace *render.Trace) (figure *render.Figure, err error) {
	if d.figures[v] != nil {
		return d.figures[v], nil
	}
	switch v {
	case stepView:
		figure, err = trace.Step(ctx, *d.steps.step, d.options)
	case treeView:
		figure, err = trace.Tree(ctx, d.steps.levels, d.options)
	case sheetView:
		figure, err = trace.Sheet(ctx, &d.steps.selection, d.options)
	default:
		figure, err = d.picture(d.options)
	}
	d.figures[v] = figure
	return figure, err
}

func (d *delivery) prepareText(ctx context.Context, o output, v view, trace *render.Trace) (job, error) {
	how := &notation.WriteOptions{Format: o.format.notation(), Base: d.base}
	if o.path == "" && wantsColor(d.stdout) {
		colors, err := d.options.TileColors()
		if err != nil {
			return nil, err
		}
		how.Palette = &notation.Palette{Hole: render.RGB(0x14, 0x18, 0x1f)}
		for i, c := range colors {
			how.Palette.Shapes[i] = c
		}
	}
	write, err := d.text, error(nil)
	narration := func(sel render.Selection) textWriter {
		return func(w io.Writer, _ *notation.WriteOptions) error {
			return trace.WriteNarration(ctx, w, &sel, d.options)
		}
	}
	switch {
	case v == treeView:
		write = func(w io.Writer, _ *notation.WriteOptions) error {
			return trace.WriteOutline(ctx, w, d.steps.levels, d.options)
		}
	case v == narrationView:
		write = narration(d.steps.selection)
	case v == stepView && d.steps.narrate && o.format == formatText:
		write = narration(render.Selection{From: *d.steps.step, Count: 1})
	case v == stepView:
		write, err = d.stepText(*d.steps.step)
	}
	return func(context.Context) error { return d.send(o, func(w io.Writer) error { return write(w, how) }) }, err
}

// findStep returns step n, or the last, of the steps.
func findStep[S any](steps iter.Seq2[S, error], n int, place func(S) (number int, last bool)) (step S, err error) {
	for step, err = range steps {
		number, last := place(step)
		if err != nil || number == n || last && n == render.LastStep {
			break
		}
		if last {
			return step, fmt.Errorf("there is no step %d; the steps run from 0 to %d", n, number)
		}
	}
	return step, err
}
