package diagram

import (
	"image"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// digitWidth is the width of a digit in any common font, in ems.
const digitWidth = 0.57

func (b *Builder) slopeColor(slope style.Slope) scene.Color {
	if slope == style.Rising {
		return b.Theme.Attack
	}
	return b.Theme.Second
}

// cornerNumberSize returns the font size at which two numbers fit along the top of a square, on a board of side n.
func (b *Builder) cornerNumberSize(n int) float64 {
	characters := len(strconv.Itoa(2*n)) + len(strconv.Itoa(n-1)) + 1
	room := min(b.Part(0.78), b.Part(0.97)-float64(2*b.CornerPadding()))
	return min(max(b.TypeSize(0.24), b.Smallest()), room/(digitWidth*float64(characters)))
}

// hasCornerNumbers reports whether the style asks for the diagonals, and a board of side n has room for their numbers.
func (b *Builder) hasCornerNumbers(n int) bool {
	return b.Diagonals && b.cornerNumberSize(n) >= b.Smallest()
}

// diagonals writes each diagonal's number in the top corner that the diagonal passes through.
// Where there is no room for that, it draws the queens' diagonals as lines.
func (d queensDiagram) diagonals() (_ []overlay.Overlay, hasLines bool) {
	switch {
	case d.Numbered != style.NoSlope:
		return d.oneSlope(), false
	case d.hasCornerNumbers:
		return []overlay.Overlay{
			d.cornerNumbers(style.Falling, overlay.TopLeft), d.cornerNumbers(style.Rising, overlay.TopRight),
		}, false
	case d.Diagonals:
		return d.linesOfQueens(alongFalling, alongRising), true
	}
	return nil, false
}

func (d queensDiagram) cornerNumbers(slope style.Slope, place overlay.NumberPlace) overlay.Numbers {
	n := d.puzzle.N()
	text := func(s solve.Square) string {
		if d.puzzle.IsBlocked(s) {
			return ""
		}
		return d.Naming.Diagonal(slope, s, n)
	}
	return overlay.Numbers{
		Text: text, Place: place, Size: d.cornerNumberSize(n), Color: d.slopeColor(slope), NonDigits: "−",
	}
}

// oneSlope writes on every square the number of its diagonal with the slope d.Numbered. It highlights the diagonals
// that have a queen.
func (d queensDiagram) oneSlope() []overlay.Overlay {
	n, hasQueen := d.puzzle.N(), map[string]bool{}
	number := func(s solve.Square) string { return d.Naming.Diagonal(d.Numbered, s, n) }
	for _, q := range d.standing {
		hasQueen[number(q.Square)] = true
	}
	size := min(d.TypeSize(0.42), d.Part(0.8)/(digitWidth*float64(len(strconv.Itoa(n))+1)))
	return []overlay.Overlay{
		overlay.Signs{On: func(s solve.Square) bool { return hasQueen[number(s)] }, Symbol: overlay.PaleLitSquare},
		overlay.Numbers{Text: number, Place: overlay.Middle, Size: size, NonDigits: "−"},
	}
}

// Legend implements [Position]. It explains the numbers in the squares' corners, if there are any.
func (q Queens) Legend(b *Builder) []compose.LegendEntry {
	entries := b.fillLegend(freeSquares{q.Placement.Puzzle()})
	if !b.hasCornerNumbers(q.region().Rows) {
		return entries
	}
	side := max(b.LegendType().Ems(1.15), 6)
	entry := func(slope style.Slope) compose.LegendEntry {
		s, color := float64(side), b.slopeColor(slope)
		from, to := scene.Pt(s*0.1, s*0.1), scene.Pt(s*0.9, s*0.9)
		if slope == style.Rising {
			from.X, to.X = to.X, from.X
		}
		ground := theme.Mix(b.Theme.Light, b.Theme.Dark, 0.5)
		sprite := scene.NewSprite(
			scene.Fill{Path: scene.Rect(scene.Point{}, scene.Pt(s, s)), Color: ground},
			scene.Fill{Path: scene.Stroke(from, to, s/14), Color: color},
			scene.Fill{Path: scene.Circle(from.Add(to.Sub(from).Mul(0.14)), s*0.17), Color: color})
		return b.entry(compose.Sprite(image.Pt(side, side), sprite), b.Naming.Formula(slope))
	}
	return append(entries, entry(style.Falling), entry(style.Rising))
}
