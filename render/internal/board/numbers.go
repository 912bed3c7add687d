package board

import (
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// numbers returns the tiles' labels.
func (f *tilingPainter) numbers() scene.Drawing {
	number := f.numberer()
	return func(pen scene.Pen) {
		if number != nil {
			eachIn(f.squaresIn(f.region, pen.Clip, 1), func(s solve.Square) { number(&pen, s, f.at(s)) })
		}
	}
}

// numberer returns the way to number a square, or nil where numbers are unwanted or too small.
func (f *tilingPainter) numberer() func(*scene.Pen, solve.Square, solve.TileID) {
	size, least := f.typeSize(0.42), f.Smallest()
	if f.role == Thumbnail || f.role == Panel {
		size = max(size, min(f.part(0.55), least))
	}
	if f.Numbers == style.Never || f.Numbers == style.Auto && (size < least || f.Only != nil) {
		return nil
	}
	labels := f.MeasureLabels(f.Whole)
	room, plated := 0.8, f.hatched || len(f.Arrows) > 0
	if plated {
		room = 0.62 // a plate must fit round it
	}
	size = min(size, f.part(room)/labels.Widest)
	if f.Numbers == style.Auto && size < least {
		return nil
	}

	// Each colour has its own ink and plate; the last is for pieces that are no L.
	type numberStyle struct {
		stamps, ringed *compose.Stamps
		plate          *scene.Sprite
	}
	isRinged := f.ringed()
	sets := make([]numberStyle, len(f.set.fills)+1)
	for i := range sets {
		ground := f.wrongGround()
		if i < len(f.set.fills) {
			ground = f.set.fills[i]
		}
		sets[i].stamps = f.Stamps(size, f.Theme.InkOn(ground), labels.Others)
		if isRinged != nil {
			sets[i].ringed = f.Stamps(min(size, max(f.part(ringRoom)/labels.Widest, least)), f.Theme.InkOn(ground), labels.Others)
		}
		if plated {
			sets[i].plate = f.plate(size, labels.Widest, ground)
		}
	}
	// The textbook's table has 0 for the hole, which would mislead where an answer calls a tile that.
	var onHole *compose.Stamps
	if f.EverySquare && !labels.HasZero {
		onHole = f.Stamps(size, f.Theme.InkOn(f.Theme.Hole), "")
	}
	return func(pen *scene.Pen, s solve.Square, id solve.TileID) {
		if id == solve.Hole && onHole != nil && f.faulty[s] == nil && !f.isLabelled(s) {
			onHole.Centre(pen, "0", f.centre(s))
		}
		if id <= 0 || f.isLabelled(s) {
			return
		}
		l, set := f.Tiling.Tromino(id), sets[len(sets)-1]
		if l.Shape != solve.Irregular {
			if l.Corner != s && !f.EverySquare {
				return
			}
			set = sets[f.colorOf(f.set, f.Tiling, id, l.Shape)]
			pen.Begin(f.tileActor(l))
			defer pen.End()
		}
		if isRinged != nil && isRinged(s, id) {
			set = numberStyle{stamps: set.ringed}
		}
		pen.Stamp(set.plate, f.corner(s))
		set.stamps.Centre(pen, f.Tiling.Label(id), f.centre(s))
	}
}

// plate clears hatching or an arrow from behind a label.
func (k *Kit) plate(size, ems float64, c scene.Color) *scene.Sprite {
	key := spriteKey{name: "plate", x: int(size * 64), y: int(ems * 64), color: c}
	return k.sprite(key, func() []scene.Fill {
		radius := size * 0.66
		stretch := max((ems*size/2+size*0.2)/radius, 1)
		place := func(p scene.Point) scene.Point { return scene.Pt(p.X*stretch, p.Y).Add(k.middle()) }
		return []scene.Fill{fill(scene.Circle(scene.Point{}, radius).Map(place), c)}
	})
}
