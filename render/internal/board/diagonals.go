package board

import (
	"image"
	"strconv"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

func (f *queensPainter) diagonal(slope style.Slope, s solve.Square) string {
	return f.Naming.Diagonal(slope, s, f.n)
}

func (k *Kit) slopeColor(slope style.Slope) scene.Color {
	if slope == style.Rising {
		return k.Theme.Attack
	}
	return k.Theme.Second
}

// cornerNumberSize fits two numbers along the top of a square.
func (f *queensPainter) cornerNumberSize() float64 {
	characters := len(strconv.Itoa(2*f.n)) + len(strconv.Itoa(f.n-1)) + 1
	room := min(f.part(0.78), f.part(0.97)-float64(2*f.cornerPad()))
	return min(max(f.typeSize(0.24), f.Smallest()), room/(0.57*float64(characters)))
}

// cornerPad keeps the numbers inside the frame of a new queen.
func (k *Kit) cornerPad() int { return k.weight(newQueenRim) + int(k.part(0.02)) }

// numbersDiagonals reports whether the overlay has room for its numbers. Without,
// it draws the queens' diagonals as lines.
func (f *queensPainter) numbersDiagonals() bool {
	return f.Diagonals && f.Numbered == style.NoSlope && f.cornerNumberSize() >= f.Smallest()
}

// held returns the numbers of the Numbered diagonals that have a queen.
func (f *queensPainter) held() map[string]bool {
	if f.Numbered == style.NoSlope {
		return nil
	}
	held := map[string]bool{}
	for _, q := range f.queens {
		held[f.diagonal(f.Numbered, q.Square)] = true
	}
	return held
}

// diagonals picks out those that hold a queen, unless corner numbers tell them.
func (f *queensPainter) diagonals() scene.Drawing {
	if f.Numbered == style.NoSlope && f.Diagonals && !f.numbersDiagonals() {
		return f.linesOfQueens(alongFalling, alongRising)
	}
	if f.Numbered == style.NoSlope {
		return func(scene.Pen) {}
	}
	picked := f.sprite(spriteKey{name: "picked"}, func() []scene.Fill {
		return f.rimmedSquare(f.rowEdge(), 0.06, f.pickedGround())
	})
	return func(pen scene.Pen) {
		f.eachSquare(&pen, func(s solve.Square) {
			if f.picked[f.diagonal(f.Numbered, s)] {
				pen.Stamp(picked, f.corner(s))
			}
		})
	}
}

func (k *Kit) pickedGround() scene.Color { return theme.Mix(k.Theme.Glow, k.Theme.Light, 0.15) }

func (f *queensPainter) diagonalNumbers() scene.Drawing {
	switch {
	case f.Numbered != style.NoSlope:
		return f.oneSlope()
	case f.numbersDiagonals():
		return f.bothSlopes()
	}
	return func(scene.Pen) {}
}

// numberWriter returns the way to write a number on a square. If any line or mark
// could cross it, the square's own colour goes behind it first.
func (f *queensPainter) numberWriter() func(pen *scene.Pen, stamps *compose.Stamps, label string, s solve.Square, at image.Point) {
	crossed := len(f.Marks)+len(f.Arrows)+len(f.faults) > 0 || f.Attacks || len(f.Highlights) > 0
	pad := f.pixels(0.03)
	return func(pen *scene.Pen, stamps *compose.Stamps, label string, s solve.Square, at image.Point) {
		at = at.Add(f.corner(s))
		if half := image.Pt(stamps.Width(label)/2, stamps.Height/2); crossed {
			inFrame := f.rect(single(s)).Inset(f.weight(newQueenRim))
			pen.Box(image.Rectangle{at.Sub(half), at.Add(half)}.Inset(-pad).Intersect(inFrame), f.colorOfSquare(s))
		}
		stamps.Centre(pen, label, at)
	}
}

// bothSlopes writes each number in the top corner that its diagonal passes through.
func (f *queensPainter) bothSlopes() scene.Drawing {
	size, pad, write := f.cornerNumberSize(), f.cornerPad(), f.numberWriter()
	stampsOn := func(ground scene.Color) [2]*compose.Stamps {
		return [2]*compose.Stamps{
			f.Stamps(size, f.Theme.LegibleOn(f.slopeColor(style.Falling), ground), "−"),
			f.Stamps(size, f.Theme.LegibleOn(f.slopeColor(style.Rising), ground), "−"),
		}
	}
	byGround := map[scene.Color][2]*compose.Stamps{}
	eachIn(image.Rect(0, 0, f.n, f.n), func(s solve.Square) {
		if ground := f.colorOfSquare(s); byGround[ground][0] == nil {
			byGround[ground] = stampsOn(ground)
		}
	})
	return func(pen scene.Pen) {
		f.eachSquare(&pen, func(s solve.Square) {
			if !f.Queens.Puzzle().IsBlocked(s) {
				stamps := byGround[f.colorOfSquare(s)]
				left, right := stamps[0], stamps[1]
				falling, rising, y := f.diagonal(style.Falling, s), f.diagonal(style.Rising, s), pad+left.Height/2
				write(&pen, left, falling, s, image.Pt(pad+left.Width(falling)/2, y))
				write(&pen, right, rising, s, image.Pt(f.Cell-pad-right.Width(rising)/2, y))
			}
		})
	}
}

// oneSlope writes a number in the middle of each square, or under its queen.
func (f *queensPainter) oneSlope() scene.Drawing {
	queens, write := map[solve.Square]bool{}, f.numberWriter()
	for _, q := range f.queens {
		queens[q.Square] = true
	}
	size := min(f.typeSize(0.42), f.part(0.8)/(0.57*float64(len(strconv.Itoa(f.n))+1)))
	byInk := map[scene.Color]*compose.Stamps{}
	for _, ink := range []scene.Color{f.Theme.Ink, f.Theme.Pale} {
		byInk[ink] = f.Stamps(size, ink, "−")
	}
	return func(pen scene.Pen) {
		inked := map[scene.Color]*compose.Stamps{} // by ground, since contrast is slow to work out
		f.eachSquare(&pen, func(s solve.Square) {
			if f.isLabelled(s) {
				return
			}
			ground, at := f.colorOfSquare(s), f.centre(solve.Square{})
			if inked[ground] == nil {
				inked[ground] = byInk[f.Theme.InkOn(ground)]
			}
			if queens[s] {
				at.Y = f.pixels(0.71)
			}
			write(&pen, inked[ground], f.diagonal(f.Numbered, s), s, at)
		})
	}
}
