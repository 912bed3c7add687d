package svg

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// What readers take. librsvg counts references; Typst counts elements, with a copy of a
// sprite's for each reference to it.
const (
	mostReferences = 500_000
	mostElements   = 1_000_000
	spare          = 100 // for the root, the title and the like
)

// Crowded reports whether librsvg or Typst will refuse the scene, however it is written.
func Crowded(s *scene.Scene) bool { return !fits(plain(s)) && !fits(packed(s)) }

// A walk gives a whole scene to a canvas.
type walk func(scene.Canvas)

// walkFor packs a scene only if it must: the plain file is the easier to edit.
func walkFor(s *scene.Scene) walk {
	if fits(plain(s)) {
		return plain(s)
	}
	return packed(s)
}

func plain(s *scene.Scene) walk { return func(c scene.Canvas) { s.Walk(s.Bounds(), c) } }

// packed joins stamps that stand side by side into one sprite. Such runs recur, so they need
// few definitions.
func packed(s *scene.Scene) walk {
	joined := map[run]*scene.Sprite{}
	return func(c scene.Canvas) {
		p := &packer{canvas: c, joined: joined}
		s.Walk(s.Bounds(), p)
		p.flush()
	}
}

// A run is stamps in a row. Its unused places are zero.
type run [4]struct {
	sprite *scene.Sprite
	x      int // from the first
}

type packer struct {
	canvas scene.Canvas
	joined map[run]*scene.Sprite

	run    run
	length int
	at     image.Point
}

func (p *packer) Box(r image.Rectangle, c scene.Color) {
	p.flush()
	p.canvas.Box(r, c)
}

func (p *packer) Stamp(s *scene.Sprite, at image.Point) {
	if p.length == 0 || !p.continues(s, at) {
		p.flush()
		p.at = at
	}
	p.run[p.length].sprite, p.run[p.length].x = s, at.X-p.at.X
	p.length++
}

// continues lets tiles go in fours, but digits only in pairs, of which there are few enough.
func (p *packer) continues(s *scene.Sprite, at image.Point) bool {
	last := p.run[p.length-1]
	gap := at.X + s.Bounds.Min.X - (p.at.X + last.x + last.sprite.Bounds.Max.X)
	switch {
	case at.Y != p.at.Y || len(s.Fills) != len(last.sprite.Fills):
		return false
	case len(s.Fills) > 1:
		return p.length < len(p.run)
	}
	// A pair becomes one path, so the two may not overlap by more than their bounds are rounded.
	return p.length == 1 && s.Fills[0].Color == last.sprite.Fills[0].Color && gap >= -2 && gap <= s.Bounds.Dy()/2
}

func (p *packer) flush() {
	if p.length == 0 {
		return
	}
	if p.joined[p.run] == nil {
		p.joined[p.run] = p.join()
	}
	p.canvas.Stamp(p.joined[p.run], p.at)
	p.run, p.length = run{}, 0
}

func (p *packer) join() *scene.Sprite {
	var fills []scene.Fill
	for _, stamp := range p.run[:p.length] {
		for _, f := range stamp.sprite.Fills {
			fills = append(fills, scene.Fill{Path: f.Path.Map(scene.Pt(float64(stamp.x), 0).Add), Color: f.Color})
		}
	}
	if p.length == 2 && len(fills) == 2 {
		return scene.NewSprite(scene.Fill{Path: slices.Concat(fills[0].Path, fills[1].Path), Color: fills[0].Color})
	}
	return scene.NewSprite(fills...)
}

func fits(w walk) bool {
	c := &elementCount{defined: map[*scene.Sprite]bool{}}
	w(c)
	return c.references+spare <= mostReferences && c.elements+spare <= mostElements
}

// A elementCount counts what a reader would.
type elementCount struct {
	references, elements int
	defined              map[*scene.Sprite]bool
}

func (c *elementCount) Box(image.Rectangle, scene.Color) { c.elements++ }

func (c *elementCount) Stamp(s *scene.Sprite, _ image.Point) {
	definition := len(s.Fills)
	if definition > 1 {
		definition++ // their group
	}
	if !c.defined[s] {
		c.defined[s] = true
		c.elements += definition
	}
	c.references++
	c.elements += 1 + definition
}
