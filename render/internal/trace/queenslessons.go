package trace

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

func attacks(_ context.Context, puzzle *solve.Puzzle) (frames.Trace, error) {
	start := puzzle.Start()
	return reveal{diagram.Queens{Placement: start, ShowReach: true}, 1, func(b layout.Body, _ int) layout.Body {
		b.Sentence, b.Description = words.AttacksLesson, words.AttacksLesson
		return b
	}}, nil
}

func diagonals(_ context.Context, puzzle *solve.Puzzle) (frames.Trace, error) {
	n, start := puzzle.N(), puzzle.Start()
	draw := func(s layout.Space, labels compose.Type) []compose.Panel {
		builder := frames.Builder(s)
		one := func(slope style.Slope, caption func(formula words.Message) words.Message) compose.Panel {
			text := s.Naming.Formula(slope)
			if !s.NoText {
				text = caption(text)
			}
			picture := builder.Draw(diagram.Queens{Placement: start, Numbered: slope}, board.Alone)
			return captioned(picture, labels, s.Say(text))
		}
		return []compose.Panel{one(style.Rising, words.SameAlongRising), one(style.Falling, words.SameAlongFalling)}
	}
	both := row{words.DiagonalsLesson, 2 * n * n, float64(n) / 9, draw}
	return reveal{diagram.Queens{Placement: start}, 2, func(b layout.Body, shown int) layout.Body {
		b.Legend = nil // the captions explain the numbers
		return both.picture(b, shown)
	}}, nil
}
