package board

import (
	"image"
	"iter"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// heavyFrameWeight is the width of a HeavyFrame, as a share of the line unit.
const heavyFrameWeight = 0.13

// minRepeatedHeight is the smallest height, in pixels, of a region for which a shared frame or a repeated divider is
// drawn.
const minRepeatedHeight = 12

// gliding returns an actor that moves and resizes to its next place. The index distinguishes actors of the same
// name.
func gliding(name string, index int) scene.Actor {
	return scene.Actor{Key: scene.Key{Name: name, Number: index}, Manner: scene.Glides}
}

// DarkAccent returns the colour of thin lines round what is being worked on.
func (p *Painter) DarkAccent() scene.Color { return theme.Mix(p.Theme.Focus, p.Theme.Ink, 0.3) }

// guideWidth returns the width of a line round or across a region. The line is wide enough to be seen on a large
// board, but not so wide that it hides a small region.
func (p *Painter) guideWidth(r solve.Region, share float64) int {
	return max(p.weight(share), min(min(r.Rows, r.Cols)*p.Cell/24, 3))
}

func (b *painting) addFrame(f overlay.Frame) {
	width, index := b.guideWidth(f.Region, 0.075), b.frames
	switch f.Kind {
	case overlay.DashedFrame:
		dashes := b.dashedFrame(f.Region)
		b.addRepeated(signLayer, f.Region, f.Repeated, func(pen *scene.Pen, r solve.Region) {
			pen.Stamp(dashes, b.corner(r.TopLeft))
		})
		b.obstacles = append(b.obstacles, f.Region.Contains)
		return
	case overlay.ThinFrame:
		width = b.weight(0.04)
	case overlay.HeavyFrame:
		width = b.guideWidth(f.Region, heavyFrameWeight)
	case overlay.SharedFrame:
		width = max(b.OutlineWidth(), width*2/3)
	}
	isLow := f.Region.Rows*b.Cell < minRepeatedHeight
	if f.Kind == overlay.ThinFrame && b.Tiny() || f.Kind == overlay.SharedFrame && isLow {
		return
	}
	b.frames++
	depth := frameLayer
	if f.Repeated && f.Region != b.Region {
		depth = repeatedFrameLayer
	} else if f.Kind == overlay.ThinFrame {
		depth = thinFrameLayer
	}
	b.addRepeated(depth, f.Region, f.Repeated, func(pen *scene.Pen, r solve.Region) {
		if f.Kind != overlay.SharedFrame && !f.Repeated {
			pen.Begin(gliding("frame", index))
			defer pen.End()
		}
		if f.Kind == overlay.ThinFrame {
			pen.Frame(b.rect(r), width, b.DarkAccent())
		} else {
			b.drawAccentFrame(pen, b.outlined(r), width)
		}
	})
}

// drawAccentFrame draws a frame in the accent colour. In a theme without colour it draws a double line, because a
// single one would look like a tile's outline.
func (p *Painter) drawAccentFrame(pen *scene.Pen, r image.Rectangle, width int) {
	if p.Theme.Focus != p.Theme.Ink || p.Cell < MinHatchedCell {
		pen.Frame(r, width, p.Theme.Focus)
		return
	}
	line := max(width/3, 1)
	gap := max(width*3/4, 2)
	pen.Frame(r, 2*line+gap, p.Theme.Focus)
	pen.Frame(r.Inset(line), gap, p.Theme.Pale)
}

func (p *Painter) dashedFrame(r solve.Region) *scene.Sprite {
	return p.sprite(spriteKey{name: "dashed frame", x: r.Cols, y: r.Rows}, func() []scene.Fill {
		box := p.rect(solve.Region{Rows: r.Rows, Cols: r.Cols}).Inset(p.Cell / 16)
		dashes := scene.DashedRect(scene.At(box.Min), scene.At(box.Max), float64(p.weight(0.05)), max(p.Part(0.3), 6))
		return []scene.Fill{fill(dashes, p.Theme.Attack)}
	})
}

// addRepeated calls draw for r. If repeated is set, it divides the board into regions of the size of r, and calls
// draw for each of them instead.
func (b *painting) addRepeated(l layer, r solve.Region, repeated bool, draw func(*scene.Pen, solve.Region)) {
	if !repeated {
		b.add(l, func(pen scene.Pen) { draw(&pen, r) })
		return
	}
	b.addLarge(l, nil, scene.List{}, func(pen scene.Pen) {
		for each := range repeats(r, b.squaresNear(b.Region, pen.Clip, b.Cell)) {
			draw(&pen, each)
		}
	})
}

// repeats divides the plane into regions of the size of r, and yields those that overlap near.
func repeats(r, near solve.Region) iter.Seq[solve.Region] {
	return func(yield func(solve.Region) bool) {
		for row := near.TopLeft.Row / r.Rows * r.Rows; row < near.TopLeft.Row+near.Rows; row += r.Rows {
			for col := near.TopLeft.Col / r.Cols * r.Cols; col < near.TopLeft.Col+near.Cols; col += r.Cols {
				if r.TopLeft = (solve.Square{Row: row, Col: col}); !yield(r) {
					return
				}
			}
		}
	}
}
