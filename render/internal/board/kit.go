package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Kit draws boards with squares of one size, and shares its sprites among them.
// It serves one goroutine. The blocks that it returns serve any number.
type Kit struct {
	*style.Style
	Cell int
	// An outline covers before pixels on the near side of a grid line, and after on the far side.
	before, after int
	hatched       bool

	sprites  map[spriteKey]*scene.Sprite
	stamps   map[stampsKey]*compose.Stamps
	braced   placedBraces
	tileSets map[int]*tileSet
	strips   map[*solve.Tiling][]solve.Region
	labelled map[labelKey]compose.Block
}

// NewKit returns a Kit for squares of the given side in pixels.
func NewKit(st *style.Style, cell int) *Kit {
	k := &Kit{
		Style: st, Cell: cell,
		hatched: st.Theme.Hatched && st.Coloring == style.ByOrientation && cell >= leastHatched,
		sprites: map[spriteKey]*scene.Sprite{}, stamps: map[stampsKey]*compose.Stamps{},
		tileSets: map[int]*tileSet{}, strips: map[*solve.Tiling][]solve.Region{}, labelled: map[labelKey]compose.Block{},
	}
	outline := k.weight(outlineShare)
	k.before, k.after = outline/2, outline-outline/2
	return k
}

// tiny reports whether a whole pixel of ink would outweigh a square's colour.
func (k *Kit) tiny() bool { return k.Cell < 8 }

// part returns a share of a square's side.
func (k *Kit) part(share float64) float64 { return share * float64(k.Cell) }

// pixels is part in whole pixels, and at least one.
func (k *Kit) pixels(share float64) int { return max(1, int(math.Round(k.part(share)))) }

func (k *Kit) corner(s solve.Square) image.Point { return image.Pt(s.Col*k.Cell, s.Row*k.Cell) }

func (k *Kit) centre(s solve.Square) image.Point {
	return k.corner(s).Add(image.Pt(k.Cell/2, k.Cell/2))
}

// middle is the centre of a sprite that is stamped on a square's corner.
func (k *Kit) middle() scene.Point { return scene.Pt(k.part(0.5), k.part(0.5)) }

func (k *Kit) rect(r solve.Region) image.Rectangle {
	return image.Rect(0, 0, r.Cols*k.Cell, r.Rows*k.Cell).Add(k.corner(r.TopLeft))
}

// square is the area of a sprite that is stamped on a square's corner.
func (k *Kit) square() image.Rectangle { return image.Rect(0, 0, k.Cell, k.Cell) }

// squaresIn returns the columns and rows of the region that lie within reach of clip.
func (k *Kit) squaresIn(r solve.Region, clip image.Rectangle, reach int) image.Rectangle {
	near := clip.Inset(-reach).Intersect(k.rect(r))
	return image.Rectangle{near.Min.Div(k.Cell), near.Max.Add(image.Pt(k.Cell-1, k.Cell-1)).Div(k.Cell)}
}

// eachIn visits a range of columns and rows in reading order.
func eachIn(near image.Rectangle, visit func(solve.Square)) {
	for row := near.Min.Y; row < near.Max.Y; row++ {
		for col := near.Min.X; col < near.Max.X; col++ {
			visit(solve.Square{Row: row, Col: col})
		}
	}
}

func single(s solve.Square) solve.Region { return solve.Region{TopLeft: s, Rows: 1, Cols: 1} }

// A spriteKey is a sprite's name and whatever else its look depends on.
type spriteKey struct {
	name    string
	x, y, n int
	color   scene.Color
}

func (k *Kit) sprite(key spriteKey, fills func() []scene.Fill) *scene.Sprite {
	s, ok := k.sprites[key]
	if !ok {
		s = scene.NewSprite(fills()...)
		k.sprites[key] = s
	}
	return s
}

func fill(p scene.Path, c scene.Color) scene.Fill { return scene.Fill{Path: p, Color: c} }

// rimmedSquare fills a square, inside a rim of the given weight.
func (k *Kit) rimmedSquare(rim scene.Color, share float64, inside scene.Color) []scene.Fill {
	return []scene.Fill{fill(rectPath(k.square()), rim), fill(rectPath(k.square().Inset(k.weight(share))), inside)}
}

type stampsKey struct {
	size   float64
	color  scene.Color
	others string
}

// Stamps returns digits, and the other characters given, for labels.
func (k *Kit) Stamps(size float64, c scene.Color, others string) *compose.Stamps {
	key := stampsKey{size, c, others}
	if k.stamps[key] == nil {
		k.stamps[key] = compose.Type{Setter: k.Type.Setter, Size: size, Color: c}.Stamps(others)
	}
	return k.stamps[key]
}
