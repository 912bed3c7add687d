package render

import (
	"cmp"
	"context"
	"iter"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
)

// An Animation shows selected steps of a trace as frames of one size. Frames are made one at a time, so memory does
// not grow with their number.
type Animation struct {
	trace    *Trace
	options  Options
	schedule frames.Schedule
	sample   *Figure // the first step, which has the same size as every frame
	report   func(done float64)
	cached   *cachedRenderer
}

// A cachedRenderer keeps the layout for frames that are asked for one by one.
type cachedRenderer struct {
	sync.Mutex
	*frames.Renderer
}

// A Frame is one picture of an Animation.
type Frame struct {
	Step   int
	Figure *Figure
}

// Animate returns the selected steps as frames.
func (t *Trace) Animate(ctx context.Context, sel *Selection, o *Options) (*Animation, error) {
	a := &Animation{trace: t, options: o.clone(), cached: &cachedRenderer{}}
	var err error
	if a.sample, err = t.Step(ctx, 0, o); err != nil {
		return nil, err
	}
	if a.schedule, err = t.sequence.Schedule(ctx, sel.orAll(), 0); err != nil {
		return nil, public(o.base(), err)
	}
	return a, nil
}

// Len returns the number of frames.
func (a *Animation) Len() int {
	if a == nil {
		return 0
	}
	return a.schedule.Frames
}

// Steps returns the number of steps selected. It is more than Len if [Selection.MaxFrames] leaves some out.
func (a *Animation) Steps() int {
	if a == nil {
		return 0
	}
	return a.schedule.Steps
}

// LastStep returns the number of the last frame's step.
func (a *Animation) LastStep() int {
	if a == nil {
		return 0
	}
	return a.schedule.LastStep
}

// Warnings returns [Figure.Warnings] for the first step. All the frames have the same size and layout.
func (a *Animation) Warnings(format Format) []error {
	return cmp.Or(a, &Animation{}).sample.Warnings(format)
}

// WithProgress returns a copy of the animation that calls report after each frame, with the fraction of the frames
// that are done, from 0 to 1.
func (a *Animation) WithProgress(report func(done float64)) *Animation {
	watched := *cmp.Or(a, &Animation{})
	watched.report = report
	return &watched
}

// Check reports, without drawing, whether every frame can be encoded in the
// format. For GIF, PDF and HTML that is what EncodeGIF, EncodePages and EncodePlayer need.
func (a *Animation) Check(format Format) error {
	if a.Len() == 0 {
		return errNoFrames()
	}
	if format == PDF && a.Len() > MaxPages {
		return overLimit(MaxPages, "Selection.Count", words.TooManyPages(a.Len(), MaxPages))
	}
	if format == HTML && a.Len() > MaxPages {
		return overLimit(MaxPages, "Selection.Count", words.TooManyToPlay(a.Len(), MaxPages))
	}
	return a.sample.Check(format)
}

func errNoFrames() error { return newError(BadInput, words.NotMade("Animation", "Trace.Animate")) }

// Frames returns the frames in order.
func (a *Animation) Frames(ctx context.Context) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		for frame, err := range a.frames(ctx) {
			if err != nil {
				yield(Frame{}, err)
				return
			}
			if !yield(Frame{frame.Step, &Figure{laidOut: frame.Figure, common: a.options.common()}}, nil) {
				return
			}
		}
	}
}

// Step is [Trace.Step] with the animation's options. It keeps the layout from one call to the
// next, and so suits a slider.
func (a *Animation) Step(ctx context.Context, n int) (_ *Figure, err error) {
	if a.Len() == 0 {
		return nil, errNoFrames()
	}
	if err := checkContext(ctx); err != nil {
		return nil, err
	}
	a.cached.Lock()
	defer a.cached.Unlock()
	if a.cached.Renderer == nil {
		if a.cached.Renderer, err = a.renderer(ctx); err != nil {
			return nil, err
		}
	}
	frame, err := a.cached.Step(ctx, n)
	return figureOf(&a.options, frame.Figure, err)
}

// renderer returns a new renderer on each call, because only one goroutine may use a renderer.
func (a *Animation) renderer(ctx context.Context) (*frames.Renderer, error) {
	if a.Len() == 0 {
		return nil, errNoFrames()
	}
	return a.trace.renderer(ctx, &a.options)
}

func (a *Animation) frames(ctx context.Context) iter.Seq2[frames.StepFigure, error] {
	renderer, err := a.renderer(ctx)
	if err != nil {
		return func(yield func(frames.StepFigure, error) bool) { yield(frames.StepFigure{}, err) }
	}
	return a.framesFrom(ctx, renderer)
}

func (a *Animation) framesFrom(ctx context.Context, r *frames.Renderer) iter.Seq2[frames.StepFigure, error] {
	return func(yield func(frames.StepFigure, error) bool) {
		done := 0
		for frame, err := range r.Frames(ctx, a.schedule) {
			if !yield(frame, public(a.options.Base, err)) || err != nil {
				return
			}
			done++
			if a.report != nil {
				a.report(float64(done) / float64(a.Len()))
			}
		}
	}
}
