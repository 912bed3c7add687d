package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// The widths of the lines that divide a board, as shares of the line unit. They run along the outlines of tiles, so
// they must be clearly heavier than those.
const dividerWeight, stripWeight = 0.085, 0.12

// dividerHalo returns the width of the pale rim that sets a dividing line apart from any colour beside it.
func (p *Painter) dividerHalo(lineWidth int) int {
	if p.Theme.Focus == p.Theme.Ink { // a black line needs a wider halo to be seen on a black outline
		return max(lineWidth/2, 1)
	}
	return lineWidth / 3
}

func (b *painting) addStrip(s overlay.Strip) {
	width := max(b.guideWidth(b.Region, stripWeight), 2*b.OutlineWidth())
	box, board := b.rect(s.Region), b.rect(b.Region)
	addLine := func(along image.Rectangle) {
		line := grown(along, width/2, width-width/2).Intersect(board)
		halo := line.Inset(-b.dividerHalo(width)).Intersect(grown(board, -b.after, -b.before))
		b.add(dividerHaloLayer, func(pen scene.Pen) { pen.Box(halo, b.Theme.Halo) })
		b.add(dividerLayer, func(pen scene.Pen) { pen.Box(line, b.Theme.Focus) })
	}
	if box.Min.Y > board.Min.Y {
		addLine(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y))
	}
	if box.Min.X > board.Min.X {
		addLine(image.Rect(box.Min.X, box.Min.Y, box.Min.X, box.Max.Y))
	}
}

// addDivider draws its lines one square's edge at a time, so that they can stop at a tile.
func (b *painting) addDivider(d overlay.Divider) {
	if d.Repeated && d.Region.Rows*b.Cell < minRepeatedHeight {
		return
	}
	width := b.guideWidth(d.Region, dividerWeight)
	period := max(b.lineUnit()/2, 5*float64(width))
	// A large square has several dashes along its edge. Of small squares, only some have one.
	perSquare := max(int(math.Round(b.Part(1)/period)), 1)
	stride := max(int(math.Round(period/b.Part(1))), 1)
	across := b.dashes(image.Pt(1, 0), width, perSquare, stride)
	down := b.dashes(image.Pt(0, 1), width, perSquare, stride)
	b.addRepeated(dividerLayer, d.Region, d.Repeated, func(pen *scene.Pen, r solve.Region) {
		// drawLine draws count edges, the first of which lies before the square first.
		drawLine := func(dashes *scene.Sprite, first, step solve.Square, count int) {
			isSkipped := func(i int) bool {
				s := add(first, solve.Square{Row: i * step.Row, Col: i * step.Col})
				return d.Skips(s, add(s, solve.Square{Row: -step.Col, Col: -step.Row}))
			}
			for i := 0; i+stride <= count; i += stride {
				isFree := true
				for j := i; j < i+stride && isFree; j++ {
					isFree = !isSkipped(j)
				}
				if isFree {
					pen.Stamp(dashes, b.corner(first).Add(b.corner(step).Mul(i)))
				}
			}
		}
		drawLine(across, add(r.TopLeft, solve.Square{Row: r.Rows / 2}), solve.Square{Col: 1}, r.Cols)
		drawLine(down, add(r.TopLeft, solve.Square{Col: r.Cols / 2}), solve.Square{Row: 1}, r.Rows)
	})
}

// dashes returns count dashes that are spread along the edges of so many squares, in the given direction.
// Each dash has a halo.
func (p *Painter) dashes(direction image.Point, width, count, squares int) *scene.Sprite {
	return p.sprite(spriteKey{name: "dashes", x: direction.X, y: direction.Y, n: width}, func() []scene.Fill {
		along, period := scene.At(direction), p.Part(float64(squares))/float64(count)
		start := scene.Pt(along.Y, along.X).Mul(float64(width%2) / 2) // an odd width then lies on whole pixels too
		var path scene.Path
		for i := range count {
			middle, half := start.Add(along.Mul(period*(float64(i)+0.5))), along.Mul(period*scene.Inked/2)
			path = append(path, scene.Stroke(middle.Sub(half), middle.Add(half), float64(width))...)
		}
		rim := min(float64(p.dividerHalo(width)), period*(1-scene.Inked)/2)
		return []scene.Fill{fill(path.Grow(rim), p.Theme.Halo), fill(path, p.Theme.Focus)}
	})
}
