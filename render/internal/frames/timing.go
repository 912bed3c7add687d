package frames

import (
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A Timing says how long a step lasts in an animation. The zero Timing stands for the usual time.
type Timing struct {
	Fixed  time.Duration // applies even if the user has set a delay
	Wanted time.Duration // applies unless the user has set a delay
}

// A readingTimer gives each frame enough time to read its new text.
type readingTimer struct{ before string }

func (r *readingTimer) timing(step Step, st *style.Style) Timing {
	timing, text := step.Timing, ""
	if st.Narrate {
		text = st.AsText(step.sentence(st))
	}
	if step.Text != r.before {
		text, r.before = text+step.Text, step.Text
	}
	if text != "" {
		timing.Wanted = words.TimeToRead(text)
	}
	return timing
}

// Timings yields the Timing of each frame, without drawing it. If all the frames have the usual time, only the last
// one is sure to have its right Step.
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
		for step, err := range s.steps(ctx) {
			if !yield(StepFigure{Step: step.Number, Timing: r.timing(step, st)}, err) {
				return
			}
		}
	}
}
