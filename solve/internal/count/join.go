package count

import (
	"math/bits"
	"slices"
)

// A joiner counts the top and bottom halves that fit together.
type joiner struct {
	shared  int // the diagonals of one direction that run through both halves
	width   int // the diagonals in one part of a query
	table   []line
	queries []query
}

func newJoiner(n int) *joiner {
	j := &joiner{shared: n - 1}
	j.width = (2*j.shared + parts - 1) / parts
	j.table = make([]line, parts<<j.width)
	return j
}

// crossing packs the diagonals that reach the other half into the low bits.
func (j *joiner) crossing(d diagonals) uint64 {
	low := uint64(1)<<j.shared - 1
	return uint64(d)&low | uint64(d)>>32&low<<j.shared
}

func (j *joiner) join(above, below []diagonals) (total uint64) {
	j.queries = j.queries[:0]
	for _, d := range above {
		q, crossing := query{weight: 1}, j.crossing(d)
		for part := range parts {
			q.patterns[part] = uint16(part<<j.width) | uint16(crossing)&(1<<j.width-1)
			crossing >>= j.width
		}
		j.queries = append(j.queries, q)
	}
	for block := range slices.Chunk(below, blockSize) {
		j.index(block)
		total += disjoint(j.table, len(block), j.queries)
	}
	return total
}

// index fills the table for a block of bottom halves.
func (j *joiner) index(block []diagonals) {
	var holders [64]line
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
