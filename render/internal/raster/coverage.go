package raster

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// edgeLevels is the number of anti-aliasing steps from transparent to opaque. Fifteen look as smooth as 255, and
// keep most figures within the 256 colours of a palette.
const edgeLevels = 15

// rasterise paints layers that lie inside r.
func rasterise(layers []layer, r image.Rectangle) *bitmap {
	pixels := image.NewRGBA(r)
	for _, l := range layers {
		if xs, ys, ok := l.gridLines(); ok {
			l.paintBlocks(pixels, xs, ys)
		} else {
			for _, part := range l.splitHorizontally() {
				part.paintSmooth(pixels)
			}
		}
	}
	return newBitmap(pixels)
}

// coverage returns a mask of the given size, on which gg has filled the layer's polygons after transforming them
// with place. The size should be as small as possible, because gg scans every row for each fill.
func (l layer) coverage(size image.Point, place func(scene.Point) scene.Point) *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	dc := gg.NewContextForRGBA(canvas)
	for _, polygon := range l.polygons {
		dc.NewSubPath()
		for _, p := range polygon {
			p = place(p)
			dc.LineTo(p.X, p.Y)
		}
		dc.ClosePath()
	}
	dc.SetRGB(1, 1, 1)
	dc.Fill()
	return canvas
}

// splitHorizontally splits a layer at the gaps between its shapes, such as between the letters of a line of text.
// This is faster, because gg's time for a row grows with the square of the number of edges that cross it.
func (l layer) splitHorizontally() (parts []layer) {
	const leastWidth = 48 // of a part, since each part needs its own mask
	type placed struct {
		polygon []scene.Point
		bounds  image.Rectangle
	}
	all := make([]placed, len(l.polygons))
	for i, polygon := range l.polygons {
		all[i] = placed{polygon, bounds(polygon)}
	}
	slices.SortFunc(all, func(a, b placed) int { return a.bounds.Min.X - b.bounds.Min.X })
	var reach image.Rectangle
	for _, p := range all {
		if parts == nil || p.bounds.Min.X >= reach.Max.X && reach.Dx() >= leastWidth {
			parts, reach = append(parts, layer{color: l.color}), p.bounds
		}
		last := &parts[len(parts)-1]
		last.polygons, reach = append(last.polygons, p.polygon), reach.Union(p.bounds)
	}
	return parts
}

// paintSmooth paints the layer with anti-aliased edges.
func (l layer) paintSmooth(dst *image.RGBA) {
	var r image.Rectangle
	for _, polygon := range l.polygons {
		r = r.Union(bounds(polygon))
	}
	r = r.Intersect(dst.Rect)
	cover := l.coverage(r.Size(), func(p scene.Point) scene.Point { return p.Sub(scene.At(r.Min)) })
	ink := premultiplied(l.color)
	for y := range r.Dy() {
		from, to := cover.Pix[y*cover.Stride:][:4*r.Dx()], dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y+y):]
		for i := 0; i < len(from); i += 4 {
			if level := (uint32(from[i])*edgeLevels + 0x7f) / 0xff; level > 0 {
				ink.scaled(level * 0xff / edgeLevels).over(Load(to[i:])).store(to[i:])
			}
		}
	}
}

// gridLines returns the distinct x and y coordinates of the layer's edges. It returns false unless every edge is
// horizontal or vertical and lies on a pixel boundary.
func (l layer) gridLines() (xs, ys []int, ok bool) {
	for _, polygon := range l.polygons {
		for i, p := range polygon {
			next := polygon[(i+1)%len(polygon)]
			if p.X != math.Floor(p.X) || p.Y != math.Floor(p.Y) || p.X != next.X && p.Y != next.Y {
				return nil, nil, false
			}
			xs, ys = append(xs, int(p.X)), append(ys, int(p.Y))
		}
	}
	slices.Sort(xs)
	slices.Sort(ys)
	return slices.Compact(xs), slices.Compact(ys), true
}

// paintBlocks paints a layer whose edges all lie on the grid lines xs and ys. It rasterises one pixel for each
// cell of that grid, and then fills whole cells. For a tile 240 px across, gg therefore fills 4 pixels instead of
// 57,600.
func (l layer) paintBlocks(dst *image.RGBA, xs, ys []int) {
	cover := l.coverage(image.Pt(len(xs), len(ys)), func(p scene.Point) scene.Point {
		col, _ := slices.BinarySearch(xs, int(p.X))
		row, _ := slices.BinarySearch(ys, int(p.Y))
		return scene.At(image.Pt(col, row))
	})
	for row := range len(ys) - 1 {
		for col := range len(xs) - 1 {
			if cover.RGBAAt(col, row).A > 0x7f {
				box(dst, image.Rect(xs[col], ys[row], xs[col+1], ys[row+1]), l.color)
			}
		}
	}
}
