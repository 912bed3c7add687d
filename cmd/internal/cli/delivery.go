package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A delivery sends one result to all the outputs of a call.
type delivery struct {
	*call
	result        result
	info          *resultInfo
	figureOptions *render.Options // the style, on the result's board

	wholeTrace *render.Trace // nil until an output needs the steps
	figures    map[figureKey]*render.Figure
	warned     []string
}

// A figureKey identifies a layout. Outputs with the same key share one figure.
type figureKey struct {
	kind        outputKind
	vector, gif bool
}

// newDelivery computes the call's result, and returns an error if any flag does not suit it.
func (c *call) newDelivery(ctx context.Context) (*delivery, error) {
	if err := c.resolve(ctx); err != nil {
		return nil, err
	}
	r, err := c.command.compute(c, ctx)
	if err != nil {
		return nil, err
	}
	info := r.about()
	for i, o := range c.outputs {
		c.outputs[i].kind = c.kindOf(o, info.hasSteps())
	}
	c.style = c.styleFor(info)
	info.drawn.filled = info.drawn.filled || c.style.Fill != render.Fill{}
	options := c.style.optionsOn(info.board)
	d := &delivery{call: c, result: r, info: info, figureOptions: options, figures: map[figureKey]*render.Figure{}}
	err = cmp.Or(d.checkRequirements(), c.play.Check(), c.style.checkOverlays(info.kind), c.style.check(),
		c.checkCompare(), d.checkAnnotations())
	if err != nil {
		return nil, err
	}
	if c.codeFile != "" {
		if options.Code, err = fileio.Parse(c.files, c.codeFile, c.readListing); err != nil {
			return nil, err
		}
		if !options.Code.Tagged() {
			c.warn(words.About(fileio.InputName(c.codeFile), words.ListingWithoutTags))
		}
	}
	options.Finding = findingOf(info.verdict, options.Language)
	return d, nil
}

// resolve reads the command's arguments, settles the outputs and loads the font and the fill.
func (c *call) resolve(ctx context.Context) error {
	if err := c.command.readArgs(c); err != nil {
		return err
	}
	if err := c.resolveOutputs(); err != nil {
		return err
	}
	return cmp.Or(c.findVideoEncoder(), c.completeStyle(ctx))
}

// checkAnnotations returns an error if a picture is drawn, and an annotation's square cannot be found in it.
func (d *delivery) checkAnnotations() error {
	spots := d.style.annotatedSpots()
	switch {
	case len(spots) == 0 || !d.anyOutput(output.isPicture):
		return nil
	case d.info.board == Size{}:
		return words.NoSquaresToMark.For("--mark")
	}
	_, err := locateAll(spots, d.info.board, d.style.Base)
	return err
}

func (c *call) readListing(file io.Reader) (render.Listing, error) {
	tooLarge := words.ListingFarTooLarge(render.MaxListingSize>>20, render.MaxListingLines, render.MaxListingWidth)
	text, err := fileio.ReadText(file, c.textEncoding(), render.MaxListingSize, tooLarge)
	if err != nil {
		return render.Listing{}, err
	}
	return render.ParseListing(text)
}

// A preparedOutput is an output that has been laid out and checked, and has only to be written.
type preparedOutput struct {
	output
	trace     *render.Trace     // nil for a resultOutput
	figure    *render.Figure    // for a still picture
	board     result            // for one step as text
	palette   *notation.Palette // for text in a terminal's colours
	animation *render.Animation // for frameOutputs
	duration  time.Duration     // for timedOutputs
}

// writeAll prepares every output before it writes any, because what is written to a stream cannot be taken back.
func (d *delivery) writeAll(ctx context.Context) error {
	prepared := make([]preparedOutput, len(d.outputs))
	for i, o := range d.outputs {
		prepared[i].output = o
		if err := d.files.Vet(o.name); err != nil {
			return err
		}
	}
	if err := d.result.solve(ctx); err != nil {
		return err
	}
	for i := range prepared {
		if err := d.prepare(ctx, &prepared[i]); err != nil {
			return err
		}
	}
	for i := range prepared {
		if err := cmp.Or(d.write(ctx, &prepared[i]), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (d *delivery) prepare(ctx context.Context, p *preparedOutput) (err error) {
	if p.trace, err = d.traceFor(ctx, p.kind); err != nil {
		return err
	}
	if (p.kind == sheetOutput || p.kind == narrationOutput) && d.selection.MaxFrames > 0 {
		counted, err := p.trace.Animate(ctx, &d.selection, nil)
		if err != nil {
			return err
		}
		d.noteGrouping(p.output, counted)
	}
	switch {
	case slices.Contains(frameOutputs, p.kind):
		return d.prepareFrames(ctx, p)
	case !p.isPicture():
		return d.prepareText(ctx, p)
	}
	if p.figure, err = d.figureFor(ctx, p.output, p.trace); err != nil {
		return err
	}
	return p.figure.Check(p.pictureFormat())
}

func (d *delivery) write(ctx context.Context, p *preparedOutput) error {
	switch {
	case slices.Contains(frameOutputs, p.kind):
		return d.writeFrames(ctx, p)
	case !p.isPicture():
		return d.files.Write(p.name, func(w io.Writer) error { return d.writeText(ctx, w, p) })
	case p.isAnimation() && p.kind == resultOutput:
		d.note(words.DoesNotMove(fileio.OutputName(p.name), d.info.whyNoSteps))
	}
	d.begin(words.Writing(fileio.OutputName(p.name)))
	return d.files.Write(p.name, func(w io.Writer) error { return p.figure.Encode(ctx, w, p.pictureFormat()) })
}

// finish gives the notes and warnings that follow the outputs.
func (d *delivery) finish(ctx context.Context) {
	var shown contents
	for _, o := range d.outputs {
		shown = shown.union(d.contentsOf(o))
	}
	d.noteUnusedFlags(shown, d.result.hasDivisions)
	d.warnOfFaults(d.info.faults)
	if s, ok := d.result.(*search); ok && d.wholeTrace != nil {
		s.noteIfUnsolved(ctx)
	}
}

// traceFor returns the steps as one kind of output shows them, or nil for a resultOutput.
func (d *delivery) traceFor(ctx context.Context, kind outputKind) (_ *render.Trace, err error) {
	if kind == resultOutput {
		return nil, nil
	}
	if d.wholeTrace == nil {
		if d.wholeTrace, err = d.result.trace(ctx); err != nil {
			return nil, err
		}
	}
	trace := d.wholeTrace
	if kind != stepOutput {
		trace = trace.Only(d.listedSteps...)
	}
	if d.tree && kind != treeOutput {
		trace = trace.AsTree(d.treeLevels)
	}
	return trace, nil
}

// figureFor returns the still picture of an output, and passes on its warnings.
func (d *delivery) figureFor(ctx context.Context, o output, trace *render.Trace) (_ *render.Figure, err error) {
	options, key := d.optionsFor(o), figureKey{o.kind, o.isVector(), o.format == gifFormat}
	figure := d.figures[key]
	switch {
	case figure != nil:
	case o.kind == stepOutput:
		figure, err = trace.Step(ctx, *d.step, options)
	case o.kind == treeOutput:
		figure, err = trace.Tree(ctx, d.treeLevels, options)
	case o.kind == sheetOutput:
		figure, err = trace.Sheet(ctx, &d.selection, options)
	default:
		figure, err = d.result.figure(ctx, options)
	}
	if err != nil {
		return nil, err
	}
	d.figures[key] = figure
	d.warnOnce(figure.Warnings(o.pictureFormat()))
	return figure, nil
}

// optionsFor returns a copy of the figure's options that suits an output's format.
func (d *delivery) optionsFor(o output) *render.Options {
	options := *d.figureOptions
	options.Vector = o.isVector()
	isOpaque := o.format == gifFormat || o.format == mp4Format
	if isOpaque && options.Background == render.Transparent() && d.isDefault("background") {
		options.Background = render.Color{} // a default must cause no error
	}
	return &options
}

// warnOnce passes on a picture's warnings, each once however many outputs and frames have it.
func (d *delivery) warnOnce(warnings []error) {
	for _, warning := range warnings {
		if !slices.Contains(d.warned, warning.Error()) {
			d.warned = append(d.warned, warning.Error())
			d.warn(words.Of(warning))
		}
	}
}

// withAdvice adds a hint about --steps to the error of a search that has too many. The solver knows no flags.
func withAdvice(err error) error {
	if e, ok := errors.AsType[*solve.Error](err); ok && e.Limit == solve.MaxSearchSteps {
		return words.Besides(words.Because(err), words.ShowFirstSteps.For("--steps"))
	}
	return err
}
