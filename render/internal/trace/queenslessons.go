package trace

import (
	"context"
	"image"

	"github.com/boardfig/boardfig/assets/errs"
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
		builder := frames.NewBuilder(s)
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

func pruning(ctx context.Context, puzzle *solve.Puzzle) (frames.Trace, error) {
	const largest = 5 // a larger board has too many rejected squares to tell apart
	n := puzzle.N()
	if n < 2 || n > largest {
		return nil, errs.BadOption(words.PruningOutOfRange(n, largest))
	}
	var nodes []solve.SearchNode
	visited, all := 0, 1
	for node, err := range puzzle.Tree(ctx, &solve.SearchOptions{By: solve.ByTry, All: true}, 0) {
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, node)
		if node.Outcome != solve.Unsafe {
			visited++
		}
	}
	for range n {
		all = all*n + 1
	}
	t := newPrunedTree(n, nodes)
	sentence := words.PruningLesson(n, all, visited, len(nodes)-visited)
	return reveal{diagram.Queens{Placement: puzzle.Start()}, 1, func(b layout.Body, _ int) layout.Body {
		b.Board, b.Squares, b.Draw, b.Legend, b.Warnings = image.Point{}, 0, t.draw, t.legend, t.warnings
		b.Sentence, b.Description = sentence, sentence
		return b
	}}, nil
}
