package diagram

import (
	"slices"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// The four lines through a square, as one step along each.
var (
	alongRow, alongColumn     = solve.Square{Col: 1}, solve.Square{Row: 1}
	alongFalling, alongRising = solve.Square{Row: 1, Col: 1}, solve.Square{Row: -1, Col: 1}
)

// attacks returns overlays that show what the queens attack, and reports whether they include lines. Usually they
// are dots on the attacked squares of the rows that have no queen yet. On a full board they are the queens'
// diagonals. Rows and columns are left out there, because they would only make a lattice.
func (d queensDiagram) attacks() (_ []overlay.Overlay, hasLines bool) {
	if !d.Attacks && !d.ShowReach {
		return nil, false
	}
	taken := newTakenLines(d.puzzle.N(), d.standing)
	switch dots := d.dots(taken); {
	case d.ShowReach:
		return append(d.linesOfQueens(alongFalling, alongRising, alongRow, alongColumn), dots...), true
	case taken.isFull(d.puzzle.Colors()):
		return d.linesOfQueens(alongFalling, alongRising), true
	default:
		return dots, false
	}
}

// attackColor returns the colour of a queen's attacks, which differs for black and white in 2n queens. White's
// lines and dots are also hollow.
func (b *Builder) attackColor(c solve.Color) scene.Color {
	if c == solve.Black {
		return b.Theme.Second
	}
	return b.Theme.Attack
}

// lineColor returns the colour of a queen's lines. In a solution the lines hit no queen, so they are not red. The
// queens then take four other colours in turn, by row.
func (d queensDiagram) lineColor(q solve.Queen) scene.Color {
	th := d.Theme
	switch {
	case !d.isSolved:
		return theme.Mix(d.attackColor(q.Color), th.Light, 0.25)
	case th.Unfilled():
		return th.Second
	}
	return [...]scene.Color{
		theme.Mix(th.Second, th.Light, 0.1), theme.Mix(th.Tiles[1], th.Ink, 0.52),
		d.DarkAccent(), theme.Mix(th.Tiles[0], th.Ink, 0.55),
	}[q.Square.Row%4]
}

// linesOfQueens returns each queen's lines in the given directions, from edge to edge of the board.
func (d queensDiagram) linesOfQueens(directions ...solve.Square) []overlay.Overlay {
	end := func(s solve.Square, down, right int) solve.Square {
		for next, whole := s, d.region(); whole.Contains(next); next.Row, next.Col = next.Row+down, next.Col+right {
			s = next
		}
		return s
	}
	var hairlines, rays []overlay.Overlay
	for _, q := range d.standing {
		color, hairline, ray := d.lineColor(q), overlay.Hairline, overlay.Ray
		switch q.Color {
		case solve.White:
			ray = overlay.HollowRay
		case solve.Black:
			hairline = overlay.DashedHairline
		}
		for _, step := range directions {
			from, to := end(q.Square, -step.Row, -step.Col), end(q.Square, step.Row, step.Col)
			if d.Tiny() || d.puzzle.N()-1 > board.LongestRay {
				hairlines = append(hairlines, overlay.Line{From: from, To: to, Kind: hairline, Color: color})
			}
			if !d.Tiny() {
				rays = append(rays,
					overlay.Line{From: q.Square, To: from, Kind: ray, Color: color},
					overlay.Line{From: q.Square, To: to, Kind: ray, Color: color})
			}
		}
	}
	return append(hairlines, rays...)
}

// dots returns a dot for each attacked square that has no queen or sign, and is not blocked.
func (d queensDiagram) dots(taken takenLines) (dots []overlay.Overlay) {
	inUse := map[solve.Square]bool{}
	for _, q := range d.standing {
		inUse[q.Square] = true
	}
	for _, o := range d.Overlays {
		if sign, ok := o.(overlay.Sign); ok {
			inUse[sign.Square] = true
		}
	}
	for _, q := range []*solve.Queen{d.Rejected, d.TakenBack} {
		if q != nil {
			inUse[q.Square] = true
		}
	}
	symbols := [...]overlay.Symbol{
		solve.Plain: overlay.Dot, solve.White: overlay.LeftHollowDot, solve.Black: overlay.RightDot,
	}
	for _, c := range d.puzzle.Colors() {
		own := taken[c]
		isDotted := func(s solve.Square) bool {
			isAttacked := own.attack(s) && !own.rows[s.Row] || d.ShowReach && own.rows[s.Row]
			return isAttacked && !d.puzzle.IsBlocked(s) && !inUse[s]
		}
		dots = append(dots, overlay.Signs{On: isDotted, Symbol: symbols[c], Color: d.attackColor(c)})
	}
	return dots
}

// takenLines records which rows, columns and diagonals have a queen, for each colour.
type takenLines [solve.Black + 1]linesOfColor

type linesOfColor struct{ rows, columns, falling, rising []bool }

func newTakenLines(n int, queens []solve.Queen) (taken takenLines) {
	for c := range taken {
		taken[c] = linesOfColor{make([]bool, n), make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)}
	}
	for _, q := range queens {
		s, own := q.Square, taken[q.Color]
		own.rows[s.Row], own.columns[s.Col] = true, true
		own.falling[s.Row-s.Col+n], own.rising[s.Row+s.Col] = true, true
	}
	return taken
}

// attack reports whether a queen stands in the square's column or on one of its diagonals.
func (l linesOfColor) attack(s solve.Square) bool {
	return l.columns[s.Col] || l.falling[s.Row-s.Col+len(l.rows)] || l.rising[s.Row+s.Col]
}

func (t takenLines) isFull(colors []solve.Color) bool {
	return !slices.ContainsFunc(colors, func(c solve.Color) bool { return slices.Contains(t[c].rows, false) })
}
