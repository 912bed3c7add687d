package pdf

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A formTable writes each distinct sprite once, as a PDF form XObject that all pages share.
type formTable struct {
	file      *file
	byContent map[scene.Digest]ref
	// There are two streams because a form is written while the page that first uses it is still being built.
	page, form stream
}

// of returns the form for a sprite, and writes it if it is new.
func (fs *formTable) of(s *scene.Sprite) ref {
	digest := s.Digest()
	if r, ok := fs.byContent[digest]; ok {
		return r
	}
	c := fs.newContent(&fs.form)
	for _, f := range s.Fills {
		c.fill(f.Color, func() { c.path(f.Path) })
	}
	// A form is clipped to its bounding box, so leave enough room for anti-aliased edges at any zoom.
	box := s.Bounds.Inset(-max(s.Bounds.Dx(), s.Bounds.Dy(), 16))
	r := fs.file.stream(fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%d %d %d %d]/Resources%s",
		box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, c.resources()), c.flush())
	fs.byContent[digest] = r
	return r
}

// draw returns the content of a scene's page. Its coordinates are the scene's pixels.
func (fs *formTable) draw(s *scene.Scene) *content {
	c := fs.newContent(&fs.page)
	points := 72 / s.PaperDPI
	c.data = fmt.Appendf(c.data, "/Figure<</MCID 0>>BDC\nq %.8f 0 0 %.8f 0 %.4f cm\n",
		points, -points, float64(s.Size.Y)*points)
	if s.Background.A > 0 {
		c.Box(s.Bounds(), s.Background)
	}
	s.Walk(s.Bounds(), c)
	c.data = append(c.data, "Q\nEMC\n"...)
	return c
}

// A content is a scene.Canvas that collects the drawing operators of a page or a form, and the resources that they use.
type content struct {
	forms     *formTable
	out       *stream
	data      []byte // operators not yet written to out
	sprites   map[*scene.Sprite]ref
	opacities []int // the opacities of fading sprites, in percent
}

func (fs *formTable) newContent(out *stream) *content {
	return &content{forms: fs, out: out, sprites: map[*scene.Sprite]ref{}}
}

func (c *content) flush() *stream {
	c.out.write(c.data)
	c.data = c.data[:0]
	return c.out
}

func (c *content) Stamp(s *scene.Sprite, at image.Point) {
	form, ok := c.sprites[s]
	if !ok {
		form = c.forms.of(s)
		c.sprites[s] = form
	}
	c.data = append(c.data, "q "...)
	if s.Solid != nil {
		percent := int(100 * s.Opacity)
		c.data, c.opacities = fmt.Appendf(c.data, "/O%d gs ", percent), append(c.opacities, percent)
	}
	c.data = strconv.AppendInt(append(c.data, "1 0 0 1 "...), int64(at.X), 10)
	c.data = strconv.AppendInt(append(c.data, ' '), int64(at.Y), 10)
	c.data = strconv.AppendInt(append(c.data, " cm/S"...), int64(form), 10)
	c.data = append(c.data, " Do Q\n"...)
	if len(c.data) > 1<<16 {
		c.flush()
	}
}

func (c *content) Box(r image.Rectangle, color scene.Color) {
	c.fill(color, func() {
		if min(r.Dx(), r.Dy()) > 12 {
			c.data = fmt.Appendf(c.data, "%d %d %d %d re ", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
			return
		}
		// Poppler snaps a plain rectangle to whole pixels, which makes the sides of a thin border uneven. With a
		// fifth point, it anti-aliases the rectangle like any other shape.
		corners := scene.Corners(scene.At(r.Min), scene.At(r.Max))
		c.path(scene.Polygon(append(corners, corners[3].Add(corners[0]).Mul(0.5))...))
	})
}

func (c *content) fill(color scene.Color, outline func()) {
	if color.R == color.G && color.G == color.B {
		// Use the grey colour space, so that a printer uses no coloured ink.
		c.data = fmt.Appendf(c.data, "%.4g g ", float64(color.R)/0xff)
	} else {
		c.data = fmt.Appendf(c.data, "%.4g %.4g %.4g rg ",
			float64(color.R)/0xff, float64(color.G)/0xff, float64(color.B)/0xff)
	}
	outline()
	c.data = append(c.data, "f\n"...)
}

func (c *content) path(path scene.Path) {
	for i, seg := range path {
		for _, p := range seg.Points() {
			c.data = append(p.Append(c.data), ' ')
		}
		c.data = append(c.data, "mlc"[seg.Op], '\n')
		if i+1 == len(path) || path[i+1].Op == scene.Move {
			c.data = append(c.data, "h "...)
		}
	}
}

// resources returns the resource dictionary for the forms and opacities used.
func (c *content) resources() string {
	d := []byte("<<")
	if len(c.sprites) > 0 {
		d = append(d, "/XObject<<"...)
		for _, form := range slices.Compact(slices.Sorted(maps.Values(c.sprites))) {
			d = fmt.Appendf(d, "/S%d %v", int(form), form)
		}
		d = append(d, ">>"...)
	}
	if len(c.opacities) > 0 {
		d = append(d, "/ExtGState<<"...)
		for _, percent := range slices.Compact(slices.Sorted(slices.Values(c.opacities))) {
			d = fmt.Appendf(d, "/O%d<</ca %.2f>>", percent, float64(percent)/100)
		}
		d = append(d, ">>"...)
	}
	return string(append(d, ">>"...))
}
