package solve_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/solve"
)

func TestTreeSizes(t *testing.T) {
	for _, c := range []struct {
		n            int
		o            *solve.SearchOptions
		levels, want int
	}{
		{4, nil, 0, 9},
		{4, &solve.SearchOptions{All: true}, 0, 17},
		{4, &solve.SearchOptions{All: true, By: solve.ByTry}, 0, 61},
		{6, &solve.SearchOptions{All: true}, 0, 153},
		{8, &solve.SearchOptions{All: true}, 0, 2057},
		{8, &solve.SearchOptions{All: true}, 2, 9},
		{8, nil, 1, 1},
		{4, nil, 2, 3},
	} {
		if got := len(gather(t, openPuzzle(t, c.n, false).Tree(t.Context(), c.o, c.levels))); got != c.want {
			t.Errorf("N = %d, %+v, %d levels: %d nodes, want %d", c.n, c.o, c.levels, got, c.want)
		}
	}
}

func drawSearch(t *rapid.T) *solve.SearchOptions {
	return &solve.SearchOptions{
		By:       rapid.SampledFrom([]solve.Unit{solve.ByMove, solve.ByTry}).Draw(t, "by"),
		Solution: rapid.IntRange(0, 3).Draw(t, "solution"),
		All:      rapid.Bool().Draw(t, "all"),
		Unique:   rapid.Bool().Draw(t, "unique"),
	}
}

func TestTreeFollowsTheSteps(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p, o := drawPuzzle(t, 6, 5), drawSearch(t)
		nodes := gather(t, p.Tree(context.Background(), o, 0))
		steps := slices.DeleteFunc(searchSteps(t, p, o), func(s solve.SearchStep) bool {
			return s.Action == solve.TakenBack
		})
		if len(nodes) != len(steps) {
			t.Fatalf("%d nodes for %d steps", len(nodes), len(steps))
		}
		for i, node := range nodes {
			step := steps[i]
			if node.Step.Queen != step.Queen || node.Step.Solutions != step.Solutions {
				t.Fatalf("node %d is %+v, for step %+v", i, node, step)
			}
			want := solve.DeadEnd
			switch {
			case step.Action == solve.Rejected:
				want = solve.Unsafe
			case step.Solved:
				want = solve.Solved
			case i > 0 && len(step.Placement().Queens()) == p.N()*len(p.Colors()):
				want = solve.Repeated
			case hasPlacedChild(nodes, i):
				want = solve.Expanded
			}
			if node.Outcome != want {
				t.Fatalf("node %d has outcome %d, want %d", i, node.Outcome, want)
			}
		}
	})
}

func hasPlacedChild(nodes []solve.SearchNode, parent int) bool {
	for _, node := range nodes[parent+1:] {
		if node.Depth <= nodes[parent].Depth {
			break
		}
		if node.Outcome != solve.Unsafe {
			return true
		}
	}
	return false
}

func TestCutTreeIsTheTopOfTheWhole(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p, o, levels := drawPuzzle(t, 6, 5), drawSearch(t), rapid.IntRange(1, 11).Draw(t, "levels")
		want := slices.DeleteFunc(gather(t, p.Tree(context.Background(), o, 0)),
			func(n solve.SearchNode) bool { return n.Depth >= levels })
		same := func(got, whole solve.SearchNode) bool {
			if whole.Depth == levels-1 && whole.Outcome == solve.Expanded {
				whole.Outcome = solve.Cut
			}
			return got.Depth == whole.Depth && got.Outcome == whole.Outcome && got.Step.Queen == whole.Step.Queen
		}
		if got := gather(t, p.Tree(context.Background(), o, levels)); !slices.EqualFunc(got, want, same) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestTreeErrors(t *testing.T) {
	p := openPuzzle(t, 40, false)
	wantError(t, lastError(p.Tree(t.Context(), &solve.SearchOptions{By: solve.BySolution}, 0)), solve.BadInput,
		"a tree can be drawn by move or by try, but not by solution")
	for _, levels := range []int{0, 3} {
		if err := lastError(p.Tree(endingAfter(t, 200), nil, levels)); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled tree of %d levels ends with %v", levels, err)
		}
	}
}
