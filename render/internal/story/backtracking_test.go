package story

import (
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

// The nodes that a step has reached are counted here from the moves themselves.
func TestATreeHasANodeForEachTrySoFar(t *testing.T) {
	puzzle, _ := solve.NewPuzzle(5, nil)
	search, l := backtracking{puzzle, solve.SearchOptions{By: solve.ByTry, All: true}}, &look.Look{}
	var nodes []stage.Node
	for n, err := range search.Tree(t.Context(), l, 0).Nodes {
		if err != nil {
			t.Fatal(err)
		}
		nodes = append(nodes, n)
	}
	tried := 0
	for m := range search.Moments(t.Context()) {
		if m.Action == solve.Placed || m.Action == solve.Rejected {
			tried++
		}
		reached, shown := m.View(l).Place.ShownUpTo, 0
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
