package count

import (
	"context"
	"math/bits"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// longSearch is the number of rows to go from which a search looks at its
// context. With fewer it ends within milliseconds.
const longSearch = 9

// placements visits every way to put a queen in each of the rows, which may be
// just a band of a board, in backtracking order. It ends early with the context.
func (b Board) placements(ctx context.Context, visit func(columns []uint8)) {
	s := placer{ctx, b, make([]uint8, len(b)), visit}
	s.place(0, 0, 0, 0)
}

type placer struct {
	ctx     context.Context
	board   Board
	columns []uint8
	visit   func([]uint8)
}

func (s *placer) place(row int, used, falling, rising mask) {
	if row == len(s.board) {
		s.visit(s.columns)
		return
	}
	if len(s.board)-row >= longSearch && s.ctx.Err() != nil {
		return
	}
	for free := s.board[row] &^ (used | falling | rising); free != 0; free &= free - 1 {
		bit := free & -free
		s.columns[row] = uint8(bits.TrailingZeros32(uint32(bit)))
		s.place(row+1, used|bit, (falling|bit)<<1, (rising|bit)>>1)
	}
}

// held is the lines that queens stand on.
type held struct{ rows, columns, falling, rising uint64 }

// symmetric visits the solutions that m keeps. It ends early with the context.
func (b Board) symmetric(ctx context.Context, m symmetry.Map, visit func(columns []uint8)) {
	n := len(b)
	columns := make([]uint8, n)
	// withImages adds a queen and its images, if all are safe.
	withImages := func(h held, row, col int) (held, bool) {
		for r, c := row, col; ; {
			q := held{1 << r, 1 << c, 1 << (c - r + n), 1 << (c + r)}
			if h.rows&q.rows|h.columns&q.columns|h.falling&q.falling|h.rising&q.rising != 0 {
				return h, false
			}
			h = held{h.rows | q.rows, h.columns | q.columns, h.falling | q.falling, h.rising | q.rising}
			columns[r] = uint8(c)
			if r, c = m.Apply(r, c, n); r == row && c == col {
				return h, true
			}
		}
	}
	var place func(h held)
	place = func(h held) {
		row := bits.TrailingZeros64(^h.rows)
		if row == n {
			visit(columns)
			return
		}
		if n-2*row >= longSearch && ctx.Err() != nil {
			return
		}
		for free := uint64(b[row]) &^ (h.columns | h.falling>>(n-row) | h.rising>>row); free != 0; free &= free - 1 {
			if next, safe := withImages(h, row, bits.TrailingZeros64(free)); safe {
				place(next)
			}
		}
	}
	place(held{})
}
