package render_test

import (
	"image"

	"github.com/fogleman/gg"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// plainCanvas is the reference painter: gg fills every path where it stands, on
// one canvas, and nothing is cached.
type plainCanvas struct{ *gg.Context }

func paintPlainly(f *render.Figure) *image.RGBA {
	s := f.Frame().Scene
	c := plainCanvas{gg.NewContext(s.Size.X, s.Size.Y)}
	c.Box(s.Bounds(), s.Background)
	s.Walk(s.Bounds(), c)
	return c.Image().(*image.RGBA)
}

func (c plainCanvas) Box(r image.Rectangle, color scene.Color) {
	c.DrawRectangle(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
	c.SetColor(color)
	c.Fill()
}

func (c plainCanvas) Stamp(s *scene.Sprite, at image.Point) {
	for _, f := range s.Fills {
		for i, seg := range f.Path.Place(1, scene.At(at)) {
			switch p := seg.P; seg.Op {
			case scene.Move:
				if i > 0 {
					c.ClosePath()
				}
				c.MoveTo(p[0].X, p[0].Y)
			case scene.Line:
				c.LineTo(p[0].X, p[0].Y)
			case scene.Cubic:
				c.CubicTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
			}
		}
		c.ClosePath()
		c.SetColor(f.Color)
		c.Fill()
	}
}
