package board

import (
	"image"
	"math"

	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A sample is one piece or overlay by itself, for a legend. It is drawn by the same code as on a board.

// WithThickerOutline returns a painter for small samples, whose outlines would otherwise be too thin.
func (p *Painter) WithThickerOutline() *Painter {
	thicker := NewPainter(p.Style, p.Cell)
	thicker.before, thicker.after = p.Cell/24, (p.Cell+23)/24
	return thicker
}

// sampleOf returns a block that shows the part of a drawing inside bounds, with room for an outline round it.
func (p *Painter) sampleOf(bounds image.Rectangle, draw scene.Drawing) compose.Block {
	box := grown(bounds, p.before, p.after)
	return compose.Block{Size: box.Size(), Draw: func(pen scene.Pen) { draw(pen.Shift(box.Min.Mul(-1))) }}
}

// TileSample returns one tile.
func (p *Painter) TileSample(t Tile) compose.Block {
	s := p.spritesOf(t)
	return p.sampleOf(s.bounds(), stamped(s.whole, image.Point{}))
}

// TileWithGap returns one tile, and a dashed outline of a square that it lacks.
func (p *Painter) TileWithGap(t Tile, gap solve.Square) compose.Block {
	s, box := p.spritesOf(t), grown(p.rect(single(gap)), p.before, p.after)
	dashes := scene.DashedRect(scene.At(box.Min), scene.At(box.Max), float64(p.weight(0.02)), max(0.2*p.lineUnit(), 4))
	outline := scene.NewSprite(fill(dashes, p.Theme.Label))
	return p.sampleOf(s.bounds(), layered(stamped(outline, image.Point{}), stamped(s.whole, image.Point{})))
}

// NewTileSample returns a tile with the heavy edge of [overlay.NewPieces].
func (p *Painter) NewTileSample(t Tile) compose.Block {
	s := p.spritesOf(t)
	edge := s.heavyEdge()
	return p.sampleOf(s.bounds(), func(pen scene.Pen) {
		pen.Box(grown(s.bounds(), p.before, p.after), p.Theme.Empty) // on dark paper the edge would not show
		pen.Stamp(s.whole, image.Point{})
		pen.Stamp(edge, image.Point{})
	})
}

// HeavyFrameSample returns a HeavyFrame round 2×2 squares. Its line is as wide as the painter board would draw it,
// if there is room.
func (p *Painter) HeavyFrameSample(board *Painter) compose.Block {
	bounds := p.rect(solve.Region{Rows: 2, Cols: 2})
	width := min(board.weight(heavyFrameWeight), max(p.Cell/4, 1))
	box := grown(bounds, p.before, p.after)
	return p.sampleOf(bounds, func(pen scene.Pen) { board.drawAccentFrame(&pen, box, width) })
}

// SignSample returns a symbol on a square of the given colour.
func (p *Painter) SignSample(symbol overlay.Symbol, ground scene.Color) compose.Block {
	return p.squareSample(p.symbol(symbol, scene.Color{}), ground)
}

// ShadeSample returns one square of a Fill.
func (p *Painter) ShadeSample(s Shade) compose.Block {
	return p.squareSample(p.shadeHatching(s), s.Color)
}

// DashedFrameSample returns a DashedFrame round a square of the given colour.
func (p *Painter) DashedFrameSample(ground scene.Color) compose.Block {
	return p.squareSample(p.dashedFrame(single(solve.Square{})), ground)
}

func (p *Painter) squareSample(sprite *scene.Sprite, ground scene.Color) compose.Block {
	return compose.Block{Size: p.square().Size(), Draw: func(pen scene.Pen) {
		pen.Box(p.square(), ground)
		pen.Stamp(sprite, image.Point{})
		pen.Frame(p.square(), p.OutlineWidth(), p.Theme.Label)
	}}
}

// OutlineSample returns an [overlay.Outline] round one square.
func (p *Painter) OutlineSample() compose.Block {
	return compose.Block{Size: p.square().Size(), Draw: func(pen scene.Pen) {
		pen.Frame(p.square(), p.pixels(0.14), p.Theme.Note)
	}}
}

// Swatch returns colours side by side in one outline.
func (p *Painter) Swatch(colors []scene.Color) compose.Block {
	height := p.Cell * 5 / 4
	width := int(float64(height) * math.Min(float64(len(colors)), 5))
	return compose.Block{Size: image.Pt(width, height), Draw: func(pen scene.Pen) {
		for i, c := range colors {
			pen.Box(image.Rect(i*width/len(colors), 0, width, height), c)
		}
		pen.Frame(image.Rect(0, 0, width, height), p.OutlineWidth(), p.Theme.Frame)
	}}
}
