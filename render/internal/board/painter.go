package board

import (
	"image"
	"iter"
	"math"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Painter draws diagrams with squares of one size, and shares its sprites among them.
// Only one goroutine may use it, but any number may draw the blocks that it returns.
type Painter struct {
	*style.Style
	Cell int // the side of a square, in pixels
	// A tile's outline is centred on a grid line. before is the number of its pixels above or left of the line, and
	// after is the number below or right of it.
	before, after int

	sprites    map[spriteKey]*scene.Sprite
	kinds      map[Kind]*pieceSprites
	stamps     map[stampsKey]*compose.Stamps
	labels     map[labelKey]compose.Block
	lastBraces placedBraces
}

// NewPainter returns a Painter for squares of the given side in pixels.
func NewPainter(st *style.Style, cell int) *Painter {
	p := &Painter{
		Style: st, Cell: cell,
		sprites: map[spriteKey]*scene.Sprite{}, kinds: map[Kind]*pieceSprites{},
		stamps: map[stampsKey]*compose.Stamps{}, labels: map[labelKey]compose.Block{},
	}
	outline := p.tileOutline()
	p.before, p.after = outline/2, outline-outline/2
	return p
}

// Tiny reports whether the squares are so small that a line one pixel wide would dominate their colour.
func (p *Painter) Tiny() bool { return p.Cell < 8 }

// OutlineWidth returns the width of a tile's outline, in pixels.
func (p *Painter) OutlineWidth() int { return p.before + p.after }

// Part returns the given fraction of a square's side, in pixels.
func (p *Painter) Part(share float64) float64 { return share * float64(p.Cell) }

// pixels is Part rounded to whole pixels, and at least one.
func (p *Painter) pixels(share float64) int { return max(1, int(math.Round(p.Part(share)))) }

func (p *Painter) corner(s solve.Square) image.Point { return image.Pt(s.Col*p.Cell, s.Row*p.Cell) }

func (p *Painter) centre(s solve.Square) image.Point {
	return p.corner(s).Add(image.Pt(p.Cell/2, p.Cell/2))
}

func (p *Painter) rect(r solve.Region) image.Rectangle {
	return image.Rect(0, 0, r.Cols*p.Cell, r.Rows*p.Cell).Add(p.corner(r.TopLeft))
}

// square is the area of a square within a sprite that is stamped on the square's top-left corner.
func (p *Painter) square() image.Rectangle { return image.Rect(0, 0, p.Cell, p.Cell) }

// middle is the centre of [Painter.square].
func (p *Painter) middle() scene.Point { return scene.Pt(p.Part(0.5), p.Part(0.5)) }

// squaresNear returns the squares of r that lie within reach pixels of clip.
func (p *Painter) squaresNear(r solve.Region, clip image.Rectangle, reach int) solve.Region {
	near := clip.Inset(-reach).Intersect(p.rect(r))
	first, end := near.Min.Div(p.Cell), near.Max.Add(image.Pt(p.Cell-1, p.Cell-1)).Div(p.Cell)
	return solve.Region{TopLeft: solve.Square{Row: first.Y, Col: first.X}, Rows: end.Y - first.Y, Cols: end.X - first.X}
}

// squaresOf yields a region's squares in reading order.
func squaresOf(r solve.Region) iter.Seq[solve.Square] {
	return func(yield func(solve.Square) bool) {
		for row := range r.Rows {
			for col := range r.Cols {
				if !yield(solve.Square{Row: r.TopLeft.Row + row, Col: r.TopLeft.Col + col}) {
					return
				}
			}
		}
	}
}

func single(s solve.Square) solve.Region { return solve.Region{TopLeft: s, Rows: 1, Cols: 1} }

func add(s, offset solve.Square) solve.Square {
	return solve.Square{Row: s.Row + offset.Row, Col: s.Col + offset.Col}
}

// grown returns r with near pixels added at the top and left, and far pixels at the bottom and right.
func grown(r image.Rectangle, near, far int) image.Rectangle {
	return image.Rectangle{r.Min.Sub(image.Pt(near, near)), r.Max.Add(image.Pt(far, far))}
}

func rectPath(r image.Rectangle) scene.Path { return scene.Rect(scene.At(r.Min), scene.At(r.Max)) }

func fill(p scene.Path, c scene.Color) scene.Fill { return scene.Fill{Path: p, Color: c} }

// A spriteKey identifies a cached sprite, by a name and by the numbers and the colour that it is made from.
type spriteKey struct {
	name    string
	x, y, n int
	color   scene.Color
}

// sprite returns the cached sprite for key, and makes it from fills on first use.
func (p *Painter) sprite(key spriteKey, fills func() []scene.Fill) *scene.Sprite {
	s, ok := p.sprites[key]
	if !ok {
		s = scene.NewSprite(fills()...)
		p.sprites[key] = s
	}
	return s
}

// stamped returns the drawing of one sprite at one place.
func stamped(s *scene.Sprite, at image.Point) scene.Drawing {
	return func(pen scene.Pen) { pen.Stamp(s, at) }
}

// layered combines drawings into one, with the first at the back.
func layered(drawings ...scene.Drawing) scene.Drawing {
	return func(pen scene.Pen) {
		for _, draw := range drawings {
			draw(pen)
		}
	}
}

type stampsKey struct {
	size   float64
	color  scene.Color
	others string
}

// Stamps returns sprites of the digits and of the other characters given, for writing short labels.
func (p *Painter) Stamps(size float64, c scene.Color, others string) *compose.Stamps {
	key := stampsKey{size, c, others}
	if p.stamps[key] == nil {
		p.stamps[key] = compose.Type{Setter: p.Type.Setter, Size: size, Color: c}.Stamps(others)
	}
	return p.stamps[key]
}
