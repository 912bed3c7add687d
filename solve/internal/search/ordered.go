package search

import (
	"context"
	"slices"
)

// Each visits the solutions in the order of plain backtracking, until visit
// returns false. The slice that it passes is reused.
//
// It goes row by row as plain backtracking does, but enters only positions that
// the exact search can complete. The last rows are left to lastRows.
func (p Problem) Each(ctx context.Context, visit func(columns []int) bool) error {
	w := &walk{exact: newExact(p)}
	w.lastRows = newLastRows(w.position, visit)
	if w.decide(ctx) == solved {
		w.from(ctx, 0, slices.Clone(w.witness))
	}
	if w.lastRows.stopped {
		return nil
	}
	return ctx.Err()
}

type walk struct {
	*exact
	lastRows *lastRows
}

// from visits the solutions that complete the position, of which known is one.
// It returns false to end the search.
func (w *walk) from(ctx context.Context, turn int, known []int) bool {
	if turn == w.lastRows.top*len(w.Free) {
		return w.lastRows.finish(ctx)
	}
	for col := range w.N {
		m := w.moveAt(turn, col)
		if !w.isLive(m) {
			continue
		}
		mark := w.play(m)
		more := true
		if col == known[turn] {
			more = w.from(ctx, turn+1, known)
		} else if v := w.decide(ctx); v != impossible {
			more = v == solved && w.from(ctx, turn+1, slices.Clone(w.witness))
		}
		w.takeBack(m, mark)
		if !more {
			return false
		}
	}
	return true
}
