package raster

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A shape is a sprite prepared for stamping. A small one is rasterised whole. A large one keeps its polygons, and
// is rasterised in chunks as they are needed.
type shape struct {
	whole  *bitmap
	layers []layer
	rows   map[int]*chunkRow // by the y coordinate of their top
}

// A chunkRow is the part of a large shape that lies in one horizontal strip.
type chunkRow struct {
	layers []layer
	chunks []chunk
}

// A chunk is a square part of a large shape. Once ready, it has a bitmap, or one solid colour, or is empty.
type chunk struct {
	area   image.Rectangle
	ready  bool
	pixels *bitmap
	solid  scene.Color
}

func (s *shape) newRow(strip image.Rectangle) *chunkRow {
	layers, reach := clip(s.layers, strip)
	row := &chunkRow{layers: layers}
	for x := reach.Min.X &^ (chunkSide - 1); x < reach.Max.X; x += chunkSide {
		row.chunks = append(row.chunks, chunk{area: image.Rect(x, strip.Min.Y, x+chunkSide, strip.Max.Y)})
	}
	return row
}

func (c *chunk) rasterise(layers []layer) {
	c.ready = true
	layers, c.area = clip(layers, c.area)
	for _, l := range layers {
		if !l.solid(c.area) {
			c.pixels = rasterise(layers, c.area)
			return
		}
		c.solid = l.color
	}
}

// A layer is one fill of a sprite, with its curves approximated by straight lines.
type layer struct {
	polygons [][]scene.Point
	color    scene.Color
}

func newShape(s *scene.Sprite) *shape {
	layers := make([]layer, len(s.Fills))
	for i, f := range s.Fills {
		layers[i] = layer{flatten(f.Path), f.Color}
	}
	if s.Bounds.Dx()*s.Bounds.Dy() > maxBitmapPixels || sparse(layers, s.Bounds) {
		return &shape{layers: layers, rows: map[int]*chunkRow{}}
	}
	return &shape{whole: rasterise(layers, s.Bounds)}
}

// sparse reports whether a shape, such as a long slanting line, fills so little
// of its bounds that chunks along it are cheaper than one canvas.
func sparse(layers []layer, bounds image.Rectangle) bool {
	inked := 0.0
	for _, l := range layers {
		inked += math.Abs(l.area())
	}
	return min(bounds.Dx(), bounds.Dy()) > 4*chunkSide && 10*inked < float64(bounds.Dx()*bounds.Dy())
}

// byteSize estimates the memory that the shape and its sprite keep alive.
func (s *shape) byteSize() int { return 1024 + s.whole.byteSize() + byteSizeOf(s.layers) }

func byteSizeOf(layers []layer) (bytes int) {
	for _, l := range layers {
		for _, polygon := range l.polygons {
			bytes += 72 * len(polygon)
		}
	}
	return bytes
}

// flatten converts each contour of a path to a polygon.
func flatten(path scene.Path) [][]scene.Point {
	var polygons [][]scene.Point
	for _, seg := range path {
		if seg.Op == scene.Move {
			polygons = append(polygons, nil)
		}
		polygon := &polygons[len(polygons)-1]
		if seg.Op != scene.Cubic {
			*polygon = append(*polygon, seg.P[0])
			continue
		}
		from := (*polygon)[len(*polygon)-1]
		c1, c2, to := seg.P[0], seg.P[1], seg.P[2]
		for _, p := range gg.CubicBezier(from.X, from.Y, c1.X, c1.Y, c2.X, c2.Y, to.X, to.Y)[1:] {
			*polygon = append(*polygon, scene.Point(p))
		}
	}
	return polygons
}

// clip returns the parts of the layers that lie inside r, and the rectangle of pixels that those parts touch.
func clip(layers []layer, r image.Rectangle) (inside []layer, touched image.Rectangle) {
	lo, hi := scene.At(r.Min), scene.At(r.Max)
	for _, l := range layers {
		kept := layer{color: l.color}
		for _, polygon := range l.polygons {
			if !bounds(polygon).Overlaps(r) {
				continue
			}
			polygon = scene.Cut(scene.Cut(polygon, scene.Pt(0, 1), hi.Y), scene.Pt(0, -1), -lo.Y)
			polygon = scene.Cut(scene.Cut(polygon, scene.Pt(1, 0), hi.X), scene.Pt(-1, 0), -lo.X)
			if math.Abs(area(polygon)) > 1e-3 {
				kept.polygons = append(kept.polygons, polygon)
				touched = touched.Union(bounds(polygon))
			}
		}
		if kept.polygons != nil {
			inside = append(inside, kept)
		}
	}
	return inside, touched.Intersect(r)
}

func bounds(polygon []scene.Point) image.Rectangle {
	lo, hi := polygon[0], polygon[0]
	for _, p := range polygon {
		lo, hi = scene.Pt(min(lo.X, p.X), min(lo.Y, p.Y)), scene.Pt(max(hi.X, p.X), max(hi.Y, p.Y))
	}
	return image.Rect(int(math.Floor(lo.X)), int(math.Floor(lo.Y)), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y)))
}

// area returns a polygon's signed area, which is positive if it is clockwise.
func area(polygon []scene.Point) (sum float64) {
	for i := 2; i < len(polygon); i++ {
		sum += polygon[i-1].Sub(polygon[0]).Dot(polygon[i].Sub(polygon[0]).Left()) / 2
	}
	return sum
}

func (l layer) area() (sum float64) {
	for _, polygon := range l.polygons {
		sum += area(polygon)
	}
	return sum
}

// solid reports whether the layer, which has been clipped to r, is a single polygon that fills r.
func (l layer) solid(r image.Rectangle) bool {
	return len(l.polygons) == 1 && math.Abs(math.Abs(l.area())-float64(r.Dx()*r.Dy())) < 1e-3
}
