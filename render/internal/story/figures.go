package story

import (
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/stage"
)

// A sequence is the caller's own figures, one a moment.
type sequence struct {
	figures []*page.Source
	delays  []time.Duration
}

// Figures returns the story that shows each figure for its delay, or with 0 for the usual time.
func Figures(figures []*page.Source, delays []time.Duration) stage.Story {
	return sequence{figures, delays}
}

func (s sequence) Figures() []*page.Source { return s.figures }

func (s sequence) Moments(ctx context.Context) iter.Seq2[stage.Moment, error] {
	return func(yield func(stage.Moment, error) bool) {
		for i, figure := range s.figures {
			m := stage.Moment{Number: i, Last: i == len(s.figures)-1, Timing: stage.Timing{Fixed: s.delays[i]}, Words: figure.Words()}
			m.View = func(*look.Look) stage.View { return stage.View{Figure: figure} }
			if err := ctx.Err(); !yield(m, err) || err != nil {
				return
			}
		}
	}
}
