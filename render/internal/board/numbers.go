package board

import (
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// numbers returns the tiles' labels, or nothing where they are unwanted or too small.
func (f *tilingPainter) numbers() scene.Drawing {
	none := func(scene.Pen) {}
	size, least := f.typeSize(0.42), f.Smallest()
	if f.role == Thumbnail || f.role == Panel {
		size = max(size, min(f.part(0.55), least))
	}
	if f.Numbers == look.Never || f.Numbers == look.Auto && (size < least || f.Only != nil) {
		return none
	}
	labels := f.MeasureLabels(f.Whole)
	room, plated := 0.8, f.hatched || len(f.Arrows) > 0
	if plated || f.cuts() {
		room = 0.62 // a plate or a dashed square must fit round it
	}
	size = min(size, f.part(room)/labels.Widest)
	if f.Numbers == look.Auto && size < least {
		return none
	}

	// Each colour has its own ink and plate; the last is for pieces that are no L.
	type numberStyle struct {
		stamps *compose.Stamps
		plate  *scene.Sprite
	}
	sets := make([]numberStyle, len(f.set.fills)+1)
	for i := range sets {
		ground := f.wrongGround()
		if i < len(f.set.fills) {
			ground = f.set.fills[i]
		}
		sets[i].stamps = f.Stamps(size, f.Theme.InkOn(ground), labels.Others)
		if plated {
			sets[i].plate = f.plate(size, labels.Widest, ground)
		}
	}
	marked, isMarked := f.find(kindSpecial)
	onSpecial := numberStyle{stamps: f.Stamps(min(size, f.part(0.54)/labels.Widest), f.Theme.Pale, labels.Others)}
	return func(pen scene.Pen) {
		eachIn(f.squaresIn(f.region, pen.Clip, 1), func(s solve.Square) {
			id := f.at(s)
			if id <= 0 || !f.Unannotated && f.shownView.labels[s] != "" {
				return
			}
			l, set := f.Tiling.Tromino(id), sets[len(sets)-1]
			if l.Shape != solve.Irregular {
				if l.Corner != s && !f.EverySquare {
					return
				}
				set = sets[f.colorOf(f.set, f.Tiling, id, l.Shape)]
			}
			if isMarked && s == marked.region.TopLeft {
				set = onSpecial
			}
			pen.Stamp(set.plate, f.corner(s))
			set.stamps.Centre(&pen, f.Tiling.Label(id), f.centre(s))
		})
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
