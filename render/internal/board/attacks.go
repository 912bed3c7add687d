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

// attacks dots what the queens attack in unfilled rows, or on a full board draws their lines.
func (f *queensPainter) attacks() scene.Drawing {
	if !f.Attacks && !f.Reach {
		return func(scene.Pen) {}
	}
	held := newHeldLines(f.n, f.queens)
	dots := f.dots(held)
	if !f.Reach && !held.full(f.Queens.Puzzle().Colors()) {
		return dots
	}
	lines := f.linesOfQueens(alongRow, alongColumn, alongFalling, alongRising)
	return func(pen scene.Pen) {
		lines.draw(pen)
		dots(pen)
	}
}

// attackColor tells black's attacks from white's in 2n queens; so do dashes and rings.
func (k *Kit) attackColor(c solve.Color) scene.Color {
	if c == solve.Black {
		return k.Theme.Second
	}
	return k.Theme.Attack
}

func (k *Kit) lineColor(c solve.Color) scene.Color {
	return theme.Mix(k.attackColor(c), k.Theme.Light, 0.25)
}

// harmlessLine is the colour of a solution's lines, which hit nothing and so are not red.
func (k *Kit) harmlessLine() scene.Color { return theme.Mix(k.Theme.Second, k.Theme.Light, 0.45) }

// linesOfQueens returns each queen's lines in the given directions, from edge to edge.
func (f *queensPainter) linesOfQueens(directions ...solve.Square) (list stamps) {
	end := func(s solve.Square, down, right int) solve.Square {
		for next := s; f.whole().Contains(next); next.Row, next.Col = next.Row+down, next.Col+right {
			s = next
		}
		return s
	}
	width := max(f.part(0.024), min(f.part(0.15), 1))
	solved := !f.Reach && len(f.faults) == 0 && len(f.queens) == f.n*len(f.Queens.Puzzle().Colors())
	for _, q := range f.queens {
		color := f.lineColor(q.Color)
		if solved {
			color = f.harmlessLine()
		}
		for _, d := range directions {
			from, to := end(q.Square, -d.Row, -d.Col), end(q.Square, d.Row, d.Col)
			list = append(list, f.line(from, to, width, color, q.Color == solve.Black)...)
		}
	}
	return list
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
			if puzzle.IsBlocked(s) || held.squares[s] || f.has(s, kindNewQueen, kindFaintQueen, kindRejectedQueen) {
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
