package board

import (
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// ringRoom is the share of a square's side that a number may take inside a ring.
const ringRoom = 0.52

// ring is the one mark of a special square that a tile covers. The tile's colour shows in it
// and round it, so that it never looks like the hole.
func (k *Kit) ring(ground scene.Color) *scene.Sprite {
	return k.sprite(spriteKey{name: "ring", color: ground}, func() []scene.Fill {
		ink, radius := k.Theme.InkOn(ground), k.part(0.35)
		if k.tiny() {
			return []scene.Fill{fill(scene.Circle(k.middle(), k.part(0.25)), theme.Mix(ground, ink, 0.7))}
		}
		width := max(min(0.05*k.gauge(), k.part(0.05)), 0.8)
		disc := func(radius float64, c scene.Color) scene.Fill { return fill(scene.Circle(k.middle(), radius), c) }
		ring := []scene.Fill{disc(radius, ink), disc(radius-width, ground)}
		if k.hatched {
			return append([]scene.Fill{disc(min(radius+width, k.part(0.41)), ground)}, ring...)
		}
		return ring
	})
}

// inheritedSquare is a special square in a sub-board that is drawn without the rest of that square's tile.
// It is paler than the tile, or it would make the new tile of a 2×2 look like a block of four.
func (k *Kit) inheritedSquare(tile scene.Color) *scene.Sprite {
	return k.sprite(spriteKey{name: "inherited", color: tile}, func() []scene.Fill {
		if k.Cell < 5 { // an outline and a mark would leave nothing of its colour
			return []scene.Fill{fill(rectPath(k.square()), tile)}
		}
		ground := k.inheritedGround(tile)
		return append([]scene.Fill{
			fill(rectPath(grown(k.square(), k.before, k.after)), k.outlineColor(ground)),
			fill(rectPath(grown(k.square(), -k.after, -k.before)), ground),
		}, k.ring(ground).Fills...)
	})
}

func (k *Kit) inheritedGround(tile scene.Color) scene.Color {
	return theme.Mix(tile, k.Theme.Pale, 0.55)
}

// fillOf returns the colour of a tile, or of a piece that is no L.
func (k *Kit) fillOf(t *solve.Tiling, id solve.TileID) scene.Color {
	shape := t.Tromino(id).Shape
	if shape == solve.Irregular {
		return k.wrongGround()
	}
	set := k.tileSet(t)
	return set.fills[k.colorOf(set, t, id, shape)]
}

// specialSquare marks that of the sub-board in hand.
func (f *tilingPainter) specialSquare() (list stamps) {
	if h, ok := f.find(kindSpecial); ok {
		s := h.region.TopLeft
		list = append(list, stamp{f.ring(f.groundOf(s).color), f.corner(s)})
	}
	return list
}

// ringed returns the test of whether a tile's square has a ring, or nil if none has.
func (f *tilingPainter) ringed() func(solve.Square, solve.TileID) bool {
	if h, ok := f.find(kindSpecial); ok {
		return func(s solve.Square, _ solve.TileID) bool { return s == h.region.TopLeft }
	}
	if f.cuts() && !f.hasFocus() && f.Tiling.Board().HasQuadrants() {
		centre := f.centreTile()
		return func(_ solve.Square, id solve.TileID) bool { return id == centre }
	}
	return nil
}
