package pdf

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// forms writes each distinct sprite once, for all pages to share.
type forms struct {
	file      *file
	byContent map[scene.Digest]ref
	// A form is written in the midst of the page that first uses it.
	page, form stream
}

func (fs *forms) of(s *scene.Sprite) ref {
	digest := s.Digest()
	if r, ok := fs.byContent[digest]; ok {
		return r
	}
	c := fs.newContent(&fs.form)
	for _, f := range s.Fills {
		c.fill(f.Color, func() { c.path(f.Path) })
	}
	// The box clips, so it stands clear of smoothed edges at any zoom.
	box := s.Bounds.Inset(-max(s.Bounds.Dx(), s.Bounds.Dy(), 16))
	r := fs.file.stream(fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[%d %d %d %d]/Resources%s",
		box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, c.resources()), c.flush())
	fs.byContent[digest] = r
	return r
}

// draw returns a page's content, in the scene's own pixels.
func (fs *forms) draw(s *scene.Scene) *content {
	c := fs.newContent(&fs.page)
	points := 72 / s.PaperDPI
	c.data = fmt.Appendf(c.data, "/Figure<</MCID 0>>BDC\nq %.8f 0 0 %.8f 0 %.4f cm\n", points, -points, float64(s.Size.Y)*points)
	if s.Background.A > 0 {
		c.Box(s.Bounds(), s.Background)
	}
	s.Walk(s.Bounds(), c)
	c.data = append(c.data, "Q\nEMC\n"...)
	return c
}

// A content is the drawing operators of a page or a form, and what they name.
type content struct {
	forms     *forms
	out       *stream
	data      []byte // not yet in out
	sprites   map[*scene.Sprite]ref
	opacities []int // in percent, of what fades
}

func (fs *forms) newContent(out *stream) *content {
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
		// Poppler snaps a plain rectangle to its pixels, which makes a frame's sides
		// uneven. A fifth point has it smooth the line like any other shape.
		corners := scene.Corners(scene.At(r.Min), scene.At(r.Max))
		c.path(scene.Polygon(append(corners, corners[3].Add(corners[0]).Mul(0.5))...))
	})
}

func (c *content) fill(color scene.Color, outline func()) {
	if color.R == color.G && color.G == color.B {
		// A grey stays a grey, so a printer spends no colour on it.
		c.data = fmt.Appendf(c.data, "%.4g g ", float64(color.R)/0xff)
	} else {
		c.data = fmt.Appendf(c.data, "%.4g %.4g %.4g rg ", float64(color.R)/0xff, float64(color.G)/0xff, float64(color.B)/0xff)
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
