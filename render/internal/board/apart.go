package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// An Apart is a square board cut into equal square parts, with gaps between them. The parts have smaller
// squares, so that together they take the room of the whole board.
type Apart struct {
	// Small paints the parts. The diagram must be made for its size of square.
	Small *Painter

	whole        *Painter
	across, side int // the number of parts in a row, and the squares along one part
	pitch        int // the pixels from one part to the next
}

// Apart returns the layout of a board of the given side that is cut into so many parts across.
func (p *Painter) Apart(side, across int) Apart {
	a := Apart{whole: p, across: across, side: side / across}
	gap := max(min(a.side*p.Cell/4, side*p.Cell/20), 1)
	a.pitch = (side*p.Cell + gap) / across
	a.Small = NewPainter(p.Style, max((a.pitch-gap)/a.side, 1))
	return a
}

// Draw paints the diagram's plain ground and its tiles, part by part. It asks for the pieces of one part at a time.
func (a Apart) Draw(d Diagram) compose.Block {
	b, size := a.Small.newPainting(d, Thumbnail), d.Region.Rows*a.whole.Cell
	labeller, width := b.newTileLabeller(), b.OutlineWidth()
	if !b.Tiny() {
		width = b.borderWidth(a.side * b.Cell)
	}
	rim := a.whole.borderWidth(size) - a.whole.after
	first := image.Pt(1, 1).Mul(rim + (size-(a.across-1)*a.pitch-a.side*b.Cell)/2)
	return compose.Block{Size: image.Pt(size+2*rim, size+2*rim), Draw: func(pen scene.Pen) {
		near := pen.Clip.Inset(-width).Sub(first)
		near = image.Rectangle{near.Min.Div(a.pitch), near.Max.Div(a.pitch).Add(image.Pt(1, 1))}
		near = near.Intersect(image.Rect(0, 0, a.across, a.across))
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for x := near.Min.X; x < near.Max.X; x++ {
				part := solve.Region{TopLeft: solve.Square{Row: y * a.side, Col: x * a.side}, Rows: a.side, Cols: a.side}
				own := pen.Shift(first.Add(image.Pt(x, y).Mul(a.pitch)).Sub(b.corner(part.TopLeft)))
				own.Box(b.rect(part), b.Theme.Empty)
				b.drawGrid(&own, part)
				b.drawTiles(&own, part)
				if b.rect(part).Dx() >= 8 { // a smaller part would be more border than board
					own.Frame(grown(b.rect(part), width-b.after, width-b.before), width, b.Theme.Frame)
				}
				if labeller != nil {
					labeller.draw(&own, part)
				}
			}
		}
	}}
}
