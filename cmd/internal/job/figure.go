package job

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Figure asks for one subject, as text or pictures.
type Figure struct {
	Subject Subject
	Look    Look
	Steps   Steps
	Outputs []Output
}

// A Subject is what a figure shows: a [Tromino], [Queens], a [Lesson] or a [Drawing].
type Subject interface {
	result(ctx context.Context, c call, steps *Steps) (*result, error)
}

// A result is what a subject has to show. Each part is worked out only if an
// output asks for it.
type result struct {
	kind       notation.Kind
	board      Size // that chess names refer to
	text       textWriter
	picture    func(*render.Options) (*render.Figure, error)
	panels     bool        // the picture has several boards
	panelsMove bool        // and its steps show them one by one
	lacks      Content     // what its picture does not show, of all that boards of its kind do
	divided    func() bool // of tilings: there are quadrants or strips to show; may be nil

	trace      func() (*render.Trace, error) // nil where there are no steps
	whyNoSteps words.Message
	stepText   func(n int) (textWriter, error)

	verdict     notation.Verdict // on an answer from elsewhere
	pictureOnly words.Option     // an option that was given, and that only a picture heeds

	solved func() bool // of a position: nothing is left to put down, and nothing is wrong; may be nil
	remark func()      // runs once all is written; may be nil
}

type textWriter func(io.Writer, *notation.WriteOptions) error

// A delivery sends one result to all the outputs of a call.
type delivery struct {
	call
	*result
	steps   *Steps
	options *render.Options
	traced  func() (*render.Trace, error)
	figures map[layout]*render.Figure
	warned  []string
}

// A writing writes one output. Making it has found every fault but a failed write.
type writing func(context.Context) error

// Run prepares every output before it writes any, so that a refusal leaves nothing behind.
func (f *Figure) Run(ctx context.Context, host Host) error {
	d, err := f.start(ctx, host)
	if err != nil {
		return err
	}
	if err := d.deliver(ctx, f.Outputs); err != nil {
		return withAdvice(err)
	}
	f.finish(d)
	return nil
}

func (f *Figure) start(ctx context.Context, host Host) (*delivery, error) {
	c := call{host, f.Look.base()}
	r, err := f.Subject.result(ctx, c, &f.Steps)
	if err != nil {
		return nil, err
	}
	f.Steps.inJSON = !slices.ContainsFunc(f.Outputs, func(o Output) bool { return o.isPicture() || o.Format == Text })
	if err := f.check(c, r); err != nil {
		return nil, err
	}
	d := &delivery{
		call: c, result: r, steps: &f.Steps, options: f.Look.on(r.board),
		traced: sync.OnceValues(r.trace), figures: map[layout]*render.Figure{},
	}
	d.options.Narrate, d.options.Columns = f.Steps.Narrate, f.Steps.Columns
	d.options.Beside, d.options.Nodes, d.options.Plain = f.Steps.Beside, f.Steps.Nodes, f.Steps.Plain
	if d.options.Code, err = f.Steps.listing(c); err != nil {
		return nil, err
	}
	d.options.Finding = findingOf(r.verdict, d.options.Language)
	return d, nil
}

func (f *Figure) finish(d *delivery) {
	var shown Content
	for _, o := range f.Outputs {
		shown |= f.Steps.contentOf(o, d.result)
	}
	d.noteIdle(&f.Look, shown, d.divided)
	if d.remark != nil {
		d.remark()
	}
}

func (f *Figure) check(c call, r *result) error {
	err := cmp.Or(f.Steps.checkUse(f.Outputs, r), f.Steps.play().Check(), f.Look.suit(r.kind), f.Look.Check())
	switch pictured := slices.ContainsFunc(f.Outputs, Output.isPicture); {
	case err != nil:
	case pictured && r.board == Size{} && len(f.Look.spots()) > 0:
		err = words.NoSquaresToMark.For("Options.Marks")
	case pictured:
		_, err = c.locateAll(f.Look.spots(), r.board)
	case r.pictureOnly != "":
		err = words.AppliesToNothing(r.pictureOnly, words.NeedsPicture)
	}
	return err
}

// withAdvice adds the option that mends a solver's refusal, which the solver cannot know.
func withAdvice(err error) error {
	if e, ok := errors.AsType[*solve.Error](err); ok && e.Limit == solve.MaxSearchSteps {
		return words.Besides(words.Because(err), words.ShowFirstSteps.For("Selection.Count"))
	}
	return err
}

func (d *delivery) deliver(ctx context.Context, outputs []Output) (err error) {
	writings := make([]writing, len(outputs))
	for i, o := range outputs {
		if err := d.Vet(o.Name); err != nil {
			return err
		}
		if writings[i], err = d.prepare(ctx, o); err != nil {
			return err
		}
	}
	for _, write := range writings {
		if err := cmp.Or(write(ctx), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// traceFor returns nil for the view that has no steps.
func (d *delivery) traceFor(v view) (*render.Trace, error) {
	if v == resultView {
		return nil, nil
	}
	trace, err := d.traced()
	if err != nil {
		return nil, err
	}
	if v != stepView {
		trace = trace.Only(d.steps.only()...)
	}
	if d.steps.Tree && v != treeView {
		trace = trace.AsTree(d.steps.Levels)
	}
	return trace, nil
}

func (d *delivery) prepare(ctx context.Context, o Output) (writing, error) {
	v := d.steps.viewOf(o, d.trace != nil)
	trace, err := d.traceFor(v)
	if err != nil {
		return nil, err
	}
	if (v == sheetView || v == narrationView) && d.steps.MaxFrames > 0 {
		counted, err := trace.Animate(ctx, d.steps.selection(), nil)
		if err != nil {
			return nil, err
		}
		d.noteGrouping(o, counted)
	}
	switch {
	case v == gifView || v == playerView || v == pagesView || v == filesView:
		return d.prepareFrames(ctx, o, v, trace)
	case !o.Format.IsPicture():
		return d.prepareText(ctx, o, v, trace)
	}
	figure, err := d.figure(ctx, o, v, trace)
	if err != nil {
		return nil, err
	}
	d.heed(figure.Warnings(render.Format(o.Format)))
	return func(ctx context.Context) error {
		if o.Format.Plays() && v == resultView {
			d.Note(words.DoesNotMove(OutputName(o.Name), d.whyNoSteps))
		}
		d.Begin(words.Writing(OutputName(o.Name)))
		return d.Write(o.Name, func(w io.Writer) error { return figure.Encode(ctx, w, render.Format(o.Format)) })
	}, figure.Check(render.Format(o.Format))
}

// figure lays a picture out once for all raster formats, and once for all vector ones.
func (d *delivery) figure(ctx context.Context, o Output, v view, trace *render.Trace) (figure *render.Figure, err error) {
	options, key := d.optionsFor(o), layout{v, o.Format.isVector()}
	switch {
	case d.figures[key] != nil:
		return d.figures[key], nil
	case v == stepView:
		figure, err = trace.Step(ctx, *d.steps.Step, options)
	case v == treeView:
		figure, err = trace.Tree(ctx, d.steps.Levels, options)
	case v == sheetView:
		figure, err = trace.Sheet(ctx, d.steps.selection(), options)
	default:
		figure, err = d.picture(options)
	}
	d.figures[key] = figure
	return figure, err
}

type layout struct {
	view   view
	vector bool
}

// optionsFor lets a vector format, which needs no whole pixels, have any resolution that it takes to fit.
func (d *delivery) optionsFor(o Output) *render.Options {
	options := *d.options
	options.Vector = o.Format.isVector()
	return &options
}

// heed passes on a picture's warnings, each once however many outputs and frames have it.
func (d *delivery) heed(warnings []error) {
	for _, warning := range warnings {
		if !slices.Contains(d.warned, warning.Error()) {
			d.warned = append(d.warned, warning.Error())
			d.Warn(words.Of(warning))
		}
	}
}
