package solve_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/solve"
)

func TestSolutionsAgreeWithBacktracking(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p, unique := drawPuzzle(t, 9, 7), rapid.Bool().Draw(t, "unique")
		if got, want := listed(t, p, unique), backtracked(t, p, unique); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// Past a side of 12 the first rows are searched in another way than the last.
func TestSolutionsAgreeOnLargerBoards(t *testing.T) {
	for _, p := range []*solve.Puzzle{
		plantedPuzzle(t, 13, false, 0.6, 0),
		plantedPuzzle(t, 18, false, 0.35, 1),
		plantedPuzzle(t, 100, false, 1, 80),
		plantedPuzzle(t, 13, true, 0.25, 4),
		plantedPuzzle(t, 15, true, 0.9, 15),
		plantedPuzzle(t, 70, true, 1, 118),
	} {
		if got, want := listed(t, p, false), backtracked(t, p, false); len(want) == 0 ||
			!slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("N = %d: the %d solutions are not backtracking's %d", p.N(), len(got), len(want))
		}
	}
}

// This finds the classes afresh, for the backtracker shares its test of symmetry
// with the tuned search.
func TestUniqueSolutionsAreFirstOfEachClass(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p := drawPuzzle(t, 8, 7)
		image := func(m int, queens []solve.Queen) string {
			var moved []solve.Queen
			for _, q := range queens {
				row, col := turnsAndMirrors[m](q.Square.Row, q.Square.Col, p.N()-1)
				moved = append(moved, queenOn(row, col, q.Color))
			}
			return fmt.Sprint(inOrderOfPlay(moved))
		}
		var blocked []solve.Queen
		for s := range p.Blocked() {
			blocked = append(blocked, solve.Queen{Square: s})
		}
		var group []int
		for m := range turnsAndMirrors {
			if placed := p.Start().Queens(); image(m, blocked) == image(0, blocked) &&
				image(m, placed) == image(0, placed) {
				group = append(group, m)
			}
		}
		var want [][]solve.Queen
		seen := map[string]bool{}
		for _, s := range listed(t, p, false) {
			if seen[image(0, s)] {
				continue
			}
			want = append(want, s)
			for _, m := range group {
				seen[image(m, s)] = true
			}
		}
		if got := listed(t, p, true); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSolutionByNumber(t *testing.T) {
	for _, c := range []struct {
		n, i   int
		unique bool
		want   []int
	}{
		{8, 92, false, []int{7, 3, 0, 2, 5, 1, 6, 4}},
		{4, 1, true, []int{1, 3, 0, 2}},
		{20, 1, false, []int{0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10}},
	} {
		s, err := numbered(t, c.n, c.i, c.unique)
		if got := s.Columns(solve.Plain); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("N = %d, solution %d: got %v, %v", c.n, c.i, got, err)
		}
	}
}

func TestSolutionThatIsNotThere(t *testing.T) {
	for _, c := range []struct {
		n, i    int
		unique  bool
		kind    solve.ErrorKind
		message string
	}{
		{8, 93, false, solve.NoSolution,
			"there is no solution 93: the board has only 92; ask for a solution from 1 to 92"},
		{8, 13, true, solve.NoSolution,
			"there is no solution 13: the board has only 12 apart from rotations and reflections; " +
				"ask for a solution from 1 to 12"},
		{1, 2, false, solve.NoSolution, "there is no solution 2: the board has only 1; ask for solution 1"},
		{3, 2, false, solve.NoSolution,
			"there is no solution: every way to place 3 queens on this board fails; use a side of 4 or more"},
		{8, 0, false, solve.BadInput, "there is no solution 0; they count from 1"},
	} {
		_, err := numbered(t, c.n, c.i, c.unique)
		wantError(t, err, c.kind, c.message)
	}
}

func TestSolutionsStreamAndRepeat(t *testing.T) {
	solutions := openPuzzle(t, 18, true).Solutions(t.Context())
	firstFew := func() (few [][]solve.Queen) {
		for s, err := range solutions {
			if err != nil {
				t.Fatal(err)
			}
			if few = append(few, s.Queens()); len(few) == 5 {
				break
			}
		}
		return few
	}
	if a, b := firstFew(), firstFew(); len(a) != 5 || !slices.EqualFunc(a, b, slices.Equal) {
		t.Errorf("got %v, and then %v", a, b)
	}
}

func TestSolutionsStopWithTheirContext(t *testing.T) {
	for _, p := range []*solve.Puzzle{openPuzzle(t, 12, false), openPuzzle(t, 12, true), openPuzzle(t, 18, false),
		openPuzzle(t, 200, true)} {
		for _, looks := range []int{0, 50, 1300} {
			if err := lastError(p.UniqueSolutions(endingAfter(t, looks))); !errors.Is(err, context.Canceled) {
				t.Errorf("N = %d, %d looks: ended with %v", p.N(), looks, err)
			}
		}
	}
}

func numbered(t *testing.T, n, i int, unique bool) (*solve.Placement, error) {
	if unique {
		return openPuzzle(t, n, false).UniqueSolution(t.Context(), i)
	}
	return openPuzzle(t, n, false).Solution(t.Context(), i)
}

// Far solutions are reached by counting, and must be the ones that a listing reaches.
func TestFarSolutionsAreThoseOfTheList(t *testing.T) {
	blocked, given := []solve.Square{{Row: 0, Col: 1}, {Row: 4, Col: 4}}, []solve.Queen{queenOn(0, 3, solve.Black)}
	for _, p := range []*solve.Puzzle{
		puzzleWith(t, 13, solve.PuzzleOptions{Blocked: blocked}),
		puzzleWith(t, 9, solve.PuzzleOptions{Double: true, Blocked: blocked}),
		puzzleWith(t, 10, solve.PuzzleOptions{Double: true, Placed: given, Turns: solve.ColorByColor}),
	} {
		all := listed(t, p, false)
		if len(all) < 21_000 {
			t.Fatalf("N = %d has only %d solutions, which are never counted", p.N(), len(all))
		}
		for _, i := range []int{20_000, (20_000 + len(all)) / 2, len(all)} {
			if got, err := p.Solution(t.Context(), i); err != nil || !slices.Equal(got.Queens(), all[i-1]) ||
				got.Puzzle() != p {
				t.Errorf("N = %d: solution %d is %v: %v", p.N(), i, got, err)
			}
		}
		if _, err := p.Solution(t.Context(), len(all)+1); err == nil ||
			!strings.Contains(err.Error(), fmt.Sprint(len(all))) {
			t.Errorf("N = %d, past the last of %d: %v", p.N(), len(all), err)
		}
	}
}
