package cover

import (
	"math/bits"
	"slices"
)

// maxFailureWords keeps a table of failures within 32 MB.
const maxFailureWords = 4 << 20

// failures remembers positions from which a search found no tiling. Each key has one slot, and a new key
// replaces the old one there. Whole keys are kept, so the table may forget a failure but never invents one.
// The first word of a key must not be 0.
type failures struct {
	slots    []uint64
	slotBits int // there are 2^slotBits slots
	added    int // since the table last grew
}

func (f *failures) slot(key []uint64) []uint64 {
	return f.slots[int(hashWords(key)>>(64-f.slotBits))*len(key):][:len(key)]
}

// has must not be called before add.
func (f *failures) has(key []uint64) bool { return slices.Equal(f.slot(key), key) }

func (f *failures) add(key []uint64) {
	if f.added++; f.slots == nil || f.added > 1<<f.slotBits/2 {
		f.grow(len(key))
	}
	copy(f.slot(key), key)
}

func (f *failures) grow(keyWords int) {
	old, wanted := *f, min(max(f.slotBits+2, 6), bits.Len(uint(maxFailureWords/keyWords))-1)
	if f.added = 0; wanted == f.slotBits {
		return
	}
	f.slots, f.slotBits = make([]uint64, keyWords<<wanted), wanted
	for key := range slices.Chunk(old.slots, keyWords) {
		if key[0] != 0 {
			copy(f.slot(key), key)
		}
	}
}
