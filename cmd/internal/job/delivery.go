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
)

// A delivery sends one result to all the outputs of a job.
type delivery struct {
	*Job
	*Result
	look    *render.Options // on the result's board
	traced  func() (*render.Trace, error)
	figures map[figureKey]*render.Figure
	warned  []string
}

// A writeFunc writes one output. Making it has found every fault but a failed write.
type writeFunc func(context.Context) error

// Run shows a subject in the job's outputs. It prepares all before it writes any, so that a
// refusal leaves nothing behind.
func (j *Job) Run(ctx context.Context, subject Subject) error {
	d, err := j.start(ctx, subject)
	if err != nil {
		return err
	}
	if err := d.deliver(ctx); err != nil {
		return withAdvice(err)
	}
	d.finish()
	return nil
}

// start works out the subject, and refuses a request that does not suit it.
func (j *Job) start(ctx context.Context, subject Subject) (*delivery, error) {
	r, err := subject(ctx, j)
	if err != nil {
		return nil, err
	}
	j.dropIdleDefaults(r)
	d := &delivery{Job: j, Result: r, look: j.optionsOn(r.board), traced: sync.OnceValues(r.trace), figures: map[figureKey]*render.Figure{}}
	if err := cmp.Or(d.checkNeeds(), j.Play.Check(), d.checkOverlays(), j.checkLook(), d.checkPictures()); err != nil {
		return nil, err
	}
	if j.CodeFile != "" {
		if d.look.Code, err = ReadNamed(j, j.CodeFile, j.readListing); err != nil {
			return nil, err
		}
		if !d.look.Code.Tagged() {
			j.Warn(words.About(InputName(j.CodeFile), words.ListingWithoutTags))
		}
	}
	d.look.Finding = findingOf(r.verdict, d.look.Language)
	return d, nil
}

// checkPictures refuses annotations that are off the board, and a comparison that nothing draws.
func (d *delivery) checkPictures() error {
	if !d.anyOutput(Output.IsPicture) {
		return d.checkCompare()
	}
	spots := d.annotatedSpots()
	if d.board == (Size{}) && len(spots) > 0 {
		return words.NoSquaresToMark.For("--mark")
	}
	_, err := d.locateAll(spots, d.board)
	return err
}

func (r *Request) checkCompare() error {
	if r.Compare && !r.anyOutput(Output.IsPicture) {
		return words.AppliesToNothing("--compare", words.NeedsPicture)
	}
	return nil
}

// finish says what is left to say once all is written.
func (d *delivery) finish() {
	var shown Need
	for _, o := range d.Outputs {
		shown |= d.shownIn(o)
	}
	d.noteUnused(shown, d.divided)
	if d.postscript != nil {
		d.postscript()
	}
}

// withAdvice adds the option that mends a solver's refusal, which the solver cannot know.
func withAdvice(err error) error {
	if e, ok := errors.AsType[*solve.Error](err); ok && e.Limit == solve.MaxSearchSteps {
		return words.Besides(words.Because(err), words.ShowFirstSteps.For("--steps"))
	}
	return err
}

func (d *delivery) deliver(ctx context.Context) (err error) {
	writers := make([]writeFunc, len(d.Outputs))
	for i, o := range d.Outputs {
		if err := d.Vet(o.Name); err != nil {
			return err
		}
		if writers[i], err = d.prepare(ctx, o); err != nil {
			return err
		}
	}
	for _, write := range writers {
		if err := cmp.Or(write(ctx), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// prepare lays out what one output shows, and returns the way to write it.
func (d *delivery) prepare(ctx context.Context, o Output) (writeFunc, error) {
	v := d.viewOf(o)
	trace, err := d.traceFor(v)
	if err != nil {
		return nil, err
	}
	if (v == sheetView || v == narrationView) && d.Selection.MaxFrames > 0 {
		counted, err := trace.Animate(ctx, &d.Selection, nil)
		if err != nil {
			return nil, err
		}
		d.noteGrouping(o, counted)
	}
	switch {
	case slices.Contains(frameViews, v):
		return d.prepareFrames(ctx, o, v, trace)
	case !o.IsPicture():
		return d.prepareText(ctx, o, v, trace)
	}
	figure, err := d.figure(ctx, o, v, trace)
	if err != nil {
		return nil, err
	}
	d.warnOnce(figure.Warnings(render.Format(o.Format)))
	return func(ctx context.Context) error {
		if o.Plays() && v == resultView {
			d.Note(words.DoesNotMove(OutputName(o.Name), d.whyNoSteps))
		}
		d.Begin(words.Writing(OutputName(o.Name)))
		return d.Write(o.Name, func(w io.Writer) error { return figure.Encode(ctx, w, render.Format(o.Format)) })
	}, figure.Check(render.Format(o.Format))
}

// figure lays a picture out once for all raster formats, and once for all vector ones.
func (d *delivery) figure(ctx context.Context, o Output, v view, trace *render.Trace) (figure *render.Figure, err error) {
	options, key := d.optionsFor(o), figureKey{v, o.isVector(), o.Format == GIF}
	switch {
	case d.figures[key] != nil:
		return d.figures[key], nil
	case v == stepView:
		figure, err = trace.Step(ctx, *d.Step, options)
	case v == treeView:
		figure, err = trace.Tree(ctx, d.Levels, options)
	case v == sheetView:
		figure, err = trace.Sheet(ctx, &d.Selection, options)
	default:
		figure, err = d.picture(options)
	}
	d.figures[key] = figure
	return figure, err
}

// A figureKey tells apart the layouts that one job may need.
type figureKey struct {
	view        view
	vector, gif bool
}

// optionsFor lets a vector format, which needs no whole pixels, have any resolution that it takes to fit.
func (d *delivery) optionsFor(o Output) *render.Options {
	options := *d.look
	options.Vector = o.isVector()
	if o.Format == GIF && options.Background == render.Transparent() && slices.Contains(d.Defaults, "--background") {
		options.Background = render.Color{} // a GIF cannot have it
	}
	return &options
}

// warnOnce passes on a picture's warnings, each once however many outputs and frames have it.
func (d *delivery) warnOnce(warnings []error) {
	for _, warning := range warnings {
		if !slices.Contains(d.warned, warning.Error()) {
			d.warned = append(d.warned, warning.Error())
			d.Warn(words.Of(warning))
		}
	}
}
