package count

import (
	"math/bits"
	"slices"
)

// A joiner counts the top and bottom halves that fit together.
type joiner struct {
	shared  int // the diagonals of one direction that run through both halves
	width   int // the diagonals in one part of a query
	table   []bitmap
	queries []query
}

func newJoiner(n int) *joiner {
	j := &joiner{shared: n - 1}
	j.width = (2*j.shared + parts - 1) / parts
	j.table = make([]bitmap, parts<<j.width)
	return j
}

// crossing packs the diagonals that reach the other half into the low bits.
func (j *joiner) crossing(d diagonals) uint64 {
	shared := j.shared & 63
	low := uint64(1)<<shared - 1
	return uint64(d)&low | uint64(d)>>32&low<<shared
}

func (j *joiner) join(above, below []diagonals) (total uint64) {
	j.makeQueries(above)
	for block := range slices.Chunk(below, blockSize) {
		j.index(block)
		total += disjoint(j.table, len(block), j.queries)
	}
	return total
}

// makeQueries makes the queries for some top halves.
func (j *joiner) makeQueries(above []diagonals) {
	j.queries = slices.Grow(j.queries[:0], len(above))[:len(above)]
	width := j.width & 63 // so that a shift needs no check
	patterns := uint16(1) << width
	for i, d := range above {
		q, crossing, first := &j.queries[i], j.crossing(d), uint16(0)
		q.weight = 1
		for part := range parts {
			q.patterns[part] = first | uint16(crossing)&(patterns-1)
			crossing >>= width
			first += patterns
		}
	}
}

// index fills the table for a block of bottom halves.
func (j *joiner) index(block []diagonals) {
	var holders [64]bitmap
	for i, d := range block {
		for crossing := j.crossing(d); crossing != 0; crossing &= crossing - 1 {
			holders[bits.TrailingZeros64(crossing)&63].set(i)
		}
	}
	for part := range parts {
		table := j.table[part<<j.width:][:1<<j.width]
		for pattern := 1; pattern < len(table); pattern++ {
			lowest := bits.TrailingZeros(uint(pattern))
			table[pattern].union(&table[pattern&(pattern-1)], &holders[part*j.width+lowest])
		}
	}
}
