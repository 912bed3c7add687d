package gif

import (
	"encoding/binary"
	"math/bits"
)

// A compressor is an LZW encoder that writes the same bytes as compress/lzw, but is faster on figures, which are
// mostly runs of one colour. Where compress/lzw looks up every pixel in its dictionary, this handles a whole run
// at once. Dictionary strings that differ only in the length of their last run form a chain, and a match can jump
// along a chain in one step.
type compressor struct {
	// table is a hash table. The high bits of an entry are its key: a generation, a dictString and the colour of
	// the next pixel. The low codeBits bits are the code for that string followed by that pixel.
	table      [1 << tableBits]uint64
	generation uint64
	longest    [lastCode + 1]uint16 // the greatest value of dictString.more in each chain, by its first code

	literalBits, width int
	highest            uint64 // the highest code in use
	pending            uint64
	pendingBits        int
	out                []byte
}

const (
	codeBits  = 12
	lastCode  = 1<<codeBits - 1
	tableBits = 13
)

// A dictString identifies a string in the dictionary. Chain is the code of the first string in its chain, and
// more is the number of further pixels of that string's last colour.
type dictString struct{ chain, more uint64 }

// compress appends the LZW codes for indices to dst. There must be at least one index.
func (c *compressor) compress(dst, indices []uint8, literalBits int) []byte {
	c.out, c.literalBits, c.width, c.pending, c.pendingBits = dst, literalBits, literalBits+1, 0, 0
	c.clear()
	color := indices[0]
	at := dictString{chain: uint64(color)}
	for indices = indices[1:]; len(indices) > 0; {
		next := indices[0]
		if next != color {
			if slot, found := c.find(at, next); found {
				at = dictString{chain: *slot & lastCode}
			} else {
				c.writeAndLearn(at, color, next)
				at = dictString{chain: uint64(next)}
			}
			color, indices = next, indices[1:]
		}
		run := runLength(color, indices)
		indices = indices[run:]
		for left := uint64(run); left > 0; {
			known := min(left, uint64(c.longest[at.chain])-at.more)
			at.more, left = at.more+known, left-known
			if left > 0 {
				c.writeAndLearn(at, color, color)
				at, left = dictString{chain: uint64(color)}, left-1
			}
		}
	}
	c.write(c.codeOf(at, color))
	c.advance()
	c.write(1<<literalBits + 1) // the end-of-information code
	for ; c.pendingBits > 0; c.pendingBits -= 8 {
		c.out, c.pending = append(c.out, byte(c.pending)), c.pending>>8
	}
	return c.out
}

// runLength returns the number of leading indices that equal color.
func runLength(color uint8, indices []uint8) (n int) {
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

func (c *compressor) keyOf(at dictString, next uint8) uint64 {
	return c.generation<<32 | at.chain<<20 | at.more<<8 | uint64(next)
}

// find returns the table entry for a string followed by the pixel next, or the free slot where that entry belongs.
func (c *compressor) find(at dictString, next uint8) (slot *uint64, found bool) {
	key := c.keyOf(at, next)
	for i := uint32(key) * 0x9e3779b1 >> (32 - tableBits); ; i++ {
		slot = &c.table[i%(1<<tableBits)]
		if *slot>>codeBits == key || *slot>>(codeBits+32) != c.generation {
			return slot, *slot>>codeBits == key
		}
	}
}

// codeOf returns the code of a string whose last pixel has the given colour.
func (c *compressor) codeOf(at dictString, color uint8) uint64 {
	if at.more == 0 {
		return at.chain
	}
	slot, _ := c.find(dictString{at.chain, at.more - 1}, color)
	return *slot & lastCode
}

// writeAndLearn writes the code of a string whose last pixel has the given colour. It then adds that string,
// followed by the pixel next, to the dictionary.
func (c *compressor) writeAndLearn(at dictString, color, next uint8) {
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

// advance allocates the next code. If the dictionary is full, it clears the dictionary instead and returns false.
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

// clear writes a clear code, and starts a new dictionary. Entries of older generations count as free, so the
// table does not have to be emptied.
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
