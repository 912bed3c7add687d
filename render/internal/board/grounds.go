package board

import (
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A ground is what lies under the words in a square.
type ground struct {
	color scene.Color
	// crossed says that a line or a sign may pass under them.
	crossed bool
	// crown is the place of the one that they are written on. Its side is 0 if there is none.
	crown crownBox
}

func (f *tilingPainter) groundOf(s solve.Square) ground {
	isRinged := f.ringed()
	g := ground{crossed: f.faulty[s] != nil || isRinged != nil && isRinged(s, f.at(s))}
	switch id := f.at(s); {
	case id == solve.Hole:
		g.color = f.Theme.Hole
	case id > 0 && f.Faded != nil && f.Faded(id):
		g.color = f.fadedFace(f.Tiling.Tromino(id).Shape)
	case id > 0:
		g.color, g.crossed = f.fillOf(f.Tiling, id), g.crossed || f.hatched
	case f.Only != nil && f.Only.Inherited != nil && *f.Only.Inherited == s:
		g.color, g.crossed = f.inheritedGround(f.fillOf(f.Tiling, f.Tiling.At(s))), true
	default:
		g.color = f.emptyColor(s)
	}
	return g
}

// emptyColor returns that of a square with no tile on it.
func (f *tilingPainter) emptyColor(s solve.Square) scene.Color {
	c, tinted := f.shaded(s, f.Theme.Empty)
	switch {
	case tinted && !f.Unannotated:
		return c
	case f.focus.Contains(s) && !f.wholeLevel:
		return f.Theme.Working
	}
	return f.Theme.Empty
}

func (f *queensPainter) groundOf(s solve.Square) ground {
	isHere := func(q solve.Queen) bool { return q.Square == s }
	if i := slices.IndexFunc(f.queens, isHere); i >= 0 {
		q := f.queens[i]
		return ground{f.standing(q.Color).face, true, f.crownBox(f.placeOf(q, slices.ContainsFunc(f.queens[i+1:], isHere)))}
	}
	for _, h := range f.Highlights {
		switch {
		case h.kind == kindFaintQueen && h.queen.Square == s:
			return ground{f.faint(h.queen.Color).face, true, f.crownBox(wholeSquare)}
		case h.kind == kindRejectedQueen && h.queen.Square == s:
			return ground{f.rejected(h.queen.Color).face, true, f.crownBox(wholeSquare)}
		}
	}
	onLine := func(h Highlight) bool { return (h.kind == kindLine || h.kind == kindCross) && h.region.Contains(s) }
	crossed := f.Attacks || f.Reach || f.Diagonals || len(f.faults) > 0 || slices.ContainsFunc(f.Highlights, onLine)
	return ground{color: f.colorOfSquare(s), crossed: crossed || f.Queens.Puzzle().IsBlocked(s)}
}

// colorOfSquare returns the colour that a square has behind any crown or line. It makes no sprite, so a drawing may call it.
func (f *queensPainter) colorOfSquare(s solve.Square) scene.Color {
	switch {
	case f.has(s, kindNewQueen):
		return f.Theme.Glow
	case f.Numbered != style.NoSlope && f.picked[f.diagonal(f.Numbered, s)]:
		return f.pickedGround()
	case f.Queens.Puzzle().IsBlocked(s):
		return f.blockedGround()
	}
	if c, tinted := f.shaded(s, f.chequer(s, false)); tinted {
		return c
	}
	return f.chequer(s, f.focus.Contains(s))
}

// chequer returns a square's own colour, in the row in hand or elsewhere.
func (f *queensPainter) chequer(s solve.Square, focus bool) scene.Color {
	light, dark := f.squareColors(focus)
	if s.Col%2 == f.firstDark(s.Row) {
		return dark
	}
	return light
}
