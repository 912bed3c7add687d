package png

import (
	"errors"

	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
)

var errPaletteFull = errors.New("too many colours for the palette")

// A rowEncoder converts rows of RGBA pixels to a PNG's pixel format.
type rowEncoder interface {
	stride() int // the length of an encoded row, in bytes
	encode(dst, src []byte) error
}

// indexedRows encodes pixels as palette indices of 4 or 8 bits, and builds the palette as it goes.
type indexedRows struct {
	bits    int
	indices []uint8
	indexer *raster.Indexer
	palette []scene.Color
}

func newIndexedRows(width, bits int) *indexedRows {
	r := &indexedRows{bits: bits, indices: make([]uint8, width, width+1)}
	r.indexer = raster.NewIndexer(func(p raster.Pixel) (uint8, bool) {
		r.palette = append(r.palette, p.Color())
		return uint8(len(r.palette) - 1), len(r.palette) <= 1<<bits
	})
	return r
}

func (r *indexedRows) format() pixelFormat { return pixelFormat{byte(r.bits), 3, r.palette} }

func (r *indexedRows) stride() int { return (len(r.indices)*r.bits + 7) / 8 }

func (r *indexedRows) encode(dst, src []byte) error {
	if !r.indexer.Row(r.indices, src) {
		return errPaletteFull
	}
	if r.bits == 8 {
		copy(dst, r.indices)
		return nil
	}
	pairs := r.indices[:2*len(dst)]
	for i := range dst {
		dst[i] = pairs[2*i]<<4 | pairs[2*i+1]
	}
	return nil
}

// truecolorRows encodes pixels as RGB, or as RGBA if alpha is set.
type truecolorRows struct {
	width int
	alpha bool
}

func (r truecolorRows) format() pixelFormat {
	if r.alpha {
		return pixelFormat{bits: 8, colorType: 6}
	}
	return pixelFormat{bits: 8, colorType: 2}
}

func (r truecolorRows) stride() int {
	if r.alpha {
		return 4 * r.width
	}
	return 3 * r.width
}

func (r truecolorRows) encode(dst, src []byte) error {
	for dst = dst[:0]; len(src) > 0; src = src[4:] {
		c := raster.Load(src).Color()
		dst = append(dst, c.R, c.G, c.B)
		if r.alpha {
			dst = append(dst, c.A)
		}
	}
	return nil
}
