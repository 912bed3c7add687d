package cli

import (
	"context"
	"errors"
	"math/big"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// A Preview is the picture of a call before it is encoded. The web page shows it, and a join combines several.
type Preview struct {
	Figure *render.Figure // nil if the call draws nothing
	Board  Size
	Region solve.Board // the board of tromino or tile, which need not be a rectangle
	// Count is the result of --count, and Counted says what was counted. Counted is zero for any other call.
	Count   *big.Int
	Counted words.Message
	// Solved says that the picture is of a position that the user gave, and that it is complete and correct.
	Solved bool
	// HasSteps says that the picture belongs to a run, which [Preview.Animate] returns.
	HasSteps bool
	// Proof is set with an error, if a colouring proves that there is no tiling. It is the value for --fill.
	Proof string

	options  *render.Options
	delivery *delivery
}

// Show is like [Run], but writes nothing. It returns the still picture of the call's first output.
func Show(ctx context.Context, args []string, env Env) (Preview, ExitCode) {
	c := newCall(env)
	p, err := c.preview(ctx, args)
	if e, ok := errors.AsType[*solve.Error](err); ok && e.Pattern != (solve.Pattern{}) {
		p.Proof = e.Pattern.String()
	}
	return p, c.exit(err)
}

// TileColors returns the four colours of the tiles, or nil if there is no picture.
func (p Preview) TileColors() []render.Color {
	if p.options == nil {
		return nil
	}
	colors, _ := p.options.TileColors() // the picture was drawn with these options
	return colors[:]
}

// Animate returns all the steps of the run that the picture belongs to. The preview must have steps.
func (p Preview) Animate(ctx context.Context) (*render.Animation, error) {
	d := p.delivery
	d.step, d.wholeTrace = nil, nil // the trace that the picture came from may end at its step
	trace, err := d.traceFor(ctx, stepOutput)
	if err != nil {
		return nil, err
	}
	return trace.Animate(ctx, nil, d.optionsFor(d.outputs[0]))
}

// preview parses the arguments and lays out the picture. With an error it returns the zero Preview.
func (c *call) preview(ctx context.Context, args []string) (Preview, error) {
	if err := c.parse(args); err != nil || c.command == nil {
		return Preview{}, err
	}
	layOut := c.previewResult
	switch c.command.id {
	case check:
		layOut = c.previewFeedback
	case example:
		return Preview{}, words.LineMakesNoPicture
	}
	var p Preview
	err := c.interruptible(ctx, func(ctx context.Context) (err error) {
		p, err = layOut(ctx)
		return err
	})
	if err != nil {
		return Preview{}, err
	}
	return p, nil
}

func (c *call) previewResult(ctx context.Context) (Preview, error) {
	d, err := c.newDelivery(ctx)
	if err == nil {
		err = d.result.solve(ctx)
	}
	if err != nil {
		return Preview{}, err
	}
	p, o := Preview{Board: d.info.board, Region: d.info.region, delivery: d}, d.outputs[0]
	if count, ok := d.result.(*solutionCount); ok {
		p.Counted = count.description()
		p.Count, err = count.total(ctx)
		return p, err
	}
	trace, err := d.traceFor(ctx, o.kind)
	if err == nil {
		p.Figure, err = d.figureFor(ctx, o, trace)
	}
	if err != nil {
		return Preview{}, withAdvice(err)
	}
	d.finish(ctx)
	p.options = d.figureOptions
	p.Solved, p.HasSteps = d.info.isSolved, d.info.hasSteps() && o.kind != sheetOutput
	return p, nil
}

// previewFeedback returns the picture that check would write for its first input.
func (c *call) previewFeedback(ctx context.Context) (p Preview, err error) {
	if err := c.resolve(ctx); err != nil {
		return p, err
	}
	inputs, _ := c.gatherClass()
	checker := &checker{call: c, inputs: inputs}
	if checker.reader, err = c.newAnswerReader(ctx); err != nil {
		return p, err
	}
	checked := checker.checkOne(ctx, inputs[0])
	if err = checked.err; err == nil {
		p.Figure, p.Board, err = checker.figureOf(ctx, checked)
	}
	if err != nil {
		return p, words.About(fileio.InputName(inputs[0].name), err)
	}
	p.options = c.style.optionsOn(p.Board)
	return p, nil
}
