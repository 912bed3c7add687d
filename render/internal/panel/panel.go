// Package panel draws the parts of a figure that explain an algorithm and are not boards: code listings, call
// stacks, arrays, tree nodes and charts.
package panel

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// A Drawer draws panels in one size of type, and caches their sprites. A Drawer is not safe for concurrent use, but the
// blocks that it returns are.
type Drawer struct {
	Theme *theme.Theme
	Type  compose.Type
	// Code and CodeQuiet are monospaced. CodeQuiet, Quiet and Small use the theme's label colour, which is
	// fainter than its text colour. Small is for indices.
	Code, CodeQuiet, Plain, Quiet, Small *compose.Typewriter

	sprites map[spriteKey]*scene.Sprite
	edges   *compose.Edges
}

type spriteKey struct {
	name      string
	size      image.Point
	highlight Highlight
}

// A Highlight says how an item is highlighted, according to its part in the current step.
type Highlight uint8

// The levels of highlighting.
const (
	NoHighlight Highlight = iota
	OnPath                // the item is an ancestor of the current one
	Current               // the current step works on the item
)

// NewDrawer returns a Drawer that draws text in the style t. Indices are drawn smaller than t, but are not reduced
// below minSize pixels.
func NewDrawer(th *theme.Theme, t compose.Type, minSize float64) *Drawer {
	quiet := t
	quiet.Color = th.Label
	code, codeQuiet := t, quiet
	code.Setter, codeQuiet.Setter = t.Setter.Monospaced(), t.Setter.Monospaced()
	small := quiet
	small.Size = max(0.7*t.Size, min(t.Size, minSize))
	d := &Drawer{
		Theme: th, Type: t, sprites: map[spriteKey]*scene.Sprite{},
		Code: code.Typewriter(), CodeQuiet: codeQuiet.Typewriter(),
		Plain: t.Typewriter(), Quiet: quiet.Typewriter(), Small: small.Typewriter(),
	}
	d.edges = NewEdges(th, d.lineWidth())
	return d
}

// Ground returns the background colour of a panel's text, with or without a highlight.
func Ground(th *theme.Theme, highlighted bool) scene.Color {
	switch {
	case highlighted:
		return th.Tint(th.Focus, 0.22)
	case th.Unfilled():
		return th.Ground()
	}
	return th.Tint(th.Text, 0.05)
}

// sprite returns the cached sprite for key, and makes it from fills on first use.
func (d *Drawer) sprite(key spriteKey, fills func() []scene.Fill) *scene.Sprite {
	s, ok := d.sprites[key]
	if !ok {
		s = scene.NewSprite(fills()...)
		d.sprites[key] = s
	}
	return s
}

func (d *Drawer) lineWidth() float64 { return max(d.Type.Size/15, 1) }

// band returns the background strip for a line of text. A highlighted strip also has a bar at its left, so that
// it stands out in greyscale.
func (d *Drawer) band(size image.Point, highlighted bool) compose.Block {
	ground, bar := Ground(d.Theme, highlighted), max(d.Type.Ems(0.2), 2)
	return compose.Block{Size: size, Draw: func(pen scene.Pen) {
		pen.Box(image.Rectangle{Max: size}, ground)
		if highlighted {
			pen.Box(image.Rect(0, 0, bar, size.Y), d.Theme.Focus)
		}
	}}
}
