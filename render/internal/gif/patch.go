package gif

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
	"time"
)

// A patch is one frame: a rectangle of the screen, and how long it stays.
type patch struct {
	area  image.Rectangle
	delay time.Duration
}

// A packer compresses patches, and keeps its buffers for the next.
type packer struct {
	compressor
	codes []byte
}

// pack appends the frame's blocks. Leaving unchanged pixels transparent often pays
// and sometimes costs. Counting edges picks the smaller as well as compressing
// both does, to a percent, in half the time.
func (k *packer) pack(dst []byte, p patch, before, after []uint8) []byte {
	const keepFrame, hasTransparency = 1 << 2, 1
	flags, indices := byte(keepFrame), after
	if masked := mask(before, after); edges(masked, p.area.Dx()) < edges(after, p.area.Dx()) {
		flags, indices = keepFrame|hasTransparency, masked
	}
	size := codeSize(indices)
	dst = binary.LittleEndian.AppendUint16(append(dst, 0x21, 0xf9, 4, flags), uint16(p.delay/Tick))
	dst = appendPoint(appendPoint(append(dst, transparent, 0, ','), p.area.Min), p.area.Size())
	dst = append(dst, 0, byte(size))

	k.codes = k.compress(k.codes[:0], indices, size)
	for block := range slices.Chunk(k.codes, 255) {
		dst = append(append(dst, byte(len(block))), block...)
	}
	return append(dst, 0)
}

// mask overwrites before with after, transparent where the two agree, and returns it.
func mask(before, after []uint8) []uint8 {
	// Eight pixels at a time; the transparent index is 0.
	const low7 = 0x7f7f7f7f7f7f7f7f
	i := 0
	for ; i+8 <= len(after); i += 8 {
		is := binary.LittleEndian.Uint64(after[i:])
		diff := binary.LittleEndian.Uint64(before[i:]) ^ is
		differs := ((diff&low7 + low7) | diff) &^ low7 >> 7 * 0xff // 0xff in each byte that is not 0
		binary.LittleEndian.PutUint64(before[i:], is&differs)
	}
	for ; i < len(after); i++ {
		if before[i] == after[i] {
			before[i] = transparent
		} else {
			before[i] = after[i]
		}
	}
	return before
}

// edges counts the changes of colour along the rows. One that the row above has
// too is cheap to compress, and counts for less.
func edges(indices []uint8, width int) (count int) {
	var above []uint8
	inRow := 0
	for row := range slices.Chunk(indices, width) {
		if !bytes.Equal(row, above) {
			rest := row
			for inRow = -1; len(rest) > 0; inRow++ {
				rest = rest[runOf(rest[0], rest):]
			}
			count += inRow
		}
		above, count = row, count+inRow
	}
	return count
}

// codeSize returns the fewest bits that hold every index. GIF allows no fewer than 2.
func codeSize(indices []uint8) int {
	var used uint64
	for ; len(indices) >= 8; indices = indices[8:] {
		used |= binary.LittleEndian.Uint64(indices)
	}
	highest := uint8(3)
	for _, index := range binary.LittleEndian.AppendUint64(slices.Clip(indices), used) {
		highest |= index
	}
	return bits.Len8(highest)
}
