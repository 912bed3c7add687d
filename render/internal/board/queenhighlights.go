package board

import (
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// focusFrame frames the row of the focus.
func (f *queensPainter) focusFrame(pen scene.Pen) {
	if f.focus.Rows > 0 && !f.tiny() {
		pen.Begin(glider("row"))
		pen.Frame(f.rect(f.focus), f.weight(0.04), f.rowEdge())
		pen.End()
	}
}

func (k *Kit) rowEdge() scene.Color { return theme.Mix(k.Theme.Focus, k.Theme.Ink, 0.3) }

// faint is a queen that has just been taken back.
func (k *Kit) faint(c solve.Color) crownColors {
	colors, ground := k.standing(c), theme.Mix(k.Theme.Light, k.Theme.Glow, 0.4)
	return crownColors{theme.Mix(colors.edge, ground, 0.62), theme.Mix(colors.face, ground, 0.62)}
}

// highlights gives each kind a shape of its own, so that none rests on colour.
func (f *queensPainter) highlights() scene.Drawing {
	var drawings []scene.Drawing
	for _, h := range f.Highlights {
		q, at := h.queen, f.corner(h.region.TopLeft)
		on := func(sprites ...*scene.Sprite) scene.Drawing {
			return func(pen scene.Pen) {
				for _, s := range sprites {
					pen.Stamp(s, at)
				}
			}
		}
		isTaken := func(other solve.Queen) bool { return other.Square == q.Square }
		switch {
		case h.kind == kindCross:
			drawings = append(drawings, on(f.crossedOut()))
		case h.kind == kindLine:
			drawings = append(drawings, f.conflictLine(h.from, q.Square))
		case h.kind == kindNewQueen:
			drawings = append(drawings, on(f.framedSquare()).Acting(f.appearing("new queen", h.region)))
		case h.kind == kindFaintQueen:
			drawings = append(drawings, on(f.crown(f.faint(q.Color), wholeSquare), f.dashedFrame()))
		case h.kind == kindRejectedQueen && slices.ContainsFunc(f.queens, isTaken):
			drawings = append(drawings, on(f.wrongSquare()), on(f.crown(f.rejected(q.Color), rightOfPair)).Acting(f.queenActor(q, true)))
		case h.kind == kindRejectedQueen:
			drawings = append(drawings, on(f.crown(f.rejected(q.Color), wholeSquare), f.struckOut()).Acting(f.queenActor(q, true)))
		}
	}
	return layered(drawings...)
}

func (f *queensPainter) crossedOut() *scene.Sprite {
	box := f.crownBox(wholeSquare)
	return f.sprite(spriteKey{name: "crossed out", y: int(100 * box.side)}, func() []scene.Fill {
		at := scene.Pt(f.part(box.x+box.side/2), f.part(box.y+box.side/2))
		return []scene.Fill{fill(scene.Cross(at, f.part(0.2*box.side), max(f.part(0.07), 1)), f.Theme.Attack)}
	})
}

// newQueenRim is the weight of the frame round a queen that has just been placed.
const newQueenRim = 0.075

func (k *Kit) framedSquare() *scene.Sprite {
	return k.sprite(spriteKey{name: "framed"}, func() []scene.Fill {
		return k.rimmedSquare(k.rowEdge(), newQueenRim, k.Theme.Glow)
	})
}

func (k *Kit) dashedFrame() *scene.Sprite {
	return k.sprite(spriteKey{name: "dashed frame"}, func() []scene.Fill {
		inside := k.square().Inset(k.Cell / 40)
		dashes := scene.DashedRect(scene.At(inside.Min), scene.At(inside.Max), float64(k.weight(0.05)), max(k.part(0.26), 4))
		return []scene.Fill{fill(dashes, k.rowEdge())}
	})
}

// rejected is a queen that may not stand: never solid, as a black one that does.
func (k *Kit) rejected(c solve.Color) crownColors {
	if c == solve.Black {
		return crownColors{k.Theme.Attack, theme.Mix(k.Theme.Pale, k.Theme.Attack, 0.35)}
	}
	return crownColors{k.Theme.Attack, k.Theme.Pale}
}

// struckOut is the cross on a rejected crown, which without colour would pass for
// a white one that stands.
func (f *queensPainter) struckOut() *scene.Sprite {
	return f.sprite(spriteKey{name: "struck out"}, func() []scene.Fill {
		at, scale := scene.Pt(f.part(0.5), f.part(0.6)), 1.0
		if f.numbersDiagonals() {
			at.Y, scale = f.part(0.71), 0.74
		}
		cross := scene.Cross(at, f.part(0.15*scale), f.part(0.07*scale))
		return []scene.Fill{fill(cross.Grow(f.part(0.025*scale)), f.Theme.Pale), fill(cross, f.Theme.Attack)}
	})
}
