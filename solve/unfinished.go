package solve

import (
	"context"
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// Unfinished returns the same tiling, with its uncovered squares taken as not yet filled.
func (t *Tiling) Unfinished() *Tiling {
	if t == nil {
		return nil
	}
	soFar := *t
	soFar.faults = slices.DeleteFunc(slices.Clone(t.faults), func(f Fault) bool { return f.Code == UncoveredSquare })
	return &soFar
}

// Unfinished returns the same placement, with its empty rows taken as not yet filled.
func (p *Placement) Unfinished() *Placement {
	if p == nil {
		return nil
	}
	soFar := *p
	soFar.unfinished = true
	return &soFar
}

// Complete covers the rest of a position, or returns a [NoSolution] error once it has proved
// that impossible. The given tiles keep their ids. Where they all belong to the tiling of
// [Tile], that is the result. A side past [MaxComplete] is an [OverLimit] error.
func Complete(ctx context.Context, start *Tiling) (*Tiling, error) {
	ctx, b := orBackground(ctx), start.Board()
	if max(b.rows, b.cols) > MaxComplete {
		return nil, overLimit(MaxComplete, words.TooLargeToComplete(b.size(), MaxComplete))
	}
	if faults := start.Unfinished().Faults(); len(faults) > 0 {
		return nil, refuse(NoSolution, words.GivenTilesAtFault(faults[0].text))
	}
	usual, err := Tile(ctx, b)
	if err != nil {
		return nil, err
	}
	given := start.trominoes()
	rest := slices.DeleteFunc(usual.trominoes(), func(l Tromino) bool { return slices.Contains(given, l) })
	if len(given)+len(rest) != usual.Len() {
		c := completion{start: start, dead: newBitset(b.rows * b.cols << b.cols)}
		if !c.from(0, 0) {
			return nil, refuse(NoSolution, words.CannotBeCompleted(len(given)))
		}
		rest = c.laid
	}
	return TilingFromList(b, append(given, rest...))
}

func (t *Tiling) trominoes() (tiles []Tromino) {
	for id := range TileID(t.Len()) {
		if t.Has(id + 1) {
			tiles = append(tiles, t.Tromino(id+1))
		}
	}
	return tiles
}

// A completion puts a tile on the first free square, again and again. All that matters then is
// which of the next row's worth of squares are covered, so it remembers the states that failed
// and meets each once: 2^24 of them at most.
type completion struct {
	start *Tiling
	dead  bitset
	laid  []Tromino
}

// from has a bit in covered for square i, in reading order, and each after it.
func (c *completion) from(i int, covered uint32) bool {
	b := c.start.board
	square := func(i int) Square { return Square{i / b.cols, i % b.cols} }
	for ; i < b.rows*b.cols && (covered&1 != 0 || c.start.At(square(i)) != Uncovered); i++ {
		covered >>= 1
	}
	if i == b.rows*b.cols {
		return true
	}
	state := i<<b.cols | int(covered>>1)
	if c.dead.from(state)&1 != 0 {
		return false
	}
	for shape := LacksBottomRight; shape >= LacksTopLeft; shape-- {
		l, own := trominoFrom(square(i), shape), uint32(0)
		for _, s := range l.Squares() {
			if b.Contains(s) && c.start.At(s) == Uncovered {
				own |= 1 << (s.Row*b.cols + s.Col - i)
			}
		}
		if bits.OnesCount32(own&^covered) < 3 {
			continue
		}
		c.laid = append(c.laid, l)
		if c.from(i, covered|own) {
			return true
		}
		c.laid = c.laid[:len(c.laid)-1]
	}
	c.dead.flip(state)
	return false
}
