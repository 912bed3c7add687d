package job

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// A Preview is a request's picture before it is encoded, for a front end that shows it at once.
type Preview struct {
	Figure *render.Figure
	Count  Count // in place of a figure, if that is what was asked for
	Board  Size
	// Solved says that the picture is of a position that is complete and has no fault.
	Solved bool
	// Steps counts the run that the picture belongs to. It is nil where there is none.
	Steps func(context.Context) (*render.Animation, error)

	kind  notation.Kind
	shown Need
}

// A Count is a number of solutions, and the words for what was counted.
type Count struct {
	Number uint64
	Of     words.Message
}

// Preview returns the still picture of the first output, and writes nothing.
func (j *Job) Preview(ctx context.Context, subject Subject) (Preview, error) {
	d, err := j.start(ctx, subject)
	if err != nil {
		return Preview{}, err
	}
	o := j.Outputs[0]
	v := d.viewOf(o)
	p := Preview{Board: d.board, kind: d.kind, shown: d.shownIn(o)}
	if d.count != nil {
		p.Count, err = d.count()
		return p, err
	}
	trace, err := d.traceFor(v)
	if err == nil {
		p.Figure, err = d.figure(ctx, o, v, trace)
	}
	if err != nil {
		return Preview{}, withAdvice(err)
	}
	d.warnOnce(p.Figure.Warnings(render.Format(o.Format)))
	d.finish()
	p.Solved = d.solved != nil && d.solved()
	if d.trace != nil && v != sheetView {
		p.Steps = func(ctx context.Context) (*render.Animation, error) { return d.allSteps(ctx, o) }
	}
	return p, nil
}

func (d *delivery) allSteps(ctx context.Context, o Output) (*render.Animation, error) {
	trace, err := d.traceFor(stepView)
	if err != nil {
		return nil, err
	}
	return trace.Animate(ctx, nil, d.optionsFor(o))
}

// PreviewCheck returns the marked picture of the first input, and writes nothing.
func (j *Job) PreviewCheck(ctx context.Context) (p Preview, err error) {
	c := &checker{Job: j}
	if c.reader, err = j.newAnswerReader(ctx); err != nil {
		return p, err
	}
	checked := c.checkOne(ctx, j.Inputs[0])
	err = checked.err
	if err == nil {
		p.Figure, p.Board, err = c.figureOf(ctx, checked)
	}
	if err != nil {
		return Preview{}, words.About(InputName(j.Inputs[0].Name), err)
	}
	return p, nil
}
