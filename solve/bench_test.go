package solve_test

import (
	"fmt"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func benchmarkPuzzle(b *testing.B, method string, p *solve.Puzzle, work func(*solve.Puzzle) error) {
	name := fmt.Sprint(method, "/", p.N())
	if p.Double() {
		name += "-double"
	}
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if err := work(p); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkEverySolution sets counting and listing beside the plain backtracker,
// on boards that all three can do.
func BenchmarkEverySolution(b *testing.B) {
	ctx := b.Context()
	count := func(p *solve.Puzzle) error {
		_, err := p.Count(ctx, nil)
		return err
	}
	for _, p := range []*solve.Puzzle{openPuzzle(b, 12, false), openPuzzle(b, 8, true)} {
		benchmarkPuzzle(b, "backtrack", p, func(p *solve.Puzzle) error {
			return lastError(p.Steps(ctx, &solve.SearchOptions{By: solve.BySolution, All: true}))
		})
		benchmarkPuzzle(b, "list", p, func(p *solve.Puzzle) error { return lastError(p.Solutions(ctx)) })
		benchmarkPuzzle(b, "count", p, count)
	}
	benchmarkPuzzle(b, "count", openPuzzle(b, 16, false), count)
	benchmarkPuzzle(b, "count", openPuzzle(b, 14, true), count)
}

func BenchmarkOneSolution(b *testing.B) {
	ctx := b.Context()
	one := func(p *solve.Puzzle) error {
		_, err := p.Solve(ctx)
		return err
	}
	benchmarkPuzzle(b, "backtrack", openPuzzle(b, 20, false), func(p *solve.Puzzle) error {
		return lastError(p.Steps(ctx, nil))
	})
	benchmarkPuzzle(b, "open", openPuzzle(b, 20, false), one)
	benchmarkPuzzle(b, "open", openPuzzle(b, solve.MaxQueens, false), one)
	benchmarkPuzzle(b, "open", openPuzzle(b, solve.MaxQueens, true), one)
	benchmarkPuzzle(b, "blocked", plantedPuzzle(b, 100, false, 0.1, 0), one)
	benchmarkPuzzle(b, "placed", plantedPuzzle(b, 1000, false, 1, 850), one)
}

func BenchmarkTile(b *testing.B) {
	b.Run("textbook/1024", func(b *testing.B) {
		for b.Loop() {
			textbookCover(1024, solve.Square{Row: 2, Col: 2})
		}
	})
	for _, side := range []int{1024, 4096, 1025, 4094} {
		b.Run(fmt.Sprint("Tile/", side), func(b *testing.B) {
			for b.Loop() {
				tilingOf(b, boardWith(b, side, side, 2, 2))
			}
		})
	}
}

// BenchmarkCountTilings has the two counts whose speed docs/speed.md sets beside a plain search, and the largest
// square of dominoes that must be counted.
func BenchmarkCountTilings(b *testing.B) {
	for _, c := range []struct {
		rows, cols int
		pieces     string
		once       bool
	}{{8, 12, "l-tromino", false}, {6, 10, "pentominoes", true}, {16, 16, "domino", false}} {
		board := problemOf(b, rectangle(c.rows, c.cols), c.pieces, c.once)
		b.Run(fmt.Sprintf("%s/%dx%d", c.pieces, c.rows, c.cols), func(b *testing.B) {
			for b.Loop() {
				tilingCount(b, board, false)
			}
		})
	}
}

func BenchmarkTileAnyRegion(b *testing.B) {
	for _, p := range append(largeProblems(), largeProblem{"a million squares", rectangle(1024, 1024), "domino"}) {
		board := problemOf(b, p.drawing, p.pieces, false)
		b.Run(p.name, func(b *testing.B) {
			for b.Loop() {
				tilingOf(b, board)
			}
		})
	}
}
