package solve

import (
	"context"
	"iter"
	"math/big"
)

// Tiling returns the i-th tiling in the order of [Board.Tilings], counted from 1. If there are fewer, it returns a
// [NoSolution] error that says how many there are.
func (b Board) Tiling(ctx context.Context, i int) (*Tiling, error) {
	return b.nthOf(ctx, b.Tilings(ctx), i, false)
}

// UniqueTiling returns the i-th tiling in the order of [Board.UniqueTilings], counted from 1.
func (b Board) UniqueTiling(ctx context.Context, i int) (*Tiling, error) {
	return b.nthOf(ctx, b.UniqueTilings(ctx), i, true)
}

func (b Board) nthOf(ctx context.Context, tilings iter.Seq2[*Tiling, error], i int, unique bool) (*Tiling, error) {
	const worthCounting = 1_000_000 // to list so many takes longer than to learn that there are fewer
	if i < 1 {
		return nil, noSuchSolution(i)
	}
	if i >= worthCounting {
		total, err := b.Count(ctx, &CountOptions{Unique: unique})
		if err == nil && total.Sign() > 0 && total.Cmp(big.NewInt(int64(i))) < 0 {
			return nil, pastLast(i, int(total.Int64()), unique)
		}
	}
	seen := 0
	for t, err := range tilings {
		if seen++; err != nil || seen == i {
			return t, err
		}
	}
	if seen == 0 {
		return Tile(ctx, b) // its error says why there is none
	}
	return nil, pastLast(i, seen, unique)
}
