// Package svg writes a scene in the small part of SVG that Word, Inkscape,
// LibreOffice, Typst and browsers agree on: path, rect, g, and use with xlink:href.
package svg

import (
	"bufio"
	"context"
	"encoding/base32"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"

	svgo "github.com/ajstarks/svgo"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Encode writes the scene. Each sprite is defined once, and used where it is stamped.
func Encode(ctx context.Context, w io.Writer, s *scene.Scene) error {
	// svgo drops write errors; the buffer keeps the first for Flush.
	out := bufio.NewWriterSize(w, 1<<16)
	doc := svgo.New(out)
	start(doc, s)

	// Some programs resolve only references to earlier elements, so one walk writes the definitions and a second
	// writes their uses.
	defs, walk := newDefinitions(doc), walkFor(s)
	doc.Def()
	walk(defs)
	doc.DefEnd()
	if err := ctx.Err(); err != nil {
		return err
	}
	stamps := bodyWriter{defs}
	if s.Background.A > 0 {
		stamps.Box(s.Bounds(), s.Background)
	}
	walk(stamps)
	doc.End()
	if err := ctx.Err(); err != nil {
		return err
	}
	return out.Flush()
}

// start writes the opening svg tag, the title and the description.
func start(doc *svgo.SVG, s *scene.Scene) {
	size := fmt.Sprintf(`width="%s" height="%s"`, length(s.Size.X, s.DPI), length(s.Size.Y, s.DPI))
	doc.Startraw(size, fmt.Sprintf(`viewBox="0 0 %d %d"`, s.Size.X, s.Size.Y), `role="img"`)
	doc.Title(s.Title)
	doc.Desc(s.Description())
}

// length formats the width or height of the picture: in CSS pixels at 96 DPI, where they equal the scene's
// pixels, and otherwise in millimetres.
func length(pixels int, dpi float64) string {
	if dpi == 96 {
		return strconv.Itoa(pixels) + "px"
	}
	return strconv.FormatFloat(math.Round(float64(pixels)/dpi*25.4e3)/1e3, 'f', -1, 64) + "mm"
}

// definitions is a scene.Canvas that writes the definition of each distinct sprite once, and records the link to it.
type definitions struct {
	doc     *svgo.SVG
	links   map[*scene.Sprite]string
	written map[string]bool
}

func newDefinitions(doc *svgo.SVG) *definitions {
	return &definitions{doc: doc, links: map[*scene.Sprite]string{}, written: map[string]bool{}}
}

func (d *definitions) Box(image.Rectangle, scene.Color) {}

func (d *definitions) Stamp(s *scene.Sprite, _ image.Point) {
	if d.links[s] != "" {
		return
	}
	// The id is a hash of the content, so ids cannot clash when several figures are inlined in one HTML page.
	digest := s.Digest()
	id := "b" + base32.HexEncoding.EncodeToString(digest[:5])
	d.links[s] = "#" + id
	if d.written[id] {
		return
	}
	d.written[id] = true
	if len(s.Fills) == 1 {
		d.doc.Path(pathData(s.Fills[0].Path), `id="`+id+`"`, fillAttribute(s.Fills[0].Color))
		return
	}
	d.doc.Gid(id)
	for _, f := range s.Fills {
		d.doc.Path(pathData(f.Path), fillAttribute(f.Color))
	}
	d.doc.Gend()
}

// A bodyWriter is a scene.Canvas that writes the visible elements, after their sprites have been defined.
type bodyWriter struct{ *definitions }

func (b bodyWriter) Box(r image.Rectangle, c scene.Color) {
	element{box: r, color: c}.write(b.doc)
}

func (b bodyWriter) Stamp(s *scene.Sprite, at image.Point) {
	if s.Solid != nil {
		b.doc.Use(at.X, at.Y, b.links[s], fmt.Sprintf(`opacity="%.3f"`, s.Opacity))
		return
	}
	element{link: b.links[s], box: image.Rectangle{Min: at}}.write(b.doc)
}

func fillAttribute(c scene.Color) string {
	return fmt.Sprintf(`fill="#%02x%02x%02x"`, c.R, c.G, c.B)
}

func pathData(path scene.Path) string {
	var d []byte
	for i, seg := range path {
		if seg.Op == scene.Move && i > 0 {
			d = append(d, 'Z')
		}
		for j, p := range seg.Points() {
			if j == 0 {
				d = p.Append(append(d, "MLC"[seg.Op]))
			} else {
				d = p.Append(append(d, ' '))
			}
		}
	}
	return string(append(d, 'Z'))
}
