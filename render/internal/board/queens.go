package board

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A queensFace draws the face of a placement.
type queensFace struct {
	*Kit
	face
	n      int
	queens []solve.Queen
	faults []solve.Fault
	inHand solve.Region // the row of the focus, if there is one
}

func (k *Kit) queensLayers(v face) layers {
	f := &queensFace{Kit: k, face: v, n: v.Region().Rows, queens: v.Queens.Queens(), faults: v.Queens.Faults()}
	if h, ok := v.find(kindFocus); ok {
		f.inHand = f.row(h.region.TopLeft.Row)
	}
	return layers{
		under: inTurn(f.squares(), f.blocked(), f.grid, f.diagonals(), f.highlights().draw, f.conflicts(), f.attacks(), f.crowns().draw),
		over:  f.rowInHand, top: f.diagonalNumbers(),
	}
}

// has reports whether a square has a highlight of one of the kinds.
func (f *queensFace) has(s solve.Square, kinds ...kind) bool {
	return slices.ContainsFunc(f.Highlights, func(h Highlight) bool { return h.region == single(s) && slices.Contains(kinds, h.kind) })
}

// grid parts the squares in a theme that does not shade them.
func (f *queensFace) grid(pen scene.Pen) {
	if f.Theme.Unfilled() {
		f.drawGrid(&pen, f.whole())
	}
}

func (f *queensFace) whole() solve.Region { return solve.Region{Rows: f.n, Cols: f.n} }

func (f *queensFace) row(row int) solve.Region {
	return solve.Region{TopLeft: solve.Square{Row: row}, Rows: 1, Cols: f.n}
}

// shades returns the light and dark squares' colours, in the row in hand or elsewhere.
func (k *Kit) shades(inHand bool) (light, dark scene.Color) {
	light, dark = k.Theme.Light, k.Theme.Dark
	if k.Cell < 5 {
		dark = theme.Mix(light, dark, 0.45) // or the pattern would drown the queens
	}
	if inHand {
		return theme.Mix(light, k.Theme.Glow, 0.35), theme.Mix(dark, k.Theme.Glow, 0.78)
	}
	return light, dark
}

// firstDark returns the column of a row's first dark square. The bottom-left one is dark.
func (f *queensFace) firstDark(row int) int { return (f.n - 1 - row) % 2 }

// darkRow returns the dark squares of a row that begins with one (first 0) or not (1).
func (f *queensFace) darkRow(first int, c scene.Color) *scene.Sprite {
	return f.sprite(spriteKey{name: "row", x: first, n: f.n, color: c}, func() []scene.Fill {
		var path scene.Path
		for col := first; col < f.n; col += 2 {
			path = append(path, rectPath(f.rect(single(solve.Square{Col: col})))...)
		}
		return []scene.Fill{fill(path, c)}
	})
}

func (f *queensFace) squares() scene.Drawing {
	light, dark := f.shades(false)
	rows := [2]*scene.Sprite{f.darkRow(0, dark), f.darkRow(1, dark)}
	inHand := f.inHand.TopLeft.Row
	litLight, litDark := f.shades(true)
	var lit *scene.Sprite
	if f.inHand.Rows > 0 {
		lit = f.darkRow(f.firstDark(inHand), litDark)
	}
	return func(pen scene.Pen) {
		pen.Box(f.rect(f.whole()), light)
		near := f.squaresIn(f.whole(), pen.Clip, 0)
		for row := near.Min.Y; row < near.Max.Y; row++ {
			pen.Stamp(rows[f.firstDark(row)], image.Pt(0, row*f.Cell))
		}
		if f.inHand.Rows > 0 {
			pen.Box(f.rect(f.row(inHand)), litLight)
			pen.Stamp(lit, image.Pt(0, inHand*f.Cell))
		}
		f.drawShades(&pen, f.whole(), func(s solve.Square) scene.Color {
			if s.Col%2 == f.firstDark(s.Row) {
				return dark
			}
			return light
		})
	}
}

// eachSquare visits the squares that touch the pen's clip.
func (f *queensFace) eachSquare(pen *scene.Pen, visit func(solve.Square)) {
	eachIn(f.squaresIn(f.whole(), pen.Clip, 0), visit)
}

func (f *queensFace) blocked() scene.Drawing {
	ground := f.Theme.Blocked
	if f.tiny() {
		ground = theme.Mix(ground, f.Theme.Dark, 0.5) // or it would pass for a queen
	}
	sprite := f.sprite(spriteKey{name: "blocked"}, func() []scene.Fill {
		fills := []scene.Fill{fill(rectPath(f.square()), ground)}
		reach := f.part(0.2)
		if f.Theme.Unfilled() { // the cross alone must say it
			reach = f.part(0.36)
		} else if f.tiny() {
			return fills
		}
		return append(fills, fill(scene.Cross(f.middle(), reach, max(f.part(0.05), 1)), f.Theme.InkOn(ground)))
	})
	puzzle := f.Queens.Puzzle()
	return func(pen scene.Pen) {
		// A bridge under each pair of neighbours hides the seam between them.
		f.eachSquare(&pen, func(s solve.Square) {
			if !puzzle.IsBlocked(s) {
				return
			}
			for _, next := range []solve.Square{{Row: s.Row, Col: s.Col + 1}, {Row: s.Row + 1, Col: s.Col}} {
				if puzzle.IsBlocked(next) {
					pen.Box(f.rect(single(s)).Union(f.rect(single(next))), ground)
				}
			}
			pen.Stamp(sprite, f.corner(s))
		})
	}
}

// standing returns how a queen of the colour is drawn.
func (k *Kit) standing(c solve.Color) crownColors {
	if c == solve.White {
		return crownColors{k.Theme.Ink, k.Theme.Pale}
	}
	return crownColors{k.Theme.Ink, k.Theme.Ink}
}

// A seat is where in its square a crown stands.
type seat int

const (
	fullSeat seat = iota
	lowSeat       // under the numbers of the diagonals
	leftSeat      // two queens on one square
	rightSeat
)

func (f *queensFace) crown(colors crownColors, where seat) *scene.Sprite {
	if where == fullSeat && f.numbersDiagonals() {
		where = lowSeat
	}
	key := spriteKey{
		name:  "crown",
		n:     int(where),
		color: colors.edge,
		x:     int(colors.face.R)<<16 | int(colors.face.G)<<8 | int(colors.face.B),
	}
	return f.sprite(key, func() []scene.Fill {
		place := [...]struct{ side, x, y float64 }{
			fullSeat: {1, 0, 0}, lowSeat: {0.74, 0.13, 0.27}, leftSeat: {0.62, 0, 0.02}, rightSeat: {0.62, 0.38, 0.38},
		}[where]
		return f.crownFills(colors, f.part(place.side), scene.Pt(f.part(place.x), f.part(place.y)))
	})
}

func (f *queensFace) crowns() stamps {
	standing := make(map[solve.Square]int, len(f.queens))
	for _, q := range f.queens {
		standing[q.Square]++
	}
	list := make(stamps, 0, len(f.queens))
	for _, q := range f.queens {
		where := fullSeat
		switch {
		case standing[q.Square] > 1 && q.Color == solve.White,
			f.has(q.Square, kindRejectedQueen):
			where = leftSeat
		case standing[q.Square] > 1:
			where = rightSeat
		case f.Numbered != look.NoSlope:
			where = lowSeat
		}
		list = append(list, stamp{f.crown(f.standing(q.Color), where), f.corner(q.Square)})
	}
	return list
}
