// Package budget estimates the bytes that reading keeps. The size of a file does not
// bound them: a wrong 2×2 answer takes 8 bytes to print and 2,000 to hold.
package budget

import (
	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// Bytes are an amount of memory.
type Bytes int64

// Most leaves room for the largest tiling as a list, and the collector may double it.
const Most Bytes = 900 << 20

// The cost of each thing includes what later stages make of it.
const (
	Cell    Bytes = 4
	Row     Bytes = 110
	Remark  Bytes = 100
	Name    Bytes = 300
	Passage Bytes = 250
	Answer  Bytes = 700
	Square  Bytes = 8
	Queen   Bytes = 60
	Fault   Bytes = 400
)

// Times returns the cost of count things.
func (b Bytes) Times(count int) Bytes { return b * Bytes(count) }

// Afford refuses if more bytes would pass the limit.
func (b Bytes) Afford(more Bytes) error {
	if b+more > Most {
		return errs.OverLimit(int(Most), words.InputTooRich)
	}
	return nil
}

// Spend adds to what is kept, and refuses if that passes the limit.
func (b *Bytes) Spend(more Bytes) error {
	*b += more
	return b.Afford(0)
}

// Tiling returns the cost of a tiling with its faults.
func Tiling(t *solve.Tiling, faults []solve.Fault) Bytes {
	total := Answer + Square.Times(t.Board().Rows()*t.Board().Cols())
	for _, f := range faults {
		total += Fault + Square.Times(2*len(f.Squares))
	}
	return total
}

// Placement returns the cost of a placement that names so many squares.
func Placement(squares int) Bytes { return Answer + Queen.Times(squares) }
