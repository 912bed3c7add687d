package board

import (
	"cmp"
	"image"
	"slices"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A Polyomino is a set of squares that are joined by their edges. The squares are given relative to the tile's
// anchor square, and none may be more than 127 rows or columns from it. Polyominoes can be compared with ==.
type Polyomino struct {
	squares string // a byte for the row and a byte for the column of each square, in reading order
}

// NewPolyomino returns the polyomino that has the given squares. Its anchor square is 0,0.
func NewPolyomino(squares ...solve.Square) Polyomino {
	var packed []byte
	for _, s := range slices.SortedFunc(slices.Values(squares), compareSquares) {
		packed = append(packed, byte(s.Row), byte(s.Col))
	}
	return Polyomino{string(packed)}
}

func compareSquares(a, b solve.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// Squares returns the squares in reading order.
func (p Polyomino) Squares() []solve.Square {
	squares := make([]solve.Square, len(p.squares)/2)
	for i := range squares {
		squares[i] = solve.Square{Row: int(int8(p.squares[2*i])), Col: int(int8(p.squares[2*i+1]))}
	}
	return squares
}

// A footprint is a polyomino's squares together with a painter, which gives them their size in pixels.
type footprint struct {
	*Painter
	squares []solve.Square
}

func (f footprint) has(row, col int) bool {
	_, found := slices.BinarySearchFunc(f.squares, solve.Square{Row: row, Col: col}, compareSquares)
	return found
}

// bounds returns the smallest rectangle of pixels that holds the squares.
func (f footprint) bounds() (all image.Rectangle) {
	for _, s := range f.squares {
		all = all.Union(f.rect(single(s)))
	}
	return all
}

// middleSquare returns the square that is nearest to the centre of them all. Of several, it returns the first.
func (f footprint) middleSquare() solve.Square {
	var sum solve.Square
	for _, s := range f.squares {
		sum = add(sum, s)
	}
	distance := func(s solve.Square) int {
		down, across := s.Row*len(f.squares)-sum.Row, s.Col*len(f.squares)-sum.Col
		return down*down + across*across
	}
	return slices.MinFunc(f.squares, func(a, b solve.Square) int { return distance(a) - distance(b) })
}

// An edge is one side of a square, as a step from a grid point. Its square is on the right of the step.
type edge struct{ from, step image.Point }

// outline returns the polyomino's contour, moved outwards by near pixels at the top and left and by far pixels
// at the bottom and right. The outer contour runs clockwise, and the contour of a gap inside runs the other way.
func (f footprint) outline(near, far int) scene.Path {
	var edges []edge
	untraced := map[edge]bool{}
	for _, s := range f.squares {
		e := edge{image.Pt(s.Col, s.Row), image.Pt(1, 0)}
		for range 4 {
			if !f.has(s.Row-e.step.X, s.Col+e.step.Y) {
				edges, untraced[e] = append(edges, e), true
			}
			e = edge{e.from.Add(e.step), turnRight(e.step)}
		}
	}
	// An edge that runs right or up has the polyomino below it or right of it.
	offset := func(step image.Point) image.Point {
		if step.X > 0 || step.Y < 0 {
			return image.Pt(step.Y, -step.X).Mul(near)
		}
		return image.Pt(step.Y, -step.X).Mul(far)
	}
	var path scene.Path
	for _, first := range edges {
		var corners []scene.Point
		for e := first; untraced[e]; {
			delete(untraced, e)
			// Turning right first keeps apart two squares that touch only at a corner.
			next := edge{e.from.Add(e.step), turnRight(e.step)}
			for !untraced[next] && next != first {
				next.step = turnRight(next.step).Mul(-1)
			}
			if next.step != e.step {
				corners = append(corners, scene.At(next.from.Mul(f.Cell).Add(offset(e.step)).Add(offset(next.step))))
			}
			e = next
		}
		path = append(path, scene.Polygon(corners...)...)
	}
	return path
}

func turnRight(step image.Point) image.Point { return image.Pt(-step.Y, step.X) }

// band returns the strip of the given width just inside a contour that [footprint.outline] would return.
func (f footprint) band(near, far, width int) scene.Path {
	var path scene.Path
	for rest := f.outline(near, far); len(rest) > 0; {
		end := 1
		for end < len(rest) && rest[end].Op != scene.Move {
			end++
		}
		path, rest = append(path, scene.Border(rest[:end], float64(width))...), rest[end:]
	}
	return path
}

// inside returns rectangles that do not overlap, and that together fill the polyomino except for a margin. The
// margin is near pixels wide at the top and left, and far pixels wide at the bottom and right.
func (f footprint) inside(near, far int) (rects []image.Rectangle) {
	for _, s := range f.squares {
		// run returns the pixels of the consecutive squares, from s rightwards, for which holds is true. ok is
		// false unless such a run begins at s.
		run := func(holds func(col int) bool) (r image.Rectangle, ok bool) {
			cols := 0
			for holds(s.Col + cols) {
				cols++
			}
			r = grown(f.rect(solve.Region{TopLeft: s, Rows: 1, Cols: cols}), -near, -far)
			return r, cols > 0 && !holds(s.Col-1)
		}
		if row, ok := run(func(col int) bool { return f.has(s.Row, col) }); ok {
			rects = append(rects, row)
		}
		if link, ok := run(func(col int) bool { return f.has(s.Row, col) && f.has(s.Row+1, col) }); ok {
			rects = append(rects, image.Rect(link.Min.X, link.Max.Y, link.Max.X, link.Max.Y+near+far))
		}
	}
	return rects
}

// gridLines returns the lines between the polyomino's own squares. They stop at its outline.
func (f footprint) gridLines() (path scene.Path) {
	width := f.hairline()
	for _, s := range f.squares {
		own := grown(f.rect(single(s)), -f.after, -f.before)
		line := f.corner(s).Add(image.Pt(f.Cell-width/2, f.Cell-width/2))
		right, below := f.has(s.Row, s.Col+1), f.has(s.Row+1, s.Col)
		if right && below && f.has(s.Row+1, s.Col+1) { // no outline passes the corner where the four meet
			own.Max = own.Max.Add(image.Pt(f.OutlineWidth(), f.OutlineWidth()))
		}
		if right {
			path = append(path, rectPath(image.Rect(line.X, own.Min.Y, line.X+width, own.Max.Y))...)
		}
		if below {
			path = append(path, rectPath(image.Rect(own.Min.X, line.Y, own.Max.X, line.Y+width))...)
		}
	}
	return path
}
