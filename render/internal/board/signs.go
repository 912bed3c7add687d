package board

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// litRim is the width of the rim of a LitSquare, as a share of the line unit.
const litRim = 0.075

// litSquares are squares to which a sign gives another colour.
type litSquares struct {
	on    func(solve.Square) bool
	color scene.Color
}

func (b *painting) addSign(s overlay.Sign) {
	switch {
	case !b.Region.Contains(s.Square):
		return
	case s.Symbol == overlay.Mark:
		b.addMarkSprite(b.mark(s.Color, b.minMarkSide()), b.corner(s.Square))
		return
	case s.Symbol == overlay.Ring:
		b.rings = append(b.rings, s.Square) // its colours are those of the piece under it
		return
	}
	sprite := b.symbol(s.Symbol, s.Color)
	b.add(signLayer, func(pen scene.Pen) { pen.Stamp(sprite, b.placeOf(s.Symbol, s.Square)) })
	b.noteSymbol(s.Symbol, func(other solve.Square) bool { return other == s.Square })
}

func (b *painting) addSigns(signs overlay.Signs) {
	sprite := b.symbol(signs.Symbol, signs.Color)
	b.addLarge(signLayer, nil, scene.List{}, func(pen scene.Pen) {
		pen.SetLayer(signLayer.fadingDuring(scene.EffectPhase)) // a queen's dots stay until she has gone
		for s := range squaresOf(b.squaresNear(b.Region, pen.Clip, b.after)) {
			if signs.On(s) {
				pen.Stamp(sprite, b.placeOf(signs.Symbol, s))
			}
		}
	})
	b.noteSymbol(signs.Symbol, signs.On)
}

// noteSymbol records that a symbol lies behind any text on its squares, so the text needs another colour, a halo or
// another square.
func (b *painting) noteSymbol(symbol overlay.Symbol, on func(solve.Square) bool) {
	switch symbol {
	case overlay.LitSquare:
		b.lit = append(b.lit, litSquares{on, b.Theme.Glow})
	case overlay.PaleLitSquare:
		b.lit = append(b.lit, litSquares{on, b.paleLit()})
	case overlay.HaloedCircle, overlay.CrossOnRed:
		b.filled, b.obstacles = append(b.filled, on), append(b.obstacles, on)
	default:
		b.obstacles = append(b.obstacles, on)
	}
}

// placeOf returns where a symbol is stamped. A dot moves down to make room for a label.
func (b *painting) placeOf(symbol overlay.Symbol, s solve.Square) image.Point {
	if symbol >= overlay.Dot && b.isLabelled(s) {
		return b.corner(s).Add(image.Pt(0, int(b.Part(0.35))))
	}
	return b.corner(s)
}

func (p *Painter) paleLit() scene.Color { return theme.Mix(p.Theme.Glow, p.Theme.Light, 0.15) }

// PaleRed returns the colour of a square or a piece that is wrong.
func (p *Painter) PaleRed() scene.Color { return theme.Mix(p.Theme.Pale, p.Theme.Attack, 0.18) }

func (p *Painter) symbol(symbol overlay.Symbol, c scene.Color) *scene.Sprite {
	return p.sprite(spriteKey{name: "symbol", n: int(symbol), color: c}, func() []scene.Fill {
		if p.Tiny() && symbol >= overlay.SmallCross && symbol <= overlay.CornerFlag { // too fine to be seen
			return []scene.Fill{fill(rectPath(p.square()), p.Theme.Wrong)}
		}
		return p.symbolFills(symbol, c)
	})
}

func (p *Painter) symbolFills(symbol overlay.Symbol, c scene.Color) []scene.Fill {
	red, pale := p.Theme.Attack, p.Theme.Pale
	switch symbol {
	case overlay.Mark:
		return p.mark(c, 0).Fills
	case overlay.Ring:
		return p.ringFills(p.Theme.Empty, false)
	case overlay.Cross, overlay.LowCross:
		box := WholeSquare.box()
		if symbol == overlay.LowCross {
			box = LowInSquare.box()
		}
		at := scene.Pt(p.Part(box.x+box.side/2), p.Part(box.y+box.side/2))
		return []scene.Fill{fill(scene.Cross(at, p.Part(0.2*box.side), max(p.Part(0.07), 1)), red)}
	case overlay.SmallCross:
		return []scene.Fill{fill(scene.Cross(p.middle(), p.Part(0.13), max(p.Part(0.04), 1)), p.Theme.Wrong)}
	case overlay.HaloedCross:
		width := max(p.Part(0.1), 1.5)
		cross := scene.Cross(p.middle(), p.Part(0.3), width)
		return []scene.Fill{fill(cross.Grow(width/4), pale), fill(cross, red)}
	case overlay.HaloedCircle:
		disc := func(radius float64) scene.Path { return scene.Circle(p.middle(), p.Part(radius)) }
		return []scene.Fill{fill(disc(0.48), pale), fill(disc(0.45), red), fill(disc(0.25), pale)}
	case overlay.CrossOnRed:
		return p.onRed(scene.Cross(p.middle(), p.Part(0.27), p.Part(0.17)))
	case overlay.DiamondOnRed:
		middle, reach := p.middle(), p.Part(0.42)
		return p.onRed(scene.Polygon(middle.Add(scene.Pt(0, -reach)), middle.Add(scene.Pt(reach, 0)),
			middle.Add(scene.Pt(0, reach)), middle.Add(scene.Pt(-reach, 0))))
	case overlay.CornerFlag:
		corner, reach := scene.At(image.Pt(p.after, p.after)), p.Part(0.3)
		flag := scene.Polygon(corner, corner.Add(scene.Pt(reach, 0)), corner.Add(scene.Pt(0, reach)))
		return []scene.Fill{fill(flag, red)}
	case overlay.RedSquare:
		return p.rimmedSquare(red, 0.07, p.PaleRed())
	case overlay.RedBlockedSquare:
		square := p.rimmedSquare(red, 0.07, theme.Mix(p.Theme.Blocked, pale, 0.25))
		return append(square, fill(scene.Cross(p.middle(), p.Part(0.39), p.Part(0.06)), pale))
	case overlay.LitSquare:
		return p.rimmedSquare(p.DarkAccent(), litRim, p.Theme.Glow)
	case overlay.PaleLitSquare:
		return p.rimmedSquare(p.DarkAccent(), 0.06, p.paleLit())
	}
	radius := max(p.Part(0.095), min(p.Part(0.3), 1.5))
	shift := map[overlay.Symbol]float64{overlay.LeftHollowDot: -1.3, overlay.RightDot: 1.3}[symbol]
	centre := p.middle().Add(scene.Pt(shift*radius, 0))
	fills := []scene.Fill{fill(scene.Circle(centre, radius), c)}
	if symbol == overlay.LeftHollowDot {
		fills = append(fills, fill(scene.Circle(centre, radius*0.55), pale))
	}
	return fills
}

// rimmedSquare fills a square inside a rim, whose width is a share of the line unit.
func (p *Painter) rimmedSquare(rim scene.Color, share float64, inside scene.Color) []scene.Fill {
	return []scene.Fill{fill(rectPath(p.square()), rim), fill(rectPath(p.square().Inset(p.weight(share))), inside)}
}

// onRed returns a pale shape on a red square. The square leaves the outlines of the tiles visible.
func (p *Painter) onRed(shape scene.Path) []scene.Fill {
	inside := grown(p.square(), -p.after, -p.before)
	return []scene.Fill{fill(rectPath(inside), p.Theme.Wrong), fill(shape, p.Theme.Pale)}
}

func (b *painting) addRings() {
	for _, s := range b.rings {
		color, hatched := b.colorUnderPieces(s), false
		if piece := b.pieceOn(s); piece != nil && piece.crown == nil && piece.tile.Texture != Hollow {
			color, hatched = piece.tile.Fill, piece.tile.Texture.isHatching()
		}
		key := spriteKey{name: "ring", color: color}
		if hatched {
			key.name = "ring on hatching"
		}
		ring := b.sprite(key, func() []scene.Fill { return b.ringFills(color, hatched) })
		b.add(ringLayer, stamped(ring, b.corner(s)))
		b.obstacles = append(b.obstacles, single(s).Contains)
	}
}

// ringFills returns a ring with the ground's colour inside it, so that it never looks like a hole.
// On hatching, it also clears a margin round itself.
func (p *Painter) ringFills(ground scene.Color, onHatching bool) []scene.Fill {
	ink, radius := p.Theme.InkOn(ground), p.Part(0.35)
	disc := func(radius float64, c scene.Color) scene.Fill { return fill(scene.Circle(p.middle(), radius), c) }
	if p.Tiny() {
		return []scene.Fill{disc(p.Part(0.25), theme.Mix(ground, ink, 0.7))}
	}
	width := max(min(0.05*p.lineUnit(), p.Part(0.05)), 0.8)
	ring := []scene.Fill{disc(radius, ink), disc(radius-width, ground)}
	if onHatching {
		return append([]scene.Fill{disc(min(radius+width, p.Part(0.41)), ground)}, ring...)
	}
	return ring
}
