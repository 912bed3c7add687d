package board

import (
	"fmt"
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A tintedSquare is a square's colour after the diagram's tints are applied, and whether any tint or fill
// covers it.
type tintedSquare struct {
	color  scene.Color
	tinted bool
}

func (b *painting) addTints() {
	switch {
	case len(b.tints) == 0 && b.Ground.Fill == nil:
	case b.Ground.Covered:
		b.add(tintFrameLayer, func(pen scene.Pen) {
			for _, t := range b.tints {
				pen.Frame(b.outlined(t.Region), b.guideWidth(t.Region, 0.1), t.Color)
			}
		})
	default:
		draw := func(pen scene.Pen) { b.drawTints(&pen, b.Region) }
		b.addLarge(tintLayer, [2]any{b.Ground, fmt.Sprint(b.tints)}, scene.List{}, draw)
	}
}

// tintRow applies the tints to consecutive squares of one row. first is the position of squares[0].
func (b *painting) tintRow(first solve.Square, squares []tintedSquare) {
	for _, t := range b.tints {
		if first.Row < t.Region.TopLeft.Row || first.Row >= t.Region.TopLeft.Row+t.Region.Rows {
			continue
		}
		start := t.Region.TopLeft.Col - first.Col
		// Mixing is slow. A square usually has the colour of the one two before it, even on a chessboard.
		var last [2]struct{ ground, tinted scene.Color }
		for i := max(start, 0); i < min(start+t.Region.Cols, len(squares)); i++ {
			mix := &last[i%2]
			if ground := squares[i].color; i < max(start, 0)+2 || ground != mix.ground {
				mix.ground, mix.tinted = ground, b.tint(ground, t.Color)
			}
			squares[i] = tintedSquare{mix.tinted, true}
		}
	}
}

// tint mixes c into a square's colour. Black is the accent of a grey theme, and less of it is mixed in, because it
// would hide the pieces.
func (p *Painter) tint(ground, c scene.Color) scene.Color {
	if c == p.Theme.Ink {
		return theme.Mix(ground, c, 0.2)
	}
	return theme.Mix(ground, c, 0.38)
}

// drawTints paints the tinted and the filled squares near the pen's clip, each from its own colour.
func (b *painting) drawTints(pen *scene.Pen, region solve.Region) {
	near := b.squaresNear(region, pen.Clip, 1)
	// rowAt includes one more square than is drawn, so that each has a right neighbour. Squares outside the board
	// have no tint.
	rowAt := func(row int) []tintedSquare {
		squares, first := make([]tintedSquare, near.Cols+1), solve.Square{Row: row, Col: near.TopLeft.Col}
		if region.Contains(first) {
			inside := squares[:min(len(squares), region.TopLeft.Col+region.Cols-first.Col)]
			for i := range inside {
				inside[i].color = b.groundColor(solve.Square{Row: row, Col: first.Col + i}, false)
				inside[i].tinted = b.Ground.Fill != nil
			}
			b.tintRow(first, inside)
			for i := range inside {
				inside[i].tinted = inside[i].tinted && b.isInside(solve.Square{Row: row, Col: first.Col + i})
			}
		}
		return squares
	}
	below := rowAt(near.TopLeft.Row)
	for row := near.TopLeft.Row; row < near.TopLeft.Row+near.Rows; row++ {
		squares := below
		below = rowAt(row + 1)
		for start, end := 0, 1; start < near.Cols; start, end = end, end+1 {
			// A run of squares is one box, if they look alike and the same of their neighbours below are tinted.
			for end < near.Cols && squares[end] == squares[start] && below[end].tinted == below[start].tinted {
				end++
			}
			if !squares[start].tinted {
				continue
			}
			// Each box reaches under its neighbours, which are drawn later, so that no seam shows.
			first := solve.Square{Row: row, Col: near.TopLeft.Col + start}
			box, color := b.rect(solve.Region{TopLeft: first, Rows: 1, Cols: end - start}), squares[start].color
			var reach image.Point
			if squares[end].tinted {
				reach.X = 1
			}
			if below[start].tinted {
				reach.Y = 1
			}
			if reach.X+reach.Y == 2 && !below[end].tinted {
				pen.Box(image.Rectangle{box.Min, box.Max.Add(image.Pt(0, 1))}, color)
				reach.Y = 0
			}
			pen.Box(image.Rectangle{box.Min, box.Max.Add(reach)}, color)
		}
	}
}
