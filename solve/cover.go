package solve

// cover is the textbook's divide and conquer. It tiles a sub-board of side 2^k
// that has one special square, which is the hole or is covered already.
func (t *Tiling) cover(sub Region, special Square, depth int) {
	if sub.Rows == 1 {
		return
	}
	// The four middle squares lie one in each quadrant. A tile covers three of
	// them, and leaves out the quadrant that has a special square already.
	half := sub.Rows / 2
	middle := Square{sub.TopLeft.Row + half - 1, sub.TopLeft.Col + half - 1}
	spared := 0
	if special.Row > middle.Row {
		spared += 2
	}
	if special.Col > middle.Col {
		spared++
	}
	t.lay(trominoIn(middle, spared), depth)
	if half == 1 {
		return // the 2×2 is full; stopping here saves three calls in four
	}

	// Now every quadrant has one special square: four smaller problems.
	for q := range 4 {
		own := Square{middle.Row + q/2, middle.Col + q%2}
		if q == spared {
			own = special
		}
		t.cover(sub.quadrant(q), own, depth+1)
	}
}

// quadrant returns the top-left (0), top-right (1), bottom-left (2) or
// bottom-right (3) quarter of a square region.
func (r Region) quadrant(q int) Region {
	half := r.Rows / 2
	return Region{Square{r.TopLeft.Row + q/2*half, r.TopLeft.Col + q%2*half}, half, half}
}
