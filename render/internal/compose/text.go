package compose

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/text"
)

// In ems: the distance between baselines, and from a line's top to its baseline.
const leading, ascent = 1.3, 0.97

// A Type is a way to set text: a font, a size in pixels and a colour.
type Type struct {
	Setter *text.Setter
	Size   float64
	Color  scene.Color
	Halo   bool // it only clears the ground for the same words in another colour
}

func (t Type) role() scene.Role {
	if t.Halo {
		return scene.Role{}
	}
	return scene.Role{TypeSize: t.Size}
}

// Scaled returns the type at a multiple of its size.
func (t Type) Scaled(k float64) Type {
	t.Size *= k
	return t
}

// Ems returns a length in whole pixels.
func (t Type) Ems(n float64) int { return int(math.Round(n * t.Size)) }

// Line sets text without wrapping it.
func (t Type) Line(s string) Block { return t.Paragraph(s, math.MaxInt32) }

// Paragraph sets centred lines, no wider than width unless one character is.
func (t Type) Paragraph(s string, width int) Block {
	if s == "" {
		return Block{}
	}
	lines := t.Setter.Wrap(s, float64(width)/t.Size)
	widest, extra, baselines := 0.0, 0.0, make([]int, len(lines))
	for i, line := range lines {
		widest = max(widest, line.Width*t.Size)
		// A tall formula moves its neighbours away.
		extra += max(line.Height-ascent, 0)
		baselines[i] = t.Ems(ascent + leading*float64(i) + extra)
		extra += max(line.Depth+0.05-(leading-ascent), 0)
	}
	size := image.Pt(int(math.Ceil(widest)), t.Ems(leading*float64(len(lines))+extra))
	if float64(size.X-width) < 1+t.Size/50 { // no more than the wrapper's rounding
		size.X = min(size.X, width)
	}
	sprites := make([]*scene.Sprite, len(lines))
	var ink image.Rectangle
	for i, line := range lines {
		start := scene.Pt((float64(size.X)-line.Width*t.Size)/2, float64(baselines[i]))
		sprites[i] = scene.NewSprite(scene.Fill{Path: line.Path.Place(t.Size, start), Color: t.Color}).As(t.role())
		if sprites[i] != nil {
			ink = ink.Union(sprites[i].Bounds)
		}
	}
	// Stacked accents may need more height than a line has.
	drop := max(-ink.Min.Y, 0)
	size.Y = max(size.Y, ink.Max.Y) + drop
	return Block{Size: size, Draw: func(pen scene.Pen) {
		for _, s := range sprites {
			pen.Stamp(s, image.Pt(0, drop))
		}
	}}
}

// Fitted sets a paragraph in a block of just the given size, in smaller type if it must.
func (t Type) Fitted(s string, size image.Point) Block {
	b := t.Paragraph(s, size.X)
	for b.Size.Y > size.Y && t.Size > 1 {
		t = t.Scaled(0.92)
		b = t.Paragraph(s, size.X)
	}
	return Within(size, b)
}

// Stamps write short labels a character at a time, so that a million numbers
// need ten sprites. They never change once made.
type Stamps struct {
	glyphs map[rune]glyph
	// Height is that of a digit.
	Height int
}

type glyph struct {
	sprite  *scene.Sprite
	advance float64
}

// Stamps returns the digits and the other characters given.
func (t Type) Stamps(others string) *Stamps {
	s := &Stamps{glyphs: map[rune]glyph{}}
	for _, r := range "0123456789" + others {
		s.glyphs[r] = t.glyph(r)
	}
	if one := s.glyphs['1'].sprite; one != nil {
		s.Height = -one.Bounds.Min.Y
	}
	return s
}

// Width returns a label's width.
func (s *Stamps) Width(label string) int {
	width := 0.0
	for _, r := range label {
		width += s.glyphs[r].advance
	}
	return int(math.Round(width))
}

// Centre draws a label around a point.
func (s *Stamps) Centre(pen *scene.Pen, label string, at image.Point) {
	x := float64(at.X - s.Width(label)/2)
	for _, r := range label {
		g := s.glyphs[r]
		pen.Stamp(g.sprite, image.Pt(int(math.Floor(x+0.5)), at.Y+s.Height/2))
		x += g.advance
	}
}

// Block returns a label as a block.
func (s *Stamps) Block(label string) Block {
	size := image.Pt(s.Width(label), s.Height*3/2)
	return Block{Size: size, Draw: func(pen scene.Pen) { s.Centre(&pen, label, size.Div(2)) }}
}

// A Typewriter sets lines a character at a time, unshaped, so that text which changes in every
// frame needs no new sprites. It serves one goroutine; its blocks serve any number.
type Typewriter struct {
	Type
	glyphs map[rune]glyph
}

// Typewriter returns one for the type.
func (t Type) Typewriter() *Typewriter { return &Typewriter{t, map[rune]glyph{}} }

// Width returns that of a line, without making it.
func (w *Typewriter) Width(line string) int {
	ems := 0.0
	for _, r := range line {
		ems += w.Setter.Glyph(r).Width
	}
	return w.Ems(ems)
}

// Text returns one line.
func (w *Typewriter) Text(line string) Block {
	sprites, places := make([]*scene.Sprite, 0, len(line)), make([]image.Point, 0, len(line))
	x := 0.0
	for _, r := range line {
		g, ok := w.glyphs[r]
		if !ok {
			g = w.glyph(r)
			w.glyphs[r] = g
		}
		sprites, places = append(sprites, g.sprite), append(places, image.Pt(int(x+0.5), w.Ems(ascent)))
		x += g.advance
	}
	return Block{Size: image.Pt(int(x+0.5), w.Ems(leading)), Draw: func(pen scene.Pen) {
		for i, s := range sprites {
			pen.Stamp(s, places[i])
		}
	}}
}

func (t Type) glyph(r rune) glyph {
	line := t.Setter.Glyph(r)
	return glyph{
		scene.NewSprite(scene.Fill{Path: line.Path.Place(t.Size, scene.Point{}), Color: t.Color}).As(t.role()),
		line.Width * t.Size,
	}
}
