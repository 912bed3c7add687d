package board

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A queensPainter draws a view of a placement.
type queensPainter struct {
	*Kit
	shownView
	n      int
	queens []solve.Queen
	faults []solve.Fault
	focus  solve.Region    // the row of the focus, if there is one
	picked map[string]bool // the numbers of the Numbered diagonals that have a queen
}

func (k *Kit) queensLayers(v shownView) layers {
	f := &queensPainter{Kit: k, shownView: v, n: v.Region().Rows, queens: v.Queens.Queens(), faults: v.Queens.Faults()}
	if v.Unmarked {
		f.faults = nil
	}
	if h, ok := v.find(kindFocus); ok {
		f.focus = f.row(h.region.TopLeft.Row)
	}
	f.picked = f.held()
	return layers{
		under: layered(f.squares(), f.blocked(), f.grid, f.diagonals(), f.highlights(), f.conflicts(), f.attacks(), f.crowns()),
		over:  f.focusFrame, top: f.diagonalNumbers(), groundOf: f.groundOf,
	}
}

// has reports whether a square has a highlight of one of the kinds.
func (f *queensPainter) has(s solve.Square, kinds ...kind) bool {
	return slices.ContainsFunc(f.Highlights, func(h Highlight) bool { return h.region == single(s) && slices.Contains(kinds, h.kind) })
}

// grid parts the squares in a theme that does not shade them.
func (f *queensPainter) grid(pen scene.Pen) {
	if f.Theme.Unfilled() {
		f.drawGrid(&pen, f.whole())
	}
}

func (f *queensPainter) whole() solve.Region { return solve.Region{Rows: f.n, Cols: f.n} }

func (f *queensPainter) row(row int) solve.Region {
	return solve.Region{TopLeft: solve.Square{Row: row}, Rows: 1, Cols: f.n}
}

// squareColors returns the light and dark squares' colours, in the row in hand or elsewhere.
func (k *Kit) squareColors(focus bool) (light, dark scene.Color) {
	light, dark = k.Theme.Light, k.Theme.Dark
	if k.Cell < 5 {
		dark = theme.Mix(light, dark, 0.45) // or the pattern would drown the queens
	}
	if focus {
		return theme.Mix(light, k.Theme.Glow, 0.35), theme.Mix(dark, k.Theme.Glow, 0.78)
	}
	return light, dark
}

// firstDark returns the column of a row's first dark square. The bottom-left one is dark.
func (f *queensPainter) firstDark(row int) int { return (f.n - 1 - row) % 2 }

// darkRow returns the dark squares of a row that begins with one (first 0) or not (1).
func (f *queensPainter) darkRow(first int, c scene.Color) *scene.Sprite {
	return f.sprite(spriteKey{name: "row", x: first, n: f.n, color: c}, func() []scene.Fill {
		var path scene.Path
		for col := first; col < f.n; col += 2 {
			path = append(path, rectPath(f.rect(single(solve.Square{Col: col})))...)
		}
		return []scene.Fill{fill(path, c)}
	})
}

func (f *queensPainter) squares() scene.Drawing {
	light, dark := f.squareColors(false)
	rows := [2]*scene.Sprite{f.darkRow(0, dark), f.darkRow(1, dark)}
	focus := f.focus.TopLeft.Row
	litLight, litDark := f.squareColors(true)
	var lit *scene.Sprite
	if f.focus.Rows > 0 {
		lit = f.darkRow(f.firstDark(focus), litDark)
	}
	return func(pen scene.Pen) {
		pen.Box(f.rect(f.whole()), light)
		near := f.squaresIn(f.whole(), pen.Clip, 0)
		for row := near.Min.Y; row < near.Max.Y; row++ {
			pen.Stamp(rows[f.firstDark(row)], image.Pt(0, row*f.Cell))
		}
		if f.focus.Rows > 0 {
			pen.Begin(f.appearing("tint", f.focus))
			pen.Box(f.rect(f.focus), litLight)
			pen.Stamp(lit, image.Pt(0, focus*f.Cell))
			pen.End()
		}
		f.drawShades(&pen, f.whole(), func(s solve.Square) scene.Color { return f.chequer(s, false) })
	}
}

// eachSquare visits the squares that touch the pen's clip.
func (f *queensPainter) eachSquare(pen *scene.Pen, visit func(solve.Square)) {
	eachIn(f.squaresIn(f.whole(), pen.Clip, 0), visit)
}

func (k *Kit) blockedGround() scene.Color {
	if k.tiny() {
		return theme.Mix(k.Theme.Blocked, k.Theme.Dark, 0.5) // or it would pass for a queen
	}
	return k.Theme.Blocked
}

// blockedAroundLabel shows only the tips of a blocked square's cross, in its corners.
func (k *Kit) blockedAroundLabel() *scene.Sprite {
	return k.sprite(spriteKey{name: "blocked and labelled"}, func() []scene.Fill {
		var tips scene.Path
		for _, way := range scene.Corners(scene.Pt(-1, -1), scene.Pt(1, 1)) {
			from, to := k.middle().Add(way.Mul(k.part(0.28))), k.middle().Add(way.Mul(k.part(0.43)))
			tips = append(tips, scene.Stroke(from, to, max(k.part(0.05), 1))...)
		}
		return []scene.Fill{fill(rectPath(k.square()), k.blockedGround()), fill(tips, k.Theme.InkOn(k.blockedGround()))}
	})
}

func (f *queensPainter) blocked() scene.Drawing {
	ground, labelled := f.blockedGround(), f.blockedAroundLabel()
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
			if f.isLabelled(s) {
				pen.Stamp(labelled, f.corner(s))
			} else {
				pen.Stamp(sprite, f.corner(s))
			}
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

// A crownPlace is where in its square a crown stands.
type crownPlace int

const (
	wholeSquare  crownPlace = iota
	lowInSquare             // under the numbers of the diagonals
	highInSquare            // over the number of her own diagonal
	leftOfPair              // two queens on one square
	rightOfPair
)

// A crownBox is the side and the corner of a crown's own square, as shares of the board's.
type crownBox struct{ side, x, y float64 }

func (f *queensPainter) crownBox(where crownPlace) crownBox {
	if where == wholeSquare && f.numbersDiagonals() {
		where = lowInSquare
	}
	return [...]crownBox{
		wholeSquare: {1, 0, 0}, lowInSquare: {0.74, 0.13, 0.27}, highInSquare: {0.5, 0.25, 0.05},
		leftOfPair: {0.62, 0, 0.02}, rightOfPair: {0.62, 0.38, 0.38},
	}[where]
}

func (f *queensPainter) crown(colors crownColors, where crownPlace) *scene.Sprite {
	box := f.crownBox(where)
	face := int(colors.face.R)<<16 | int(colors.face.G)<<8 | int(colors.face.B)
	key := spriteKey{name: "crown", n: int(where), color: colors.edge, x: face, y: int(100 * box.side)}
	return f.sprite(key, func() []scene.Fill {
		return f.crownFills(colors, f.part(box.side), scene.Pt(f.part(box.x), f.part(box.y)))
	})
}

// placeOf returns where a queen stands in her square, which another may share.
func (f *queensPainter) placeOf(q solve.Queen, shared bool) crownPlace {
	switch {
	case shared && q.Color == solve.White, f.has(q.Square, kindRejectedQueen):
		return leftOfPair
	case shared:
		return rightOfPair
	case f.Numbered != style.NoSlope && !f.isLabelled(q.Square):
		return highInSquare
	}
	return wholeSquare
}

func (f *queensPainter) crowns() scene.Drawing {
	standing, inRow := make(map[solve.Square]int, len(f.queens)), make([][solve.Black + 1]int, f.n)
	for _, q := range f.queens {
		standing[q.Square]++
		inRow[q.Square.Row][q.Color]++
	}
	sprites := make([]*scene.Sprite, len(f.queens))
	for i, q := range f.queens {
		sprites[i] = f.crown(f.standing(q.Color), f.placeOf(q, standing[q.Square] > 1))
	}
	return func(pen scene.Pen) {
		for i, q := range f.queens {
			pen.Begin(f.queenActor(q, inRow[q.Square.Row][q.Color] == 1))
			pen.Stamp(sprites[i], f.corner(q.Square))
			pen.End()
		}
	}
}
