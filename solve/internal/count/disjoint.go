package count

import "math/bits"

// A block is up to 512 sets, so that a bit for each fills one cache line.
const blockSize = 512

// A bitmap says which sets of a block hold some element, or any of several.
type bitmap [blockSize / 64]uint64

func (l *bitmap) set(i int) { l[i>>6&7] |= 1 << (i & 63) }

func (l *bitmap) union(a, b *bitmap) {
	l[0], l[1], l[2], l[3] = a[0]|b[0], a[1]|b[1], a[2]|b[2], a[3]|b[3]
	l[4], l[5], l[6], l[7] = a[4]|b[4], a[5]|b[5], a[6]|b[6], a[7]|b[7]
}

// A query's elements are cut into five parts, and each pattern that a part can
// have gets its line beforehand. Fewer parts need a table too large for the cache.
const parts = 5

// A query is a set whose partners are wanted.
type query struct {
	patterns [parts]uint16 // indexes into the table
	weight   uint16        // how many sets it stands for
}

// disjoint counts the pairs of a query and one of a block's size sets that have
// no element in common. Nearly all the time of a count is spent here.
func disjoint(table []bitmap, size int, queries []query) (total uint64) {
	for i := range queries {
		q := &queries[i]
		a, b, c := &table[q.patterns[0]], &table[q.patterns[1]], &table[q.patterns[2]]
		d, e := &table[q.patterns[3]], &table[q.patterns[4]]
		clashes := bits.OnesCount64(a[0]|b[0]|c[0]|d[0]|e[0]) +
			bits.OnesCount64(a[1]|b[1]|c[1]|d[1]|e[1]) +
			bits.OnesCount64(a[2]|b[2]|c[2]|d[2]|e[2]) +
			bits.OnesCount64(a[3]|b[3]|c[3]|d[3]|e[3]) +
			bits.OnesCount64(a[4]|b[4]|c[4]|d[4]|e[4]) +
			bits.OnesCount64(a[5]|b[5]|c[5]|d[5]|e[5]) +
			bits.OnesCount64(a[6]|b[6]|c[6]|d[6]|e[6]) +
			bits.OnesCount64(a[7]|b[7]|c[7]|d[7]|e[7])
		total += uint64(size-clashes) * uint64(q.weight)
	}
	return total
}
