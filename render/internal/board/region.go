package board

import (
	"image"
	"iter"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A board may be any region of squares. This file draws what follows that region's shape.

// isInside reports whether a square is part of the board.
func (b *painting) isInside(s solve.Square) bool {
	return b.Region.Contains(s) && (b.Ground.Inside == nil || b.Ground.Inside.Contains(s))
}

// addFollowingRegion adds a drawing that depends only on the board's shape and on whether tiles cover it.
func (b *painting) addFollowingRegion(l layer, d scene.Drawing) {
	if b.Ground.Inside == nil {
		b.add(l, d)
	} else {
		b.addLarge(l, b.Ground, scene.List{Bounds: b.extent}, d)
	}
}

// runsInside yields each longest rectangle of near that is inside the board and is so many rows high.
func (b *painting) runsInside(near solve.Region, rows int) iter.Seq[solve.Region] {
	return func(yield func(solve.Region) bool) {
		for row := range near.Rows {
			run := solve.Region{TopLeft: add(near.TopLeft, solve.Square{Row: row}), Rows: rows}
			for col := range near.Cols + 1 {
				s := add(near.TopLeft, solve.Square{Row: row, Col: col})
				if col < near.Cols && b.isInside(s) && b.isInside(add(s, solve.Square{Row: rows - 1})) {
					run.Cols++
					continue
				}
				if run.Cols > 0 && !yield(run) {
					return
				}
				run.TopLeft.Col, run.Cols = s.Col+1, 0
			}
		}
	}
}

// fillInside paints all the board's squares in one colour.
func (b *painting) fillInside(pen *scene.Pen, c scene.Color) {
	if b.Ground.Inside == nil {
		pen.Box(b.rect(b.Region), c)
		return
	}
	for rows := 1; rows <= 2; rows++ { // the runs of two rows hide the seams between those of one
		for run := range b.runsInside(b.squaresNear(b.Region, pen.Clip, b.Cell), rows) {
			pen.Box(b.rect(run), c)
		}
	}
}

// drawGridInside draws the grid lines between those neighbours that are both inside the board.
func (b *painting) drawGridInside(pen *scene.Pen) {
	near, width := b.squaresNear(b.Region, pen.Clip, b.Cell), b.hairline()
	for run := range b.runsInside(near, 2) {
		box := b.rect(run)
		y := box.Min.Y + b.Cell - width/2
		pen.Box(image.Rect(box.Min.X, y, box.Max.X, y+width), b.Theme.Grid)
	}
	for run := range b.runsInside(near, 1) {
		box := b.rect(run)
		for x := box.Min.X + b.Cell - width/2; x < box.Max.X-b.Cell/2; x += b.Cell {
			pen.Box(image.Rect(x, box.Min.Y, x+width, box.Max.Y), b.Theme.Grid)
		}
	}
}

// drawRegionBorder draws the border of a board that is not a rectangle. Between a square inside and a neighbour
// outside, the border is where the two overlap once each has been grown.
func (b *painting) drawRegionBorder(pen *scene.Pen, width int) {
	for s := range squaresOf(b.squaresNear(b.Region, pen.Clip, width)) {
		if !b.isInside(s) {
			continue
		}
		own := grown(b.rect(single(s)), width-b.after, width-b.before)
		if b.role == Flush {
			own = b.outlined(single(s))
		}
		for step := range squaresOf(solve.Region{TopLeft: solve.Square{Row: -1, Col: -1}, Rows: 3, Cols: 3}) {
			next := add(s, step)
			if b.isInside(next) {
				continue
			}
			other := grown(b.rect(single(next)), b.before, b.after)
			if b.role == Flush && !b.Region.Contains(next) { // the border lies wholly inside the picture
				other = b.rect(single(next)).Inset(-width)
			}
			pen.Box(own.Intersect(other), b.Theme.Frame)
		}
	}
}
