package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// cuts reports whether the view shows how boards are divided.
func (f *tilingPainter) cuts() bool { return f.Quadrants || f.Cut }

// highlights returns what explains the algorithm over the tiles: the sub-board in
// hand, the tiles just placed, the dividing lines and the new special squares.
func (f *tilingPainter) highlights() scene.Drawing {
	var drawings []scene.Drawing
	if f.cuts() && f.Tiling.Board().HasQuadrants() {
		drawings = append(drawings, f.quadrants())
	} else if f.cuts() && f.Only == nil {
		drawings = append(drawings, f.stripBorders())
	}
	if f.covered && !f.Unannotated && f.Whole.Len() > 0 {
		drawings = append(drawings, f.shadeFrames)
	}
	if f.hasFocus() {
		drawings = append(drawings, f.focusFrames())
	}
	if f.newTile > 0 {
		drawings = append(drawings, f.newTiles())
	}
	drawings = append(drawings, f.specialSquare().draw)
	return layered(drawings...)
}

// shadeFrames show where a shade is, on a board whose tiles hide all of its tint.
func (f *tilingPainter) shadeFrames(pen scene.Pen) {
	for _, s := range f.Shades {
		pen.Frame(f.outlined(s.Region()), f.guideWidth(s.Region(), 0.1), s.Color)
	}
}

// eachNewTile visits the tile just placed, or those of its level near the clip.
func (f *tilingPainter) eachNewTile(pen *scene.Pen, tile solve.TileID, visit func(solve.TileID, solve.Tromino)) {
	if !f.wholeLevel {
		if l := f.Tiling.Tromino(tile); l.Shape != solve.Irregular && f.at(l.Corner) == tile {
			visit(tile, l)
		}
		return
	}
	f.eachTile(pen, func(id solve.TileID, l solve.Tromino) {
		if f.Tiling.Level(id) == f.Tiling.Level(tile) && int(id) > f.Tiling.Given() {
			visit(id, l)
		}
	})
}

// eachSubBoard visits a sub-board, or all of its level near the clip.
func (f *tilingPainter) eachSubBoard(pen *scene.Pen, sub solve.Region, visit func(solve.Region)) {
	if !f.wholeLevel || !f.Tiling.Board().HasQuadrants() {
		visit(sub)
		return
	}
	near := f.squaresIn(f.region, pen.Clip, f.Cell)
	for row := near.Min.Y &^ (sub.Rows - 1); row < near.Max.Y; row += sub.Rows {
		for col := near.Min.X &^ (sub.Rows - 1); col < near.Max.X; col += sub.Rows {
			visit(solve.Region{TopLeft: solve.Square{Row: row, Col: col}, Rows: sub.Rows, Cols: sub.Rows})
		}
	}
}

// newTiles gives a new tile a heavy edge, over any line that would hide its shape.
func (f *tilingPainter) newTiles() scene.Drawing {
	var edges [solve.LacksBottomRight + 1]*scene.Sprite
	for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight; shape++ {
		edges[shape] = f.heavyEdge(shape)
	}
	return func(pen scene.Pen) {
		f.eachNewTile(&pen, f.newTile, func(id solve.TileID, l solve.Tromino) {
			pen.Begin(f.tileActor(l))
			defer pen.End()
			if f.cuts() && !f.wrong {
				pen.Stamp(f.set.sprites[f.colorOf(f.set, f.Tiling, id, l.Shape)][l.Shape].face, f.corner(l.Corner))
			}
			if !f.tiny() || !f.wholeLevel {
				pen.Stamp(edges[l.Shape], f.corner(l.Corner))
			}
		})
	}
}

func (k *Kit) heavyEdge(shape solve.Shape) *scene.Sprite {
	return k.sprite(spriteKey{name: "latest", n: int(shape)}, func() []scene.Fill {
		if k.tiny() {
			return []scene.Fill{fill(scene.Border(k.ell(shape, 0, 0), 1), k.Theme.Ink)}
		}
		width := k.weight(0.07) + k.before + k.after
		return []scene.Fill{fill(scene.Border(k.ell(shape, k.before, k.after), float64(width)), k.Theme.Ink)}
	})
}

// frameWeight is that of a [Frame], which is heavier than the focus's own.
const frameWeight = 0.13

// guideWidth is a line that is seen on a big board, and does not swamp a small sub-board.
func (f *tilingPainter) guideWidth(sub solve.Region, share float64) int {
	return max(f.weight(share), min(min(sub.Rows, sub.Cols)*f.Cell/24, 3))
}

func (f *tilingPainter) focusFrames() scene.Drawing {
	sub := f.focus
	width := f.guideWidth(sub, 0.075)
	if other, ok := f.find(kindFrame); ok {
		sub, width = other.region, f.guideWidth(other.region, frameWeight)
	}
	if f.wholeLevel {
		width = max(f.before+f.after, width*2/3) // neighbours share the line
	}
	return func(pen scene.Pen) {
		if !f.wholeLevel {
			pen.Begin(glider("frame"))
			defer pen.End()
		}
		// Frames round every 2×2 would only hide the tiles that fill them.
		if f.wholeLevel && (sub.Rows*f.Cell < 12 || sub.Rows == 2 && sub.Cols == 2 && sub != f.region) {
			return
		}
		f.eachSubBoard(&pen, sub, func(r solve.Region) { f.drawFocusFrame(&pen, f.outlined(r), width) })
	}
}

// drawFocusFrame is a double line in a theme without colour, where one would pass for a tile's edge.
func (k *Kit) drawFocusFrame(pen *scene.Pen, r image.Rectangle, width int) {
	if k.Theme.Focus != k.Theme.Ink || k.Cell < leastHatched {
		pen.Frame(r, width, k.Theme.Focus)
		return
	}
	line := max(width/3, 1)
	gap := max(width*3/4, 2)
	pen.Frame(r, 2*line+gap, k.Theme.Focus)
	pen.Frame(r.Inset(line), gap, k.Theme.Pale)
}

// quadrants cuts the sub-board in hand, or else the whole view, and shows the
// squares that its centre tile makes special.
func (f *tilingPainter) quadrants() scene.Drawing {
	sub, tile := f.region, f.centreTile()
	if f.hasFocus() {
		sub, tile = f.focus, f.newTile
	}
	if sub.Rows < 2 || f.hasFocus() && sub.Rows == 2 || f.wholeLevel && sub.Rows*f.Cell < 12 {
		return func(scene.Pen) {}
	}
	side, width := sub.Rows*f.Cell, f.guideWidth(sub, 0.05)
	across, down := f.dashes(image.Pt(side, 0), width), f.dashes(image.Pt(0, side), width)
	specials := make([]*scene.Sprite, len(f.set.fills))
	for i, c := range f.set.fills {
		specials[i] = f.ring(c)
	}
	return func(pen scene.Pen) {
		f.eachSubBoard(&pen, sub, func(r solve.Region) {
			pen.Stamp(across, f.corner(r.TopLeft).Add(image.Pt(0, side/2)))
			pen.Stamp(down, f.corner(r.TopLeft).Add(image.Pt(side/2, 0)))
		})
		if f.hasFocus() || f.wholeLevel {
			return // a step marks only the special square that it began with
		}
		f.eachNewTile(&pen, tile, func(id solve.TileID, l solve.Tromino) {
			for _, s := range l.Squares() {
				pen.Stamp(specials[f.colorOf(f.set, f.Tiling, id, l.Shape)], f.corner(s))
			}
		})
	}
}

// centreTile returns the tile on three of the four middle squares, or 0.
func (f *tilingPainter) centreTile() solve.TileID {
	row, col := f.region.TopLeft.Row+f.region.Rows/2, f.region.TopLeft.Col+f.region.Cols/2
	for _, s := range []solve.Square{{Row: row - 1, Col: col - 1}, {Row: row, Col: col}} {
		l := f.Tiling.Tromino(f.at(s))
		gap := l.Gap()
		if l.Shape != solve.Irregular && max(l.Corner.Row, gap.Row) == row && max(l.Corner.Col, gap.Col) == col {
			return f.at(s)
		}
	}
	return 0
}

// stripBorders shows how a board without quadrants was cut.
func (f *tilingPainter) stripBorders() scene.Drawing {
	var list stamps
	for _, strip := range f.stripsOf(f.Whole) {
		box, all := f.rect(strip), f.rect(f.region)
		width := f.guideWidth(strip, 0.05)
		across, down := f.dashes(image.Pt(box.Dx(), 0), width), f.dashes(image.Pt(0, box.Dy()), width)
		// Drawing only the top and left of each strip draws every border once.
		if box.Min.Y > all.Min.Y {
			list = append(list, stamp{across, box.Min})
		}
		if box.Min.X > all.Min.X {
			list = append(list, stamp{down, box.Min})
		}
	}
	return list.draw
}

// stripsOf passes over a tiling only once for all its steps.
func (k *Kit) stripsOf(t *solve.Tiling) []solve.Region {
	if k.strips[t] == nil {
		k.strips[t] = make([]solve.Region, t.Levels())
		for id := range solve.TileID(t.Len()) {
			k.strips[t][t.Level(id+1)] = t.SubBoard(id + 1)
		}
	}
	return k.strips[t]
}

// dashes returns a dividing line along a grid line, each dash rimmed to part it from what it lies on.
func (k *Kit) dashes(to image.Point, width int) *scene.Sprite {
	return k.sprite(spriteKey{name: "dashes", x: to.X, y: to.Y, n: width}, func() []scene.Fill {
		w, shift := float64(width), float64(width%2)/2
		along := scene.At(to).Unit()
		from := scene.Pt(along.Y, along.X).Mul(shift) // an odd width lies on whole pixels too
		path := scene.Dashes(from, from.Add(scene.At(to)), w, max(k.gauge()/3, 5*w))
		rim := float64(width / 3)
		if k.Theme.Focus == k.Theme.Ink { // or the dashes would vanish on an outline
			rim = max(w*0.6, 1)
		}
		// The rim stops at the line's ends, which may be the picture's edge.
		halo := path.Grow(rim).Map(func(p scene.Point) scene.Point {
			at := p.Dot(along)
			return p.Add(along.Mul(min(max(at, 0), scene.At(to).Length()) - at))
		})
		return []scene.Fill{fill(halo, k.Theme.Halo), fill(path, k.Theme.Focus)}
	})
}
