package render

import (
	"cmp"
	"context"
	"errors"
	"image"
	"image/draw"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/page"
	"github.com/boardfig/boardfig/render/internal/pdf"
	"github.com/boardfig/boardfig/render/internal/player"
	"github.com/boardfig/boardfig/render/internal/png"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/svg"
	"github.com/boardfig/boardfig/render/staging"
)

// A Format is a kind of picture file. Its value is the usual extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
	GIF Format = "gif"
	// HTML is a web page that needs nothing else. Of an [Animation], it is a player.
	HTML Format = "html"
)

func (f Format) isVector() bool { return f == SVG || f == PDF || f == HTML }

// A Figure is one picture, laid out and ready to encode in any format.
type Figure struct {
	page   page.Figure
	common commonOptions
	delay  time.Duration
}

// still lays out a figure without steps, whose body is made for the look that the options give.
func still(o *Options, subject look.Subject, bodyFor func(*look.Look) (page.Body, error)) (*Figure, error) {
	l, err := o.lookFor(subject)
	if err != nil {
		return nil, err
	}
	body, err := bodyFor(l)
	if err != nil {
		return nil, public(l.Naming.Base, err)
	}
	f, err := page.Still(l, body)
	return figureOf(o, f, err)
}

func figureOf(o *Options, f page.Figure, err error) (*Figure, error) {
	if err != nil {
		return nil, public(o.base(), err)
	}
	return &Figure{page: f, common: o.common()}, nil
}

// BoardBounds returns the pixels that the squares take up, so that a click can be traced to
// one. It is empty unless the figure shows one board.
func (f *Figure) BoardBounds() image.Rectangle {
	if f == nil {
		return image.Rectangle{}
	}
	return f.page.Board
}

// Size returns the figure's width and height in pixels.
func (f *Figure) Size() image.Point {
	if f == nil || f.page.Scene == nil {
		return image.Point{}
	}
	return f.page.Scene.Size
}

// Description returns the figure in a sentence, in the options' language: its
// alternative text. An SVG or a PDF holds it too.
func (f *Figure) Description() string {
	if f == nil || f.page.Scene == nil {
		return ""
	}
	return f.page.Scene.Description
}

// Narration returns what the figure's step does, in a sentence, whether or not that is drawn.
// It is "" for a figure that is no step of an algorithm.
func (f *Figure) Narration() string {
	if f == nil || f.page.Narration == nil {
		return ""
	}
	return f.page.Narration()
}

// Check reports, without drawing, whether Encode would accept the format.
func (f *Figure) Check(format Format) error {
	size := f.Size()
	tooLarge := func(name string, limit int) error {
		return overLimit(limit, "Options.Cell", words.PictureTooLarge(name, words.Size{Rows: size.X, Cols: size.Y}, words.Limit(limit)))
	}
	switch side := max(size.X, size.Y); {
	case side == 0:
		return refuse(BadInput, words.NotMade("Figure", "render.Tiling"))
	case format == PNG && side > MaxPNGSide:
		return tooLarge("PNG", MaxPNGSide)
	case format == GIF && side > MaxGIFSide:
		return tooLarge("GIF", MaxGIFSide)
	case format == GIF && f.page.Scene.Background.A == 0:
		return refuse(BadOption, words.TransparentGIF.For("Options.Background"))
	case format.isVector() && f.page.Squares > MaxVectorSquares:
		return overLimit(MaxVectorSquares, "", words.TooManySquares(f.page.Squares, MaxVectorSquares))
	case format != PNG && format != GIF && !format.isVector():
		return refuse(BadInput, words.NoSuchFormat(words.Quoted(format)))
	}
	return nil
}

// Encode writes the figure. A GIF of a Figure is still; see [Animation] for one that moves.
func (f *Figure) Encode(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(f.Check(format), checkCall(ctx, w)); err != nil {
		return err
	}
	s := f.page.Scene
	switch format {
	case PNG:
		return png.Encode(ctx, w, s)
	case SVG:
		return svg.Encode(ctx, w, s)
	case PDF:
		return pdf.Encode(ctx, w, func(yield func(*scene.Scene, error) bool) { yield(s, nil) })
	case HTML:
		return f.player().Encode(ctx, w, func(yield func(player.Frame, error) bool) { yield(player.Frame{Scene: s}, nil) })
	}
	return gif.Encode(ctx, w, gif.Animation{
		Frames: func(yield func(scene.Frame, error) bool) { yield(f.page.Frame, nil) },
		Plays:  1, Palette: gif.NewPalette([]scene.Color{s.Background}, nil, []*scene.Scene{s}),
	})
}

// Save writes the figure to a file, in the format that the name's extension gives. It makes any folder that
// is missing. An old file is replaced only once the new one is whole.
func (f *Figure) Save(name string) error {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	if format != PNG && format != GIF && !format.isVector() {
		return refuse(BadInput, words.UnknownExtension(name, ".png .svg .pdf .gif .html"))
	}
	var files staging.Set
	defer files.Discard()
	if err := f.Check(format); err != nil {
		return err
	}
	if err := files.Vet(name); err != nil {
		return refuse(BadInput, words.Of(err))
	}
	file, err := files.Create(name)
	if cause, ok := errors.AsType[*fs.PathError](err); ok { // whose own path is the hidden folder's
		return &fs.PathError{Op: "save", Path: name, Err: cause.Err}
	} else if err != nil {
		return err
	}
	if err := cmp.Or(f.Encode(context.Background(), file, format), file.Close()); err != nil {
		return err
	}
	return files.Commit()
}

// Image paints the figure in memory, at four bytes a pixel. It has the limit of a PNG.
func (f *Figure) Image(ctx context.Context) (image.Image, error) {
	if err := cmp.Or(f.Check(PNG), checkContext(ctx)); err != nil {
		return nil, err
	}
	var painter raster.Painter
	whole := image.NewRGBA(f.page.Scene.Bounds())
	for band := range raster.Bands(whole.Rect) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		draw.Draw(whole, band, painter.Paint(f.page.Scene, band), band.Min, draw.Src)
	}
	return whole, nil
}

func checkContext(ctx context.Context) error {
	if ctx == nil {
		return refuse(BadInput, words.NilContext)
	}
	return ctx.Err()
}

func checkCall(ctx context.Context, w io.Writer) error {
	if w == nil {
		return refuse(BadInput, words.NilWriter)
	}
	return checkContext(ctx)
}
