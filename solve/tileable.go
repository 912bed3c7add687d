package solve

// tileable reports whether trominoes can cover the board. The rule joins the
// theorems of Chu and Johnsonbaugh with those of Ash and Golomb.
func (b Board) tileable() bool {
	short, long, across, along := b.rows, b.cols, b.hole.Row, b.hole.Col
	if short > long {
		short, long, across, along = long, short, along, across
	}
	switch {
	case !b.hasHole:
		return short*long%3 == 0 && short >= 2 && (short != 3 || long%2 == 0)
	case short*long%3 != 1:
		return false
	case short == 1:
		return long == 1
	case short == 2:
		return along%3 != 2
	case short == 5 && long == 5:
		return across%2 == 0 && along%2 == 0
	case short == 5:
		return across != 2 || along != 1 && along != long-2
	}
	return true
}

// whyUntileable names what is at fault: the shape, the area or the hole.
func (b Board) whyUntileable() error {
	const cannot = "the %d×%d board cannot be tiled"
	short, area := min(b.rows, b.cols), b.rows*b.cols
	switch {
	case short == 1 && area > 1:
		return refuse(NoSolution, cannot+": it is one square wide, and a tromino needs two; make each side 2 or more", b.rows, b.cols)
	case short == 3 && area%2 == 1:
		return refuse(NoSolution, cannot+": a board 3 wide fills only with whole 3×2 blocks, so it takes no hole and its length must be even; make it one longer",
			b.rows, b.cols)
	case area%3 == 2:
		return refuse(NoSolution, cannot+": each tromino covers 3 squares, and neither its %d squares nor the %d round a hole are a multiple of 3; change a side by one",
			b.rows, b.cols, area, area-1)
	case area%3 == 0:
		return refuse(NoSolution, cannot+" with a hole: each tromino covers 3 squares, and the other %d are not a multiple of 3; leave the hole out, or use a side of 2^k, such as 4 or 8",
			b.rows, b.cols, area-1)
	case !b.hasHole:
		return refuse(NoSolution, cannot+" without a hole: each tromino covers 3 squares, and its area of %d leaves 1 over; give it a hole, such as %v",
			b.rows, b.cols, area, Square{})
	}
	why := "the squares between it and the near end cannot all be covered"
	switch {
	case short == 2:
		why = "the squares on either side of it do not come to a multiple of 3"
	case area == 25:
		why = "only a corner, the middle of an edge or the centre can be left out"
	}
	return refuse(NoSolution, cannot+" with the hole at %v: %s; a hole at %v would work", b.rows, b.cols, b.hole, why, b.goodHoleNearby())
}

// goodHoleNearby moves a bad hole to a good one, which is never more than a
// step up and a step left of it.
func (b Board) goodHoleNearby() Square {
	bad := b.hole
	for _, b.hole = range []Square{{bad.Row, bad.Col - 1}, {bad.Row - 1, bad.Col}} {
		if b.Contains(b.hole) && b.tileable() {
			return b.hole
		}
	}
	return Square{bad.Row - 1, bad.Col - 1}
}
