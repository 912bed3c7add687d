package board

import (
	"image"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A Slope is a kind of diagonal.
type Slope uint8

// A rising diagonal has one row + col, a falling one has one row − col.
const (
	NoSlope Slope = iota
	Rising
	Falling
)

func (n Naming) diagonal(slope Slope, s solve.Square) int {
	row, col := n.Base.Number(s.Row), n.Base.Number(s.Col)
	if slope == Rising {
		return row + col
	}
	return row - col
}

func signed(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

func (k *Kit) slopeColor(slope Slope) scene.Color {
	if slope == Rising {
		return k.Theme.Attack
	}
	return k.Theme.Second
}

// cornerNumberSize fits two numbers along the top of a square.
func (f *queensFace) cornerNumberSize() float64 {
	characters := len(strconv.Itoa(2*f.n)) + len(strconv.Itoa(f.n-1)) + 1
	return min(f.lettering(0.24), f.part(0.78)/(0.57*float64(characters)))
}

// numbersDiagonals reports whether the overlay has room for its numbers. Without,
// it draws the queens' diagonals as lines.
func (f *queensFace) numbersDiagonals() bool {
	return f.Diagonals && f.Numbered == NoSlope && f.cornerNumberSize() >= 0.8*f.Smallest()
}

func (f *queensFace) diagonals() scene.Drawing {
	switch {
	case f.Numbered != NoSlope:
		return f.oneSlope()
	case f.numbersDiagonals():
		return f.bothSlopes()
	case f.Diagonals:
		return f.linesOfQueens(alongFalling, alongRising).draw
	}
	return func(scene.Pen) {}
}

// bothSlopes writes each number in the top corner that its diagonal passes through.
func (f *queensFace) bothSlopes() scene.Drawing {
	size, pad := f.cornerNumberSize(), f.pixels(0.06)
	left, right := f.Stamps(size, f.slopeColor(Falling), "−"), f.Stamps(size, f.slopeColor(Rising), "")
	// The lines of a full board run through the corners, and are cleared from behind the numbers.
	crossed := f.Reach || f.Attacks && len(f.queens) == f.n*len(f.Placement.Puzzle().Colors())
	light, dark := f.shades(false)
	return func(pen scene.Pen) {
		f.eachSquare(&pen, func(s solve.Square) {
			if f.Placement.Puzzle().IsBlocked(s) {
				return
			}
			write := func(stamps *compose.Stamps, label string, x int) {
				at := f.corner(s).Add(image.Pt(x, pad+stamps.Height/2))
				if half := image.Pt(stamps.Width(label)/2, stamps.Height/2); crossed {
					ground := [2]scene.Color{dark, light}[(s.Col+f.firstDark(s.Row))%2]
					pen.Box(image.Rectangle{at.Sub(half), at.Add(half)}.Inset(-pad+1), ground)
				}
				stamps.Centre(&pen, label, at)
			}
			falling, rising := signed(f.Naming.diagonal(Falling, s)), signed(f.Naming.diagonal(Rising, s))
			write(left, falling, pad+left.Width(falling)/2)
			write(right, rising, f.Cell-pad-right.Width(rising)/2)
		})
	}
}

// oneSlope numbers every square, and picks out the diagonals that hold a queen.
func (f *queensFace) oneSlope() scene.Drawing {
	held, queens := map[int]bool{}, map[solve.Square]bool{}
	for _, q := range f.queens {
		held[f.Naming.diagonal(f.Numbered, q.Square)], queens[q.Square] = true, true
	}
	size := min(f.lettering(0.42), f.part(0.8)/(0.57*float64(len(strconv.Itoa(f.n))+1)))
	plain, small := f.Stamps(size, f.Theme.Ink, "−"), f.Stamps(min(size, f.part(0.3)), f.Theme.Ink, "−")
	picked := f.sprite(spriteKey{name: "picked"}, func() []scene.Fill {
		square := f.rect(single(solve.Square{}))
		return []scene.Fill{fill(rectPath(square), f.rowEdge()), fill(rectPath(square.Inset(f.pixels(0.04))), theme.Mix(f.Theme.Glow, f.Theme.Light, 0.15))}
	})
	return func(pen scene.Pen) {
		f.eachSquare(&pen, func(s solve.Square) {
			number := f.Naming.diagonal(f.Numbered, s)
			if held[number] {
				pen.Stamp(picked, f.corner(s))
			}
			if queens[s] {
				small.Centre(&pen, signed(number), f.corner(s).Add(image.Pt(f.Cell/2, f.pixels(0.2))))
			} else {
				plain.Centre(&pen, signed(number), f.centre(s))
			}
		})
	}
}
