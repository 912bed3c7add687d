// Package compose arranges rectangular drawings, called blocks, in rows, columns, grids and trees, and turns text
// into blocks. It does not know what the blocks show.
package compose

import (
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Block is a drawing with a size in pixels. The zero Block is empty: rows and columns skip it, and leave no gap
// for it.
type Block struct {
	Size image.Point
	// Gutter is the width of a strip at the left, such as a board's row numbers, that is ignored when the block
	// is centred. A negative Gutter is a strip at the right.
	Gutter int
	Draw   scene.Drawing
	// Boards holds the rectangle that the squares of each full-size board cover. The small boards of a sheet,
	// gallery or tree are left out.
	Boards []image.Rectangle
}

// Axis returns the x coordinate by which the block is centred: its middle, ignoring the gutter.
func (b Block) Axis() int { return (b.Size.X + b.Gutter) / 2 }

// Squares returns the rectangle of the block's board if it has exactly one, and otherwise the whole block.
func (b Block) Squares() image.Rectangle {
	if len(b.Boards) == 1 {
		return b.Boards[0]
	}
	return image.Rectangle{Max: b.Size}
}

// A Part is a block and the position of its top-left corner.
type Part struct {
	Block
	At image.Point
}

func (p Part) bounds() image.Rectangle { return image.Rectangle{p.At, p.At.Add(p.Size)} }

// bleed returns how far a drawing may extend outside its block, as an anti-aliased edge or an overhanging letter does.
func (p Part) bleed() int { return 2 + min(p.Size.X, p.Size.Y)/2 }

// Group combines parts, listed from back to front, into one block. The block extends from the origin to the right
// and bottom edges of the parts.
func Group(parts ...Part) Block {
	var g Block
	for _, p := range parts {
		g.Size = image.Pt(max(g.Size.X, p.bounds().Max.X), max(g.Size.Y, p.bounds().Max.Y))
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

// Within returns a block of the given size with b at its top centre.
func Within(size image.Point, b Block) Block {
	g := Group(Part{b, image.Pt((size.X-b.Size.X)/2, 0)})
	g.Size, g.Gutter = size, b.Gutter
	return g
}

// Column stacks blocks from top to bottom, centred on a common axis.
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

// An Align is the vertical alignment of the blocks in a row.
type Align int

// The alignments. Row relies on their values: 0, 1 or 2 halves of the spare height go above a block.
const (
	Top Align = iota
	Middle
	Bottom
)

// Row places blocks side by side, from left to right.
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

// Largest returns the greatest width and the greatest height among the blocks.
func Largest(blocks []Block) (size image.Point) {
	for _, b := range blocks {
		size = image.Pt(max(size.X, b.Size.X), max(size.Y, b.Size.Y))
	}
	return size
}

// Flow places blocks in centred rows, starting a new row when the next block would exceed the given width.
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

// Centred returns a block of the given size with b at its centre.
func Centred(size image.Point, b Block) Block {
	g := Group(Part{b, size.Sub(b.Size).Div(2)})
	g.Size = size
	return g
}

// Over returns a block of under's size, with b drawn on top of under at its centre.
func Over(under, b Block) Block {
	g := Group(Part{Block: under}, Part{b, under.Size.Sub(b.Size).Div(2)})
	g.Size = under.Size
	return g
}

// Left stacks blocks from top to bottom, with their left edges aligned.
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

// Filled returns a part that fills a path with a colour. The part is positioned at the path's own coordinates.
func Filled(path scene.Path, c scene.Color) Part {
	box := path.Bounds()
	sprite := scene.NewSprite(scene.Fill{Path: path.Place(1, scene.At(box.Min.Mul(-1))), Color: c})
	return Part{Sprite(box.Size(), sprite), box.Min}
}

// A Panel is a picture with a label under it.
type Panel struct{ Picture, Label Block }

// Grid arranges panels in rows of the given number of columns. Within a row, the bottom edges of the boards are
// aligned, and so are the tops of the labels. Within a column, the panels are centred on a common axis.
func Grid(columns int, gap image.Point, labelGap int, panels []Panel) Block {
	columns = min(columns, len(panels))
	left, right := make([]int, columns), make([]int, columns)
	for i, p := range panels {
		for _, b := range []Block{p.Picture, p.Label} {
			left[i%columns] = max(left[i%columns], b.Axis())
			right[i%columns] = max(right[i%columns], b.Size.X-b.Axis())
		}
	}
	var parts []Part
	top := 0
	for row := range slices.Chunk(panels, columns) {
		baseline, underBoards, labelHeight := top, 0, 0
		for _, p := range row {
			foot := p.Picture.Squares().Max.Y
			baseline, underBoards = max(baseline, top+foot), max(underBoards, p.Picture.Size.Y-foot)
			labelHeight = max(labelHeight, labelGap+p.Label.Size.Y)
		}
		x := 0
		for i, p := range row {
			axis := x + left[i]
			parts = append(parts,
				Part{p.Picture, image.Pt(axis-p.Picture.Axis(), baseline-p.Picture.Squares().Max.Y)},
				Part{p.Label, image.Pt(axis-p.Label.Axis(), baseline+underBoards+labelGap)})
			x = axis + right[i] + gap.X
		}
		top = baseline + underBoards + labelHeight + gap.Y
	}
	return Group(parts...)
}
