package cover

import "slices"

// cells numbers the sets of squares that a symmetry takes to each other, in the order of counting.
type cells struct {
	region   *Region
	symmetry motion
	squares  []int32 // by cell, the index of one of its squares
	cellOf   []int32 // by index
}

func newCells(r *Region, m motion) *cells {
	c := &cells{r, m, make([]int32, 0, r.area), slices.Repeat([]int32{-1}, r.size())}
	for part := range r.Parts() {
		for _, i := range part.countingOrder() {
			s, cell := part.square(int(i)), int32(len(c.squares))
			if c.cellOf[r.index(s)] < 0 {
				c.squares = append(c.squares, int32(r.index(s)))
			}
			for ; c.cellOf[r.index(s)] < 0; s = m.apply(s) {
				c.cellOf[r.index(s)] = cell
			}
		}
	}
	return c
}

// moves returns the ways to cover a cell and no earlier one.
func (c *cells) moves(pieces *Pieces, cell int) (moves []move) {
	isLater := func(s Square) bool { return c.region.has(s) && int(c.cellOf[c.region.index(s)]) >= cell }
	for t := range pieces.tilesOn(c.region.square(int(c.squares[cell])), isLater) {
		images := []Tile{t}
		for image := pieces.move(t, c.symmetry); image != t; image = pieces.move(image, c.symmetry) {
			images = append(images, image)
		}
		if len(images) > 1 && overlapsImage(pieces, images) {
			continue
		}
		var m move
		for s := range pieces.squaresOf(t) {
			bit := int(c.cellOf[c.region.index(s)]) - cell
			m.covers = append(m.covers, make([]uint64, max(bit/64+1-len(m.covers), 0))...)
			m.covers[bit/64] |= 1 << (bit % 64)
		}
		if piece := pieces.shapes[t.Shape].piece; pieces.copies != nil {
			if len(images) > pieces.copies[piece] {
				continue
			}
			m.field = pieces.fields[piece]
			m.used = uint64(len(images)) * m.field.one
		}
		moves = append(moves, m)
	}
	return moves
}

// overlapsImage reports whether the first tile shares a square with any of the others.
func overlapsImage(pieces *Pieces, images []Tile) bool {
	own := slices.Collect(pieces.squaresOf(images[0]))
	for _, image := range images[1:] {
		for s := range pieces.squaresOf(image) {
			if slices.Contains(own, s) {
				return true
			}
		}
	}
	return false
}

// countingOrder returns the indexes of a connected region in an order that keeps the frontier short: row by row,
// column by column, or by distance from the first square, which suits a ring or a bent corridor.
func (r *Region) countingOrder() []int32 {
	byRows, byColumns := make([]int32, 0, r.area), make([]int32, 0, r.area)
	for i := range r.indexes {
		byRows = append(byRows, int32(i))
	}
	for col := range r.cols {
		for i := r.index(r.corner) + col; i < r.size(); i += r.stride() {
			if r.squares.has(i) {
				byColumns = append(byColumns, int32(i))
			}
		}
	}
	best, length := byRows, r.longestFrontier(byRows)
	if other := r.longestFrontier(byColumns); other < length {
		best, length = byColumns, other
	}
	// A slanting frontier has more states than a straight one of the same length, so it must be much shorter.
	if byDistance := r.byDistance(); 3*r.longestFrontier(byDistance) < 2*length {
		return byDistance
	}
	return best
}

// longestFrontier returns the most later squares that touch earlier ones, at any point in the order.
func (r *Region) longestFrontier(order []int32) (longest int) {
	untouched, length := slices.Clone(r.squares), 0
	for _, i := range order {
		if untouched.has(int(i)) {
			untouched.flip(int(i))
		} else {
			length--
		}
		for _, next := range r.neighbours(int(i)) {
			if untouched.has(next) {
				untouched.flip(next)
				length++
			}
		}
		longest = max(longest, length)
	}
	return longest
}
