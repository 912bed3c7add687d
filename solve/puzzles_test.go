package solve_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/solve"
)

// A failer is a test, a benchmark or a property's trial.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkProperty tries the same cases on every run, unless -rapid.seed asks for others.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func puzzleWith(t failer, n int, o solve.PuzzleOptions) *solve.Puzzle {
	t.Helper()
	p, err := solve.NewPuzzle(n, &o)
	if err != nil {
		t.Fatalf("NewPuzzle: %v", err)
	}
	return p
}

func openPuzzle(t failer, n int, double bool) *solve.Puzzle {
	t.Helper()
	return puzzleWith(t, n, solve.PuzzleOptions{Double: double})
}

func squaresWhere(n int, is func(row, col int) bool) (squares []solve.Square) {
	for i := range n * n {
		if is(i/n, i%n) {
			squares = append(squares, solve.Square{Row: i / n, Col: i % n})
		}
	}
	return squares
}

func queenOn(row, col int, color solve.Color) solve.Queen {
	return solve.Queen{Square: solve.Square{Row: row, Col: col}, Color: color}
}

// puzzleFromRows reads rows of 1 (free) and 0 (blocked), with spaces between them.
func puzzleFromRows(t failer, text string, double bool) *solve.Puzzle {
	t.Helper()
	rows := strings.Fields(text)
	blocked := squaresWhere(len(rows), func(row, col int) bool { return rows[row][col] == '0' })
	return puzzleWith(t, len(rows), solve.PuzzleOptions{Double: double, Blocked: blocked})
}

// plantedPuzzle has a solution, of which some queens are placed. The given share
// of the other squares is free.
func plantedPuzzle(t failer, n int, double bool, free float64, placed int) *solve.Puzzle {
	t.Helper()
	dice := rand.New(rand.NewPCG(uint64(n), 1))
	// Blocking some squares at first makes it a solution that Solve has no leaning to.
	some := squaresWhere(n, func(_, _ int) bool { return dice.IntN(5) == 0 })
	solution, err := puzzleWith(t, n, solve.PuzzleOptions{Double: double, Blocked: some}).Solve(context.Background())
	if err != nil {
		t.Fatalf("nothing to plant: %v", err)
	}
	queens, planted := solution.Queens(), make([]bool, n*n)
	for _, q := range queens {
		planted[q.Square.Row*n+q.Square.Col] = true
	}
	dice.Shuffle(len(queens), func(i, j int) { queens[i], queens[j] = queens[j], queens[i] })
	blocked := squaresWhere(n, func(row, col int) bool { return dice.Float64() >= free && !planted[row*n+col] })
	return puzzleWith(t, n, solve.PuzzleOptions{Double: double, Blocked: blocked, Placed: queens[:placed]})
}

// turnsAndMirrors are the square's symmetries, the identity first.
var turnsAndMirrors = []func(row, col, last int) (int, int){
	func(r, c, _ int) (int, int) { return r, c },
	func(r, c, z int) (int, int) { return c, z - r },
	func(r, c, z int) (int, int) { return z - r, z - c },
	func(r, c, z int) (int, int) { return z - c, r },
	func(r, c, z int) (int, int) { return r, z - c },
	func(r, c, z int) (int, int) { return z - r, c },
	func(r, c, _ int) (int, int) { return c, r },
	func(r, c, z int) (int, int) { return z - c, z - r },
}

// drawPuzzle draws a small puzzle. Most have some symmetry, which chance alone
// would hardly ever give.
func drawPuzzle(t *rapid.T, maxSingle, maxDouble int) *solve.Puzzle {
	o := solve.PuzzleOptions{Double: rapid.Bool().Draw(t, "double")}
	largest, colors := maxSingle, []solve.Color{solve.Plain}
	if o.Double {
		largest, colors = maxDouble, []solve.Color{solve.White, solve.Black}
	}
	n := largest - rapid.IntRange(0, largest-1).Draw(t, "smaller by")
	maps := rapid.SliceOfN(rapid.IntRange(0, 7), 0, 2).Draw(t, "symmetries")
	orbit := func(label string) []solve.Square {
		i := rapid.IntRange(0, n*n-1).Draw(t, label)
		squares := []solve.Square{{Row: i / n, Col: i % n}}
		for k := 0; k < len(squares); k++ {
			for _, m := range maps {
				row, col := turnsAndMirrors[m](squares[k].Row, squares[k].Col, n-1)
				if s := (solve.Square{Row: row, Col: col}); !slices.Contains(squares, s) {
					squares = append(squares, s)
				}
			}
		}
		return squares
	}
	for range rapid.IntRange(0, n/2).Draw(t, "blocks") {
		o.Blocked = append(o.Blocked, orbit("blocked")...)
	}
	for range rapid.SampledFrom([]int{0, 0, 0, 1, 2}).Draw(t, "queens") {
		color := rapid.SampledFrom(colors).Draw(t, "colour")
		for _, s := range orbit("placed") {
			o.Placed = append(o.Placed, solve.Queen{Square: s, Color: color})
		}
	}
	return puzzleWith(t, n, o)
}

func inOrderOfPlay(queens []solve.Queen) []solve.Queen {
	return slices.SortedFunc(slices.Values(queens), func(a, b solve.Queen) int {
		return cmp.Or(a.Square.Row-b.Square.Row, cmp.Compare(a.Color, b.Color), a.Square.Col-b.Square.Col)
	})
}

// backtracked returns the solutions that the plain backtracker finds.
func backtracked(t failer, p *solve.Puzzle, unique bool) (solutions [][]solve.Queen) {
	t.Helper()
	for _, step := range searchSteps(t, p, &solve.SearchOptions{By: solve.BySolution, All: true, Unique: unique}) {
		if step.Solved {
			solutions = append(solutions, step.Placement().Queens())
		}
	}
	return solutions
}

// listed returns the solutions that the tuned search finds.
func listed(t failer, p *solve.Puzzle, unique bool) (solutions [][]solve.Queen) {
	t.Helper()
	list := p.Solutions
	if unique {
		list = p.UniqueSolutions
	}
	for _, s := range gather(t, list(context.Background())) {
		solutions = append(solutions, s.Queens())
	}
	return solutions
}

func gather[V any](t failer, seq iter.Seq2[V, error]) (values []V) {
	t.Helper()
	for v, err := range seq {
		if err != nil {
			t.Fatalf("after %d values: %v", len(values), err)
		}
		values = append(values, v)
	}
	return values
}

func lastError[V any](seq iter.Seq2[V, error]) (last error) {
	for _, err := range seq {
		last = err
	}
	return last
}

// wantError compares the message as the command shows it, counted from 1.
func wantError(t *testing.T, err error, kind solve.ErrorKind, message string) {
	t.Helper()
	e, ok := errors.AsType[*solve.Error](err)
	if !ok {
		t.Errorf("got %v, want %q", err, message)
	} else if got := e.Message(solve.FromOne); e.Kind != kind || got != message {
		t.Errorf("got kind %d, %q\nwant kind %d, %q", e.Kind, got, kind, message)
	}
}

// endingAfter returns a context that ends once its error has been asked for so
// many times. It cancels in the middle of a search without a clock.
func endingAfter(t *testing.T, looks int) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	c := &countdown{Context: ctx, cancel: cancel}
	c.left.Store(int64(looks))
	return c
}

type countdown struct {
	context.Context
	cancel func()
	left   atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}
