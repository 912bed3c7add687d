package compose

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/text"
)

// Line metrics, in ems: leading is the distance between baselines, and ascent is the distance from the top of a
// line to its baseline.
const leading, ascent = 1.3, 0.97

// A Type is a text style: a font, a size in pixels and a colour.
type Type struct {
	Setter *text.Setter
	Size   float64
	Color  scene.Color
	// Halo marks text that is only a backdrop for the same text in another colour. Legibility checks ignore it.
	Halo bool
}

func (t Type) role() scene.Role {
	if t.Halo {
		return scene.Role{}
	}
	return scene.Role{TypeSize: t.Size}
}

// Scaled returns the same style with its size multiplied by k.
func (t Type) Scaled(k float64) Type {
	t.Size *= k
	return t
}

// Ems converts a length in ems to whole pixels. One em is the size of the type.
func (t Type) Ems(n float64) int { return int(math.Round(n * t.Size)) }

// Line lays out text without wrapping it.
func (t Type) Line(s string) Block { return t.Paragraph(s, math.MaxInt32) }

// Paragraph wraps text into centred lines. The block is no wider than width, unless a single character is.
func (t Type) Paragraph(s string, width int) Block {
	if s == "" {
		return Block{}
	}
	lines := t.Setter.Wrap(s, float64(width)/t.Size)
	widest, extra, baselines := 0.0, 0.0, make([]int, len(lines))
	for i, line := range lines {
		widest = max(widest, line.Width*t.Size)
		// A tall formula adds space above and below its line.
		extra += max(line.Height-ascent, 0)
		baselines[i] = t.Ems(ascent + leading*float64(i) + extra)
		extra += max(line.Depth+0.05-(leading-ascent), 0)
	}
	size := image.Pt(int(math.Ceil(widest)), t.Ems(leading*float64(len(lines))+extra))
	if float64(size.X-width) < 1+t.Size/50 { // any excess is only Wrap's rounding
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

// Fitted returns a paragraph in a block of exactly the given size. It shrinks the type until the text fits.
func (t Type) Fitted(s string, size image.Point) Block {
	b := t.Paragraph(s, size.X)
	for b.Size.Y > size.Y && t.Size > 1 {
		t = t.Scaled(0.92)
		b = t.Paragraph(s, size.X)
	}
	return Within(size, b)
}

// Stamps draws short labels from one sprite for each character, so that a million numbers need only ten sprites.
// It never changes once made, so goroutines may share it.
type Stamps struct {
	glyphs map[rune]glyph
	// Height is the height of a digit, in pixels.
	Height int
}

// A glyph is the sprite of one character, and the distance in pixels from its origin to that of the next.
type glyph struct {
	sprite  *scene.Sprite
	advance float64
}

// Stamps returns a Stamps that can draw the ten digits and the characters in others.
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

// Width returns a label's width in pixels.
func (s *Stamps) Width(label string) int {
	width := 0.0
	for _, r := range label {
		width += s.glyphs[r].advance
	}
	return int(math.Round(width))
}

// Centre draws a label centred on a point.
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

// A Typewriter lays out lines one character at a time, without kerning or ligatures, and keeps a sprite for each
// character. Text that changes in every frame therefore needs no new sprites. A Typewriter is not safe for
// concurrent use, but the blocks that it returns are.
type Typewriter struct {
	Type
	glyphs map[rune]glyph
}

// Typewriter returns a new Typewriter that writes in this style.
func (t Type) Typewriter() *Typewriter { return &Typewriter{t, map[rune]glyph{}} }

// Width returns the width of a line in pixels, without making its sprites.
func (w *Typewriter) Width(line string) int {
	ems := 0.0
	for _, r := range line {
		ems += w.Setter.Glyph(r).Width
	}
	return w.Ems(ems)
}

// Text returns one line of text as a block.
func (w *Typewriter) Text(line string) Block {
	sprites, positions := make([]*scene.Sprite, 0, len(line)), make([]image.Point, 0, len(line))
	x := 0.0
	for _, r := range line {
		g, ok := w.glyphs[r]
		if !ok {
			g = w.glyph(r)
			w.glyphs[r] = g
		}
		sprites, positions = append(sprites, g.sprite), append(positions, image.Pt(int(x+0.5), w.Ems(ascent)))
		x += g.advance
	}
	return Block{Size: image.Pt(int(x+0.5), w.Ems(leading)), Draw: func(pen scene.Pen) {
		for i, s := range sprites {
			pen.Stamp(s, positions[i])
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

// A LegendEntry is a sample of a colour or symbol in a figure, and the text that explains it.
type LegendEntry struct {
	Sign    Block
	Meaning string
}

// Legend arranges entries in centred rows of at most the given width.
func Legend(t Type, width int, entries []LegendEntry) Block {
	items := make([]Block, len(entries))
	for i, e := range entries {
		meaning := t.Paragraph(e.Meaning, max(width-e.Sign.Size.X-t.Ems(0.4), t.Ems(4)))
		items[i] = Row(t.Ems(0.4), Middle, e.Sign, meaning)
	}
	return Flow(width, image.Pt(t.Ems(1.2), t.Ems(0.4)), items...)
}
