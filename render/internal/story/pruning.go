package story

import (
	"context"
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/refusal"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A fullTree has all n^n ways to fill the rows, and what backtracking makes of them.
type fullTree struct {
	n     int
	nodes []solve.SearchNode // those that backtracking meets
}

func pruning(ctx context.Context, puzzle *solve.Puzzle) (stage.Story, error) {
	const largest = 5 // 3,125 leaves are as many as can be told apart
	t := fullTree{n: puzzle.N()}
	if t.n < 2 || t.n > largest {
		return nil, refusal.BadOption("", words.PruningOutOfRange(t.n, largest))
	}
	visited, all := 0, 0
	for node, err := range puzzle.Tree(ctx, &solve.SearchOptions{By: solve.ByTry, All: true}, 0) {
		if err != nil {
			return nil, err
		}
		t.nodes = append(t.nodes, node)
		if node.Outcome != solve.Unsafe {
			visited++
		}
	}
	for depth := range t.n + 1 {
		all += t.breadth(depth)
	}
	sentence := words.PruningLesson(t.n, all, visited, len(t.nodes)-visited)
	return reveal{board.View{Queens: puzzle.Start()}, 1, func(b page.Body, _ int) page.Body {
		b.Board, b.Squares, b.Draw, b.Key = image.Point{}, 0, t.draw, t.key
		b.Sentence, b.Description = sentence, sentence
		return b
	}}, nil
}

func (t fullTree) breadth(depth int) int {
	if depth == 0 {
		return 1
	}
	return t.n * t.breadth(depth-1)
}

func faint(th *theme.Theme) scene.Color {
	return theme.Mix(th.Label, panel.Ground(th, false), 0.6)
}

func (t fullTree) key(s page.Space) []compose.Entry {
	k := stage.Kit(s)
	side := max(k.KeyType().Ems(1), 5)
	line := func(c scene.Color, width int) compose.Block {
		return compose.Box(image.Pt(side, width), c)
	}
	entries := []compose.Entry{
		{Sign: line(k.Theme.Focus, max(side/7, 2)), Meaning: k.Say(words.Visited)},
		{Sign: k.Sign(solve.Unsafe, side), Meaning: k.Say(words.RejectedSquare)},
		{Sign: line(faint(k.Theme), max(side/16, 1)), Meaning: k.Say(words.NeverReached)},
	}
	if slices.ContainsFunc(t.nodes, func(n solve.SearchNode) bool { return n.Outcome == solve.Solved }) {
		entries = append(entries, compose.Entry{Sign: k.Sign(solve.Solved, side), Meaning: k.Say(words.ASolution)})
	}
	return entries
}

// draw is wide and low, unless its room is high.
func (t fullTree) draw(s page.Space) compose.Block {
	k := stage.Kit(s)
	unit := float64(k.Cell)
	size := image.Pt(16*k.Cell, max(7*k.Cell, min(s.Room.Y, 12*k.Cell)))
	at := func(depth, index int) scene.Point {
		x := (float64(index) + 0.5) / float64(t.breadth(depth))
		return scene.Pt(x*float64(size.X), 0.25*unit+float64(depth)/float64(t.n)*(float64(size.Y)-0.8*unit))
	}
	var parts []compose.Part
	for depth := range t.n {
		for index := range t.breadth(depth) {
			var fan scene.Path
			for col := range t.n {
				fan = append(fan, scene.Stroke(at(depth, index), at(depth+1, index*t.n+col), max(unit/90, 0.5))...)
			}
			parts = append(parts, compose.Filled(fan, faint(k.Theme)))
		}
	}
	var marks []compose.Part
	for _, node := range t.nodes {
		index := 0
		for _, col := range columnsTo(node.Step) {
			index = index*t.n + col
		}
		own, radius := at(node.Depth, index), min(0.14*unit, 0.9*float64(size.X)/float64(t.breadth(node.Depth)))
		width, color := max(unit/24, 1.5), k.Theme.Focus
		mark := scene.Circle(own, radius)
		if node.Outcome == solve.Unsafe {
			width, color, mark = width/2.5, k.Theme.Wrong, scene.Cross(own, radius*0.55, max(radius*0.3, 0.7))
		}
		if node.Depth > 0 {
			parts = append(parts, compose.Filled(scene.Stroke(at(node.Depth-1, index/t.n), own, width), color))
		}
		marks = append(marks, compose.Filled(mark, color))
		if node.Outcome == solve.Solved {
			side := max(k.Cell*4/10, 3)
			marks = append(marks, compose.Part{Block: k.Sign(node.Outcome, side), At: image.Pt(int(own.X)-side/2, size.Y-side)})
		}
	}
	b := compose.Group(append(parts, marks...)...)
	b.Size = size
	return b
}
