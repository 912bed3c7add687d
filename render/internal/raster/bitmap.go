package raster

import (
	"bytes"
	"image"
)

// A bitmap is a rasterised sprite, stored as runs of visible pixels.
type bitmap struct {
	top    int
	rows   []int32 // row y has the runs from index rows[y-top] up to rows[y-top+1]
	runs   []pixelRun
	pixels []byte
}

// A pixelRun is consecutive pixels of one row that are either all opaque or all translucent.
type pixelRun struct {
	left, right int32
	offset      int32 // where its bytes begin in bitmap.pixels
	opaque      bool
}

func newBitmap(src *image.RGBA) *bitmap {
	b := &bitmap{top: src.Rect.Min.Y, rows: make([]int32, 1, src.Rect.Dy()+1)}
	for y := range src.Rect.Dy() {
		row := src.Pix[y*src.Stride:][:src.Stride]
		if y > 0 && bytes.Equal(row, src.Pix[(y-1)*src.Stride:][:src.Stride]) {
			// A repeated row shares the pixels of the one above.
			b.runs = append(b.runs, b.runs[b.rows[y-1]:]...)
			row = nil
		}
		for i := 0; i < len(row); {
			start, alpha := i, row[i+3]
			for i < len(row) && (row[i+3] == 0) == (alpha == 0) && (row[i+3] == 0xff) == (alpha == 0xff) {
				i += 4
			}
			if alpha > 0 {
				left, right := int32(src.Rect.Min.X+start/4), int32(src.Rect.Min.X+i/4)
				b.runs = append(b.runs, pixelRun{left, right, int32(len(b.pixels)), alpha == 0xff})
				b.pixels = append(b.pixels, row[start:i]...)
			}
		}
		b.rows = append(b.rows, int32(len(b.runs)))
	}
	return b
}

func (b *bitmap) byteSize() int {
	if b == nil {
		return 0
	}
	return cap(b.pixels) + 16*len(b.runs)
}

// stamp draws the bitmap on dst with its origin at the given point, and an opacity from 0 to 255.
func (b *bitmap) stamp(dst *image.RGBA, at image.Point, opacity uint32) {
	clip := dst.Rect.Sub(at)
	for y := max(b.top, clip.Min.Y); y < min(b.top+len(b.rows)-1, clip.Max.Y); y++ {
		row := dst.Pix[(y-clip.Min.Y)*dst.Stride:]
		for _, r := range b.runs[b.rows[y-b.top]:b.rows[y-b.top+1]] {
			left, right := max(int(r.left), clip.Min.X), min(int(r.right), clip.Max.X)
			if left >= right {
				continue
			}
			from := b.pixels[int(r.offset)+4*(left-int(r.left)):][:4*(right-left)]
			to := row[4*(left-clip.Min.X):]
			if r.opaque && opacity == 0xff {
				copy(to, from)
				continue
			}
			// A fading piece is mostly one colour over one other colour, so reuse the last blend.
			var top, under, mixed Pixel
			for ; len(from) >= 4; from, to = from[4:], to[4:] {
				if Load(from) != top || Load(to) != under {
					top, under = Load(from), Load(to)
					mixed = top.scaled(opacity).over(under)
				}
				mixed.store(to)
			}
		}
	}
}
