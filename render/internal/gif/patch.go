package gif

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
	"time"
)

// A patch is one frame: a rectangle of the screen, before and after.
type patch struct {
	area          image.Rectangle
	before, after []uint8
	delay         time.Duration
}

// A packer compresses patches, and keeps its buffers for the next.
type packer struct {
	lzw            lzw.Writer
	opaque, masked bytes.Buffer
}

// pack appends the frame's blocks. Leaving unchanged pixels transparent often pays
// and sometimes costs. Counting edges mostly tells which; if not, both ways are tried.
func (k *packer) pack(dst []byte, p *patch) []byte {
	const keepFrame, hasTransparency = 1 << 2, 1
	masked := mask(p.before, p.after)
	opaqueEdges, maskedEdges := edges(p.after, p.area.Dx()), edges(masked, p.area.Dx())
	flags, best := byte(keepFrame), []byte(nil)
	if 4*opaqueEdges < 5*maskedEdges || maskedEdges == 0 {
		best = k.compress(&k.opaque, p.after)
	}
	if 4*maskedEdges < 5*opaqueEdges && maskedEdges != opaqueEdges {
		if other := k.compress(&k.masked, masked); best == nil || len(other) < len(best) {
			flags, best = keepFrame|hasTransparency, other
		}
	}
	dst = binary.LittleEndian.AppendUint16(append(dst, 0x21, 0xf9, 4, flags), uint16(p.delay/Tick))
	dst = appendPoint(appendPoint(append(dst, transparent, 0, ','), p.area.Min), p.area.Size())
	dst = append(dst, 0, best[0])
	for block := range slices.Chunk(best[1:], 255) {
		dst = append(append(dst, byte(len(block))), block...)
	}
	return append(dst, 0)
}

// mask overwrites before with after, transparent where the two agree, and returns it.
func mask(before, after []uint8) []uint8 {
	for i, index := range after {
		if before[i] == index {
			index = transparent
		}
		before[i] = index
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
			inRow = 0
			for i := 1; i < len(row); i++ {
				if row[i] != row[i-1] {
					inRow++
				}
			}
			count += inRow
		}
		above, count = row, count+inRow
	}
	return count
}

// compress returns the smallest code size that fits, then the LZW stream.
func (k *packer) compress(buf *bytes.Buffer, indices []uint8) []byte {
	var used uint64
	rest := indices
	for ; len(rest) >= 8; rest = rest[8:] {
		used |= binary.LittleEndian.Uint64(rest)
	}
	highest := uint8(3)
	for _, index := range binary.LittleEndian.AppendUint64(slices.Clip(rest), used) {
		highest |= index
	}
	size := bits.Len8(highest)
	buf.Reset()
	buf.WriteByte(byte(size))
	k.lzw.Reset(flushless{buf}, lzw.LSB, size)
	// Neither can fail: the indices fit the code size, and the writer is memory.
	_, _ = k.lzw.Write(indices)
	_ = k.lzw.Close()
	return buf.Bytes()
}

// flushless spares compress/lzw from wrapping the buffer in a new bufio.Writer each frame.
type flushless struct{ *bytes.Buffer }

func (flushless) Flush() error { return nil }
