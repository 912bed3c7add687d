package solve_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/solve"
)

func countOf(t failer, p *solve.Puzzle, unique bool) uint64 {
	t.Helper()
	count, err := p.Count(context.Background(), &solve.CountOptions{Unique: unique})
	if err != nil {
		t.Fatalf("Count: %v", err)
	}
	return count
}

func TestCountOpenBoards(t *testing.T) {
	for _, c := range []struct {
		name           string
		double, unique bool
		counts         []uint64 // from N = 1
	}{
		{"OEIS A000170", false, false, []uint64{
			1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184,
		}},
		{"OEIS A002562", false, true, []uint64{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752}},
		{"2n queens", true, false, []uint64{
			0, 0, 0, 2, 40, 12, 496, 3252, 48328, 205188, 2732488, 76261328, 2054853832,
		}},
	} {
		for i, want := range c.counts {
			if got := countOf(t, openPuzzle(t, i+1, c.double), c.unique); got != want {
				t.Errorf("%s, N = %d: got %d, want %d", c.name, i+1, got, want)
			}
		}
	}
	if got := countOf(t, openPuzzle(t, 8, true), true); got != 408 {
		t.Errorf("8 double has %d classes, want 408", got)
	}
}

var countedBoards = []struct {
	rows           string
	single, double uint64
}{
	{"1011 1111 1111 1111", 1, 0},
	{"10111 11111 11111 11111 11111", 8, 24},
	{"1011111 1111111 1111111 1111111 1111111 1111111 1111111", 33, 316},
	{"10111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111", 84, 2680},
	{"1011111111 1111111111 1111111111 1111111111 1111111111 1111111111 1111111111 1111111111 1111111111 1111111111",
		676, 177110},
	{"10111111111 11111111111 11111111111 11111111111 11111111111 11111111111 11111111111 11111111111 11111111111 " +
		"11111111111 11111111111", 2461, 2281850},
	{"11111 11111 11111 11011 11111", 8, 24},
	{"110111 110111 111010 011011 111111 111100", 1, 0},
	{"11111101 11111111 11110011 11111111 11111110 11111011 11111111 11111111", 53, 1000},
	{"111111111 111111011 100111111 111111111 110011111 111011111 111111101 111101101 111111101", 127, 5382},
	{"10111111101 11111110111 11011111111 11111111101 11110111111 01111111110 11111111111 11111100111 10110101101 " +
		"11111111111 11111111001", 517, 82458},
	{"111111111110 111111110111 010111101111 111111101101 111111111111 111110111111 110111111011 111110101111 " +
		"111111111110 011111011111 111111111111 111111111111", 4027, 5362608},
	{"11111 01111 11100 11011 10111", 3, 2},
	{"000011 110001 111010 011011 111111 111100", 0, 0},
	{"11110100 10111101 11110011 10111011 11111110 11011011 11111111 11001111", 16, 66},
	{"101110011 111111011 100111011 001101111 110011110 111011110 111111100 111101101 110001101", 21, 72},
	{"10001111100 11111010101 11001111111 11111111101 11110111111 01111111110 11111111111 10110100111 00100000101 " +
		"11011111111 11010111000", 98, 1748},
	{"111101111100 101111110111 010111101111 011111101101 111110111011 111100011111 110111101010 111010001010 " +
		"001110111100 011110011111 111111111101 111110101111", 352, 28534},
	{"11111111101111 01111000111100 11101111111111 10011111101110 01111110011111 10010111110111 01111111110101 " +
		"10011011111101 10111101101111 01101101010010 11011011100100 11011000111101 11101111111110 11101011011111",
		3486, 2815520},
}

func TestCountBlockedBoards(t *testing.T) {
	for _, c := range countedBoards {
		single, double := countOf(t, puzzleFromRows(t, c.rows, false), false), countOf(t,
			puzzleFromRows(t, c.rows, true), false)
		if single != c.single || double != c.double {
			t.Errorf("%s: got %d and %d, want %d and %d", c.rows, single, double, c.single, c.double)
		}
	}
}

func TestCountAgreesWithBacktracking(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p, unique := drawPuzzle(t, 9, 7), rapid.Bool().Draw(t, "unique")
		if got, want := countOf(t, p, unique), len(backtracked(t, p, unique)); got != uint64(want) {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

// The widest boards fill the bit masks. Few free squares keep them quick to list.
func TestCountAtTheLimits(t *testing.T) {
	for _, p := range []*solve.Puzzle{
		plantedPuzzle(t, solve.MaxCount, false, 0.45, 5),
		plantedPuzzle(t, solve.MaxCount-1, false, 0.8, 7),
		plantedPuzzle(t, solve.MaxCountDouble, true, 0.35, 0),
		plantedPuzzle(t, solve.MaxCountDouble, true, 1, 11),
	} {
		if got, want := countOf(t, p, false), len(listed(t, p, false)); got != uint64(want) || want == 0 {
			t.Errorf("N = %d: counted %d, listed %d", p.N(), got, want)
		}
	}
}

func TestCountPastTheLimits(t *testing.T) {
	_, err := openPuzzle(t, solve.MaxCount+1, false).Count(t.Context(), nil)
	wantError(t, err, solve.OverLimit,
		"counting 21 queens is past the limit of 20; use a smaller board, or ask for one solution")
	_, err = openPuzzle(t, solve.MaxCountDouble+1, true).Count(t.Context(), nil)
	wantError(t, err, solve.OverLimit,
		"counting 2n queens on a side of 17 is past the limit of 16; use a smaller board, or ask for one solution")
}

func TestCountProgress(t *testing.T) {
	for _, double := range []bool{false, true} {
		var shares []float64
		o := &solve.CountOptions{Unique: true, Progress: func(done float64) { shares = append(shares, done) }}
		if _, err := openPuzzle(t, 11, double).Count(t.Context(), o); err != nil {
			t.Fatal(err)
		}
		if len(shares) < 3 || !slices.IsSorted(shares) || shares[0] < 0 || slices.Index(shares, 1) != len(shares)-1 {
			t.Errorf("double %v: progress went %v", double, shares)
		}
	}
}

func TestCountStopsWithItsContext(t *testing.T) {
	for _, p := range []*solve.Puzzle{openPuzzle(t, solve.MaxCount, false), openPuzzle(t, solve.MaxCountDouble, true)} {
		for _, looks := range []int{0, 70} {
			if count, err := p.Count(endingAfter(t, looks), nil); count != 0 || !errors.Is(err, context.Canceled) {
				t.Errorf("N = %d, %d looks: got %d, %v", p.N(), looks, count, err)
			}
		}
	}
	// However late the context ends, a count is whole or is not given.
	for _, double := range []bool{false, true} {
		p := openPuzzle(t, 9, double)
		want := countOf(t, p, true)
		for looks := 0; ; looks++ {
			got, err := p.Count(endingAfter(t, looks), &solve.CountOptions{Unique: true})
			if err == nil && got != want {
				t.Fatalf("double %v, %d looks: got %d, want %d", double, looks, got, want)
			}
			if err == nil {
				break
			}
		}
	}
}
