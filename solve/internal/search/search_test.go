package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The package's callers send only large boards to Any. On small ones its answer
// can be looked for among all the solutions.
func TestAnyAgreesWithEach(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	solvable := 0
	const trials = 600
	for trial := range trials {
		p, share := Problem{N: 1 + random.IntN(9), Free: make([][]bool, 1+random.IntN(2))}, 0.5+random.Float64()/2
		for color := range p.Free {
			for range p.N * p.N {
				p.Free[color] = append(p.Free[color], random.Float64() < share)
			}
		}
		one, err := p.Any(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		some, found := false, false
		if err := p.Each(t.Context(), func(columns []int) bool {
			some, found = true, slices.Equal(columns, one)
			return !found
		}); err != nil {
			t.Fatal(err)
		}
		if some != found || some != (one != nil) {
			t.Fatalf("trial %d: Any gives %v; Each has solutions: %v, and that one: %v", trial, one, some, found)
		}
		if !some {
			continue
		}
		solvable++
		for color := range p.Free {
			for struck := true; struck; {
				var s *Shortage
				if s, struck = p.Narrow(t.Context(), color); s != nil || p.Unbalanced(color) {
					t.Fatalf("trial %d has a solution, but is lopsided or has the shortage %+v", trial, s)
				}
			}
		}
		for turn, col := range one {
			if !p.free(p.moveAt(turn, col)) {
				t.Fatalf("trial %d: a square of the solution %v is struck out", trial, one)
			}
		}
	}
	if solvable < trials/5 || solvable > trials*4/5 {
		t.Errorf("%d of %d boards have a solution, which tests one answer too little", solvable, trials)
	}
}
