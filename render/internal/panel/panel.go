// Package panel draws what explains an algorithm and is no board: a listing, a stack, an
// array, the nodes of a tree, a chart.
package panel

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// A Kit draws panels with type of one size, and shares its sprites among them. It serves
// one goroutine. The blocks that it returns serve any number.
type Kit struct {
	Theme *theme.Theme
	Type  compose.Type
	// Code is monospaced. Quiet is in the colour of labels, as is Small, for indices.
	Code, CodeQuiet, Plain, Quiet, Small *compose.Typewriter

	sprites map[spriteKey]*scene.Sprite
	edges   *compose.Edges
}

type spriteKey struct {
	name string
	size image.Point
	lit  Light
}

// A Light is how much something belongs to the step in hand.
type Light uint8

// The lights.
const (
	Unlit   Light = iota
	OnPath        // it leads to the work in hand
	Current       // it is the work in hand
)

// NewKit returns a Kit for the type. Its indices are no smaller than least, unless the type itself is.
func NewKit(th *theme.Theme, t compose.Type, least float64) *Kit {
	quiet := t
	quiet.Color = th.Label
	code, codeQuiet := t, quiet
	code.Setter, codeQuiet.Setter = t.Setter.Monospaced(), t.Setter.Monospaced()
	small := quiet
	small.Size = max(0.7*t.Size, min(t.Size, least))
	k := &Kit{
		Theme: th, Type: t, sprites: map[spriteKey]*scene.Sprite{},
		Code: code.Typewriter(), CodeQuiet: codeQuiet.Typewriter(),
		Plain: t.Typewriter(), Quiet: quiet.Typewriter(), Small: small.Typewriter(),
	}
	k.edges = compose.NewEdges(k.line(), th.Label, th.Focus)
	return k
}

// Ground returns the colour behind a panel's text, lit or not.
func Ground(th *theme.Theme, lit bool) scene.Color {
	switch {
	case lit:
		return th.Tint(th.Focus, 0.22)
	case th.Unfilled():
		return th.Ground()
	}
	return th.Tint(th.Text, 0.05)
}

func (k *Kit) sprite(key spriteKey, fills func() []scene.Fill) *scene.Sprite {
	s, ok := k.sprites[key]
	if !ok {
		s = scene.NewSprite(fills()...)
		k.sprites[key] = s
	}
	return s
}

func (k *Kit) line() float64 { return max(k.Type.Size/15, 1) }

// band returns a strip behind a line of text. One that is lit has a bar too, which shows in grey.
func (k *Kit) band(size image.Point, lit bool) compose.Block {
	ground, bar := Ground(k.Theme, lit), max(k.Type.Ems(0.2), 2)
	return compose.Block{Size: size, Draw: func(pen scene.Pen) {
		pen.Box(image.Rectangle{Max: size}, ground)
		if lit {
			pen.Box(image.Rect(0, 0, bar, size.Y), k.Theme.Focus)
		}
	}}
}

// Colors returns those that a panel may show in any frame: of areas, and of the edges between them.
func Colors(th *theme.Theme) (flat, edges []scene.Color) {
	grounds := []scene.Color{Ground(th, false), Ground(th, true), th.Paper}
	inks := []scene.Color{th.Text, th.Label, th.Focus, th.Wrong, th.Good}
	for _, ground := range grounds {
		for _, ink := range inks {
			const steps = 5
			for i := 1; i < steps; i++ {
				edges = append(edges, theme.Mix(ink, ground, float64(i)/steps))
			}
		}
	}
	return append(grounds, inks...), edges
}
