package gif

import (
	"bytes"
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/raster"
)

// A screen is what a viewer shows after the frames so far, as palette indices.
type screen struct {
	bounds        image.Rectangle
	before, after []uint8
	rasterizer    raster.Rasterizer
	indexer       *raster.Indexer
}

func newScreen(size image.Point, p Palette) *screen {
	return &screen{
		bounds: image.Rectangle{Max: size},
		before: make([]uint8, size.X*size.Y),
		after:  make([]uint8, size.X*size.Y),
		indexer: raster.NewIndexer(func(pixel raster.Pixel) (uint8, bool) {
			return p.nearest(pixel.Color()), true
		}),
	}
}

// show repaints what the frame changed, and returns where the pixels really differ.
func (s *screen) show(frame motion.Patch) (differs image.Rectangle) {
	for _, r := range frame.Dirty {
		for band := range raster.Bands(r.Intersect(s.bounds)) {
			differs = differs.Union(s.update(s.rasterizer.Paint(frame.Scene, band)))
		}
	}
	if differs.Empty() {
		return image.Rect(0, 0, 1, 1) // a step that looks the same still takes its time
	}
	return differs
}

// take appends an area's old pixels to before and its new pixels to after. It then records the new pixels as sent.
func (s *screen) take(area image.Rectangle, before, after []uint8) (_, _ []uint8) {
	before, after = slices.Grow(before, area.Dx()*area.Dy()), slices.Grow(after, area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		was, is := s.row(s.before, area, y), s.row(s.after, area, y)
		before, after = append(before, was...), append(after, is...)
		copy(was, is)
	}
	return before, after
}

func (s *screen) row(indices []uint8, r image.Rectangle, y int) []uint8 {
	return indices[y*s.bounds.Max.X+r.Min.X:][:r.Dx()]
}

// update stores newly painted pixels, and returns the area in which they differ from those already sent.
func (s *screen) update(src *image.RGBA) (differs image.Rectangle) {
	r := src.Rect
	var above []byte
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels := src.Pix[(y-r.Min.Y)*src.Stride:][:src.Stride]
		before, after := s.row(s.before, r, y), s.row(s.after, r, y)
		if bytes.Equal(pixels, above) {
			copy(after, s.row(s.after, r, y-1))
		} else {
			s.indexer.Row(after, pixels)
		}
		above = pixels
		if bytes.Equal(before, after) {
			continue
		}
		left, right := 0, len(after)
		for before[left] == after[left] {
			left++
		}
		for before[right-1] == after[right-1] {
			right--
		}
		differs = differs.Union(image.Rect(r.Min.X+left, y, r.Min.X+right, y+1))
	}
	return differs
}
