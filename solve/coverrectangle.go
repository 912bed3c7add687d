package solve

import "context"

// coverByStrips tiles any board that can be tiled. It cuts strips off the sides
// for as long as the rest can be tiled too, and leaves a search at most 11×11
// squares. It ends early with the context.
func (t *Tiling) coverByStrips(ctx context.Context) {
	rest := t.board.whole()
	for ctx.Err() == nil {
		strip, smaller, ok := t.board.cutStrip(rest)
		if !ok {
			t.strips = append(t.strips, rest)
			tiles, _ := t.searchCover(rest) // cutStrip leaves only what can be tiled
			for _, l := range tiles {
				t.lay(l, len(t.strips)-1)
			}
			return
		}
		t.strips = append(t.strips, strip)
		t.layBricks(strip, len(t.strips)-1)
		rest = smaller
	}
}

// cutStrip cuts the thinnest strip that it can off a region, trying the top, the
// left, the bottom and the right in turn.
func (b Board) cutStrip(r Region) (strip, rest Region, ok bool) {
	for _, thickness := range [...]int{2, 3, 6} {
		top, belowTop := r.cutBelow(thickness)
		left, besideLeft := r.cutBeside(thickness)
		aboveBottom, bottom := r.cutBelow(r.Rows - thickness)
		besideRight, right := r.cutBeside(r.Cols - thickness)
		cuts := [...][2]Region{{top, belowTop}, {left, besideLeft}, {bottom, aboveBottom}, {right, besideRight}}
		for _, cut := range cuts {
			strip, rest := b.part(cut[0]), b.part(cut[1])
			if rest.rows > 0 && rest.cols > 0 && !strip.hasHole && strip.tileable() && rest.tileable() {
				return cut[0], cut[1], true
			}
		}
	}
	return Region{}, Region{}, false
}

func (r Region) cutBelow(rows int) (top, bottom Region) {
	return Region{r.TopLeft, rows, r.Cols}, Region{Square{r.TopLeft.Row + rows, r.TopLeft.Col}, r.Rows - rows, r.Cols}
}

func (r Region) cutBeside(cols int) (left, right Region) {
	return Region{r.TopLeft, r.Rows, cols}, Region{Square{r.TopLeft.Row, r.TopLeft.Col + cols}, r.Rows, r.Cols - cols}
}

// part returns a region as a board of its own.
func (b Board) part(r Region) Board {
	part := Board{rows: r.Rows, cols: r.Cols}
	if b.hasHole && r.Contains(b.hole) {
		part.hole, part.hasHole = Square{b.hole.Row - r.TopLeft.Row, b.hole.Col - r.TopLeft.Col}, true
	}
	return part
}

// layBricks fills a strip with bricks of 2×3, from one end to the other.
func (t *Tiling) layBricks(strip Region, level int) {
	thickness, length := strip.Rows, strip.Cols
	upright := thickness > length
	if upright {
		thickness, length = length, thickness
	}
	if thickness%3 != 0 && thickness != 2 { // 6 thick, but shorter than that
		thickness, length, upright = length, thickness, !upright
	}
	for along, course := 0, 0; along < length; course++ {
		// Bricks stand across the strip where they fit. If the strip is 6 thick
		// and of odd length, its last ones lie along it.
		long, thick := 2, 3
		if thickness == 2 || length-along == 3 {
			long, thick = 3, 2
		}
		for across := 0; across < thickness; across += thick {
			brick := Region{Square{strip.TopLeft.Row + across, strip.TopLeft.Col + along}, thick, long}
			if upright {
				brick = Region{Square{strip.TopLeft.Row + along, strip.TopLeft.Col + across}, long, thick}
			}
			t.layBrick(brick, (level+course)%2 == 1, level)
		}
		along += long
	}
}

// layBrick fills a brick in one of its two ways, the top or left tile first.
// Using both ways by turns shows all four shapes.
func (t *Tiling) layBrick(brick Region, mirrored bool, level int) {
	first, second := LacksBottomRight, LacksTopLeft
	switch {
	case mirrored && brick.Rows == 2:
		first, second = LacksTopRight, LacksBottomLeft
	case mirrored:
		first, second = LacksBottomLeft, LacksTopRight
	}
	far := Square{brick.TopLeft.Row + brick.Rows - 2, brick.TopLeft.Col + brick.Cols - 2}
	t.lay(trominoIn(brick.TopLeft, int(first-LacksTopLeft)), level)
	t.lay(trominoIn(far, int(second-LacksTopLeft)), level)
}
