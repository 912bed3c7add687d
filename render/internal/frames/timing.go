package frames

import (
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A Timing is how long a step lasts in an animation, where it is not the usual time.
type Timing struct {
	Fixed  time.Duration // holds whatever the animation's own delay is
	Wanted time.Duration // holds unless the animation has a delay of its own
}

// A readingTimer gives each frame enough time to read its new text.
type readingTimer struct{ before string }

func (r *readingTimer) timing(m Step, st *style.Style) Timing {
	timing, text := m.Timing, ""
	if st.Narrate {
		text = st.Say(m.sentence(st))
	}
	if m.Text != r.before {
		text, r.before = text+m.Text, m.Text
	}
	if text != "" {
		timing.Wanted = words.TimeToRead(text)
	}
	return timing
}

// Timings yields each frame with nothing but its step and its timing, and draws none.
func (s Schedule) Timings(ctx context.Context, st *style.Style) iter.Seq2[StepFigure, error] {
	return func(yield func(StepFigure, error) bool) {
		if !s.timed && !st.Narrate { // there is no need to run a long search again
			for range s.Frames - 1 {
				if !yield(StepFigure{Step: s.from}, nil) {
					return
				}
			}
			yield(StepFigure{Step: s.LastStep}, nil)
			return
		}
		var r readingTimer
		for m, err := range s.steps(ctx) {
			if !yield(StepFigure{Step: m.Number, Timing: r.timing(m, st)}, err) {
				return
			}
		}
	}
}
