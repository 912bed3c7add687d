package render

import (
	"cmp"
	"context"
	"iter"
	"math"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/motion"
)

// MaxFPS is the highest rate of [Animation.VideoFrames].
const MaxFPS = 120

// VideoFrames returns pictures at a constant rate. Their number is [Animation.Duration] times fps, rounded, plus
// one if the last step would otherwise have no picture. A picture that repeats the previous one has the same
// *Figure, so that it need be encoded only once.
func (a *Animation) VideoFrames(ctx context.Context, fps int, p *PlayOptions) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		yieldFrame := func(f Frame) bool { return yield(f, nil) }
		if err := a.eachVideoFrame(ctx, fps, cmp.Or(p, &PlayOptions{}), yieldFrame); err != nil {
			yield(Frame{}, err)
		}
	}
}

func (a *Animation) eachVideoFrame(ctx context.Context, fps int, p *PlayOptions, yield func(Frame) bool) error {
	if fps < 1 || fps > MaxFPS {
		return newError(BadInput, words.RateOutOfRange(fps, MaxFPS))
	}
	renderer, err := a.renderer(ctx)
	if err := cmp.Or(p.Check(), err); err != nil {
		return err
	}
	picturesIn := func(d time.Duration) int { return int(math.Round(d.Seconds() * float64(fps))) }
	if p.Smooth {
		if err := a.checkWork(a.Len() * (1 + picturesIn(motion.TimeToMove(time.Hour)))); err != nil {
			return err
		}
	}
	var comparer motion.Comparer
	var now time.Duration
	for step, err := range a.timed(ctx, renderer, p) {
		if err != nil {
			return err
		}
		count := picturesIn(now+step.Delay) - picturesIn(now)
		if step.Step == a.LastStep() {
			count = max(count, 1) // the end is always shown
		}
		var t *motion.Transition
		moving := min(int(motion.TimeToMove(step.Delay)*time.Duration(fps)/time.Second), count-1)
		if p.Smooth {
			t = comparer.Next(step.TimedScene).Transition()
		}
		still := &Figure{laidOut: step.Figure, common: a.options.common()}
		for i := range count {
			figure := still
			if t != nil && i < moving {
				figure = new(*still)
				figure.laidOut.Scene = t.At(float64(i+1) / float64(moving+1)).Scene
			}
			if !yield(Frame{step.Step, figure}) {
				return nil
			}
		}
		now += step.Delay
	}
	return nil
}
