// Package raster paints scenes into pixels. gg rasterises each sprite once, and
// stamping copies the result.
package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"math"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Bands cuts a rectangle into strips to paint one at a time, from the top. A strip
// of an ordinary width stays in the processor's cache.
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
	largestKept = 1 << 19
	chunkSide   = 64
	// An animation makes new sprites without end, so the kept ones are dropped
	// when they pass this many bytes.
	cacheBudget = 8 << 20
	// A picture with hundreds of long arrows needs more than that for one band, and would rasterise
	// every arrow again for each. The budget then doubles, up to this many times.
	mostDoublings = 3
)

// A Painter remembers the sprites it has rasterised. It serves one goroutine.
type Painter struct {
	dst     *image.RGBA
	shapes  map[*scene.Sprite]*shape
	alike   map[uint64]*shape // by their sprites' Hash, since figures that are joined each make their own
	weight  int
	scratch []byte

	paintsSinceDrop, doublings int
}

// Paint returns one rectangle of the scene. The pixels are the same whatever
// rectangle they are asked for in. The image is valid until the next call.
func (p *Painter) Paint(s *scene.Scene, r image.Rectangle) *image.RGBA {
	if size := 4 * r.Dx() * r.Dy(); cap(p.scratch) < size {
		p.scratch = make([]byte, size)
	}
	p.dst = &image.RGBA{Pix: p.scratch[:4*r.Dx()*r.Dy()], Stride: 4 * r.Dx(), Rect: r}
	fill(p.dst, r, premultiplied(s.Background))
	p.paintsSinceDrop++
	s.Walk(r, p)
	return p.dst
}

// Box implements scene.Canvas.
func (p *Painter) Box(r image.Rectangle, c scene.Color) { box(p.dst, r, c) }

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
func (p *Painter) Stamp(s *scene.Sprite, at image.Point) {
	opacity := uint32(0xff)
	if s.Solid != nil {
		s, opacity = s.Solid, uint32(math.Round(s.Opacity*0xff))
	}
	sh := p.shapeOf(s)
	if sh.kept != nil {
		sh.kept.stamp(p.dst, at, opacity)
		return
	}
	// Chunks lie on the sprite's own grid, so the rectangle asked for cannot move an edge.
	need := s.Bounds.Intersect(p.dst.Rect.Sub(at))
	for y := need.Min.Y &^ (chunkSide - 1); y < need.Max.Y; y += chunkSide {
		row := sh.rows[y]
		if row == nil {
			row = sh.newRow(image.Rect(s.Bounds.Min.X, y, s.Bounds.Max.X, y+chunkSide))
			sh.rows[y] = row
			p.weight += weightOf(row.layers) + 64*len(row.chunks)
		}
		for i := range row.chunks {
			if c := &row.chunks[i]; c.area.Overlaps(need) {
				p.stampChunk(c, row.layers, at, opacity)
			}
		}
	}
}

func (p *Painter) shapeOf(s *scene.Sprite) *shape {
	sh := p.shapes[s]
	if p.shapes == nil || p.weight > cacheBudget<<p.doublings && (sh == nil || sh.kept == nil) {
		if p.shapes != nil && p.paintsSinceDrop <= 1 {
			p.doublings = min(p.doublings+1, mostDoublings)
		}
		p.paintsSinceDrop = 0
		p.shapes, p.alike, p.weight, sh = map[*scene.Sprite]*shape{}, map[uint64]*shape{}, 0, nil
	}
	if sh != nil {
		return sh
	}
	hash := s.Hash()
	if p.alike[hash] == nil {
		p.alike[hash] = newShape(s)
		p.weight += p.alike[hash].weight()
	}
	for _, f := range s.Fills {
		p.weight += 64 * len(f.Path)
	}
	p.shapes[s] = p.alike[hash]
	return p.shapes[s]
}

func (p *Painter) stampChunk(c *chunk, layers []layer, at image.Point, opacity uint32) {
	if !c.made {
		c.make(layers)
		p.weight += c.pixels.weight()
	}
	if c.pixels != nil {
		c.pixels.stamp(p.dst, at, opacity)
		return
	}
	area, ink := c.area.Add(at).Intersect(p.dst.Rect), premultiplied(c.solid).scaled(opacity)
	if ink>>24 == 0xff {
		fill(p.dst, area, ink)
		return
	}
	for y := area.Min.Y; y < area.Max.Y && ink != 0; y++ {
		for row := p.dst.Pix[p.dst.PixOffset(area.Min.X, y):][:4*area.Dx()]; len(row) > 0; row = row[4:] {
			ink.over(Load(row)).store(row)
		}
	}
}

// A Pixel is the four premultiplied bytes of an image.RGBA, red lowest.
type Pixel uint32

// Load returns the first pixel of a row.
func Load(row []byte) Pixel { return Pixel(binary.LittleEndian.Uint32(row)) }

func (p Pixel) store(row []byte) { binary.LittleEndian.PutUint32(row, uint32(p)) }

// Color returns the pixel without premultiplying.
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

func (p Pixel) over(under Pixel) Pixel { return p + under.scaled(0xff-uint32(p>>24)) }
