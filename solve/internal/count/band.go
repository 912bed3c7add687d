package count

import "context"

// diagonals has the falling diagonals of a half's queens in its low 32 bits and
// the rising ones in its high 32. Each is numbered by where it meets the cut, so
// that the n-1 which run through both halves come first. A half has at most 29
// of each, so the others can wrap round.
type diagonals uint64

func diagonalsOf(row, col, cut int) diagonals {
	return 1<<((col+cut-1-row)&31) | 1<<(32+(col+row-cut)&31)
}

// A band is a quarter of the rows, with its placements sorted by their columns.
type band struct {
	rows       int
	placements []diagonals
	starts     []int32 // by mask, with one more for the end
}

// newBand lists the placements of b[from:to]. Its result is of no use once the
// context has ended.
func newBand(ctx context.Context, b Board, from, to, cut int) band {
	each := func(visit func(mask, diagonals)) {
		b[from:to].placements(ctx, func(columns []uint8) {
			var used mask
			var held diagonals
			for i, col := range columns {
				used |= 1 << col
				held |= diagonalsOf(from+i, int(col), cut)
			}
			visit(used, held)
		})
	}
	if ctx.Err() != nil {
		return band{}
	}
	// A counting sort: each mask's start begins as its end, and moves down.
	starts := make([]int32, 1<<len(b)+1)
	each(func(used mask, _ diagonals) { starts[used]++ })
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	placements := make([]diagonals, starts[len(starts)-1])
	each(func(used mask, held diagonals) {
		starts[used]--
		placements[starts[used]] = held
	})
	return band{to - from, placements, starts}
}

// on returns the placements that use exactly these columns.
func (b *band) on(columns mask) []diagonals {
	return b.placements[b.starts[columns]:b.starts[columns+1]]
}
