package solve_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/solve"
)

func searchSteps(t failer, p *solve.Puzzle, o *solve.SearchOptions) []solve.SearchStep {
	t.Helper()
	return gather(t, p.Steps(context.Background(), o))
}

func TestBacktrackerFigures(t *testing.T) {
	tally := func(steps []solve.SearchStep) [2]int {
		var actions [solve.Rejected + 1]int
		for _, step := range steps {
			actions[step.Action]++
		}
		return [2]int{actions[solve.Placed], actions[solve.Placed] + actions[solve.Rejected]}
	}
	for _, c := range []struct {
		n, firstPlaced, firstTried, allPlaced, allTried int
		first                                           []int
	}{
		{4, 8, 26, 16, 60, []int{1, 3, 0, 2}},
		{5, 5, 15, 53, 220, []int{0, 2, 4, 1, 3}},
		{6, 31, 171, 152, 894, []int{1, 3, 5, 0, 2, 4}},
		{7, 9, 42, 551, 3584, []int{0, 2, 4, 6, 1, 3, 5}},
		{8, 113, 876, 2056, 15720, []int{0, 4, 7, 5, 2, 6, 1, 3}},
		{9, 41, 333, 8393, 72378, []int{0, 2, 5, 7, 1, 3, 8, 6, 4}},
	} {
		p := openPuzzle(t, c.n, false)
		steps := searchSteps(t, p, &solve.SearchOptions{By: solve.ByTry})
		if got, want := tally(steps), [2]int{c.firstPlaced, c.firstTried}; got != want {
			t.Errorf("N = %d, to the first: placed and tried %v, want %v", c.n, got, want)
		}
		if got := steps[len(steps)-1].Placement().Columns(solve.Plain); !slices.Equal(got, c.first) {
			t.Errorf("N = %d: ends on %v, want %v", c.n, got, c.first)
		}
		steps = searchSteps(t, p, &solve.SearchOptions{By: solve.ByTry, All: true})
		if got, want := tally(steps), [2]int{c.allPlaced, c.allTried}; got != want {
			t.Errorf("N = %d, to the end: placed and tried %v, want %v", c.n, got, want)
		}
	}
}

func TestSearchStepCounts(t *testing.T) {
	for _, c := range []struct {
		n    int
		o    *solve.SearchOptions
		want int
	}{
		{4, nil, 13},
		{4, &solve.SearchOptions{By: solve.ByTry}, 31},
		{4, &solve.SearchOptions{All: true}, 33},
		{8, nil, 219},
		{6, &solve.SearchOptions{By: solve.BySolution, All: true}, 5},
		{8, &solve.SearchOptions{By: solve.BySolution, All: true, Unique: true}, 13},
		{8, &solve.SearchOptions{By: solve.BySolution, Solution: 7}, 8},
		{3, nil, 11},
		{1, nil, 2},
	} {
		if got := len(searchSteps(t, openPuzzle(t, c.n, false), c.o)); got != c.want {
			t.Errorf("N = %d, %+v: %d steps, want %d", c.n, c.o, got, c.want)
		}
	}
}

// Replaying the actions must give each step's placement, and justify each rejection.
func TestSearchStepsReplay(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p := drawPuzzle(t, 6, 4)
		steps := searchSteps(t, p, &solve.SearchOptions{By: solve.ByTry, All: true})
		standing, solutions := p.Start().Queens(), 0
		for i, step := range steps {
			inTheWay := func(q solve.Queen) bool { return q.Square == step.Queen.Square || q.Attacks(step.Queen) }
			switch step.Action {
			case solve.Placed:
				if p.IsBlocked(step.Queen.Square) || slices.ContainsFunc(standing, inTheWay) {
					t.Fatalf("step %d places %v, which is not safe", i, step.Queen)
				}
				standing = append(standing, step.Queen)
			case solve.TakenBack:
				if latest := standing[len(standing)-1]; latest != step.Queen {
					t.Fatalf("step %d takes back %v, not %v", i, step.Queen, latest)
				}
				standing = standing[:len(standing)-1]
			case solve.Rejected:
				if a := step.Attacker(); !slices.Contains(standing, a) || !inTheWay(a) {
					t.Fatalf("step %d rejects %v because of %v", i, step.Queen, a)
				}
			}
			if step.Solved {
				solutions++
			}
			if step.Number != i || step.Last != (i == len(steps)-1) || step.Solutions != solutions ||
				(step.Action == solve.Started) != (i == 0) {
				t.Fatalf("step %d of %d is %+v", i, len(steps), step)
			}
			if got := step.Placement().Queens(); !slices.Equal(got, inOrderOfPlay(standing)) {
				t.Fatalf("step %d shows %v, want %v", i, got, standing)
			}
		}
	})
}

// A row wider than a machine word is where leaping over unsafe squares can go wrong.
func TestMovesAreTriesWithoutRejections(t *testing.T) {
	p := plantedPuzzle(t, 150, true, 0.5, 20)
	moves := func(by solve.Unit) (queens []solve.Queen) {
		for step, err := range p.Steps(t.Context(), &solve.SearchOptions{By: by}) {
			if err != nil {
				t.Fatal(err)
			}
			if step.Action != solve.Rejected {
				queens = append(queens, step.Queen)
			}
			if len(queens) == 2000 {
				break
			}
		}
		return queens
	}
	if !slices.Equal(moves(solve.ByMove), moves(solve.ByTry)) {
		t.Error("the moves differ")
	}
}

func TestSearchStepsErrors(t *testing.T) {
	p := openPuzzle(t, 4, false)
	wantError(t, lastError(p.Steps(t.Context(), &solve.SearchOptions{By: solve.ByLevel})), solve.BadInput,
		"steps of queens are by move, try or solution; tile, level and call are for tilings")
	wantError(t, lastError(p.Steps(t.Context(), &solve.SearchOptions{Solution: -1})), solve.BadInput,
		"there is no solution -1; they count from 1")
	if err := lastError(openPuzzle(t, 30, false).Steps(endingAfter(t, 3), nil)); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search ends with %v", err)
	}
}

func TestSearchStepsLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("takes ten million steps")
	}
	err := lastError(openPuzzle(t, 30, false).Steps(t.Context(), &solve.SearchOptions{By: solve.ByTry}))
	wantError(t, err, solve.OverLimit,
		"the search takes more than the limit of 10,000,000 steps; show only its first steps, or use a smaller board")
}
