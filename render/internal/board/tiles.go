package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
)

// MinHatchedCell is the smallest side of a square, in pixels, that has room for hatching.
const MinHatchedCell = 12

// The width of a hollow tile's outline, and of the gap round it, as shares of the line unit.
const hollowWeight, hollowGap = 0.07, 0.05

// heavyEdgeWeight is what a new tile adds to the width of its outline, as a share of the line unit.
const heavyEdgeWeight = 0.07

func (t Tile) sprites(p *Painter) *pieceSprites {
	s := &pieceSprites{tile: t, footprint: footprint{p, t.Polyomino.Squares()}}
	if t.Texture == Hollow {
		s.whole = scene.NewSprite(fill(s.hollowOutline(), t.Outline))
		s.face = s.whole
		return s
	}
	face := []scene.Fill{fill(s.outline(-p.after, -p.before), t.Fill)}
	switch {
	case t.Texture == Solid:
		face[0].Path = s.outline(0, 0)
	case t.Texture == GridLines && p.hasRoomForLinesInTiles():
		face = append(face, fill(s.gridLines(), theme.Mix(t.Fill, p.Theme.InkOn(t.Fill), 0.14)))
	case t.Texture == Rimmed && p.Theme.HoleNeedsMark() && !p.Tiny():
		face = append(face, fill(s.band(-p.after, -p.before, p.weight(0.04)), theme.Mix(p.Theme.Pale, t.Fill, 0.25)))
	case t.Texture == Ringed:
		face = append(face, p.ringFills(t.Fill, false)...)
	case t.Texture.isHatching():
		// Hatching is lighter than the outline, and stops short of it, so that the eye sees the tile's shape first.
		margin := p.weight(0.06)
		hatching := p.hatching(t.Texture, s.inside(p.after+margin, p.before+margin))
		face = append(face, fill(hatching, theme.Mix(p.Theme.InkOn(t.Fill), t.Fill, 0.45)))
	}
	s.face = scene.NewSprite(face...)
	s.whole = scene.NewSprite(append([]scene.Fill{fill(s.outline(p.before, p.after), t.Outline)}, face...)...)
	return s
}

// hollowOutline returns a heavy line round a tile. It keeps clear of the tile's edges, so that each of two
// neighbours has a line of its own, and an empty square between tiles does not look like one.
func (f footprint) hollowOutline() scene.Path {
	if f.Cell < MinHatchedCell {
		return f.band(f.before, f.after, f.OutlineWidth())
	}
	gap := f.weight(hollowGap)
	return f.band(-f.after-gap, -f.before-gap, max(f.weight(hollowWeight), min(f.Cell/10, 2)))
}

// OutlineOn returns the usual colour of the outline round a fill. On tiny squares it is paler, since
// a line cannot be thinner than a pixel.
func (p *Painter) OutlineOn(fill scene.Color) scene.Color {
	if p.Tiny() {
		return theme.Mix(fill, p.Theme.OutlineOn(fill), float64(p.Cell)/10)
	}
	return p.Theme.OutlineOn(fill)
}

// heavyEdge returns the wide outline of a tile that has just been placed.
func (s *pieceSprites) heavyEdge() *scene.Sprite {
	return s.sprite(spriteKey{name: "heavy edge " + s.tile.Polyomino.squares}, func() []scene.Fill {
		if s.Tiny() {
			return []scene.Fill{fill(s.band(0, 0, 1), s.Theme.Ink)}
		}
		return []scene.Fill{fill(s.band(s.before, s.after, s.weight(heavyEdgeWeight)+s.OutlineWidth()), s.Theme.Ink)}
	})
}

// hatching fills the rectangles with real shapes, since some programs turn an SVG pattern into a bitmap.
func (p *Painter) hatching(texture Texture, rects []image.Rectangle) (path scene.Path) {
	period := p.Part(1) / max(float64(min(max(p.Cell/9, 2), 4)), math.Round(3*p.Part(1)/p.lineUnit()))
	width := max(0.02*p.lineUnit(), 0.8)
	for _, r := range rects {
		if texture == Dots {
			path = append(path, dots(r, period, width*1.15)...)
		}
		if texture == RisingLines || texture == CrossedLines {
			path = append(path, stripes(r, scene.Pt(1, 1), period, width)...)
		}
		if texture == FallingLines || texture == CrossedLines {
			path = append(path, stripes(r, scene.Pt(1, -1), period, width)...)
		}
	}
	return path
}

// dots returns those dots of a square lattice whose centres lie in r.
func dots(r image.Rectangle, period, radius float64) (path scene.Path) {
	first := func(from int) float64 { return (math.Ceil(float64(from)/period-0.5) + 0.5) * period }
	for y := first(r.Min.Y); y < float64(r.Max.Y); y += period {
		for x := first(r.Min.X); x < float64(r.Max.X); x += period {
			path = append(path, scene.Circle(scene.Pt(x, y), radius)...)
		}
	}
	return path
}

// stripes returns the slanting lines in r on which p·normal is a multiple of the period.
func stripes(r image.Rectangle, normal scene.Point, period, width float64) (path scene.Path) {
	corners := scene.Corners(scene.At(r.Min), scene.At(r.Max))
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, p := range corners {
		lo, hi = min(lo, p.Dot(normal)), max(hi, p.Dot(normal))
	}
	half := width * normal.Length() / 2
	for at := math.Floor(lo/period) * period; at < hi+half; at += period {
		stripe := scene.Cut(scene.Cut(corners, normal, at+half), normal.Mul(-1), half-at)
		path = append(path, scene.Polygon(stripe...)...)
	}
	return path
}
