package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A SplitBoard is a square board cut into equal square parts, with gaps between them. The parts have smaller
// squares, so that together they are no larger than the uncut board.
type SplitBoard struct {
	// Small paints the parts. The diagram must be made for its size of square.
	Small *Painter

	whole  *Painter
	across int // the number of parts in a row
	side   int // the side of one part, in squares
	pitch  int // the distance from the start of one part to the start of the next, in pixels
}

// Split returns the layout of a board of side×side squares that is cut into across×across parts.
func (p *Painter) Split(side, across int) SplitBoard {
	s := SplitBoard{whole: p, across: across, side: side / across}
	gap := max(min(s.side*p.Cell/4, side*p.Cell/20), 1)
	s.pitch = (side*p.Cell + gap) / across
	s.Small = NewPainter(p.Style, max((s.pitch-gap)/s.side, 1))
	return s
}

// Draw paints the diagram's ground and its tiles, part by part. It asks for the pieces of one part at a time.
func (s SplitBoard) Draw(d Diagram) compose.Block {
	b, size := s.Small.newPainting(d, Thumbnail), d.Region.Rows*s.whole.Cell
	labeller, width := b.newTileLabeller(), b.OutlineWidth()
	if !b.Tiny() {
		width = b.borderWidth(s.side * b.Cell)
	}
	rim := s.whole.borderWidth(size) - s.whole.after
	first := image.Pt(1, 1).Mul(rim + (size-(s.across-1)*s.pitch-s.side*b.Cell)/2)
	return compose.Block{Size: image.Pt(size+2*rim, size+2*rim), Draw: func(pen scene.Pen) {
		near := pen.Clip.Inset(-width).Sub(first)
		near = image.Rectangle{near.Min.Div(s.pitch), near.Max.Div(s.pitch).Add(image.Pt(1, 1))}
		near = near.Intersect(image.Rect(0, 0, s.across, s.across))
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for x := near.Min.X; x < near.Max.X; x++ {
				topLeft := solve.Square{Row: y * s.side, Col: x * s.side}
				part := solve.Region{TopLeft: topLeft, Rows: s.side, Cols: s.side}
				own := pen.Shift(first.Add(image.Pt(x, y).Mul(s.pitch)).Sub(b.corner(part.TopLeft)))
				own.Box(b.rect(part), b.Theme.Empty)
				if d.Ground.Fill != nil {
					b.drawTints(&own, part)
				}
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
