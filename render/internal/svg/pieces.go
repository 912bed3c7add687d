package svg

import (
	"image"
	"strings"

	svgo "github.com/ajstarks/svgo"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Stock takes scenes apart into elements, and keeps each element and each sprite once,
// however many of the scenes have it.
type Stock struct {
	// Pieces are the elements, which refer to the Shapes.
	Pieces []string

	shapes strings.Builder
	defs   *definitions
	known  map[piece]int
	listed []int
}

// A piece is a box of a colour, or a link stamped at the box's corner.
type piece struct {
	link  string
	box   image.Rectangle
	color scene.Color
}

// Add returns the scene from back to front, as indices of Pieces. The background is left out.
func (k *Stock) Add(s *scene.Scene) []int {
	if k.defs == nil {
		k.defs, k.known = newDefinitions(svgo.New(&k.shapes)), map[piece]int{}
	}
	clear(k.defs.links) // or every scene's sprites would stay in memory
	k.listed = nil
	s.Walk(s.Bounds(), k)
	return k.listed
}

// Shapes returns the content of a defs element.
func (k *Stock) Shapes() string { return k.shapes.String() }

// Stamp implements scene.Canvas.
func (k *Stock) Stamp(s *scene.Sprite, at image.Point) {
	k.defs.Stamp(s, at)
	k.list(piece{link: k.defs.links[s], box: image.Rectangle{Min: at}})
}

// Box implements scene.Canvas.
func (k *Stock) Box(r image.Rectangle, c scene.Color) { k.list(piece{box: r, color: c}) }

func (k *Stock) list(p piece) {
	index, ok := k.known[p]
	if !ok {
		index = len(k.Pieces)
		k.known[p], k.Pieces = index, append(k.Pieces, p.markup())
	}
	k.listed = append(k.listed, index)
}

func (p piece) markup() string {
	var markup strings.Builder
	p.write(svgo.New(&markup))
	return strings.TrimSpace(markup.String())
}

func (p piece) write(doc *svgo.SVG) {
	if p.link != "" {
		doc.Use(p.box.Min.X, p.box.Min.Y, p.link)
	} else {
		doc.Rect(p.box.Min.X, p.box.Min.Y, p.box.Dx(), p.box.Dy(), paint(p.color))
	}
}
