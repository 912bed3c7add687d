package solve_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func randomPuzzle(t *testing.T, r *rand.Rand, turns solve.Turns) *solve.Puzzle {
	t.Helper()
	n := 1 + r.IntN(6)
	square := func() solve.Square { return solve.Square{Row: r.IntN(n), Col: r.IntN(n)} }
	o := solve.PuzzleOptions{Double: r.IntN(2) == 0, Turns: turns}
	for range r.IntN(3) {
		o.Blocked = append(o.Blocked, square())
	}
	if r.IntN(3) == 0 {
		o.Placed = []solve.Queen{{Square: square()}}
		if o.Double {
			o.Placed[0].Color = solve.White + solve.Color(r.IntN(2))
		}
	}
	p, err := solve.NewPuzzle(n, &o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The tuned count, the steps' own counts and a plain tally of the steps must agree, as must
// the order of the solutions with that of the steps.
func TestCostIsWhatTheStepsDo(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 0))
	for i := range 300 {
		p := randomPuzzle(t, r, solve.Turns(i%2))
		want := solve.SearchCost{N: p.N(), Double: p.Double()}
		var found, listed []string
		unique := i%3 == 0
		for s, err := range p.Steps(t.Context(), &solve.SearchOptions{By: solve.ByTry, All: true, Unique: unique}) {
			if err != nil {
				t.Fatal(err)
			}
			if s.Action == solve.Placed || s.Action == solve.Rejected {
				want.Tried++
			}
			if s.Action == solve.Placed {
				want.Placed++
			}
			if s.Solved {
				found = append(found, fmt.Sprint(s.Placement().Queens()))
			}
		}
		var last solve.SearchStep
		for last = range p.Steps(t.Context(), &solve.SearchOptions{All: true}) {
			want.Solutions = uint64(last.Solutions)
		}
		solutions := p.Solutions(t.Context())
		if unique {
			solutions = p.UniqueSolutions(t.Context())
		}
		for s := range solutions {
			listed = append(listed, fmt.Sprint(s.Queens()))
		}
		got, err := p.Cost(t.Context())
		if err != nil || got != want || uint64(last.Tried) != want.Tried || !slices.Equal(found, listed) {
			t.Fatalf("case %d: got %+v, %v, and %d tried by move; want %+v\n%v\n%v", i, got, err, last.Tried, want,
				found, listed)
		}
	}
}

func TestAllOfWhiteComesFirst(t *testing.T) {
	p, err := solve.NewPuzzle(5, &solve.PuzzleOptions{Double: true, Turns: solve.ColorByColor})
	if err != nil {
		t.Fatal(err)
	}
	for s := range p.Steps(t.Context(), nil) {
		for i, q := range s.Path() {
			if q.Square.Row != i%5 || q.Color != solve.White+solve.Color(i/5) {
				t.Fatalf("step %d has the path %v", s.Number, s.Path())
			}
		}
	}
}

func TestCostOfCover(t *testing.T) {
	for k := range 8 {
		c, err := solve.CostOfCover(t.Context(), k)
		if squares := uint64(1) << (2 * k); err != nil || 3*c.Tiles != squares-1 || c.Calls != c.Tiles+squares {
			t.Errorf("got %+v, %v", c, err)
		}
	}
	_, err := solve.CostOfCover(t.Context(), 13)
	if e, ok := errors.AsType[*solve.Error](err); !ok || e.Kind != solve.OverLimit {
		t.Errorf("got %v", err)
	}
}
