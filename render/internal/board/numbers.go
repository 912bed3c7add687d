package board

import (
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// numbers returns the tiles' labels, or nothing where they are unwanted or too small.
func (f *tilingFace) numbers() scene.Drawing {
	none := func(scene.Pen) {}
	size, least := f.lettering(0.42), f.Smallest()
	if f.Role == Thumbnail || f.Role == Panel {
		size = max(size, min(f.part(0.55), least))
	}
	if f.Numbers == Never || f.Numbers == Auto && (size < least || f.Only != nil) {
		return none
	}
	labels := f.measureLabels(f.Whole)
	room := 0.8
	if f.hatches() || f.cuts() {
		room = 0.62 // a plate or a dashed square must fit round it
	}
	if size = min(size, f.part(room)/labels.widest); f.Numbers == Auto && size < least {
		return none
	}

	// Each colour has its own ink and plate; the last is for pieces that are no L.
	type lettering struct {
		stamps *compose.Stamps
		plate  *scene.Sprite
	}
	sets := make([]lettering, len(f.set.fills)+1)
	for i := range sets {
		ground := f.Theme.Pale
		if i < len(f.set.fills) {
			ground = f.set.fills[i]
		}
		sets[i].stamps = f.Stamps(size, f.Theme.InkOn(ground), labels.others)
		if f.hatches() || f.wrong {
			sets[i].plate = f.plate(size, labels.widest, ground)
		}
	}
	return func(pen scene.Pen) {
		near := f.squaresIn(f.region, pen.Clip, 1)
		for row := near.Min.Y; row < near.Max.Y; row++ {
			for col := near.Min.X; col < near.Max.X; col++ {
				s := solve.Square{Row: row, Col: col}
				id := f.at(s)
				if id <= 0 {
					continue
				}
				l, set := f.Tiling.Tromino(id), sets[len(sets)-1]
				if l.Shape != solve.Irregular {
					if l.Corner != s && !f.EverySquare {
						continue
					}
					set = sets[f.colorOf(f.set, f.Tiling, id, l.Shape)]
				}
				if f.hatches() || f.faulty[s] {
					pen.Stamp(set.plate, f.corner(s))
				}
				set.stamps.Centre(&pen, f.Tiling.Label(id), f.centre(s))
			}
		}
	}
}

// plate clears hatching or a fault's cross from behind a label.
func (k *Kit) plate(size, ems float64, c scene.Color) *scene.Sprite {
	return k.sprite(spriteKey{name: "plate", x: int(size * 64), y: int(ems * 64), color: c}, func() []scene.Fill {
		radius := size * 0.72
		stretch := max((ems*size/2+size*0.24)/radius, 1)
		disc := scene.Circle(scene.Point{}, radius).Map(func(p scene.Point) scene.Point { return scene.Pt(p.X*stretch, p.Y) })
		return []scene.Fill{fill(disc.Place(1, k.middle()), c)}
	})
}
