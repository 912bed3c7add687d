package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A tick is the label of one row or column, and the position of its centre.
type tick struct {
	label string
	at    image.Point
}

// addCoordinates numbers the rows and columns along the border, and grows the extent to hold the numbers.
func (b *painting) addCoordinates(border image.Rectangle) {
	isCramped := b.role == Thumbnail || b.role == Panel && b.Part(0.8) < b.minCoordinateSize()
	if b.Coords == style.Never || b.Coords == style.Auto && isCramped {
		return
	}
	size := b.coordinateSize(max(border.Dx(), border.Dy()))
	letters := ""
	if b.Naming.Chess {
		letters = "abcdefghijklmnopqrstuvwxyz"[:min(26, b.Region.TopLeft.Col+b.Region.Cols)]
	}
	stamps := b.Stamps(size, b.Theme.Label, letters)
	gap, line := int(size*0.42)+1, stamps.Height*4/3+1
	first, rows := b.Region.TopLeft, b.Region.TopLeft.Row+b.Region.Rows

	// Reserve enough room for the digits of any common font, so that a change of font moves nothing else.
	digit := image.Pt(int(0.58*size), max(stamps.Height, int(0.74*size)+1))
	widthOf := func(label string) int { return max(stamps.Width(label), digit.X*len(label)) }

	var ticks []tick
	add := func(label string, at image.Point) {
		ticks = append(ticks, tick{label, at})
		half := image.Pt(widthOf(label)/2+1, digit.Y/2+1)
		box := image.Rectangle{at.Sub(half), at.Add(half)}
		if b.Naming.Chess {
			box.Max.Y += int(size / 4) // g, j and p hang below the line
		}
		b.extent = b.extent.Union(box)
	}
	y := border.Min.Y - gap - digit.Y/2
	if b.Naming.Chess {
		y = border.Max.Y + gap + digit.Y/2
	}
	widest := stamps.Width(b.Naming.Column(first.Col + b.Region.Cols - 1))
	if b.Naming.Chess && first.Col+b.Region.Cols > 12 {
		widest = stamps.Width("m") * len(b.Naming.Column(first.Col+b.Region.Cols-1))
	}
	for _, col := range b.linesToLabel(first.Col, b.Region.Cols, widest+int(size/3), b.Naming.Base.Number) {
		add(b.Naming.Column(col), image.Pt(b.centre(solve.Square{Col: col}).X, y))
	}
	rowNumber := func(row int) int { return b.Naming.RowNumber(row, rows) }
	for _, row := range b.linesToLabel(first.Row, b.Region.Rows, line, rowNumber) {
		label := b.Naming.Row(row, rows)
		add(label, image.Pt(border.Min.X-gap-(widthOf(label)+1)/2, b.centre(solve.Square{Row: row}).Y))
	}
	b.add(outsideLayer, func(pen scene.Pen) {
		if pen.Clip.In(border) {
			return
		}
		for _, t := range ticks {
			stamps.Centre(&pen, t.label, t.at)
		}
	})
}

// linesToLabel returns the rows or columns that get a coordinate, if each coordinate needs room pixels. It picks
// those with round numbers, and also number 1 if that fits.
func (p *Painter) linesToLabel(first, count, room int, number func(int) int) []int {
	every := 1
	for i := 0; every*p.Cell < room || every > 1 && every*p.Cell < room*5/4; i++ {
		if count&(count-1) != 0 && i%3 == 1 {
			every = every * 5 / 2 // 1, 2, 5, 10; a side of 2^k goes 1, 2, 4, 8
		} else {
			every *= 2
		}
	}
	var lines []int
	for i := first; i < first+count; i++ {
		if number(i)%every == 0 || number(i) == 1 && number(first) != 0 && (every-1)*p.Cell >= room {
			lines = append(lines, i)
		}
	}
	if lines == nil {
		return []int{first}
	}
	return lines
}
