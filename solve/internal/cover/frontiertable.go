package cover

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
)

// frontiers is a hash table from keys to whole numbers. All keys have the same number of words, and so have all
// numbers, lowest word first. That lets millions of them lie in one slice, with nothing to allocate for each.
type frontiers struct {
	keyWords, numberWords int
	len                   int
	entries               []uint64 // a key, its number, the next key, and so on
	slots                 []int32  // one more than the place of an entry, or 0; the length is a power of 2
	highWords             uint64   // the highest words of all numbers, joined by or
}

// reset empties the table, and makes room for about the expected number of entries.
func (f *frontiers) reset(keyWords, numberWords, expected int) {
	*f = frontiers{keyWords: keyWords, numberWords: numberWords, entries: f.entries[:0], slots: f.slots}
	f.resize(4 << bits.Len(uint(expected)))
}

func (f *frontiers) resize(slots int) {
	f.slots = slices.Grow(f.slots[:0], slots)[:slots]
	clear(f.slots)
	for i := range f.len {
		key, _ := f.entry(i)
		*f.slot(key) = int32(i + 1)
	}
}

func (f *frontiers) entry(i int) (key, number []uint64) {
	entry := f.entries[i*(f.keyWords+f.numberWords):]
	return entry[:f.keyWords], entry[f.keyWords:][:f.numberWords]
}

// slot returns the slot that has the key, or the empty one where it belongs.
func (f *frontiers) slot(key []uint64) *int32 {
	for i := int(hashWords(key) >> 33); ; i++ {
		slot := &f.slots[i&(len(f.slots)-1)]
		if *slot == 0 {
			return slot
		}
		if own, _ := f.entry(int(*slot - 1)); slices.Equal(own, key) {
			return slot
		}
	}
}

// add adds to a key's number. The amount may have fewer words than the table's numbers.
func (f *frontiers) add(key, amount []uint64) {
	slot := f.slot(key)
	if *slot == 0 {
		start, end := len(f.entries), len(f.entries)+f.keyWords+f.numberWords
		if end > cap(f.entries) {
			f.entries = append(make([]uint64, 0, 2*end), f.entries...) // append alone would leave more garbage
		}
		f.entries = f.entries[:end]
		clear(f.entries[start+copy(f.entries[start:], key):])
		f.len++
		*slot = int32(f.len)
	}
	_, number := f.entry(int(*slot - 1))
	var carry uint64
	for w, word := range amount {
		number[w], carry = bits.Add64(number[w], word, carry)
	}
	if len(amount) < len(number) {
		number[len(amount)] += carry
	}
	if f.highWords |= number[len(number)-1]; 2*f.len > len(f.slots) {
		f.resize(2 * len(f.slots))
	}
}

// wordsForSums returns how many words can hold any sum of so many of the table's numbers.
func (f *frontiers) wordsForSums(terms int) int {
	if bits.Len64(f.highWords)+bits.Len(uint(terms)) > 64 {
		return f.numberWords + 1
	}
	return f.numberWords
}

// onlyNumber returns the number of the table's one entry.
func (f *frontiers) onlyNumber() *big.Int {
	_, number := f.entry(0)
	var bytes []byte
	for _, word := range slices.Backward(number) {
		bytes = binary.BigEndian.AppendUint64(bytes, word)
	}
	return new(big.Int).SetBytes(bytes)
}
