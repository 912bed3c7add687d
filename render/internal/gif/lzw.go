package gif

import (
	"encoding/binary"
	"math/bits"
)

// A compressor writes the same bytes as compress/lzw, which looks up every pixel. Figures are mostly
// runs of one colour, so this takes a run at a time: the strings that differ only in the length of their
// last run form a chain, and a match goes along it in one jump.
type compressor struct {
	// table has a generation, a place and a colour in each entry, over the code that they lead to.
	table      [1 << tableBits]uint64
	generation uint64
	longest    [lastCode + 1]uint16 // of each chain, by its first code

	literalBits, width int
	highest            uint64 // code in use
	pending            uint64
	pendingBits        int
	out                []byte
}

const (
	codeBits  = 12
	lastCode  = 1<<codeBits - 1
	tableBits = 13
)

// A place is a string in the dictionary: the first of a chain, and so many more pixels of its last colour.
type place struct{ chain, more uint64 }

// compress appends the codes of one or more indices.
func (c *compressor) compress(dst, indices []uint8, literalBits int) []byte {
	c.out, c.literalBits, c.width, c.pending, c.pendingBits = dst, literalBits, literalBits+1, 0, 0
	c.clear()
	color := indices[0]
	at := place{chain: uint64(color)}
	for indices = indices[1:]; len(indices) > 0; {
		next := indices[0]
		if next != color {
			if slot, found := c.find(at, next); found {
				at = place{chain: *slot & lastCode}
			} else {
				c.miss(at, color, next)
				at = place{chain: uint64(next)}
			}
			color, indices = next, indices[1:]
		}
		run := runOf(color, indices)
		indices = indices[run:]
		for left := uint64(run); left > 0; {
			known := min(left, uint64(c.longest[at.chain])-at.more)
			at.more, left = at.more+known, left-known
			if left > 0 {
				c.miss(at, color, color)
				at, left = place{chain: uint64(color)}, left-1
			}
		}
	}
	c.write(c.codeOf(at, color))
	c.advance()
	c.write(1<<literalBits + 1) // the end
	for ; c.pendingBits > 0; c.pendingBits -= 8 {
		c.out, c.pending = append(c.out, byte(c.pending)), c.pending>>8
	}
	return c.out
}

// runOf returns how many of the first indices have the colour.
func runOf(color uint8, indices []uint8) (n int) {
	for eight := uint64(color) * 0x0101010101010101; n+8 <= len(indices); n += 8 {
		if other := binary.LittleEndian.Uint64(indices[n:]) ^ eight; other != 0 {
			return n + bits.TrailingZeros64(other)/8
		}
	}
	for n < len(indices) && indices[n] == color {
		n++
	}
	return n
}

func (c *compressor) keyOf(at place, next uint8) uint64 {
	return c.generation<<32 | at.chain<<20 | at.more<<8 | uint64(next)
}

// find returns the entry for a string and one more pixel, or where that belongs.
func (c *compressor) find(at place, next uint8) (slot *uint64, found bool) {
	key := c.keyOf(at, next)
	for i := uint32(key) * 0x9e3779b1 >> (32 - tableBits); ; i++ {
		slot = &c.table[i%(1<<tableBits)]
		if *slot>>codeBits == key || *slot>>(codeBits+32) != c.generation {
			return slot, *slot>>codeBits == key
		}
	}
}

func (c *compressor) codeOf(at place, color uint8) uint64 {
	if at.more == 0 {
		return at.chain
	}
	slot, _ := c.find(place{at.chain, at.more - 1}, color)
	return *slot & lastCode
}

// miss writes a string that ends in a colour, and gives a code to it with the next pixel.
func (c *compressor) miss(at place, color, next uint8) {
	c.write(c.codeOf(at, color))
	if !c.advance() {
		return
	}
	slot, _ := c.find(at, next)
	*slot, c.longest[c.highest] = c.keyOf(at, next)<<codeBits|c.highest, 0
	if next == color {
		c.longest[at.chain]++
	}
}

// advance takes the next code, and reports whether there was one.
func (c *compressor) advance() bool {
	c.highest++
	if c.highest == 1<<c.width {
		c.width++
	}
	if c.highest == lastCode {
		c.clear()
	}
	return c.highest > 1<<c.literalBits+1
}

// clear begins a new dictionary. A new generation spares emptying the table.
func (c *compressor) clear() {
	const generations = 1 << (64 - 32 - codeBits)
	c.write(1 << c.literalBits)
	c.width, c.highest, c.generation = c.literalBits+1, 1<<c.literalBits+1, c.generation+1
	if c.generation == generations {
		c.generation, c.table = 1, [1 << tableBits]uint64{}
	}
	clear(c.longest[:1<<c.literalBits])
}

func (c *compressor) write(code uint64) {
	c.pending, c.pendingBits = c.pending|code<<c.pendingBits, c.pendingBits+c.width
	if c.pendingBits >= 32 {
		c.out = binary.LittleEndian.AppendUint32(c.out, uint32(c.pending))
		c.pending, c.pendingBits = c.pending>>32, c.pendingBits-32
	}
}
