package render_test

import (
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// filmCell is the side of a square in a film, in pixels.
const filmCell = 40

// A film is the pictures of a bare board from one step's still picture to the next one's, 10 ms apart.
type film []*image.RGBA

func filmOf(t *testing.T, trace *render.Trace, step int, show ...render.Overlay) (f film) {
	options := &render.Options{Cell: render.Px(filmCell), Bare: true, Show: show}
	a := must(trace.Animate(t.Context(), &render.Selection{Count: step + 2}, options))
	var last *render.Figure
	for frame, err := range a.VideoFrames(t.Context(), 100, &render.PlayOptions{Smooth: true, Delay: time.Second / 2}) {
		check(t, err)
		if frame.Step == step && frame.Figure != last {
			if f == nil {
				f = film{toRGBA(paint(t, last))}
			}
			f = append(f, toRGBA(paint(t, frame.Figure)))
		}
		last = frame.Figure
	}
	return f
}

// pixel returns the colour at a point of a picture. The row and the column are in squares, and may have fractions.
func (f film) pixel(picture int, row, col float64) color.RGBA {
	return f[picture].RGBAAt(int(col*filmCell), int(row*filmCell))
}

// A change says in which pictures of a film a pixel changes for the first and for the last time.
type change struct{ first, last int }

// changeAt returns when a point changes, and fails the test unless it does so gradually.
func (f film) changeAt(t *testing.T, what string, row, col float64) (c change) {
	t.Helper()
	count := 0
	for i := 1; i < len(f); i++ {
		if f.pixel(i, row, col) != f.pixel(i-1, row, col) {
			if c.last, count = i, count+1; count == 1 {
				c.first = i
			}
		}
	}
	if count < 5 {
		t.Errorf("%s changes in only %d pictures", what, count)
	}
	return c
}

func checkOrder(t *testing.T, what string, cause, effect change) {
	t.Helper()
	if effect.first < cause.last {
		t.Errorf("%s: the cause takes pictures %v, and the effect %v", what, cause, effect)
	}
}

func searchByTry() *render.Trace {
	return must(render.TraceSearch(puzzle(4, nil), &solve.SearchOptions{By: solve.ByTry}))
}

func TestTheFrameArrivesAndThenTheTileLands(t *testing.T) {
	// The frame shrinks from the top-left 4×4 to its top-left 2×2, where a ring marks the special square.
	f := filmOf(t, must(render.TraceTiling(tiling(t, 8, 8, at(2, 2)), 0)), 3)
	tile, ring := f.changeAt(t, "the tile", 0.3, 0.3), f.changeAt(t, "the ring", 1.5, 1.17)
	for _, landing := range []change{tile, ring} {
		for col := 2.2; col < 4.2; col += 1.0 / filmCell {
			if f.pixel(landing.first, 0.5, col) != f.pixel(len(f)-1, 0.5, col) {
				t.Fatalf("in picture %d, the frame is still at column %.1f", landing.first, col)
			}
		}
	}
}

func TestAQueenArrivesAndThenHerAttacksShow(t *testing.T) {
	f := filmOf(t, searchByTry(), 1, render.Attacks)
	row, queen := f.changeAt(t, "the row's tint", 0.5, 3.5), f.changeAt(t, "the queen", 0.55, 0.5)
	if i := row.last - 1; f.pixel(i, 0.55, 0.5) != f.pixel(i, 0.55, 2.5) {
		t.Errorf("the queen shows in picture %d, before her row is lit", i)
	}
	checkOrder(t, "queen and dot", queen, f.changeAt(t, "a dot", 3.5, 3.5))
}

func TestAQueenIsTakenBackAndThenHerAttacksGo(t *testing.T) {
	f := filmOf(t, searchByTry(), 9, render.Attacks)
	checkOrder(t, "queen and dot", f.changeAt(t, "the queen", 1.55, 2.5), f.changeAt(t, "a dot", 3.5, 2.5))
}

// inked counts the pixels of a square that are nearly black, and those that are strongly red.
func (f film) inked(picture int, s solve.Square) (black, red int) {
	square := image.Rect(0, 0, filmCell, filmCell).Add(image.Pt(s.Col, s.Row).Mul(filmCell)).Inset(4)
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			if c := f[picture].RGBAAt(x, y); max(c.R, c.G, c.B) < 50 {
				black++
			} else if c.R > 150 && max(c.G, c.B) < 100 {
				red++
			}
		}
	}
	return black, red
}

func TestAQueenChangesColorOnlyWhereSheIsTried(t *testing.T) {
	// She lands in plain black, and is then rejected.
	f, mostBlack := filmOf(t, searchByTry(), 2), 0
	for i := range f {
		black, red := f.inked(i, at(1, 0))
		if mostBlack = max(mostBlack, black); red > 0 && mostBlack < 100 {
			t.Fatalf("in picture %d she is red before she has landed", i)
		}
	}
	// She slides from an attacked square to a safe one, which is where she turns black.
	f = filmOf(t, searchByTry(), 4)
	arrivedRed := false
	for i := range f {
		left, _ := f.inked(i, at(1, 1))
		black, red := f.inked(i, at(1, 2))
		if arrivedRed = arrivedRed || red > 50; left > 0 || black > 0 && !arrivedRed {
			t.Fatalf("in picture %d she is black before she has arrived", i)
		}
	}
	f.changeAt(t, "the cross that she leaves", 1.4, 1.4)
}

func TestARowsFramePassesBehindTheCrowns(t *testing.T) {
	f := filmOf(t, searchByTry(), 2)
	for i := range f {
		for row := 0.5; row < 0.65; row += 1.0 / filmCell {
			if f.pixel(i, row, 0.5) != f.pixel(0, row, 0.5) {
				t.Fatalf("picture %d draws over the first queen", i)
			}
		}
	}
}

func TestAPhaseThatIsAloneTakesAllTheTime(t *testing.T) {
	tinted := must(render.Queens(puzzle(4, nil).Start(), &render.Options{
		Shades: []render.Shade{{From: at(0, 0), To: at(1, 1)}},
	}))
	f := filmOf(t, joined(tinted, must(render.Queens(puzzle(4, nil).Start(), nil))), 1)
	if c := f.changeAt(t, "the tint", 0.5, 0.5); c.first > 2 || c.last < 29 || c.last > 31 {
		t.Errorf("the tint fades in pictures %v", c)
	}
}
