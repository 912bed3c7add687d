package render

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/gif"
)

// PlayOptions set how an animation plays. Nil means the defaults. Times are rounded to 10 ms. They must be at
// least 20 ms, because browsers slow down shorter frames.
type PlayOptions struct {
	// Delay is how long each step is shown. The default is 500 ms, reduced to as little as 100 ms if the
	// animation would otherwise last more than 30 s. By default, a step with narration or a new caption is shown
	// for long enough to read it.
	Delay time.Duration
	Hold  time.Duration // how long the last step is shown; 2 s by default
	Plays int           // how many times the animation plays; 0 means for ever
	// Smooth makes pieces and highlights move gradually between steps. The motion is part of each step's time, so
	// the animation is no longer.
	Smooth bool
}

// Check returns an error if a time or the number of plays is out of range.
func (p *PlayOptions) Check() error {
	if p == nil {
		return nil
	}
	const longest = 0xffff
	const seconds = int(longest * gif.Tick / time.Second)
	check := func(option words.Option, d time.Duration) error {
		if d != 0 && d < 2*gif.Tick {
			return newError(BadOption, words.DelayTooShort(option, d.String()))
		}
		if d > longest*gif.Tick {
			return overLimit(seconds, option, words.DelayTooLong(option, d.String(), words.Limit(seconds)))
		}
		return nil
	}
	if p.Plays < 0 || p.Plays > longest {
		return newError(BadOption, words.PlaysOutOfRange(p.Plays, longest).For("PlayOptions.Plays"))
	}
	return cmp.Or(check("PlayOptions.Delay", p.Delay), check("PlayOptions.Hold", p.Hold))
}

// Duration returns how long one play of the animation lasts. It does not draw the frames.
func (a *Animation) Duration(ctx context.Context, p *PlayOptions) (time.Duration, error) {
	if a.Len() == 0 {
		return 0, errNoFrames()
	}
	st, err := a.trace.resolveStyle(ctx, &a.options)
	if err := cmp.Or(err, p.Check()); err != nil {
		return 0, err
	}
	var total time.Duration
	for frame, err := range a.schedule.Timings(ctx, st) {
		if err != nil {
			return 0, public(a.options.Base, err)
		}
		total += a.timeOf(frame, p)
	}
	return total, nil
}

// defaultHold is how long the last frame is shown by default.
const defaultHold = 2 * time.Second

// timeOf returns how long a frame is shown.
func (a *Animation) timeOf(f frames.StepFigure, p *PlayOptions) time.Duration {
	p = cmp.Or(p, &PlayOptions{})
	if p.Delay != 0 {
		f.Wanted = 0
	}
	if f.Step == a.LastStep() {
		return cmp.Or(p.Hold, f.Fixed, max(f.Wanted, defaultHold)).Round(gif.Tick)
	}
	share := (30*time.Second - cmp.Or(p.Hold, defaultHold).Round(gif.Tick)) / time.Duration(max(a.Len()-1, 1))
	usual := min(max(share.Truncate(gif.Tick), 100*time.Millisecond), 500*time.Millisecond)
	return cmp.Or(f.Fixed, p.Delay, f.Wanted, usual).Round(gif.Tick)
}

// timed returns the renderer's frames, each with its Delay set.
func (a *Animation) timed(
	ctx context.Context, s *frames.Renderer, p *PlayOptions,
) iter.Seq2[frames.StepFigure, error] {
	return func(yield func(frames.StepFigure, error) bool) {
		for frame, err := range a.framesFrom(ctx, s) {
			if err == nil {
				frame.Delay = a.timeOf(frame, p)
			}
			if !yield(frame, err) {
				return
			}
		}
	}
}
