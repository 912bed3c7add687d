package solve

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// A seed must give the same problem in every release. So nothing here may change what it draws,
// or in which order, and it takes no choice from the other solvers: only whether there is a solution.

// A seededRandom draws numbers from the hashes of a seed and a counter.
type seededRandom struct {
	seed  string
	drawn uint64
}

func (l *seededRandom) below(n int) int {
	sum := sha256.Sum256(binary.BigEndian.AppendUint64([]byte(l.seed), l.drawn))
	l.drawn++
	return int(binary.BigEndian.Uint64(sum[:]) % uint64(n))
}

// order returns 0 to n-1 shuffled, and costs only as much as is taken.
func (l *seededRandom) order(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		moved := map[int]int{} // each is one more than what now stands in a place
		at := func(i int) int { return cmp.Or(moved[i], i+1) }
		for i := range n {
			j := i + l.below(n-i)
			if !yield(at(j) - 1) {
				return
			}
			moved[j] = at(i)
		}
	}
}

// RandomBoard returns a board whose hole is chosen by the seed, such as a student's number. The hole is one
// with which the given tiles can be completed to a tiling. If there is no such hole, it returns a [NoSolution]
// error.
func RandomBoard(ctx context.Context, rows, cols int, tiles []Tromino, seed string) (Board, error) {
	b, err := NewBoard(rows, cols, Square{})
	if err != nil {
		return Board{}, err
	}
	if rows*cols%3 != 1 || min(rows, cols) == 1 && rows != cols {
		return Board{}, newError(NoSolution, b.whyUntileable())
	}
	for i := range (&seededRandom{seed: seed}).order(rows * cols) {
		b.hole = Square{i / cols, i % cols}
		if !b.tileable() {
			continue
		}
		if len(tiles) == 0 {
			return b, nil
		}
		start, err := TilingSoFar(b, tiles)
		if err == nil {
			_, err = Complete(ctx, start)
		}
		if e, ok := errors.AsType[*Error](err); !ok || e.Kind != NoSolution {
			return b, cmp.Or(err, orBackground(ctx).Err())
		}
	}
	return Board{}, newError(NoSolution, words.NoHoleSuitsTiles)
}

// RandomlyBlocked returns a copy of the puzzle with count more blocked squares, chosen by the seed. The copy
// always has a solution, because one is chosen first and its squares stay free. A side larger than
// [MaxRandomlyBlocked] is an [OverLimit] error.
func (p *Puzzle) RandomlyBlocked(ctx context.Context, count int, seed string) (*Puzzle, error) {
	if p.N() > MaxRandomlyBlocked {
		return nil, overLimit(MaxRandomlyBlocked, words.TooLargeForRandom(p.n, MaxRandomlyBlocked))
	}
	ctx = orBackground(ctx)
	if _, err := p.Solve(ctx); err != nil {
		return nil, err
	}
	r := randomSearch{seededRandom: seededRandom{seed: seed}, position: newPosition(p)}
	turns := slices.SortedFunc(slices.Values(newBacktracker(p, false).turns), compareQueens)
	// An unlucky first queen can take very long, so the search starts again, with a larger budget each time.
	for budget := 4 * p.n; ; budget += budget / 4 {
		r.budget = budget
		if r.place(turns) {
			break
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	terms := PuzzleOptions{Double: p.double, Turns: p.turns, Placed: p.placed, Blocked: slices.Collect(p.Blocked())}
	free := p.n*p.n - len(terms.Blocked) - p.n*len(p.Colors())
	if count < 0 || count > free {
		return nil, newError(NoSolution, words.TooManyToBlock(count, free))
	}
	wanted := len(terms.Blocked) + count
	for i := range r.order(p.n * p.n) {
		if s := (Square{i / p.n, i % p.n}); len(terms.Blocked) < wanted && r.position.taken[s.Row].from(s.Col)&1 == 0 {
			terms.Blocked = append(terms.Blocked, s)
		}
	}
	return NewPuzzle(p.n, &terms)
}

// A randomSearch looks for a random solution, always taking the turn with the fewest safe squares.
type randomSearch struct {
	seededRandom
	position *position
	budget   int // the queens that it may yet place
}

func (r *randomSearch) place(turns []Queen) bool {
	if len(turns) == 0 {
		return true
	}
	var choices []Queen
	next := -1
	for i, turn := range turns {
		if safe := slices.Collect(r.position.candidates(turn, false)); next < 0 || len(safe) < len(choices) {
			next, choices = i, safe
		}
	}
	rest := slices.Delete(slices.Clone(turns), next, next+1)
	for i := range r.order(len(choices)) {
		if r.budget == 0 {
			return false
		}
		r.budget--
		r.position.place(choices[i])
		if r.place(rest) {
			return true
		}
		r.position.takeBack()
	}
	return false
}
