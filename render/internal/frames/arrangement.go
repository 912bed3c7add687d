package frames

import (
	"image"
	"slices"
)

// A pane is a step's picture, or one of the panels beside it.
type pane int

const (
	picturePane pane = iota
	codePane
	statePane
	treePane
	paneCount
)

// paneSizes holds the smallest size that each pane needs. The size is 0 for a pane that is not shown.
type paneSizes [paneCount]image.Point

// An arrangement is either a single pane, or a row or a column of smaller arrangements.
type arrangement struct {
	pane     pane
	parts    []arrangement
	isColumn bool
}

// arrangements lists the arrangements that are tried, with the more usual ones first.
var arrangements = func() []arrangement {
	row := func(parts ...arrangement) arrangement { return arrangement{parts: parts} }
	column := func(parts ...arrangement) arrangement { return arrangement{parts: parts, isColumn: true} }
	picture, code := arrangement{pane: picturePane}, arrangement{pane: codePane}
	state, tree := arrangement{pane: statePane}, arrangement{pane: treePane}
	return []arrangement{
		row(picture, column(column(code, state), tree)),
		row(picture, column(row(code, state), tree)),
		row(picture, column(code, row(state, tree))),
		row(picture, column(code, state), tree),
		row(picture, row(code, state), tree),
		column(picture, row(code, state), tree),
		column(picture, row(column(code, state), tree)),
		column(picture, column(code, state), tree),
		column(row(picture, column(code, state)), tree),
		column(row(picture, tree), row(code, state)),
		row(column(picture, state), column(code, tree)),
		column(row(picture, state), row(code, tree)),
	}
}()

// A spacing is the sizes of the panes, and the gap between them.
type spacing struct {
	sizes paneSizes
	gap   int
}

// along swaps x and y if a is a column, so that the same code can lay out rows and columns.
func (a arrangement) along(p image.Point) image.Point {
	if a.isColumn {
		return image.Pt(p.Y, p.X)
	}
	return p
}

func (a arrangement) has(p pane) bool {
	if a.parts == nil {
		return a.pane == p
	}
	return slices.ContainsFunc(a.parts, func(part arrangement) bool { return part.has(p) })
}

func (s spacing) sizeOf(a arrangement) image.Point {
	if a.parts == nil {
		return s.sizes[a.pane]
	}
	var sum image.Point
	for _, part := range a.parts {
		if size := a.along(s.sizeOf(part)); size.X > 0 {
			sum = image.Pt(sum.X+min(sum.X, s.gap)+size.X, max(sum.Y, size.Y))
		}
	}
	return a.along(sum)
}

// stretches reports whether an arrangement has a tree, which takes whatever room is left.
func (s spacing) stretches(a arrangement) bool { return a.has(treePane) && s.sizes[treePane].X > 0 }

// place divides a box among the panes, and stores their rectangles in places. Side panels are aligned with each
// other at their top or left edges, and are centred relative to the picture.
func (s spacing) place(a arrangement, box image.Rectangle, places *[paneCount]image.Rectangle) {
	size := s.sizeOf(a)
	if !s.stretches(a) {
		box = image.Rectangle{Max: size}.Add(box.Min.Add(box.Size().Sub(size).Div(2)))
	}
	if a.parts == nil {
		places[a.pane] = box
	}
	at, room := a.along(box.Min), a.along(box.Size())
	for _, part := range a.parts {
		own := a.along(s.sizeOf(part))
		if own.X == 0 {
			continue
		}
		if s.stretches(part) {
			own.X += room.X - a.along(size).X
		}
		if s.stretches(part) || a.has(picturePane) {
			own.Y = room.Y
		}
		s.place(part, image.Rectangle{a.along(at), a.along(at.Add(own))}, places)
		at.X += own.X + s.gap
	}
}

// best considers the arrangements that fit the room. It returns the one that fits in the smallest box with the
// proportions of shape.
func (s spacing) best(room, shape image.Point) (best arrangement, fits bool) {
	bulk := func(a arrangement) int {
		size := s.sizeOf(a)
		return max(size.X*shape.Y, size.Y*shape.X)
	}
	best = arrangements[0]
	for _, a := range arrangements {
		if fitsIn(s.sizeOf(a), room) && (!fits || bulk(a) < bulk(best)) {
			best, fits = a, true
		}
	}
	return best, fits
}

// fitsIn reports whether size fits in room. A width or a height of 0 in room means no limit.
func fitsIn(size, room image.Point) bool {
	return (room.X == 0 || size.X <= room.X) && (room.Y == 0 || size.Y <= room.Y)
}
