// Package raster paints scenes as pixels. Each sprite is rasterised once, by the gg library, and the result is
// copied wherever the sprite is stamped.
package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"math"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Bands splits a rectangle into horizontal strips, from the top, to be painted one at a time. At ordinary widths,
// a strip fits in the processor's cache.
func Bands(r image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		height := min(max((1<<16)/max(r.Dx(), 1), 32), 256)
		for top := r.Min.Y; top < r.Max.Y; top += height {
			if !yield(image.Rect(r.Min.X, top, r.Max.X, min(top+height, r.Max.Y))) {
				return
			}
		}
	}
}

const (
	// A sprite of more pixels than this is rasterised in chunks, as they are needed.
	maxBitmapPixels = 1 << 19
	chunkSide       = 64
	// An animation keeps making new sprites, so the cache is emptied when it exceeds this many bytes.
	cacheBudget = 8 << 20
	// A picture with hundreds of long arrows exceeds the budget within one band, and would rasterise every arrow
	// again for each band. In that case the budget is doubled, up to this many times.
	maxDoublings = 3
)

// A Rasterizer paints scenes, and caches the sprites that it has rasterised. The zero value is ready to use. It is
// not safe for concurrent use.
type Rasterizer struct {
	dst        *image.RGBA
	shapes     map[*scene.Sprite]*shape
	byHash     map[uint64]*shape // by Sprite.Hash, because joined figures each make their own equal sprites
	cacheBytes int
	scratch    []byte

	paintsSinceDrop, doublings int
}

// Paint returns the pixels of one rectangle of the scene. A pixel's value does not depend on which rectangle it
// is painted in. The image is valid only until the next call.
func (z *Rasterizer) Paint(s *scene.Scene, r image.Rectangle) *image.RGBA {
	if size := 4 * r.Dx() * r.Dy(); cap(z.scratch) < size {
		z.scratch = make([]byte, size)
	}
	z.dst = &image.RGBA{Pix: z.scratch[:4*r.Dx()*r.Dy()], Stride: 4 * r.Dx(), Rect: r}
	fill(z.dst, r, premultiplied(s.Background))
	z.paintsSinceDrop++
	s.Walk(r, z)
	return z.dst
}

// Box implements scene.Canvas.
func (z *Rasterizer) Box(r image.Rectangle, c scene.Color) { box(z.dst, r, c) }

func box(dst *image.RGBA, r image.Rectangle, c scene.Color) {
	fill(dst, r.Intersect(dst.Rect), premultiplied(c))
}

func fill(dst *image.RGBA, r image.Rectangle, ink Pixel) {
	if r.Empty() {
		return
	}
	first := dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
	ink.store(first)
	for done := 4; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(r.Min.X, y):], first)
	}
}

// Stamp implements scene.Canvas.
func (z *Rasterizer) Stamp(s *scene.Sprite, at image.Point) {
	opacity := uint32(0xff)
	if s.Solid != nil {
		s, opacity = s.Solid, uint32(math.Round(s.Opacity*0xff))
	}
	sh := z.shapeOf(s)
	if sh.whole != nil {
		sh.whole.stamp(z.dst, at, opacity)
		return
	}
	// Chunks are aligned to the sprite, not to the rectangle being painted, so an edge gets the same pixels in
	// every rectangle.
	need := s.Bounds.Intersect(z.dst.Rect.Sub(at))
	for y := need.Min.Y &^ (chunkSide - 1); y < need.Max.Y; y += chunkSide {
		row := sh.rows[y]
		if row == nil {
			row = sh.newRow(image.Rect(s.Bounds.Min.X, y, s.Bounds.Max.X, y+chunkSide))
			sh.rows[y] = row
			z.cacheBytes += byteSizeOf(row.layers) + 64*len(row.chunks)
		}
		for i := range row.chunks {
			if c := &row.chunks[i]; c.area.Overlaps(need) {
				z.stampChunk(c, row.layers, at, opacity)
			}
		}
	}
}

// shapeOf returns the cached shape for a sprite, and makes it if necessary. It empties a cache that is over budget.
func (z *Rasterizer) shapeOf(s *scene.Sprite) *shape {
	sh := z.shapes[s]
	if z.shapes == nil || z.cacheBytes > cacheBudget<<z.doublings && (sh == nil || sh.whole == nil) {
		if z.shapes != nil && z.paintsSinceDrop <= 1 {
			z.doublings = min(z.doublings+1, maxDoublings)
		}
		z.paintsSinceDrop = 0
		z.shapes, z.byHash, z.cacheBytes, sh = map[*scene.Sprite]*shape{}, map[uint64]*shape{}, 0, nil
	}
	if sh != nil {
		return sh
	}
	hash := s.Hash()
	if z.byHash[hash] == nil {
		z.byHash[hash] = newShape(s)
		z.cacheBytes += z.byHash[hash].byteSize()
	}
	for _, f := range s.Fills {
		z.cacheBytes += 64 * len(f.Path)
	}
	z.shapes[s] = z.byHash[hash]
	return z.shapes[s]
}

func (z *Rasterizer) stampChunk(c *chunk, layers []layer, at image.Point, opacity uint32) {
	if !c.ready {
		c.rasterise(layers)
		z.cacheBytes += c.pixels.byteSize()
	}
	if c.pixels != nil {
		c.pixels.stamp(z.dst, at, opacity)
		return
	}
	area, ink := c.area.Add(at).Intersect(z.dst.Rect), premultiplied(c.solid).scaled(opacity)
	if ink>>24 == 0xff {
		fill(z.dst, area, ink)
		return
	}
	for y := area.Min.Y; y < area.Max.Y && ink != 0; y++ {
		for row := z.dst.Pix[z.dst.PixOffset(area.Min.X, y):][:4*area.Dx()]; len(row) > 0; row = row[4:] {
			ink.over(Load(row)).store(row)
		}
	}
}

// A Pixel is the four premultiplied bytes of a pixel of an image.RGBA, with red in the lowest byte.
type Pixel uint32

// Load returns the first pixel of a row.
func Load(row []byte) Pixel { return Pixel(binary.LittleEndian.Uint32(row)) }

func (p Pixel) store(row []byte) { binary.LittleEndian.PutUint32(row, uint32(p)) }

// Color returns the pixel as a colour that is not premultiplied.
func (p Pixel) Color() scene.Color {
	c := color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), uint8(p >> 24)}
	if c.A == 0xff {
		return scene.Color(c)
	}
	return color.NRGBAModel.Convert(c).(scene.Color)
}

func premultiplied(c scene.Color) Pixel {
	return (Pixel(c.R) | Pixel(c.G)<<8 | Pixel(c.B)<<16 | 0xff<<24).scaled(uint32(c.A))
}

// scaled multiplies each channel by k/255, rounded, two channels at a time.
func (p Pixel) scaled(k uint32) Pixel {
	const lanes, half = 0x00ff00ff, 0x00800080
	rb, ga := uint32(p)&lanes*k+half, uint32(p)>>8&lanes*k+half
	return Pixel((rb+rb>>8&lanes)>>8&lanes | (ga+ga>>8&lanes)&^lanes)
}

// over composites p on top of under.
func (p Pixel) over(under Pixel) Pixel { return p + under.scaled(0xff-uint32(p>>24)) }
