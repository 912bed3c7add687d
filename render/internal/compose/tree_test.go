package compose

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestTreesAreTidy(t *testing.T) {
	const gap = 3
	dice := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		nodes := make([]Node, 1+dice.IntN(60))
		for i := range nodes {
			if i > 0 {
				nodes[i].Depth = max(nodes[i-1].Depth+1-dice.IntN(3), 0)
			}
			nodes[i].Size, nodes[i].Gutter = image.Pt(10+dice.IntN(40), 1+dice.IntN(30)), dice.IntN(9)-4
		}
		places := nodePositions(nodes, TreeStyle{Gap: gap, Drop: 5})
		box := func(i int) image.Rectangle { return image.Rectangle{places[i], places[i].Add(nodes[i].Size)} }
		axis := func(i int) int { return places[i].X + nodes[i].Axis() }
		left := places[0].X
		for i, children := range childrenOf(nodes)[:len(nodes)] {
			left = min(left, places[i].X)
			if n := len(children); n > 0 {
				if off := 2*axis(i) - axis(children[0]) - axis(children[n-1]); off < -1 || off > 1 {
					t.Fatalf("node %d is %d half pixels off the centre of its children", i, off)
				}
			}
			for j := range i {
				sameLevel := nodes[j].Depth == nodes[i].Depth
				if box(i).Overlaps(box(j)) || sameLevel && box(j).Max.X+gap > box(i).Min.X {
					t.Fatalf("nodes %d and %d are at %v and %v", j, i, box(j), box(i))
				}
			}
		}
		if left != 0 {
			t.Fatalf("the tree begins at x = %d", left)
		}
	}
}

func TestSubtreesArePacked(t *testing.T) {
	// A leaf tucks in above its wide neighbour's children.
	var nodes []Node
	for _, depth := range []int{0, 1, 1, 2, 2, 2, 2, 2} {
		nodes = append(nodes, Node{Block: Block{Size: image.Pt(10, 10)}, Depth: depth})
	}
	if width := NewTree(nodes, TreeStyle{Gap: 2, Drop: 5}).Size.X; width != 5*10+4*2 {
		t.Errorf("the tree is %d wide, want that of its five leaves", width)
	}
}
