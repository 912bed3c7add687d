package svg

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// The limits of programs that read SVG. librsvg limits the number of references. Typst limits the number of
// elements, and counts a sprite's elements again for each reference to it.
const (
	maxReferences    = 500_000
	maxElements      = 1_000_000
	reservedElements = 100 // for the root, the title and the like
)

// Crowded reports whether the scene has too many parts for librsvg or Typst, even when it is packed.
func Crowded(s *scene.Scene) bool { return !fits(plain(s)) && !fits(packed(s)) }

// A walk draws a whole scene on a canvas.
type walk func(scene.Canvas)

// walkFor returns the packed walk only if the plain one exceeds the limits, because a plain file is easier to edit.
func walkFor(s *scene.Scene) walk {
	if fits(plain(s)) {
		return plain(s)
	}
	return packed(s)
}

func plain(s *scene.Scene) walk { return func(c scene.Canvas) { s.Walk(s.Bounds(), c) } }

// packed returns a walk that joins neighbouring stamps into one sprite, which reduces the number of references.
// The same combinations recur, so they need few definitions.
func packed(s *scene.Scene) walk {
	joined := map[stampRow]*scene.Sprite{}
	return func(c scene.Canvas) {
		p := &packer{canvas: c, joined: joined}
		s.Walk(s.Bounds(), p)
		p.flush()
	}
}

// A stampRow is up to four consecutive stamps at the same y. Its unused entries are zero.
type stampRow [4]struct {
	sprite *scene.Sprite
	x      int // relative to the first stamp
}

// A packer is a scene.Canvas that collects stamps into rows, and passes each row on to canvas as one stamp.
type packer struct {
	canvas scene.Canvas
	joined map[stampRow]*scene.Sprite

	row    stampRow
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
	p.row[p.length].sprite, p.row[p.length].x = s, at.X-p.at.X
	p.length++
}

// continues reports whether a stamp can join the current row. Sprites with several fills, such as tiles, are
// joined in fours. Those with one fill, such as digits, are joined only in pairs, to keep the number of
// combinations small.
func (p *packer) continues(s *scene.Sprite, at image.Point) bool {
	last := p.row[p.length-1]
	gap := at.X + s.Bounds.Min.X - (p.at.X + last.x + last.sprite.Bounds.Max.X)
	switch {
	case at.Y != p.at.Y || len(s.Fills) != len(last.sprite.Fills):
		return false
	case len(s.Fills) > 1:
		return p.length < len(p.row)
	}
	// A pair becomes one path, so the two must not overlap, except by the rounding of their bounds.
	return p.length == 1 && s.Fills[0].Color == last.sprite.Fills[0].Color && gap >= -2 && gap <= s.Bounds.Dy()/2
}

func (p *packer) flush() {
	if p.length == 0 {
		return
	}
	if p.joined[p.row] == nil {
		p.joined[p.row] = p.join()
	}
	p.canvas.Stamp(p.joined[p.row], p.at)
	p.row, p.length = stampRow{}, 0
}

func (p *packer) join() *scene.Sprite {
	var fills []scene.Fill
	for _, stamp := range p.row[:p.length] {
		for _, f := range stamp.sprite.Fills {
			fills = append(fills, scene.Fill{Path: f.Path.Map(scene.Pt(float64(stamp.x), 0).Add), Color: f.Color})
		}
	}
	if p.length == 2 && len(fills) == 2 {
		return scene.NewSprite(scene.Fill{Path: slices.Concat(fills[0].Path, fills[1].Path), Color: fills[0].Color})
	}
	return scene.NewSprite(fills...)
}

// fits reports whether the SVG of a walk stays within the limits.
func fits(w walk) bool {
	c := &elementCount{defined: map[*scene.Sprite]bool{}}
	w(c)
	return c.references+reservedElements <= maxReferences && c.elements+reservedElements <= maxElements
}

// An elementCount is a scene.Canvas that counts references as librsvg does, and elements as Typst does.
type elementCount struct {
	references, elements int
	defined              map[*scene.Sprite]bool
}

func (c *elementCount) Box(image.Rectangle, scene.Color) { c.elements++ }

func (c *elementCount) Stamp(s *scene.Sprite, _ image.Point) {
	definition := len(s.Fills)
	if definition > 1 {
		definition++ // the g element around the fills
	}
	if !c.defined[s] {
		c.defined[s] = true
		c.elements += definition
	}
	c.references++
	c.elements += 1 + definition
}
