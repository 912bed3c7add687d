package gif

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
	"time"
)

// A patch is one GIF frame: the rectangle of the screen that it replaces, and how long it is shown.
type patch struct {
	area  image.Rectangle
	delay time.Duration
}

// A packer encodes patches, and reuses its buffers between them.
type packer struct {
	compressor
	codes []byte
}

// pack appends the GIF blocks of one frame to dst, given the patch's pixels before and after the frame. Making
// the unchanged pixels transparent usually compresses better, but not always. The version with fewer colour
// changes is used: that gives a file within 1% of compressing both, in half the time.
func (k *packer) pack(dst []byte, p patch, before, after []uint8) []byte {
	const keepFrame, hasTransparency = 1 << 2, 1
	flags, indices := byte(keepFrame), after
	if masked := mask(before, after); countEdges(masked, p.area.Dx()) < countEdges(after, p.area.Dx()) {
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

// mask overwrites before with the pixels of after, made transparent wherever the two are equal, and returns it.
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

// countEdges counts the changes of colour along the rows, as an estimate of the compressed size. A row that
// repeats the one above compresses well, so it counts half as much.
func countEdges(indices []uint8, width int) (count int) {
	var above []uint8
	inRow := 0
	for row := range slices.Chunk(indices, width) {
		if !bytes.Equal(row, above) {
			rest := row
			for inRow = -1; len(rest) > 0; inRow++ {
				rest = rest[runLength(rest[0], rest):]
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
