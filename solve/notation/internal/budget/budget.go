// Package budget estimates how much memory reading a file takes, so that the reader can stop with an error
// before it runs out. The size of the file is no guide: a wrong 2×2 answer takes 8 bytes to print and 2,000 to
// hold.
package budget

import (
	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// Bytes are an amount of memory.
type Bytes int64

// Limit is the most memory that reading may keep. It is enough for the largest tiling written as a list. The
// garbage collector may need as much again.
const Limit Bytes = 900 << 20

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

// CheckRoom returns an error if adding more bytes to b would exceed the limit.
func (b Bytes) CheckRoom(more Bytes) error {
	if b+more > Limit {
		return errs.OverLimit(int(Limit), words.InputTooRich)
	}
	return nil
}

// Spend adds more bytes to b, and returns an error if b then exceeds the limit.
func (b *Bytes) Spend(more Bytes) error {
	*b += more
	return b.CheckRoom(0)
}

// Tiling returns the cost of a tiling with its faults.
func Tiling(t *solve.Tiling, faults []solve.Fault) Bytes {
	total := Answer + Square.Times(t.Board().Rows()*t.Board().Cols())
	for _, f := range faults {
		total += Fault + Square.Times(2*len(f.Squares))
	}
	return total
}

// Placement returns the cost of a placement with the given number of queens and blocked squares.
func Placement(squares int) Bytes { return Answer + Queen.Times(squares) }
