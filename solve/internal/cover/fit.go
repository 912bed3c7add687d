package cover

import "math/bits"

// A fitTable tells which of up to 64 shapes fit on free squares, with one look-up for every eight squares that
// they can reach. Each shape is one bit of the result.
type fitTable struct {
	allowed uint64 // the shapes that may be used now
	bytes   []fitByte
}

// A fitByte gives the shapes that fit, for each way in which eight squares in a row can be free.
type fitByte struct {
	start int // the offset of the eight from the tile's first square
	fits  *[256]uint64
}

// newFitTable takes the offsets of each shape's squares. A shape with none is never allowed.
func newFitTable(shapes [][]int) (t fitTable) {
	var offsets []int
	for i, own := range shapes {
		if len(own) > 0 {
			t.allowed |= 1 << i
			offsets = append(offsets, own[1:]...) // the first square is known to be free
		}
	}
	for _, c := range newPattern(offsets, 8) {
		var users [8]uint64
		for i, own := range shapes {
			for _, offset := range own {
				if bit := offset - c.start; uint(bit) < 8 {
					users[bit] |= 1 << i
				}
			}
		}
		fits := &[256]uint64{255: t.allowed}
		for free := 254; free >= 0; free-- {
			taken := bits.TrailingZeros(^uint(free))
			fits[free] = fits[free|1<<taken] &^ users[taken]
		}
		t.bytes = append(t.bytes, fitByte{c.start, fits})
	}
	return t
}

// fitting returns the allowed shapes that fit with their first square on a free index.
func (t *fitTable) fitting(free bitset, at int) uint64 {
	shapes := t.allowed
	for _, b := range t.bytes {
		shapes &= b.fits[uint8(free.bitsFrom(at+b.start))]
	}
	return shapes
}
