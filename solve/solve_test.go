package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// wantSolution checks a placement against the rules, and nothing else.
func wantSolution(t *testing.T, p *solve.Puzzle, s *solve.Placement) {
	t.Helper()
	queens := s.Queens()
	if len(queens) != p.N()*len(p.Colors()) {
		t.Fatalf("N = %d: %d queens", p.N(), len(queens))
	}
	for i, q := range queens {
		clashes := func(other solve.Queen) bool { return other.Square == q.Square || other.Attacks(q) }
		if uint(q.Square.Col) >= uint(p.N()) || p.IsBlocked(q.Square) || slices.ContainsFunc(queens[:i], clashes) {
			t.Fatalf("N = %d: %v is not safe", p.N(), q)
		}
	}
	for _, q := range p.Start().Queens() {
		if !slices.Contains(queens, q) {
			t.Fatalf("N = %d: the placed queen %v is gone", p.N(), q)
		}
	}
}

func TestSolveOpenBoards(t *testing.T) {
	for _, double := range []bool{false, true} {
		for n := 4; n <= 64; n++ {
			p := openPuzzle(t, n, double)
			s, err := p.Solve(t.Context())
			if err != nil {
				t.Fatalf("N = %d: %v", n, err)
			}
			wantSolution(t, p, s)
			if inOrder := n <= 12 || n <= 20 && !double; p.SolvesInOrder() != inOrder {
				t.Errorf("N = %d, double %v: SolvesInOrder is %v", n, double, !inOrder)
			} else if inOrder {
				if first, _ := p.Solution(t.Context(), 1); !slices.Equal(s.Queens(), first.Queens()) {
					t.Errorf("N = %d, double %v: not the first solution", n, double)
				}
			}
		}
	}
}

func TestSolveLargeBoards(t *testing.T) {
	for _, p := range []*solve.Puzzle{
		openPuzzle(t, solve.MaxQueens, true),
		plantedPuzzle(t, 30, false, 0.1, 0),
		plantedPuzzle(t, 100, false, 0.1, 0),
		plantedPuzzle(t, 300, false, 0.2, 30),
		plantedPuzzle(t, 200, false, 1, 170),
		plantedPuzzle(t, 200, false, 1, 200),
		plantedPuzzle(t, 60, true, 0.2, 0),
		plantedPuzzle(t, 150, true, 0.7, 150),
	} {
		s, err := p.Solve(t.Context())
		if err != nil {
			t.Fatalf("N = %d: %v", p.N(), err)
		}
		wantSolution(t, p, s)
		if again, _ := p.Solve(t.Context()); !slices.Equal(s.Queens(), again.Queens()) {
			t.Errorf("N = %d: a second run gives another solution", p.N())
		}
	}
}

func TestSolveSaysWhyNot(t *testing.T) {
	type options = solve.PuzzleOptions
	dice := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		n   int
		o   options
		why string
	}{
		{2, options{}, "every way to place 2 queens on this board fails; use a side of 4 or more"},
		{3, options{Double: true},
			"every way to place 3 white and 3 black queens on this board fails; use a side of 4 or more"},
		{1, options{Double: true},
			"a white and a black queen cannot share the only square; 2n queens needs a side of 4 or more"},
		{20, options{Blocked: squaresWhere(20, func(r, _ int) bool { return r == 19 })},
			"every square of row 20 is blocked, and each row needs a queen; free a square there"},
		{100, options{Blocked: squaresWhere(100, func(_, c int) bool { return c == 6 })},
			"every square of column 7 is blocked, and each column needs a queen; free a square there"},
		{50, options{Double: true, Blocked: squaresWhere(50, func(r, c int) bool { return r == 40 && c != 2 })},
			"row 41 needs a white and a black queen, but only 41,3 can take one; block fewer squares"},
		{100, options{Placed: []solve.Queen{queenOn(0, 0, solve.Plain), queenOn(8, 8, solve.Plain)}},
			"the queens at 1,1 and 9,9 attack each other along a diagonal; move or remove a placed queen"},
		{4, options{Double: true, Placed: []solve.Queen{queenOn(0, 0, solve.Black), queenOn(1, 2, solve.Black)}},
			"the placed queens leave no safe square for a black queen in row 3; move or remove one"},
		{6, options{Placed: []solve.Queen{queenOn(0, 0, solve.Plain)}},
			"every way to place 6 queens on this board fails; move or remove a placed queen"},
		{90, options{Blocked: squaresWhere(90, func(r, c int) bool { return r >= 60 && c >= 29 })},
			"the 30 rows 61, 62, 63, 64, 65, 66, 67, 68, … each need a queen, but all their safe squares lie on 29 " +
				"columns; block fewer squares"},
		{40, options{Blocked: squaresWhere(40, func(r, c int) bool { return (r == 3 || r == 9) && c != r })},
			"the 2 rows 4, 10 each need a queen, but all their safe squares lie on 1 diagonal; block fewer squares"},
		{20, options{Blocked: squaresWhere(20, func(r, c int) bool { return r+c > 28 })},
			"the queens must balance about the board's centre, each on a diagonal of its own, but the safe squares " +
				"lie too far towards one corner; block fewer squares"},
		{40, options{Blocked: squaresWhere(40, func(r, c int) bool { return (c == 3 || c == 9) && c != r })},
			"the 2 columns 4, 10 each need a queen, but all their safe squares lie on 1 diagonal; block fewer squares"},
		// The even rows need all the odd columns, so every queen stands on a square of one shade.
		{28, options{Blocked: squaresWhere(28, func(r, c int) bool { return r&c&1 == 1 })},
			"after ruling out the squares that would leave no room in another row or column, the 28 rows 1, 2, 3, 4," +
				" 5, 6, 7, 8, … " +
				"each need a queen, but all their safe squares lie on 27 diagonals; block fewer squares"},
		// Three queens do not fit in a 3×3 corner, however the rest is filled.
		{200, options{Blocked: squaresWhere(200, func(r, c int) bool { return r >= 197 && c >= 3 })},
			"every way to place 200 queens on this board fails; block fewer squares"},
		// A 4×4 corner that lacks this square has room for one colour, but not for two.
		{100, options{Double: true, Blocked: squaresWhere(100, func(r, c int) bool {
			return r >= 96 && c >= 4 || r == 99 && c == 1
		})},
			"every way to place 100 white and 100 black queens on this board fails; block fewer squares"},
		{30, options{Blocked: squaresWhere(30, func(_, _ int) bool { return dice.Float64() >= 0.18 })},
			"every way to place 30 queens on this board fails; block fewer squares"},
	} {
		p := puzzleWith(t, c.n, c.o)
		_, err := p.Solve(t.Context())
		wantError(t, err, solve.NoSolution, "there is no solution: "+c.why)
		_, err = p.Solution(t.Context(), 1)
		wantError(t, err, solve.NoSolution, "there is no solution: "+c.why)
		if solutions := listed(t, p, false); len(solutions) > 0 {
			t.Errorf("N = %d: %d solutions are listed", c.n, len(solutions))
		}
	}
}

// This board is lopsided, but the free tip of its corner hides that from the
// quick checks, and neither search can settle it.
func TestSolveNeverGuessesThatThereIsNone(t *testing.T) {
	p := puzzleWith(t, 100, solve.PuzzleOptions{Blocked: squaresWhere(100, func(r, c int) bool {
		return r+c > 140 && r+c < 193
	})})
	for _, looks := range []int{0, 100, 400} {
		if s, err := p.Solve(endingAfter(t, looks)); s != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%d looks: got %v, %v", looks, s, err)
		}
	}
}

func ExampleAction_String() {
	fmt.Printf("%v; %v; %v; %v; %v; %v; %v\n", solve.TakenBack, solve.Black, solve.LacksBottomRight, solve.BySolution,
		solve.Unsafe, solve.OverLimit, solve.Color(9))
	// Output: taken back; black; lacks bottom right; solution; unsafe; over a limit; 9
}
