package stage

import (
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/look"
)

// A Timing is how long a moment lasts in an animation, where it is not the usual time.
type Timing struct {
	Fixed  time.Duration // whatever the animation's own delay is
	Wanted time.Duration // unless that is given
}

// A reader has read the frames so far, and needs time only for words that are new.
type reader struct{ before string }

func (r *reader) timing(m Moment, l *look.Look) Timing {
	timing, text := m.Timing, ""
	if l.Narrate {
		text = l.Say(m.sentence(l))
	}
	if m.Words != r.before {
		text, r.before = text+m.Words, m.Words
	}
	if text != "" {
		timing.Wanted = words.TimeToRead(text)
	}
	return timing
}

// Timings yields each frame with nothing but its step and its timing, and draws none.
func (s Schedule) Timings(ctx context.Context, l *look.Look) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		if !s.timed && !l.Narrate { // there is no need to tell a long story again
			for range s.Frames - 1 {
				if !yield(Frame{Step: s.from}, nil) {
					return
				}
			}
			yield(Frame{Step: s.LastStep}, nil)
			return
		}
		var r reader
		for m, err := range s.moments(ctx) {
			if !yield(Frame{Step: m.Number, Timing: r.timing(m, l)}, err) {
				return
			}
		}
	}
}
