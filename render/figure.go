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
	"github.com/boardfig/boardfig/render/atomicfile"
	"github.com/boardfig/boardfig/render/internal/gif"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/motion"
	"github.com/boardfig/boardfig/render/internal/pdf"
	"github.com/boardfig/boardfig/render/internal/player"
	"github.com/boardfig/boardfig/render/internal/png"
	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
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
	// HTML is a self-contained web page. For an [Animation], the page is a player.
	HTML Format = "html"
)

func (f Format) isVector() bool { return f == SVG || f == PDF || f == HTML }

// A Figure is one picture, laid out and ready to encode in any format.
type Figure struct {
	laidOut layout.Figure
	common  commonOptions
	delay   time.Duration
}

// still lays out a figure that is not animated. bodyFor makes its body, in the style that the options give.
func still(o *Options, spec boardSpec, bodyFor func(*style.Style) (layout.Body, error)) (*Figure, error) {
	st, err := o.styleFor(spec)
	if err != nil {
		return nil, err
	}
	body, err := bodyFor(st)
	if err != nil {
		return nil, public(st.Naming.Base, err)
	}
	f, err := layout.Still(st, body)
	return figureOf(o, f, err)
}

func figureOf(o *Options, f layout.Figure, err error) (*Figure, error) {
	if err != nil {
		return nil, public(o.base(), err)
	}
	return &Figure{laidOut: f, common: o.common()}, nil
}

// BoardBounds returns the pixels that the board's squares take up, so that a click can be mapped to a square. It is
// empty unless the figure shows one board.
func (f *Figure) BoardBounds() image.Rectangle {
	if f == nil {
		return image.Rectangle{}
	}
	return f.laidOut.Board
}

// Size returns the figure's width and height in pixels.
func (f *Figure) Size() image.Point {
	if f == nil || f.laidOut.Scene == nil {
		return image.Point{}
	}
	return f.laidOut.Scene.Size
}

// Description returns the figure in a sentence, in the options' language: its
// alternative text. An SVG or a PDF holds it too.
func (f *Figure) Description() string {
	if f == nil || f.laidOut.Scene == nil {
		return ""
	}
	return f.laidOut.Scene.Description()
}

// Narration returns what the figure's step does, in a sentence, whether or not that is drawn.
// It is "" for a figure that is not a step of an algorithm.
func (f *Figure) Narration() string {
	if f == nil || f.laidOut.Narration == nil {
		return ""
	}
	return f.laidOut.Narration()
}

// Check reports, without drawing, whether Encode would accept the format.
func (f *Figure) Check(format Format) error {
	size := f.Size()
	tooLarge := func(name string, limit int) error {
		why := words.PictureTooLarge(name, words.Size{Rows: size.X, Cols: size.Y}, words.Limit(limit))
		return overLimit(limit, "Options.Cell", why)
	}
	switch side := max(size.X, size.Y); {
	case side == 0:
		return newError(BadInput, words.NotMade("Figure", "render.Tiling"))
	case format == PNG && side > MaxPNGSide:
		return tooLarge("PNG", MaxPNGSide)
	case format == GIF && side > MaxGIFSide:
		return tooLarge("GIF", MaxGIFSide)
	case format == GIF && f.laidOut.Scene.Background.A == 0:
		return newError(BadOption, words.TransparentGIF.For("Options.Background"))
	case format.isVector() && f.laidOut.Squares > MaxVectorSquares:
		return overLimit(MaxVectorSquares, "", words.TooManySquares(f.laidOut.Squares, MaxVectorSquares))
	case format != PNG && format != GIF && !format.isVector():
		return newError(BadInput, words.NoSuchFormat(words.Quoted(format)))
	}
	return nil
}

// Encode writes the figure. A GIF of a Figure is still; see [Animation] for one that moves.
func (f *Figure) Encode(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(f.Check(format), checkCall(ctx, w)); err != nil {
		return err
	}
	s := f.laidOut.Scene
	switch format {
	case PNG:
		return png.Encode(ctx, w, s)
	case SVG:
		return svg.Encode(ctx, w, s)
	case PDF:
		return pdf.Encode(ctx, w, func(yield func(*scene.Scene, error) bool) { yield(s, nil) })
	case HTML:
		slides := func(yield func(player.Slide, error) bool) { yield(player.Slide{Scene: s}, nil) }
		return f.player().Encode(ctx, w, slides)
	}
	patches := motion.ForGIF(func(yield func(scene.TimedScene, error) bool) { yield(f.laidOut.TimedScene, nil) }, false)
	palette, err := gif.NewPalette(patches)
	if err != nil {
		return err
	}
	return gif.Encode(ctx, w, gif.Animation{Frames: patches, Plays: 1, Palette: palette})
}

// Save writes the figure to a file, in the format that the name's extension gives. It makes any folder that
// is missing. An old file is replaced only once the new one is whole.
func (f *Figure) Save(name string) error {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	if format != PNG && format != GIF && !format.isVector() {
		return newError(BadInput, words.UnknownExtension(name, ".png .svg .pdf .gif .html"))
	}
	var files atomicfile.Set
	defer files.Discard()
	if err := f.Check(format); err != nil {
		return err
	}
	if err := files.Vet(name); err != nil {
		return newError(BadInput, words.Of(err))
	}
	file, err := files.Create(name)
	if cause, ok := errors.AsType[*fs.PathError](err); ok { // its path is the hidden staging folder, not the user's
		return &fs.PathError{Op: "save", Path: name, Err: cause.Err}
	} else if err != nil {
		return err
	}
	if err := cmp.Or(f.Encode(context.Background(), file, format), file.Close()); err != nil {
		return err
	}
	return files.Commit()
}

// Image paints the figure in memory, at four bytes a pixel. It has the same size limit as a PNG.
func (f *Figure) Image(ctx context.Context) (image.Image, error) {
	if err := cmp.Or(f.Check(PNG), checkContext(ctx)); err != nil {
		return nil, err
	}
	var rasterizer raster.Rasterizer
	whole := image.NewRGBA(f.laidOut.Scene.Bounds())
	for band := range raster.Bands(whole.Rect) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		draw.Draw(whole, band, rasterizer.Paint(f.laidOut.Scene, band), band.Min, draw.Src)
	}
	return whole, nil
}

func checkContext(ctx context.Context) error {
	if ctx == nil {
		return newError(BadInput, words.NilContext)
	}
	return ctx.Err()
}

func checkCall(ctx context.Context, w io.Writer) error {
	if w == nil {
		return newError(BadInput, words.NilWriter)
	}
	return checkContext(ctx)
}
