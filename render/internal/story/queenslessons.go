package story

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

func attacks(_ context.Context, puzzle *solve.Puzzle) (stage.Story, error) {
	start := puzzle.Start()
	return reveal{board.View{Queens: start, Reach: true}, 1, func(b page.Body, _ int) page.Body {
		b.Sentence, b.Description = words.AttacksLesson, words.AttacksLesson
		return b
	}}, nil
}

func diagonals(_ context.Context, puzzle *solve.Puzzle) (stage.Story, error) {
	n, start := puzzle.N(), puzzle.Start()
	draw := func(s page.Space, labels compose.Type) []compose.Panel {
		k := stage.Kit(s)
		one := func(slope look.Slope, caption func(formula words.Message) words.Message) compose.Panel {
			text := s.Naming.Formula(slope)
			if !s.NoText {
				text = caption(text)
			}
			return captioned(k.Draw(board.View{Queens: start, Numbered: slope}, board.Alone), labels, s.Say(text))
		}
		return []compose.Panel{one(look.Rising, words.SameAlongRising), one(look.Falling, words.SameAlongFalling)}
	}
	both := row{words.DiagonalsLesson, 2 * n * n, float64(n) / 9, draw}
	return reveal{board.View{Queens: start}, 2, func(b page.Body, shown int) page.Body {
		b.Key = nil // the captions are the key
		return both.picture(b, shown)
	}}, nil
}
