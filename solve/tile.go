package solve

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
)

// Tile covers the board, or returns a [NoSolution] error that says why it cannot
// be done. On a side of 2^k the ids are the textbook's: the centre tile is 1, then
// come the top-left, top-right, bottom-left and bottom-right quadrants. Any other
// rectangle of L-trominoes with one hole at most is cut into strips, and its ids follow them.
//
// A board that is not the textbook's is searched, and its tiles are all of one level. The tiling is the same on
// every run, but may change with a new release. On a hard board, Tile may run until ctx ends.
func Tile(ctx context.Context, b Board) (*Tiling, error) {
	ctx = orBackground(ctx)
	if err := b.usable(); err != nil {
		return nil, err
	}
	if !b.IsTextbook() {
		return b.tileBySearch(ctx)
	}
	if !b.tileable() {
		return nil, newError(NoSolution, b.whyUntileable())
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	t := EmptyTiling(b)
	t.tiles = make([]tile, 0, b.rows*b.cols/3)
	t.recursive = b.HasQuadrants()
	if t.recursive {
		t.cover(b.whole(), b.hole, 0)
	} else {
		t.coverByStrips(ctx)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t, nil
}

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
func (b Board) whyUntileable() words.Message {
	short, area := min(b.rows, b.cols), b.rows*b.cols
	switch {
	case short == 1 && area > 1:
		return words.OneSquareWide(b.size())
	case short == 3 && area%2 == 1:
		return words.ThreeWideAndOdd(b.size())
	case area%3 == 2:
		return words.AreaLeavesTwo(b.size(), area, area-1)
	case area%3 == 0:
		return words.AreaTakesNoHole(b.size(), area-1)
	case !b.hasHole:
		return words.AreaNeedsHole(b.size(), area, words.Square{})
	}
	why := words.HoleCutsOffEnd
	switch {
	case short == 2:
		why = words.HoleSplitsBadly
	case area == 25:
		why = words.HolesOfFiveByFive
	}
	return words.BadHole(b.size(), words.Square(b.hole), why, words.Square(b.goodHoleNearby()))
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
