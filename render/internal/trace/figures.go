package trace

import (
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A figureList is the caller's own figures, one a moment.
type figureList struct {
	figures []*layout.Source
	delays  []time.Duration
}

// Figures returns the story that shows each figure for its delay, or with 0 for the usual time.
func Figures(figures []*layout.Source, delays []time.Duration) frames.Trace {
	return figureList{figures, delays}
}

func (s figureList) Figures() []*layout.Source { return s.figures }

func (s figureList) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		for i, figure := range s.figures {
			m := frames.Step{Number: i, Last: i == len(s.figures)-1, Timing: frames.Timing{Fixed: s.delays[i]}, Words: figure.Words()}
			m.View = func(*style.Style) frames.View { return frames.View{Figure: figure} }
			if err := ctx.Err(); !yield(m, err) || err != nil {
				return
			}
		}
	}
}
