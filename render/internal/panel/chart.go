package panel

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/text"
)

// A Series is one line of a chart, with a value for each x. Values below 1 are not drawn, because the logarithmic
// axis starts at 1.
type Series struct {
	Label  compose.Block
	Values []float64
	Color  scene.Color
	Dashed bool

	marker int // selects the shape drawn at each point
}

// AxisTitles name a chart's axes. The title of the y axis is written level, above the axis.
type AxisTitles struct{ X, Y string }

func powerOfTen(exponent int) string { return "10" + text.Superscript(strconv.Itoa(exponent)) }

// A chart collects the parts of a line chart while it is drawn. The plot area has the axis labels to its left and
// below it, and the labels of the series to its right.
type chart struct {
	*Drawer
	plot    image.Rectangle
	xs      []int
	decades int // the y axis runs from 1 to this power of ten
	parts   []compose.Part
}

// Chart returns a line chart with a logarithmic y axis, and each series labelled at its right end. The block
// has the given size, or is larger if the labels need more room.
func (d *Drawer) Chart(size image.Point, titles AxisTitles, xs []int, series []Series) compose.Block {
	c := chart{Drawer: d, xs: xs, decades: 1}
	widest := 0
	for _, s := range series {
		c.decades = max(c.decades, int(math.Ceil(math.Log10(max(slices.Max(s.Values), 1))-1e-9)))
		widest = max(widest, s.Label.Size.X)
	}
	em := d.Type.Ems
	left, right, bottom := d.Type.Line(powerOfTen(c.decades)).Size.X+em(0.8), widest+em(2.6), em(3)
	size.X = max(size.X, left+right+em(5))
	yTitle := d.Type.Paragraph(titles.Y, size.X)
	top := yTitle.Size.Y + em(0.9)
	size.Y = max(size.Y, top+bottom+em(0.2+1.4*float64(len(series))))
	c.plot = image.Rect(left, top, size.X-right, size.Y-bottom)
	c.put(yTitle, image.Point{})
	c.drawAxes(titles.X)
	for i := range series {
		series[i].marker = i
		c.drawSeries(series[i])
	}
	c.labelSeries(series)
	b := compose.Group(c.parts...)
	b.Size = size
	return b
}

func (c *chart) x(i int) float64 {
	first, last := c.xs[0], c.xs[len(c.xs)-1]
	if first == last {
		return float64(c.plot.Max.X)
	}
	return float64(c.plot.Min.X) + float64((c.xs[i]-first)*c.plot.Dx())/float64(last-first)
}

func (c *chart) y(value float64) float64 {
	return float64(c.plot.Max.Y) - math.Log10(max(value, 1))/float64(c.decades)*float64(c.plot.Dy())
}

func (c *chart) put(b compose.Block, at image.Point) {
	c.parts = append(c.parts, compose.Part{Block: b, At: at})
}

func (c *chart) gridLine(y int, color scene.Color) {
	size := image.Pt(c.plot.Dx(), int(c.lineWidth()))
	c.put(compose.Box(size, color), image.Pt(c.plot.Min.X, y-size.Y/2))
}

func (c *chart) drawAxes(name string) {
	em, quiet := c.Type.Ems, c.Quiet.Type
	every := c.decades*em(1.5)/max(c.plot.Dy(), 1) + 1
	for decade := 0; decade <= c.decades; decade += every {
		y, label := int(c.y(math.Pow(10, float64(decade)))), quiet.Line(powerOfTen(decade))
		c.gridLine(y, c.Theme.Grid)
		c.put(label, image.Pt(0, y-label.Size.Y/2))
	}
	c.gridLine(c.plot.Max.Y, c.Theme.Frame)
	every = len(c.xs)*em(1.4)/max(c.plot.Dx(), 1) + 1
	for i := 0; i < len(c.xs); i += every {
		label := quiet.Line(strconv.Itoa(c.xs[i]))
		c.put(label, image.Pt(int(c.x(i))-label.Size.X/2, c.plot.Max.Y+em(0.4)))
	}
	label := c.Type.Line(name)
	c.put(label, image.Pt((c.plot.Min.X+c.plot.Max.X-label.Size.X)/2, c.plot.Max.Y+em(1.65)))
}

// drawSeries draws one line. Each series has its own shape of marker, so that they can be told apart in greyscale.
func (c *chart) drawSeries(s Series) {
	for i, value := range s.Values {
		if value < 1 {
			continue
		}
		at := scene.Pt(c.x(i), c.y(value))
		if i > 0 && s.Values[i-1] >= 1 {
			c.segment(s, scene.Pt(c.x(i-1), c.y(s.Values[i-1])), at)
		}
		if !s.Dashed || len(s.Values) == 1 {
			c.mark(s, at)
		}
	}
}

func (c *chart) segment(s Series, from, to scene.Point) {
	if width := 1.6 * c.lineWidth(); s.Dashed {
		c.fill(scene.Dashes(from, to, width, 5*width), s.Color)
	} else {
		c.fill(scene.Stroke(from, to, width), s.Color)
	}
}

func (c *chart) mark(s Series, at scene.Point) {
	c.fill(marker(s.marker, max(c.Type.Size*0.21, 1.5)).Place(1, at), s.Color)
}

func (c *chart) fill(path scene.Path, color scene.Color) {
	c.parts = append(c.parts, compose.Filled(path, color))
}

// marker returns a circle, square or triangle of about radius r, centred on the origin.
func marker(index int, r float64) scene.Path {
	switch index % 3 {
	case 1:
		return scene.Rect(scene.Pt(-0.9*r, -0.9*r), scene.Pt(0.9*r, 0.9*r))
	case 2:
		return scene.Polygon(scene.Pt(0, -1.3*r), scene.Pt(1.2*r, 0.8*r), scene.Pt(-1.2*r, 0.8*r))
	}
	return scene.Circle(scene.Point{}, r)
}

// labelSeries puts a sample of each line, and then its label, beside the line's right end. Labels that would
// overlap are moved apart.
func (c *chart) labelSeries(series []Series) {
	last := func(s Series) float64 { return s.Values[len(s.Values)-1] }
	series = slices.SortedStableFunc(slices.Values(series), func(a, b Series) int {
		return cmp.Compare(last(b), last(a))
	})
	tops, free := make([]int, len(series)), c.plot.Min.Y-c.Type.Ems(0.8)
	for i, s := range series {
		tops[i] = max(int(c.y(last(s)))-s.Label.Size.Y/2, free)
		free = tops[i] + s.Label.Size.Y
	}
	free = c.plot.Max.Y + c.Type.Ems(0.7)
	for i, s := range slices.Backward(series) {
		free = min(tops[i], free-s.Label.Size.Y)
		c.put(s.Label, image.Pt(c.plot.Max.X+c.Type.Ems(2.6), free))
		middle := scene.At(image.Pt(c.plot.Max.X+c.Type.Ems(1.55), free+s.Label.Size.Y/2))
		half := scene.Pt(0.75*c.Type.Size, 0)
		c.segment(s, middle.Sub(half), middle.Add(half))
		if !s.Dashed {
			c.mark(s, middle)
		}
	}
}
