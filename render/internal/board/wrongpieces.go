package board

import (
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// drawWrongPieces draws what only a wrong answer has: pieces that are no L, further
// holes, and a mark on each square at fault.
func (f *tilingPainter) drawWrongPieces(pen *scene.Pen) {
	near := f.squaresIn(f.region, pen.Clip, f.Cell+f.after)
	eachIn(near, func(s solve.Square) {
		if id := f.at(s); id == solve.Hole {
			f.drawHole(pen, s)
		} else if f.irregular(id) {
			pen.Box(f.outlined(single(s)), f.Theme.Ink)
		}
	})
	eachIn(near, func(s solve.Square) {
		id := f.at(s)
		if !f.irregular(id) {
			return
		}
		// Overlapping boxes join a square to its neighbours without a seam.
		same := func(down, right int) bool { return f.at(solve.Square{Row: s.Row + down, Col: s.Col + right}) == id }
		for _, reach := range [][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
			if down, right := reach[0], reach[1]; same(down, 0) && same(0, right) && same(down, right) {
				joined := f.rect(solve.Region{TopLeft: s, Rows: 1 + down, Cols: 1 + right})
				pen.Box(grown(joined, -f.after, -f.before), f.wrongGround())
			}
		}
	})
	eachIn(near, func(s solve.Square) { pen.Stamp(f.faulty[s], f.corner(s)) })
}

func (f *tilingPainter) irregular(id solve.TileID) bool {
	return id > 0 && f.Tiling.Tromino(id).Shape == solve.Irregular
}
