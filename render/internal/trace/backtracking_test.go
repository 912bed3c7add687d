package trace

import (
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// The nodes that a step has reached are counted here from the moves themselves.
func TestATreeHasANodeForEachTrySoFar(t *testing.T) {
	puzzle, _ := solve.NewPuzzle(5, nil)
	search, st := backtracking{puzzle, solve.SearchOptions{By: solve.ByTry, All: true}}, &style.Style{Plain: true}
	var nodes []frames.Node
	for n, err := range search.Tree(t.Context(), st, 0).Nodes {
		if err != nil {
			t.Fatal(err)
		}
		nodes = append(nodes, n)
	}
	tried := 0
	for m := range search.Steps(t.Context()) {
		if m.Action == solve.Placed || m.Action == solve.Rejected {
			tried++
		}
		reached, shown := m.Content(st).Place.ShownUpTo, 0
		for _, n := range nodes {
			if slices.Compare(n.VisitOrder, reached) <= 0 {
				shown++
			}
		}
		if shown != 1+tried {
			t.Fatalf("step %d shows %d nodes after %d tries", m.Number, shown, tried)
		}
	}
}
