package trace

import (
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestEveryNodeOfAPrunedTreeHasRoomForItsMark(t *testing.T) {
	for n := 2; n <= 5; n++ {
		puzzle, err := solve.NewPuzzle(n, nil)
		if err != nil {
			t.Fatal(err)
		}
		var met []solve.SearchNode
		for node, err := range puzzle.Tree(t.Context(), &solve.SearchOptions{By: solve.ByTry, All: true}, 0) {
			if err != nil {
				t.Fatal(err)
			}
			met = append(met, node)
		}
		tree, previous := newPrunedTree(n, met), map[int]float64{}
		for i, node := range tree.nodes {
			if x, ok := previous[node.depth]; ok && node.x-x < 0.999 {
				t.Errorf("%d queens: node %d is %.2f from the one at its left", n, i, node.x-x)
			}
			if node.x < tree.left || node.x > tree.left+tree.width {
				t.Errorf("%d queens: node %d is outside the tree's width", n, i)
			}
			previous[node.depth] = node.x
		}
	}
}
