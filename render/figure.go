package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"

	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/pdf"
	"github.com/boardfig/boardfig/render/internal/png"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/svg"
)

// A Format is a kind of picture file. Its value is the usual extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
	GIF Format = "gif"
)

// A Figure is one picture, laid out and ready to encode in any format.
type Figure struct {
	frame   scene.Frame
	squares int
}

// Size returns the figure's width and height in pixels.
func (f *Figure) Size() image.Point {
	if f == nil || f.frame.Scene == nil {
		return image.Point{}
	}
	return f.frame.Scene.Size
}

// Check reports, without drawing, whether Encode would accept the format.
func (f *Figure) Check(format Format) error {
	size := f.Size()
	tooLarge := func(name, limit string) error {
		return fmt.Errorf("a %s of %d×%d px is past the limit of %s px a side; use a smaller Options.Cell or Options.Width, or a smaller board",
			name, size.X, size.Y, limit)
	}
	switch side := max(size.X, size.Y); {
	case side == 0:
		return errors.New("the figure is empty; make it with a function of package render")
	case format == PNG && side > MaxPNGSide:
		return tooLarge("PNG", "32,768")
	case format == GIF && side > MaxGIFSide:
		return tooLarge("GIF", "4,096")
	case format == GIF && f.frame.Scene.Background.A == 0:
		return errors.New("a GIF cannot blend edges into a transparent background; give Options.Background a colour, or use numbered PNG frames")
	case (format == SVG || format == PDF) && f.squares > MaxVectorSquares:
		return fmt.Errorf("%d squares are past the limit of 1,048,576 for SVG and PDF; use PNG", f.squares)
	case format != PNG && format != SVG && format != PDF && format != GIF:
		return fmt.Errorf("%q is no format; use png, svg, pdf or gif", format)
	}
	return nil
}

// Encode writes the figure. A GIF of a Figure is still; see [Animation] for one that moves.
func (f *Figure) Encode(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(f.Check(format), checkCall(ctx, w)); err != nil {
		return err
	}
	s := f.frame.Scene
	switch format {
	case PNG:
		return png.Encode(ctx, w, s)
	case SVG:
		return svg.Encode(ctx, w, s)
	case PDF:
		return pdf.Encode(ctx, w, func(yield func(*scene.Scene, error) bool) { yield(s, nil) })
	}
	return gif.Encode(ctx, w, gif.Animation{
		Frames: func(yield func(scene.Frame, error) bool) { yield(f.frame, nil) },
		Count:  1, Plays: 1, Palette: gif.NewPalette([]scene.Color{s.Background}, nil, []*scene.Scene{s}),
	})
}

// Image paints the figure in memory, at four bytes a pixel. It has the limit of a PNG.
func (f *Figure) Image(ctx context.Context) (image.Image, error) {
	if err := cmp.Or(f.Check(PNG), checkContext(ctx)); err != nil {
		return nil, err
	}
	var painter raster.Painter
	whole := image.NewRGBA(f.frame.Scene.Bounds())
	for band := range raster.Bands(whole.Rect) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		draw.Draw(whole, band, painter.Paint(f.frame.Scene, band), band.Min, draw.Src)
	}
	return whole, nil
}

func checkContext(ctx context.Context) error {
	if ctx == nil {
		return errors.New("the context is nil; pass context.Background()")
	}
	return ctx.Err()
}

func checkCall(ctx context.Context, w io.Writer) error {
	if w == nil {
		return errors.New("the writer is nil; pass a file or a buffer")
	}
	return checkContext(ctx)
}
