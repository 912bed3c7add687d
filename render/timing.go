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

// PlayOptions set how an animation plays. Nil means the defaults. Times are rounded to
// 10 ms, and may not be under 20 ms, which browsers would slow down.
type PlayOptions struct {
	// Delay is a step's time: by default 500 ms, down to 100 ms where the whole would pass 30 s. A step
	// with narration, or a new caption of its own, lasts by default as long as that takes to read.
	Delay time.Duration
	Hold  time.Duration // the last step's time; 2 s by default
	Plays int           // how often it plays; 0 for ever
	// Smooth moves pieces and highlights from each step to the next, within the step's own time.
	Smooth bool
}

// Check reports whether an animation can play so.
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

// Duration returns how long the animation plays, once through. It draws nothing.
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

// defaultHold is the last frame's time.
const defaultHold = 2 * time.Second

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

// timed returns the frames of a stage, each with its delay.
func (a *Animation) timed(ctx context.Context, s *frames.Renderer, p *PlayOptions) iter.Seq2[frames.StepFigure, error] {
	return func(yield func(frames.StepFigure, error) bool) {
		for frame, err := range a.framesOn(ctx, s) {
			if err == nil {
				frame.Delay = a.timeOf(frame, p)
			}
			if !yield(frame, err) {
				return
			}
		}
	}
}
