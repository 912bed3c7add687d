package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// The four lines through a square, as one step along each.
var (
	alongRow, alongColumn     = solve.Square{Col: 1}, solve.Square{Row: 1}
	alongFalling, alongRising = solve.Square{Row: 1, Col: 1}, solve.Square{Row: -1, Col: 1}
)

// attacks dots what the queens attack in unfilled rows, or on a full board draws their diagonals.
func (f *queensPainter) attacks() scene.Drawing {
	if !f.Attacks && !f.Reach {
		return func(scene.Pen) {}
	}
	held := newHeldLines(f.n, f.queens)
	dots := f.dots(held)
	if !f.Reach && !held.full(f.Queens.Puzzle().Colors()) {
		return dots
	}
	// On a full board every row and column has its queen, and their lines would only make a lattice.
	directions := []solve.Square{alongFalling, alongRising}
	if f.Reach {
		directions = append(directions, alongRow, alongColumn)
	}
	return layered(f.linesOfQueens(directions...), dots)
}

// attackColor tells black's attacks from white's in 2n queens; so do hollow lines and rings.
func (k *Kit) attackColor(c solve.Color) scene.Color {
	if c == solve.Black {
		return k.Theme.Second
	}
	return k.Theme.Attack
}

func (k *Kit) lineColor(c solve.Color) scene.Color {
	return theme.Mix(k.attackColor(c), k.Theme.Light, 0.25)
}

// harmlessLines are the colours that a solution's rows take in turn. Their lines hit nothing, and so are not red.
func (k *Kit) harmlessLines() []scene.Color {
	th := k.Theme
	if th.Unfilled() {
		return []scene.Color{th.Second}
	}
	return []scene.Color{theme.Mix(th.Second, th.Light, 0.1), theme.Mix(th.Tiles[1], th.Ink, 0.52), k.rowEdge(), theme.Mix(th.Tiles[0], th.Ink, 0.55)}
}

// longestRay is how many squares a line tapers over. It goes on from there at its least width.
const longestRay = 12

// linesOfQueens returns each queen's lines in the given directions. Each is broad where she stands
// and tapers to the edge, so that among many it can still be followed to her.
func (f *queensPainter) linesOfQueens(directions ...solve.Square) scene.Drawing {
	end := func(s solve.Square, down, right int) solve.Square {
		for next := s; f.whole().Contains(next); next.Row, next.Col = next.Row+down, next.Col+right {
			s = next
		}
		return s
	}
	solved := !f.Reach && len(f.faults) == 0 && len(f.queens) == f.n*len(f.Queens.Puzzle().Colors())
	harmless := f.harmlessLines()
	var thin stamps
	var rays, discs []actingStamp
	for _, q := range f.queens {
		color, hollow := f.lineColor(q.Color), q.Color == solve.White
		if solved {
			color = harmless[q.Square.Row%len(harmless)]
		}
		for _, d := range directions {
			from, to := end(q.Square, -d.Row, -d.Col), end(q.Square, d.Row, d.Col)
			if f.tiny() || f.n-1 > longestRay {
				thin = append(thin, f.line(from, to, f.thinnestLine(), color, q.Color == solve.Black)...)
			}
			if !f.tiny() {
				for _, end := range [2]solve.Square{from, to} {
					rays = append(rays, actingStamp{f.ray(q.Square, end, color, hollow), f.rayActor(q, end)})
				}
			}
		}
		if solved && !f.tiny() && !f.numbersDiagonals() {
			discs = append(discs, actingStamp{stamp{f.source(color), f.corner(q.Square)}, f.queenActor(q, true)})
		}
	}
	rays = append(rays, discs...)
	return func(pen scene.Pen) {
		thin.draw(pen)
		for _, s := range rays {
			pen.Begin(s.actor)
			pen.Stamp(s.sprite, s.at)
			pen.End()
		}
	}
}

type actingStamp struct {
	stamp
	actor scene.Actor
}

// source is a disc behind a crown, in the colour of her lines.
func (k *Kit) source(c scene.Color) *scene.Sprite {
	return k.sprite(spriteKey{name: "source", color: c}, func() []scene.Fill {
		radius := k.part(0.49)
		inside := scene.Circle(k.middle(), radius-max(0.04*k.gauge(), 1))
		return []scene.Fill{fill(scene.Circle(k.middle(), radius), c), fill(inside, k.sourceGround(c))}
	})
}

func (k *Kit) sourceGround(c scene.Color) scene.Color {
	if k.Theme.Unfilled() {
		return k.Theme.Pale
	}
	return theme.Mix(c, k.Theme.Pale, 0.7)
}

func (k *Kit) thinnestLine() float64 { return max(0.018*k.gauge(), min(k.part(0.15), 1)) }

// ray tapers from one square's centre towards another on the same line.
func (k *Kit) ray(from, to solve.Square, c scene.Color, hollow bool) stamp {
	down, right := to.Row-from.Row, to.Col-from.Col
	length := max(down, -down, right, -right)
	if length == 0 {
		return stamp{}
	}
	span := image.Pt(right, down).Div(length).Mul(min(length, longestRay) * k.Cell)
	key := spriteKey{name: "ray", x: span.X, y: span.Y, color: c}
	if hollow {
		key.name = "hollow ray"
	}
	return stamp{k.sprite(key, func() []scene.Fill {
		start, end, side := k.middle(), k.middle().Add(scene.At(span)), scene.At(span).Unit().Left()
		near, far := k.part(0.05), k.thinnestLine()/2
		wedge := scene.Polygon(start.Add(side.Mul(near)), end.Add(side.Mul(far)), end.Sub(side.Mul(far)), start.Sub(side.Mul(near)))
		fills := []scene.Fill{fill(wedge, c)}
		if inner := near - 2*far; hollow && inner > 0 {
			tip := start.Add(scene.At(span).Mul(inner / (near - far)))
			fills = append(fills, fill(scene.Polygon(start.Add(side.Mul(inner)), tip, start.Sub(side.Mul(inner))), k.Theme.Pale))
		}
		return fills
	}), k.corner(from)}
}

func (f *queensPainter) dots(held heldLines) scene.Drawing {
	puzzle := f.Queens.Puzzle()
	var sprites [solve.Black + 1]*scene.Sprite
	for _, c := range puzzle.Colors() {
		sprites[c] = f.sprite(spriteKey{name: "dot", n: int(c)}, func() []scene.Fill {
			radius := max(f.part(0.095), min(f.part(0.3), 1.5))
			centre := f.middle().Add(scene.Pt([...]float64{solve.White: -1.3, solve.Black: 1.3}[c]*radius, 0))
			fills := []scene.Fill{fill(scene.Circle(centre, radius), f.attackColor(c))}
			if c == solve.White {
				fills = append(fills, fill(scene.Circle(centre, radius*0.55), f.Theme.Pale))
			}
			return fills
		})
	}
	colors := puzzle.Colors()
	return func(pen scene.Pen) {
		f.eachSquare(&pen, func(s solve.Square) {
			if puzzle.IsBlocked(s) || held.squares[s] || f.has(s, kindNewQueen, kindFaintQueen, kindRejectedQueen, kindCross) {
				return
			}
			for _, c := range colors {
				if own := held.by[c]; own.attack(s, f.n) && !own.rows[s.Row] || f.Reach && own.rows[s.Row] {
					pen.Stamp(sprites[c], f.dotCorner(s))
				}
			}
		})
	}
}

// dotCorner returns where a square's dots are stamped: under its label, if it has one.
func (f *queensPainter) dotCorner(s solve.Square) image.Point {
	if f.isLabelled(s) {
		return f.corner(s).Add(image.Pt(0, int(f.part(0.35))))
	}
	return f.corner(s)
}

// heldLines are the lines and squares that have a queen.
type heldLines struct {
	by      [solve.Black + 1]linesOfColor
	squares map[solve.Square]bool
}

type linesOfColor struct{ rows, columns, falling, rising []bool }

func newHeldLines(n int, queens []solve.Queen) heldLines {
	held := heldLines{squares: map[solve.Square]bool{}}
	for c := range held.by {
		held.by[c] = linesOfColor{make([]bool, n), make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)}
	}
	for _, q := range queens {
		s, own := q.Square, held.by[q.Color]
		own.rows[s.Row], own.columns[s.Col], own.falling[s.Row-s.Col+n], own.rising[s.Row+s.Col] = true, true, true, true
		held.squares[s] = true
	}
	return held
}

func (l linesOfColor) attack(s solve.Square, n int) bool {
	return l.columns[s.Col] || l.falling[s.Row-s.Col+n] || l.rising[s.Row+s.Col]
}

func (h heldLines) full(colors []solve.Color) bool {
	for _, c := range colors {
		for _, filled := range h.by[c].rows {
			if !filled {
				return false
			}
		}
	}
	return true
}
