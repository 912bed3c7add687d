package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A tilingPainter draws a view of a tiling.
type tilingPainter struct {
	*Kit
	shownView
	region  solve.Region
	set     *tileSet
	covered bool // no empty square can show
	wrong   bool // the whole tiling has faults
	faulty  map[solve.Square]*scene.Sprite

	// From the highlights: the sub-board in hand and the new tile, or with wholeLevel one of each of a level.
	focus      solve.Region
	newTile    solve.TileID
	wholeLevel bool

	// Sprites for a single square.
	hole      *scene.Sprite
	inherited []*scene.Sprite // by the colour of its tile
	faded     [solve.LacksBottomRight + 1]*scene.Sprite
}

func (k *Kit) newTilingPainter(v shownView) *tilingPainter {
	f := &tilingPainter{Kit: k, shownView: v, region: v.Region(), set: k.tileSet(v.Tiling), hole: k.holeSprite()}
	f.Whole = v.Finished()
	for _, h := range v.Highlights {
		switch h.kind {
		case kindFocus:
			f.focus = h.region
		case kindNewTile:
			f.newTile = h.tile
		case kindNewTiles:
			f.newTile, f.wholeLevel = h.tile, true
		case kindNewLevel:
			f.focus, f.newTile, f.wholeLevel = f.Whole.SubBoard(h.tile), h.tile, true
		}
	}
	for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight && v.Faded != nil; shape++ {
		f.faded[shape] = k.fadedTile(shape)
	}
	f.wrong = len(f.Whole.Faults()) > 0
	switch {
	case v.Only != nil:
		for _, c := range f.set.fills {
			f.inherited = append(f.inherited, k.inheritedSquare(c))
		}
	case f.wrong:
		f.faulty = k.faultSigns(v.Tiling)
	default:
		f.covered = f.Whole == v.Tiling && v.Tiling.Len() == f.region.Rows*f.region.Cols/3
	}
	return f
}

func (k *Kit) tilingLayers(v shownView) layers {
	f := k.newTilingPainter(v)
	under := func(pen scene.Pen) {
		f.drawGround(&pen)
		f.drawTiles(&pen)
		if f.wrong {
			f.drawWrongPieces(&pen)
		}
	}
	return layers{under: under, over: f.highlights(), top: f.numbers(), groundOf: f.groundOf, inset: [2]int{k.after, k.before}}
}

func (f *tilingPainter) hasFocus() bool { return f.focus.Rows > 0 }

// at returns the tile that shows on a square.
func (f *tilingPainter) at(s solve.Square) solve.TileID {
	id := f.Tiling.At(s)
	if f.Only != nil && id > 0 && id != f.Only.Tile {
		return solve.Uncovered
	}
	return id
}

func (f *tilingPainter) drawGround(pen *scene.Pen) {
	all := f.rect(f.region)
	if f.covered && !pen.IsDirected() {
		// Where a viewer smooths two neighbours' edges, this shows instead of a pale seam.
		under := f.Theme.Ink
		if f.tiny() {
			under = theme.Mix(f.set.fills[len(f.set.fills)/2], under, 0.4)
		}
		pen.Box(all, under)
		return
	}
	pen.Box(all, f.Theme.Empty)
	if f.hasFocus() && !f.wholeLevel {
		pen.Begin(glider("tint"))
		pen.Box(f.rect(f.focus), f.Theme.Working)
		pen.End()
	}
	if !f.Unannotated && !f.covered {
		f.drawShades(pen, f.region, func(solve.Square) scene.Color { return f.Theme.Empty })
	}
	f.drawGrid(pen, f.region)
}

func (k *Kit) drawGrid(pen *scene.Pen, region solve.Region) {
	all := k.rect(region)
	if k.Cell < 5 {
		return
	}
	near, width := k.squaresIn(region, pen.Clip, k.Cell), k.hairline()
	for col := max(near.Min.X, region.TopLeft.Col+1); col < near.Max.X; col++ {
		x := col*k.Cell - width/2
		pen.Box(image.Rect(x, all.Min.Y, x+width, all.Max.Y), k.Theme.Grid)
	}
	for row := max(near.Min.Y, region.TopLeft.Row+1); row < near.Max.Y; row++ {
		y := row*k.Cell - width/2
		pen.Box(image.Rect(all.Min.X, y, all.Max.X, y+width), k.Theme.Grid)
	}
}

// eachTile visits the L tiles near the pen's clip, by their corners in reading order.
func (f *tilingPainter) eachTile(pen *scene.Pen, visit func(solve.TileID, solve.Tromino)) {
	eachIn(f.squaresIn(f.region, pen.Clip, f.Cell+f.after), func(s solve.Square) {
		if id := f.at(s); id > 0 {
			if l := f.Tiling.Tromino(id); l.Corner == s && l.Shape != solve.Irregular {
				visit(id, l)
			}
		}
	})
}

func (f *tilingPainter) drawTiles(pen *scene.Pen) {
	all := f.rect(f.region)
	if f.Only != nil && f.Only.Inherited != nil {
		id := f.Tiling.At(*f.Only.Inherited)
		pen.Stamp(f.inherited[f.colorOf(f.set, f.Tiling, id, f.Tiling.Tromino(id).Shape)], f.corner(*f.Only.Inherited))
	}
	if f.Faded != nil {
		f.eachTile(pen, func(_ solve.TileID, l solve.Tromino) { pen.Stamp(f.faded[l.Shape], f.corner(l.Corner)) })
	}
	f.eachTile(pen, func(id solve.TileID, l solve.Tromino) {
		if f.Faded != nil && f.Faded(id) {
			return
		}
		tile, at := &f.set.sprites[f.colorOf(f.set, f.Tiling, id, l.Shape)][l.Shape], f.corner(l.Corner)
		if pen.IsDirected() {
			pen.Begin(f.tileActor(l))
			defer pen.End()
		}
		if f.role != Flush || tile.whole.Bounds.Add(at).In(all) {
			pen.Stamp(tile.whole, at)
			return
		}
		// At the edge of a flush board the outline must not stick out.
		across, down := f.arms(l.Shape, f.before, f.after)
		pen.Box(across.Add(at).Intersect(all), tile.outline)
		pen.Box(down.Add(at).Intersect(all), tile.outline)
		pen.Stamp(tile.face, at)
	})
	if hole, ok := f.Tiling.Board().Hole(); ok && f.region.Contains(hole) && f.at(hole) == solve.Hole {
		f.drawHole(pen, hole)
	}
}

func (f *tilingPainter) drawHole(pen *scene.Pen, s solve.Square) {
	pen.Box(f.outlined(single(s)), f.Theme.Hole)
	pen.Stamp(f.hole, f.corner(s))
}

// outlined returns a region with the outline round it, as far as the board has room.
func (f *tilingPainter) outlined(r solve.Region) image.Rectangle {
	box := grown(f.rect(r), f.before, f.after)
	if f.role == Flush {
		return box.Intersect(f.rect(f.region))
	}
	return box
}

// holeSprite is a rim that sets a hole apart from dark neighbours. The inside stays empty, as no other square's is.
func (k *Kit) holeSprite() *scene.Sprite {
	return k.sprite(spriteKey{name: "hole"}, func() []scene.Fill {
		if !k.Theme.HoleNeedsMark() || k.tiny() {
			return nil
		}
		inside := grown(k.square(), -k.after, -k.before)
		return []scene.Fill{fill(scene.Border(rectPath(inside), float64(k.weight(0.04))), k.holeRim())}
	})
}

func (k *Kit) holeRim() scene.Color { return theme.Mix(k.Theme.Pale, k.Theme.Hole, 0.25) }
