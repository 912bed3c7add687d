package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A shownView is a view with its role in the figure.
type shownView struct {
	View
	role   Role
	dirty  []solve.Region
	labels map[solve.Square]string
}

// isLabelled reports whether words stand in a square.
func (v *shownView) isLabelled(s solve.Square) bool { return !v.Unannotated && v.labels[s] != "" }

// Layers are what a view shows, in the pixels of the whole board.
type layers struct {
	under scene.Drawing // the squares and pieces
	over  scene.Drawing // overlays, which cover the frame too
	top   scene.Drawing // numbers, which nothing may cover
	// groundOf tells what lies under a label.
	groundOf func(solve.Square) ground
	// inset is how far the frame reaches into the first squares, and into the last.
	inset [2]int
}

// framed frames a view, and adds its annotations and coordinates.
func (k *Kit) framed(f shownView, own layers) compose.Block {
	squares := k.rect(f.Region())
	width := k.frameWidth(max(squares.Dx(), squares.Dy()))
	border := image.Rectangle{
		squares.Min.Sub(image.Pt(width-own.inset[0], width-own.inset[0])),
		squares.Max.Add(image.Pt(width-own.inset[1], width-own.inset[1])),
	}
	notes, extent := scene.Drawing(func(scene.Pen) {}), border
	labels := notes
	if !f.Unannotated {
		labels = k.labels(f, own.groundOf)
		var reach image.Rectangle
		notes, reach = k.annotations(f.Region(), f.Outlined)
		extent = extent.Union(reach)
	}
	if f.role == Flush {
		border, extent, width = squares, squares, k.before+k.after
		if k.tiny() {
			width = 0
		}
	}
	coords, extent := k.coordinates(f, border, extent)
	braces, extent := k.braces(f, extent)

	b := compose.Block{Size: extent.Size(), Gutter: squares.Min.X - extent.Min.X - (extent.Max.X - squares.Max.X)}
	for _, r := range f.dirty {
		b.Dirty = append(b.Dirty, k.rect(r).Inset(-width-k.before-k.after-2).Sub(extent.Min))
	}
	if f.role == Alone || f.role == Flush {
		b.Boards = []image.Rectangle{squares.Sub(extent.Min)}
	}
	b.Draw = func(pen scene.Pen) {
		pen = pen.Shift(extent.Min.Mul(-1))
		if f.role == Panel || f.role == Thumbnail { // one of many, which would share their keys
			pen = pen.Undirected()
		}
		own.under(pen)
		pen.Frame(border, width, k.Theme.Frame)
		own.over(pen)
		notes(pen)
		own.top(pen)
		labels(pen)
		coords(pen)
		braces(pen)
	}
	return b
}

// A tick is one coordinate.
type tick struct {
	label string
	at    image.Point
}

// coordinates returns the labels along the frame, and the extent grown to hold them.
func (k *Kit) coordinates(f shownView, border, extent image.Rectangle) (scene.Drawing, image.Rectangle) {
	if k.Coords == style.Never || k.Coords == style.Auto && (f.role == Thumbnail || f.role == Panel && k.part(0.8) < k.leastCoordinates()) {
		return func(scene.Pen) {}, extent
	}
	size := k.coordinateSize(max(border.Dx(), border.Dy()))
	letters := ""
	if k.Naming.Chess {
		letters = "abcdefghijklmnopqrstuvwxyz"[:min(26, f.Region().TopLeft.Col+f.Region().Cols)]
	}
	stamps := k.Stamps(size, k.Theme.Label, letters)
	gap, line := int(size*0.42)+1, stamps.Height*4/3+1
	first, rows := f.Region().TopLeft, f.Region().TopLeft.Row+f.Region().Rows

	// The room suits any common font's digits, so that a change of font moves nothing else.
	digit := image.Pt(int(0.58*size), max(stamps.Height, int(0.74*size)+1))
	widthOf := func(label string) int { return max(stamps.Width(label), digit.X*len(label)) }

	var ticks []tick
	add := func(label string, at image.Point) {
		ticks = append(ticks, tick{label, at})
		half := image.Pt(widthOf(label)/2+1, digit.Y/2+1)
		box := image.Rectangle{at.Sub(half), at.Add(half)}
		if k.Naming.Chess {
			box.Max.Y += int(size / 4) // g, j and p hang below the line
		}
		extent = extent.Union(box)
	}
	y := border.Min.Y - gap - digit.Y/2
	if k.Naming.Chess {
		y = border.Max.Y + gap + digit.Y/2
	}
	widest := stamps.Width(k.Naming.Column(first.Col + f.Region().Cols - 1))
	if k.Naming.Chess && first.Col+f.Region().Cols > 12 {
		widest = stamps.Width("m") * len(k.Naming.Column(first.Col+f.Region().Cols-1))
	}
	for _, col := range k.linesToLabel(first.Col, f.Region().Cols, widest+int(size/3), k.Naming.Base.Number) {
		add(k.Naming.Column(col), image.Pt(k.centre(solve.Square{Col: col}).X, y))
	}
	for _, row := range k.linesToLabel(first.Row, f.Region().Rows, line, func(row int) int { return k.Naming.RowNumber(row, rows) }) {
		label := k.Naming.Row(row, rows)
		add(label, image.Pt(border.Min.X-gap-(widthOf(label)+1)/2, k.centre(solve.Square{Row: row}).Y))
	}
	return func(pen scene.Pen) {
		if pen.Clip.In(border) {
			return
		}
		for _, t := range ticks {
			stamps.Centre(&pen, t.label, t.at)
		}
	}, extent
}

// linesToLabel returns the lines to label when each label needs the given room: those
// with round numbers, and line 1 if it is clear of them.
func (k *Kit) linesToLabel(first, count, room int, number func(int) int) []int {
	every := 1
	for i := 0; every*k.Cell < room || every > 1 && every*k.Cell < room*5/4; i++ {
		if count&(count-1) != 0 && i%3 == 1 {
			every = every * 5 / 2 // 1, 2, 5, 10; a side of 2^k goes 1, 2, 4, 8
		} else {
			every *= 2
		}
	}
	var lines []int
	for i := first; i < first+count; i++ {
		if number(i)%every == 0 || number(i) == 1 && number(first) != 0 && (every-1)*k.Cell >= room {
			lines = append(lines, i)
		}
	}
	if lines == nil {
		return []int{first}
	}
	return lines
}
