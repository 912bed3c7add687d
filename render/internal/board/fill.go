package board

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// unfilledColor returns the colour of the squares that a Fill leaves out. Crowns need a light one in every theme.
func (b *painting) unfilledColor() scene.Color {
	if b.Ground.Chessboard {
		return b.Theme.Light
	}
	return b.Theme.Empty
}

// addHatchedShades paints the hatching of a Fill, if it has any. Its colours are painted with the tints.
func (b *painting) addHatchedShades() {
	f := b.Ground.Fill
	if f == nil || !slices.ContainsFunc(f.Shades, func(s Shade) bool { return s.Texture.isHatching() }) {
		return
	}
	sprites := make([]*scene.Sprite, len(f.Shades))
	for i, shade := range f.Shades {
		sprites[i] = b.shadeHatching(shade)
	}
	b.addLarge(tintLayer, b.Ground, scene.List{}, func(pen scene.Pen) {
		for s := range squaresOf(b.squaresNear(b.Region, pen.Clip, b.after)) {
			if shade := f.At(s); shade >= 0 && b.isInside(s) {
				pen.Stamp(sprites[shade], b.corner(s))
			}
		}
	})
	b.obstacles = append(b.obstacles, b.Region.Contains)
}

// shadeHatching returns the hatching of one square, or nil if the shade has none.
func (p *Painter) shadeHatching(s Shade) *scene.Sprite {
	return p.sprite(spriteKey{name: "hatched shade", n: int(s.Texture), color: s.Color}, func() []scene.Fill {
		hatching := p.hatching(s.Texture, []image.Rectangle{p.square()})
		return []scene.Fill{fill(hatching, theme.Mix(p.Theme.InkOn(s.Color), s.Color, 0.45))}
	})
}
