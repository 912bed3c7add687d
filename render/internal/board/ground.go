package board

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// minGridCell is the smallest side of a square, in pixels, that has grid lines round it.
const minGridCell = 5

// addGround paints all that lies under the pieces.
func (b *painting) addGround() {
	switch {
	case b.Ground.Fill != nil: // a Focus would change the colours, so it is left out
		b.addFollowingRegion(groundLayer, func(pen scene.Pen) { b.fillInside(&pen, b.unfilledColor()) })
	case b.Ground.Chessboard:
		b.addChessboard()
	default:
		b.addPlainGround()
	}
	b.addTints()
	b.addHatchedShades()
	if b.Ground.Blocked != nil {
		b.addBlocked()
	}
	if !b.Ground.Chessboard || b.Theme.Unfilled() || b.Ground.Fill != nil {
		b.addLarge(gridLayer, [2]any{"grid", b.Ground.Inside}, scene.List{}, b.unlessHidden(func(pen scene.Pen) {
			if b.Ground.Inside == nil {
				b.drawGrid(&pen, b.Region)
			} else if b.Cell >= minGridCell {
				b.drawGridInside(&pen)
			}
		}))
	}
}

// isHidden reports whether tiles hide all of the ground. They do not while they are animated, because they leave
// their places.
func (b *painting) isHidden(pen *scene.Pen) bool { return b.Ground.Covered && !pen.TracksActors() }

func (b *painting) unlessHidden(d scene.Drawing) scene.Drawing {
	return func(pen scene.Pen) {
		if !b.isHidden(&pen) {
			d(pen)
		}
	}
}

func (b *painting) addPlainGround() {
	// Where a viewer smooths the edges of two neighbouring tiles, this colour shows instead of a pale seam.
	underTiles := b.Theme.Ink
	if b.Tiny() && b.Ground.Covered {
		underTiles = theme.Mix(b.averageFill(), underTiles, 0.4)
	}
	b.addFollowingRegion(groundLayer, func(pen scene.Pen) {
		if b.isHidden(&pen) {
			b.fillInside(&pen, underTiles)
		} else {
			b.fillInside(&pen, b.Theme.Empty)
		}
	})
	for i, focus := range b.focuses {
		lit := scene.Drawing(func(pen scene.Pen) { pen.Box(b.rect(focus.Region), b.Theme.Working) })
		b.add(focusLayer, b.unlessHidden(lit.AsActor(gliding("focus", i))))
	}
}

// averageFill returns a typical colour of the board: the mean of the first few kinds of tile.
func (b *painting) averageFill() (mean scene.Color) {
	count := 0.0
	for _, kind := range b.kinds[:min(len(b.kinds), 128)] {
		if !kind.tile.Fixed {
			count++
			mean = theme.Mix(mean, kind.tile.Fill, 1/count)
		}
	}
	return mean
}

func (b *painting) addChessboard() {
	b.add(groundLayer, b.chequered(b.Region, false))
	for _, focus := range b.focuses {
		b.add(focusLayer, b.chequered(focus.Region, true))
	}
}

// chequered returns a region's light and dark squares, with one sprite for the dark squares of a row.
func (b *painting) chequered(r solve.Region, lit bool) scene.Drawing {
	light, dark := b.chessColors(lit)
	var rows [2]*scene.Sprite // by whether the row begins with a dark square or a light one
	for first := range rows {
		rows[first] = b.sprite(spriteKey{name: "row", x: first, n: r.Cols, color: dark}, func() []scene.Fill {
			var path scene.Path
			for col := first; col < r.Cols; col += 2 {
				path = append(path, rectPath(b.rect(single(solve.Square{Col: col})))...)
			}
			return []scene.Fill{fill(path, dark)}
		})
	}
	return func(pen scene.Pen) {
		pen.Box(b.rect(r), light)
		near := b.squaresNear(r, pen.Clip, 0)
		for row := range near.Rows {
			first := solve.Square{Row: near.TopLeft.Row + row, Col: r.TopLeft.Col}
			if b.isDark(first) {
				pen.Stamp(rows[0], b.corner(first))
			} else {
				pen.Stamp(rows[1], b.corner(first))
			}
		}
	}
}

// chessColors returns the colours of the light and the dark squares, inside a Focus or outside.
func (p *Painter) chessColors(lit bool) (light, dark scene.Color) {
	light, dark = p.Theme.Light, p.Theme.Dark
	if p.Cell < 5 {
		dark = theme.Mix(light, dark, 0.45) // with full contrast, the pattern would hide the pieces
	}
	if lit {
		return theme.Mix(light, p.Theme.Glow, 0.35), theme.Mix(dark, p.Theme.Glow, 0.78)
	}
	return light, dark
}

// isDark reports whether a square of a chessboard is dark. The bottom-left one is.
func (b *painting) isDark(s solve.Square) bool { return (b.Region.Rows-1-s.Row+s.Col)%2 == 0 }

// groundColor returns a square's colour without any tint or sign. lit means that it is inside a Focus.
func (b *painting) groundColor(s solve.Square, lit bool) scene.Color {
	switch {
	case b.Ground.Fill != nil:
		if shade := b.Ground.Fill.At(s); shade >= 0 {
			return b.Ground.Fill.Shades[shade].Color
		}
		return b.unfilledColor()
	case b.Ground.Chessboard:
		light, dark := b.chessColors(lit)
		if b.isDark(s) {
			return dark
		}
		return light
	case lit:
		return b.Theme.Working
	}
	return b.Theme.Empty
}

// colorUnderPieces returns the colour that a square has behind any piece or line. It makes no sprite,
// so a drawing may call it.
func (b *painting) colorUnderPieces(s solve.Square) scene.Color {
	for _, lit := range slices.Backward(b.lit) {
		if lit.on(s) {
			return lit.color
		}
	}
	if b.isBlocked(s) {
		return b.blockedColor()
	} else if !b.isInside(s) {
		return b.Theme.Ground()
	}
	own := []tintedSquare{{color: b.groundColor(s, false)}}
	if b.tintRow(s, own); own[0].tinted {
		return own[0].color
	}
	for _, focus := range b.focuses {
		if focus.Region.Contains(s) {
			return b.groundColor(s, true)
		}
	}
	return own[0].color
}

func (p *Painter) drawGrid(pen *scene.Pen, region solve.Region) {
	if p.Cell < minGridCell {
		return
	}
	all, near, width := p.rect(region), p.squaresNear(region, pen.Clip, p.Cell), p.hairline()
	for col := max(near.TopLeft.Col, region.TopLeft.Col+1); col < near.TopLeft.Col+near.Cols; col++ {
		x := col*p.Cell - width/2
		pen.Box(image.Rect(x, all.Min.Y, x+width, all.Max.Y), p.Theme.Grid)
	}
	for row := max(near.TopLeft.Row, region.TopLeft.Row+1); row < near.TopLeft.Row+near.Rows; row++ {
		y := row*p.Cell - width/2
		pen.Box(image.Rect(all.Min.X, y, all.Max.X, y+width), p.Theme.Grid)
	}
}

func (b *painting) isBlocked(s solve.Square) bool {
	return b.Ground.Blocked != nil && b.Ground.Blocked.IsBlocked(s)
}

func (p *Painter) blockedColor() scene.Color {
	if p.Tiny() {
		return theme.Mix(p.Theme.Blocked, p.Theme.Dark, 0.5) // at full strength it would look like a crown
	}
	return p.Theme.Blocked
}

func (b *painting) addBlocked() {
	color, plain, labelled := b.blockedColor(), b.blockedSprite(), b.blockedAroundLabel()
	list := scene.List{Exceptions: b.labelledSquares()}
	b.addLarge(gridLayer, b.Ground.Blocked, list, func(pen scene.Pen) {
		for s := range squaresOf(b.squaresNear(b.Region, pen.Clip, 0)) {
			if !b.isBlocked(s) {
				continue
			}
			// A box under each pair of neighbours hides the seam between them.
			for _, next := range []solve.Square{{Row: s.Row, Col: s.Col + 1}, {Row: s.Row + 1, Col: s.Col}} {
				if b.isBlocked(next) {
					pen.Box(b.rect(single(s)).Union(b.rect(single(next))), color)
				}
			}
			if b.isLabelled(s) {
				pen.Stamp(labelled, b.corner(s))
			} else {
				pen.Stamp(plain, b.corner(s))
			}
		}
	})
}

func (p *Painter) blockedSprite() *scene.Sprite {
	return p.sprite(spriteKey{name: "blocked"}, func() []scene.Fill {
		fills, reach := []scene.Fill{fill(rectPath(p.square()), p.blockedColor())}, p.Part(0.2)
		if p.Theme.Unfilled() { // the square has no colour, so the cross must be large
			reach = p.Part(0.36)
		} else if p.Tiny() {
			return fills
		}
		cross := scene.Cross(p.middle(), reach, max(p.Part(0.05), 1))
		return append(fills, fill(cross, p.Theme.InkOn(p.blockedColor())))
	})
}

// blockedAroundLabel shows only the tips of a blocked square's cross, in its corners.
func (p *Painter) blockedAroundLabel() *scene.Sprite {
	return p.sprite(spriteKey{name: "blocked and labelled"}, func() []scene.Fill {
		var tips scene.Path
		for _, way := range scene.Corners(scene.Pt(-1, -1), scene.Pt(1, 1)) {
			from, to := p.middle().Add(way.Mul(p.Part(0.28))), p.middle().Add(way.Mul(p.Part(0.43)))
			tips = append(tips, scene.Stroke(from, to, max(p.Part(0.05), 1))...)
		}
		return []scene.Fill{fill(rectPath(p.square()), p.blockedColor()), fill(tips, p.Theme.InkOn(p.blockedColor()))}
	})
}
