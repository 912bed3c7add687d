// Package compose lays out drawings beside one another: rows, grids, text and trees.
// It knows nothing of what they show.
package compose

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Block is a drawing with a size. The zero Block is nothing, and takes no gap.
type Block struct {
	Size image.Point
	// Gutter is room at the left, such as row numbers take, that centring ignores.
	Gutter int
	Draw   scene.Drawing
	// Dirty covers what differs from the block's last frame, in an animation.
	Dirty []image.Rectangle
	// Boards are where the squares are of each board that is no mere panel.
	Boards []image.Rectangle
}

// Axis returns the x that the block is centred by.
func (b Block) Axis() int { return (b.Size.X + b.Gutter) / 2 }

// Squares returns where the block's one board is, or else all of the block.
func (b Block) Squares() image.Rectangle {
	if len(b.Boards) == 1 {
		return b.Boards[0]
	}
	return image.Rectangle{Max: b.Size}
}

// A Part is a block in its place.
type Part struct {
	Block
	At image.Point
}

func (p Part) bounds() image.Rectangle { return image.Rectangle{p.At, p.At.Add(p.Size)} }

// bleed is how far a drawing may stray outside its block: a smoothed edge, or a
// letter's overhang.
func (p Part) bleed() int { return 2 + min(p.Size.X, p.Size.Y)/2 }

// Group returns the parts as one block that reaches from the origin to their far corner.
func Group(parts ...Part) Block {
	var g Block
	for _, p := range parts {
		g.Size = image.Pt(max(g.Size.X, p.bounds().Max.X), max(g.Size.Y, p.bounds().Max.Y))
		for _, r := range p.Dirty {
			g.Dirty = append(g.Dirty, r.Add(p.At))
		}
		for _, r := range p.Boards {
			g.Boards = append(g.Boards, r.Add(p.At))
		}
	}
	g.Draw = func(pen scene.Pen) {
		for _, p := range parts {
			if p.Draw != nil && p.bounds().Inset(-p.bleed()).Overlaps(pen.Clip) {
				p.Draw(pen.Shift(p.At))
			}
		}
	}
	return g
}

// Sprite returns a block of the given size that shows one sprite.
func Sprite(size image.Point, s *scene.Sprite) Block {
	return Block{Size: size, Draw: func(pen scene.Pen) { pen.Stamp(s, image.Point{}) }}
}

// Box returns a block of one colour.
func Box(size image.Point, c scene.Color) Block {
	return Block{Size: size, Draw: func(pen scene.Pen) { pen.Box(image.Rectangle{Max: size}, c) }}
}

// Within returns the block at the top centre of a larger one.
func Within(size image.Point, b Block) Block {
	g := Group(Part{b, image.Pt((size.X-b.Size.X)/2, 0)})
	g.Size, g.Gutter = size, b.Gutter
	return g
}

// Column stacks blocks on a common axis.
func Column(gap int, blocks ...Block) Block {
	axis := 0
	for _, b := range blocks {
		axis = max(axis, b.Axis())
	}
	parts := make([]Part, 0, len(blocks))
	y := 0
	for _, b := range blocks {
		if b.Size.Y > 0 {
			parts = append(parts, Part{b, image.Pt(axis-b.Axis(), y)})
			y += b.Size.Y + gap
		}
	}
	g := Group(parts...)
	g.Gutter = 2*axis - g.Size.X
	return g
}

// An Align places a block among taller ones.
type Align int

// The values are the halves of the spare height that go above the block.
const (
	Top Align = iota
	Middle
	Bottom
)

// Row sets blocks side by side.
func Row(gap int, align Align, blocks ...Block) Block {
	height := Largest(blocks).Y
	parts := make([]Part, 0, len(blocks))
	x := 0
	for _, b := range blocks {
		if b.Size.X > 0 {
			parts = append(parts, Part{b, image.Pt(x, (height-b.Size.Y)*int(align)/2)})
			x += b.Size.X + gap
		}
	}
	return Group(parts...)
}

// Largest returns the least size that holds any of the blocks.
func Largest(blocks []Block) (size image.Point) {
	for _, b := range blocks {
		size = image.Pt(max(size.X, b.Size.X), max(size.Y, b.Size.Y))
	}
	return size
}

// Flow sets blocks in centred rows of at most the given width.
func Flow(width int, gap image.Point, blocks ...Block) Block {
	var rows []Block
	for len(blocks) > 0 {
		count, used := 1, blocks[0].Size.X
		for ; count < len(blocks) && used+gap.X+blocks[count].Size.X <= width; count++ {
			used += gap.X + blocks[count].Size.X
		}
		rows, blocks = append(rows, Row(gap.X, Middle, blocks[:count]...)), blocks[count:]
	}
	return Column(gap.Y, rows...)
}

// Centred returns the block in the middle of one of the given size.
func Centred(size image.Point, b Block) Block {
	g := Group(Part{b, size.Sub(b.Size).Div(2)})
	g.Size = size
	return g
}

// Over draws one block on another, in its middle.
func Over(under, b Block) Block {
	g := Group(Part{Block: under}, Part{b, under.Size.Sub(b.Size).Div(2)})
	g.Size = under.Size
	return g
}

// Left stacks blocks against their left edges.
func Left(gap int, blocks ...Block) Block {
	var parts []Part
	y := 0
	for _, b := range blocks {
		if b.Size.Y > 0 {
			parts, y = append(parts, Part{b, image.Pt(0, y)}), y+b.Size.Y+gap
		}
	}
	return Group(parts...)
}

// AllDirty returns the block with all of it to be repainted, and so many pixels round it.
func AllDirty(b Block, rim int) Block {
	b.Dirty = []image.Rectangle{image.Rectangle{Max: b.Size}.Inset(-rim)}
	return b
}

// Filled returns a path as a part, in the place where the path is.
func Filled(path scene.Path, c scene.Color) Part {
	box := path.Bounds()
	sprite := scene.NewSprite(scene.Fill{Path: path.Place(1, scene.At(box.Min.Mul(-1))), Color: c})
	return Part{Sprite(box.Size(), sprite), box.Min}
}
