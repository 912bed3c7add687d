package render

import (
	"cmp"
	"context"
	"io"
	"iter"
	"sync"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/pdf"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// An Animation is selected steps of a trace as frames of one size. Frames are made
// one at a time, so memory does not grow with their number.
type Animation struct {
	trace   *Trace
	options Options
	run     run
	sample  *Figure // has the size of every frame
	report  func(done float64)
	browsed *browsing
}

// A browsing is the page that is kept for frames asked for one by one.
type browsing struct {
	sync.Mutex
	page *stepPage
}

// A Frame is one picture of an Animation.
type Frame struct {
	Step   int
	Figure *Figure
}

// Animate returns the selected steps as frames.
func (t *Trace) Animate(ctx context.Context, sel *Selection, o *Options) (*Animation, error) {
	a := &Animation{trace: t, options: o.clone(), browsed: &browsing{}}
	var err error
	if a.sample, err = t.Step(ctx, 0, o); err != nil {
		return nil, err
	}
	if a.run, err = t.count(ctx, sel, 0); err != nil {
		return nil, err
	}
	return a, nil
}

// Len returns the number of frames.
func (a *Animation) Len() int {
	if a == nil {
		return 0
	}
	return a.run.frames
}

// Steps returns the number of steps selected, which is more than Len if they are grouped.
func (a *Animation) Steps() int {
	if a == nil {
		return 0
	}
	return a.run.steps
}

// LastStep returns the number of the last frame's step.
func (a *Animation) LastStep() int {
	if a == nil {
		return 0
	}
	return a.run.to
}

// Warnings is [Figure.Warnings] for the first step, which has the size and the layout of all.
func (a *Animation) Warnings(format Format) []error {
	return cmp.Or(a, &Animation{}).sample.Warnings(format)
}

// WithProgress returns the same animation, which as it makes each frame reports
// the share of them done, from 0 to 1.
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
		return overLimit(MaxPages, words.TooManyPages(a.Len(), MaxPages).For("Selection.Count"))
	}
	if format == HTML && a.Len() > MaxPages {
		return overLimit(MaxPages, words.TooManyToPlay(a.Len(), MaxPages).For("Selection.Count"))
	}
	return a.sample.Check(format)
}

func errNoFrames() error { return refuse(BadInput, words.NotMade("Animation", "Trace.Animate")) }

// Frames returns the frames in order.
func (a *Animation) Frames(ctx context.Context) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		pg, err := a.page(ctx)
		if err != nil {
			yield(Frame{}, err)
			return
		}
		a.frames(ctx, pg, a.run)(yield)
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
	a.browsed.Lock()
	defer a.browsed.Unlock()
	if a.browsed.page == nil {
		if a.browsed.page, err = a.page(ctx); err != nil {
			return nil, err
		}
	}
	return a.browsed.page.step(ctx, n)
}

// page lays the frames out afresh, since a page serves one goroutine.
func (a *Animation) page(ctx context.Context) (*stepPage, error) {
	if a.Len() == 0 {
		return nil, errNoFrames()
	}
	l, err := a.trace.look(ctx, &a.options)
	if err != nil {
		return nil, err
	}
	return a.trace.stepPage(ctx, l)
}

func (a *Animation) frames(ctx context.Context, pg *stepPage, r run) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		var before *step
		done := 0
		for moment, err := range r.moments(ctx) {
			var frame Frame
			if err = cmp.Or(err, ctx.Err()); err == nil {
				changed := union(moment.moved, r.story.shifted(pg.look, cmp.Or(before, moment.step), moment.step))
				frame.Step, before = moment.step.number, moment.step
				frame.Figure, err = pg.stepFigure(moment.step, []solve.Region{changed})
			}
			if !yield(frame, err) || err != nil {
				return
			}
			if done++; a.report != nil {
				a.report(float64(done) / float64(r.frames))
			}
		}
	}
}

// PlayOptions set how a GIF plays. Nil means the defaults. Times are rounded to
// 10 ms, and may not be under 20 ms, which browsers would slow down.
type PlayOptions struct {
	// Delay is a frame's time: by default 500 ms, down to 100 ms where the whole
	// would pass 30 s, and 1.5 s with narration.
	Delay time.Duration
	Hold  time.Duration // the last frame's time; 2 s by default
	Plays int           // how often it plays; 0 for ever
}

// Check reports whether a GIF can play so.
func (p *PlayOptions) Check() error {
	if p == nil {
		return nil
	}
	const longest = 0xffff
	const seconds = int(longest * gif.Tick / time.Second)
	check := func(option words.Option, d time.Duration) error {
		if d != 0 && d < 2*gif.Tick {
			return refuse(BadOption, words.DelayTooShort(option, d.String()))
		}
		if d > longest*gif.Tick {
			return overLimit(seconds, words.DelayTooLong(option, d.String(), words.Limit(seconds)))
		}
		return nil
	}
	if p.Plays < 0 || p.Plays > longest {
		return refuse(BadOption, words.PlaysOutOfRange(p.Plays, longest).For("PlayOptions.Plays"))
	}
	return cmp.Or(check("PlayOptions.Delay", p.Delay), check("PlayOptions.Hold", p.Hold))
}

// EncodeGIF writes the frames as an animated GIF.
func (a *Animation) EncodeGIF(ctx context.Context, w io.Writer, p *PlayOptions) error {
	if err := cmp.Or(a.Check(GIF), p.Check(), checkCall(ctx, w)); err != nil {
		return err
	}
	pg, err := a.page(ctx)
	if err != nil {
		return err
	}
	palette, err := a.palette(ctx, pg)
	if err != nil {
		return err
	}
	p = cmp.Or(p, &PlayOptions{})
	delay, hold := a.times(p)
	return gif.Encode(ctx, w, gif.Animation{
		Count: a.Len(), Palette: palette, Plays: p.Plays,
		Delay: delay, Hold: hold,
		Frames: func(yield func(scene.Frame, error) bool) {
			for frame, err := range a.frames(ctx, pg, a.run) {
				if !yield(cmp.Or(frame.Figure, &Figure{}).frame, err) {
					return
				}
			}
		},
	})
}

func (a *Animation) times(p *PlayOptions) (delay, hold time.Duration) {
	hold = cmp.Or(p.Hold, 2*time.Second).Round(gif.Tick)
	return cmp.Or(p.Delay, a.defaultDelay(hold)).Round(gif.Tick), hold
}

func (a *Animation) defaultDelay(hold time.Duration) time.Duration {
	if _, lesson := a.run.story.(*lessonStory); lesson || a.options.Narrate {
		return 1500 * time.Millisecond
	}
	share := ((30*time.Second - hold) / time.Duration(max(a.Len()-1, 1))).Truncate(gif.Tick)
	return min(max(share, 100*time.Millisecond), 500*time.Millisecond)
}

// palette is the theme's colours, and the edge colours of a few frames spread over the run.
func (a *Animation) palette(ctx context.Context, pg *stepPage) (gif.Palette, error) {
	few := a.run
	few.frames = min(few.frames, 4)
	var samples []*scene.Scene
	for frame, err := range a.WithProgress(nil).frames(ctx, pg, few) {
		if err != nil {
			return nil, err
		}
		samples = append(samples, frame.Figure.frame.Scene)
	}
	colors := a.run.story.colors(pg.kit)
	if a.trace.asTree || len(a.options.Beside) > 0 {
		flat, edges := panel.Colors(pg.Theme)
		colors.Flat, colors.Edges = append(colors.Flat, flat...), append(edges, colors.Edges...)
	}
	return gif.NewPalette(colors.Flat, colors.Edges, samples), nil
}

// EncodePages writes a PDF with one page for each frame, for slides.
func (a *Animation) EncodePages(ctx context.Context, w io.Writer) error {
	if err := cmp.Or(a.Check(PDF), checkCall(ctx, w)); err != nil {
		return err
	}
	return pdf.Encode(ctx, w, func(yield func(*scene.Scene, error) bool) {
		for frame, err := range a.Frames(ctx) {
			if !yield(cmp.Or(frame.Figure, &Figure{}).frame.Scene, err) {
				return
			}
		}
	})
}
