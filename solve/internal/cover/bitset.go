package cover

import (
	"math/bits"
	"slices"
)

// A bitset is a set of indexes. It has a spare word at its end, which bitsFrom and flipAll may touch.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+2) }

func (b bitset) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

func (b bitset) flip(i int) { b[i>>6] ^= 1 << (i & 63) }

// bitsFrom returns the 64 bits that start at i.
func (b bitset) bitsFrom(i int) uint64 { return b[i>>6]>>(i&63) | b[i>>6+1]<<1<<(^i&63) }

// next returns the first member that is at least i. There must be one.
func (b bitset) next(i int) int {
	for ; ; i += 64 {
		if word := b.bitsFrom(i); word != 0 {
			return i + bits.TrailingZeros64(word)
		}
	}
}

// A pattern is a set of offsets from an index, in chunks that a bitset can test or change at once.
type pattern []chunk

// A chunk has the offset start+i for each bit i of its mask.
type chunk struct {
	start int
	mask  uint64
}

// newPattern returns chunks that each span at most width offsets. It sorts the offsets in place.
func newPattern(offsets []int, width int) (p pattern) {
	slices.Sort(offsets)
	for _, offset := range offsets {
		if len(p) == 0 || offset >= p[len(p)-1].start+width {
			p = append(p, chunk{start: offset})
		}
		last := &p[len(p)-1]
		last.mask |= 1 << (offset - last.start)
	}
	return p
}

func (b bitset) flipAll(at int, p pattern) {
	for _, c := range p {
		i := at + c.start
		b[i>>6] ^= c.mask << (i & 63)
		b[i>>6+1] ^= c.mask >> 1 >> (^i & 63)
	}
}

func (b bitset) hasAny(at int, p pattern) bool {
	return slices.ContainsFunc(p, func(c chunk) bool { return b.bitsFrom(at+c.start)&c.mask != 0 })
}

// hashWords mixes the words of a key. The high bits of the result are the best mixed.
func hashWords(key []uint64) (hash uint64) {
	for _, word := range key {
		hash = (hash ^ hash>>32 ^ word) * 0x9e3779b97f4a7c15
	}
	return (hash ^ hash>>32) * 0x9e3779b97f4a7c15
}
