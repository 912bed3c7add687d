package compose

import (
	"image"
	"slices"
)

// A Panel is a picture with a label under it.
type Panel struct{ Picture, Label Block }

// Grid sets panels in rows. Within a row the boards stand on one line, and the
// labels hang from another; within a column they share an axis.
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
		line, under, below := top, 0, 0
		for _, p := range row {
			foot := p.Picture.Squares().Max.Y
			line, under = max(line, top+foot), max(under, p.Picture.Size.Y-foot)
			below = max(below, labelGap+p.Label.Size.Y)
		}
		x := 0
		for i, p := range row {
			axis := x + left[i]
			parts = append(parts,
				Part{p.Picture, image.Pt(axis-p.Picture.Axis(), line-p.Picture.Squares().Max.Y)},
				Part{p.Label, image.Pt(axis-p.Label.Axis(), line+under+labelGap)})
			x = axis + right[i] + gap.X
		}
		top = line + under + below + gap.Y
	}
	return Group(parts...)
}
