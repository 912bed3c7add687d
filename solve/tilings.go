package solve

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/cover"
)

// Tilings returns every tiling, in the order in which plain backtracking finds them. That covers the first free
// square in reading order, and tries the [Board.Pieces] in turn, each in the order of its
// [Polyomino.Orientations]. If the squares to cover span more columns than rows, the order is that of the
// transposed board, so the search goes column by column.
//
// Each tiling is found only when the caller asks for it. On a large board even the first can take very long, so
// give ctx a deadline, or use [Tile].
func (b Board) Tilings(ctx context.Context) iter.Seq2[*Tiling, error] { return b.tilings(ctx, false) }

// UniqueTilings is like [Board.Tilings], but skips a tiling that is a rotation or reflection of an earlier one.
// Only symmetries that keep the region and its holes count.
func (b Board) UniqueTilings(ctx context.Context) iter.Seq2[*Tiling, error] {
	return b.tilings(ctx, true)
}

func (b Board) tilings(ctx context.Context, unique bool) iter.Seq2[*Tiling, error] {
	ctx = orBackground(ctx)
	return func(yield func(*Tiling, error) bool) {
		if err := b.usable(); err != nil {
			yield(nil, err)
			return
		}
		p := newCoverProblem(b)
		if p.refuteQuickly() != nil {
			return
		}
		for tiles := range p.All(ctx, unique) {
			t := p.tiling(tiles)
			if b.IsTextbook() {
				t.inferLevels()
			}
			if !yield(t, nil) {
				return
			}
		}
		if err := ctx.Err(); err != nil {
			yield(nil, err)
		}
	}
}

// Count returns the number of tilings, however large. Copies of a piece are not told apart. A count that needs
// more than [MaxCountStates] is an [OverLimit] error.
func (b Board) Count(ctx context.Context, o *CountOptions) (*big.Int, error) {
	if err := b.usable(); err != nil {
		return nil, err
	}
	if o == nil {
		o = &CountOptions{}
	}
	p := newCoverProblem(b)
	counter := cover.Counter{Problem: p.Problem, MaxStates: MaxCountStates, Progress: o.Progress}
	if o.Progress == nil {
		counter.Progress = func(float64) {}
	}
	method := counter.Tilings
	if o.Unique {
		method = counter.Classes
	}
	total := new(big.Int)
	if p.refuteQuickly() == nil {
		var err error
		if total, err = method(orBackground(ctx)); errors.Is(err, cover.ErrTooManyStates) {
			return nil, overLimit(MaxCountStates, words.TooManyStatesToCount(MaxCountStates))
		} else if err != nil {
			return nil, err
		}
	}
	counter.Progress(1)
	return total, nil
}

// tileBySearch is [Tile] for a board that is not the textbook's.
func (b Board) tileBySearch(ctx context.Context) (*Tiling, error) {
	p := newCoverProblem(b)
	if err := p.refuteQuickly(); err != nil {
		return nil, err
	}
	tiles, outcome := p.Any(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if outcome != cover.Covered {
		return nil, newError(NoSolution, words.SearchFindsNoTiling)
	}
	return p.tiling(tiles), nil
}
