package trace

import (
	"context"
	"iter"
	"time"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A figureList is the caller's own figures, one for each step.
type figureList struct {
	figures []frames.Figure
	delays  []time.Duration
}

// Figures returns the trace that shows each figure for its delay. A delay of 0 stands for the usual time.
func Figures(figures []*layout.Source, delays []time.Duration) frames.Trace {
	return figureList{frames.NewFigures(figures), delays}
}

func (s figureList) Figures() []frames.Figure { return s.figures }

func (s figureList) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	return func(yield func(frames.Step, error) bool) {
		for i, figure := range s.figures {
			m := frames.Step{Number: i, Last: i == len(s.figures)-1, Text: figure.Words()}
			m.Fixed = s.delays[i]
			m.Content = func(*style.Style) frames.Content { return frames.Content{Picture: figure} }
			if err := ctx.Err(); !yield(m, err) || err != nil {
				return
			}
		}
	}
}
