// Package scene describes a picture once for every format: a few sprites, made
// of filled paths, stamped many times at whole pixels.
package scene

import (
	"image"
	"image/color"
	"time"
)

// A Color is either opaque or the zero Color, which draws nothing. Partly transparent colours occur only in the
// anti-aliased edges of a painted picture, and are not premultiplied.
type Color = color.NRGBA

// A Scene is a whole picture. It stores no list of stamps: Draw produces those in a given area on demand.
type Scene struct {
	Size       image.Point
	DPI        float64
	PaperDPI   float64 // recorded in a PNG or a PDF; above DPI if the picture would be too large for a document
	Background Color
	Title      string
	// Description returns one sentence, for screen readers. Most frames of an animation are never asked for it.
	Description func() string
	Language    string // of the description, as a BCP 47 tag
	Draw        Drawing
}

// Bounds returns the whole picture's rectangle.
func (s *Scene) Bounds() image.Rectangle { return image.Rectangle{Max: s.Size} }

// Walk gives the canvas everything that touches clip, back to front, apart from
// the background. Several goroutines may walk one scene.
func (s *Scene) Walk(clip image.Rectangle, c Canvas) {
	actors, _ := c.(ActorCanvas)
	s.Draw(Pen{Clip: clip, canvas: c, actors: actors})
}

// A TimedScene is one picture of an animation.
type TimedScene struct {
	Scene *Scene
	Delay time.Duration // until the next frame
	// Cut means that the frame shows a different board from the previous one, so there is no motion between them.
	Cut bool
}

// A Canvas receives the stamps and boxes of a scene. Each output format implements it.
type Canvas interface {
	Stamp(s *Sprite, at image.Point)
	Box(r image.Rectangle, c Color)
}

// A Drawing draws at least everything that touches the pen's Clip, in an order that does not depend on Clip.
type Drawing func(Pen)

// A Pen draws in local coordinates, and skips whatever lies wholly outside Clip.
type Pen struct {
	Clip   image.Rectangle
	origin image.Point
	canvas Canvas
	actors ActorCanvas // the canvas, if it is an ActorCanvas
}

// Shift returns a pen whose origin is at the given point.
func (p Pen) Shift(to image.Point) Pen {
	return Pen{p.Clip.Sub(to), p.origin.Add(to), p.canvas, p.actors}
}

// Stamp draws a sprite with its origin at the given point. Nil draws nothing.
func (p *Pen) Stamp(s *Sprite, at image.Point) {
	if s != nil && s.Bounds.Add(at).Overlaps(p.Clip) {
		p.canvas.Stamp(s, at.Add(p.origin))
	}
}

// Box fills a rectangle.
func (p *Pen) Box(r image.Rectangle, c Color) {
	if c.A > 0 && r.Overlaps(p.Clip) {
		p.canvas.Box(r.Add(p.origin), c)
	}
}

// Frame draws an opaque border just inside r. The sides overlap, which leaves no seam.
func (p *Pen) Frame(r image.Rectangle, width int, c Color) {
	p.Box(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), c)
	p.Box(image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), c)
	p.Box(image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), c)
	p.Box(image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y), c)
}
