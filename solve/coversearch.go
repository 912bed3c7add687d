package solve

import "math/bits"

// searchCover returns tiles that cover the uncovered squares of a region, if any can.
func (t *Tiling) searchCover(r Region) ([]Tromino, bool) {
	s := coverSearch{start: t, region: r, failed: newBitset(r.Rows * r.Cols << r.Cols)}
	ok := s.from(0, 0)
	return s.laid, ok
}

// A coverSearch puts a tile on the first free square, again and again. All that matters then is
// which of the next row's worth of squares are covered, so it remembers the states that failed
// and meets each once: 2^24 of them on a side of MaxComplete.
type coverSearch struct {
	start  *Tiling
	region Region
	failed bitset
	laid   []Tromino
}

// from covers the region from its square i on, in reading order. The bits of covered are
// that square and those after it.
func (c *coverSearch) from(i int, covered uint32) bool {
	r := c.region
	square := func(i int) Square { return Square{r.TopLeft.Row + i/r.Cols, r.TopLeft.Col + i%r.Cols} }
	for ; i < r.Rows*r.Cols && (covered&1 != 0 || c.start.At(square(i)) != Uncovered); i++ {
		covered >>= 1
	}
	if i == r.Rows*r.Cols {
		return true
	}
	first, state := square(i), i<<r.Cols|int(covered>>1)
	if c.failed.from(state)&1 != 0 {
		return false
	}
	for shape := LacksBottomRight; shape >= LacksTopLeft; shape-- {
		l, own := trominoFrom(first, shape), uint32(0)
		for _, s := range l.Squares() {
			if r.Contains(s) && c.start.At(s) == Uncovered {
				own |= 1 << ((s.Row-first.Row)*r.Cols + s.Col - first.Col)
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
	c.failed.flip(state)
	return false
}
