package trace

import (
	"context"
	"image"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/solve"
)

func pruning(ctx context.Context, puzzle *solve.Puzzle) (frames.Trace, error) {
	const largest = 5 // its rejected squares are as many as can be told apart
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
