package svg

import (
	"image"
	"strings"

	svgo "github.com/ajstarks/svgo"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// An ElementTable converts scenes to lists of SVG elements. It stores each distinct element and each sprite once,
// however many scenes contain it. The zero value is an empty table.
type ElementTable struct {
	// Elements holds the markup of each element. It refers to the sprites in Definitions.
	Elements []string

	shapes strings.Builder
	defs   *definitions
	known  map[element]int
	listed []int
}

// An element is a rect with a colour or, if link is set, a use of that sprite at box.Min.
type element struct {
	link  string
	box   image.Rectangle
	color scene.Color
}

// Add stores a scene's elements, and returns their indices in Elements from back to front. The background is left out.
func (t *ElementTable) Add(s *scene.Scene) []int {
	if t.defs == nil {
		t.defs, t.known = newDefinitions(svgo.New(&t.shapes)), map[element]int{}
	}
	clear(t.defs.links) // otherwise every scene's sprites would stay in memory
	t.listed = nil
	s.Walk(s.Bounds(), t)
	return t.listed
}

// Definitions returns the markup of the sprites, to go inside a defs element.
func (t *ElementTable) Definitions() string { return t.shapes.String() }

// Stamp implements scene.Canvas.
func (t *ElementTable) Stamp(s *scene.Sprite, at image.Point) {
	t.defs.Stamp(s, at)
	t.list(element{link: t.defs.links[s], box: image.Rectangle{Min: at}})
}

// Box implements scene.Canvas.
func (t *ElementTable) Box(r image.Rectangle, c scene.Color) { t.list(element{box: r, color: c}) }

func (t *ElementTable) list(e element) {
	index, ok := t.known[e]
	if !ok {
		index = len(t.Elements)
		t.known[e], t.Elements = index, append(t.Elements, e.markup())
	}
	t.listed = append(t.listed, index)
}

func (e element) markup() string {
	var markup strings.Builder
	e.write(svgo.New(&markup))
	return strings.TrimSpace(markup.String())
}

func (e element) write(doc *svgo.SVG) {
	if e.link != "" {
		doc.Use(e.box.Min.X, e.box.Min.Y, e.link)
	} else {
		doc.Rect(e.box.Min.X, e.box.Min.Y, e.box.Dx(), e.box.Dy(), fillAttribute(e.color))
	}
}
