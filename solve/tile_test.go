package solve_test

import (
	"context"
	"errors"
	"iter"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// boardWith takes the hole's row and column, or neither.
func boardWith(t failer, rows, cols int, hole ...int) solve.Board {
	t.Helper()
	var holes []solve.Square
	if len(hole) > 0 {
		holes = append(holes, solve.Square{Row: hole[0], Col: hole[1]})
	}
	b, err := solve.NewBoard(rows, cols, holes...)
	if err != nil {
		t.Fatalf("NewBoard: %v", err)
	}
	return b
}

func tilingOf(t failer, b solve.Board) *solve.Tiling {
	t.Helper()
	tiling, err := solve.Tile(context.Background(), b)
	if err != nil {
		t.Fatalf("%+v: %v", b, err)
	}
	return tiling
}

// everyBoard returns the rectangle without a hole, and with each.
func everyBoard(t failer, rows, cols int) iter.Seq[solve.Board] {
	return func(yield func(solve.Board) bool) {
		more := yield(boardWith(t, rows, cols))
		for i := 0; more && i < rows*cols; i++ {
			more = yield(boardWith(t, rows, cols, i/cols, i%cols))
		}
	}
}

// wantCovering checks that the tiles cover all but the hole. Each owns three
// squares of the grid, so with the right number none can be left.
func wantCovering(t *testing.T, tiling *solve.Tiling) {
	t.Helper()
	b := tiling.Board()
	area := b.Rows() * b.Cols()
	if hole, ok := b.Hole(); ok && tiling.At(hole) == solve.Hole {
		area--
	}
	if 3*tiling.Len() != area {
		t.Fatalf("%+v: %d tiles", b, tiling.Len())
	}
	for id := solve.TileID(1); int(id) <= tiling.Len(); id++ {
		sub := tiling.SubBoard(id)
		for _, s := range tiling.Tromino(id).Squares() {
			if tiling.At(s) != id || !sub.Contains(s) {
				t.Fatalf("%+v: square %v of tile %d holds %d; its sub-board is %v", b, s, id, tiling.At(s), sub)
			}
		}
	}
}

// A textbookCall is one call of the recursion that places a tile.
type textbookCall struct {
	sub     solve.Region
	special solve.Square
	depth   int
}

// textbookCover is the recursion as students write it, with a counter and a grid.
func textbookCover(side int, hole solve.Square) (grid []solve.TileID, calls []textbookCall) {
	grid = make([]solve.TileID, side*side)
	var cover func(top, left, size int, special solve.Square, depth int)
	cover = func(top, left, size int, special solve.Square, depth int) {
		if size == 1 {
			return
		}
		calls = append(calls, textbookCall{
			solve.Region{TopLeft: solve.Square{Row: top, Col: left}, Rows: size, Cols: size}, special, depth,
		})
		id, half := solve.TileID(len(calls)), size/2
		for _, r := range [...]int{top, top + half} {
			for _, c := range [...]int{left, left + half} {
				own := special
				if own.Row < r || own.Row >= r+half || own.Col < c || own.Col >= c+half {
					own = solve.Square{Row: max(r, top+half-1), Col: max(c, left+half-1)}
					grid[own.Row*side+own.Col] = id
				}
				cover(r, c, half, own, depth+1)
			}
		}
	}
	cover(0, 0, side, hole, 0)
	return grid, calls
}

func TestTileFollowsTheTextbook(t *testing.T) {
	for k := range 6 {
		side := 1 << k
		for at := range side * side {
			tiling := tilingOf(t, boardWith(t, side, side, at/side, at%side))
			wantCovering(t, tiling)
			grid, calls := textbookCover(side, solve.Square{Row: at / side, Col: at % side})
			for i, want := range grid {
				if got := tiling.At(solve.Square{Row: i / side, Col: i % side}); got != want {
					t.Fatalf("%+v: square %d holds %d, want %d", tiling.Board(), i, got, want)
				}
			}
			if !tiling.Recursive() || tiling.Levels() != k {
				t.Fatalf("%+v: recursive %v, %d levels", tiling.Board(), tiling.Recursive(), tiling.Levels())
			}
			for i, want := range calls {
				id := solve.TileID(i + 1)
				special, ok := tiling.Special(id)
				if got := (textbookCall{tiling.SubBoard(id), special, tiling.Level(id)}); !ok || got != want {
					t.Fatalf("%+v: tile %d comes from %+v, want %+v", tiling.Board(), id, got, want)
				}
			}
		}
	}
}

// canBeTiled tries every covering at once. It goes square by square, and keeps
// each pattern of the squares ahead that are covered already.
func canBeTiled(b solve.Board) bool {
	w := b.Cols()
	hole, hasHole := b.Hole()
	patterns := []uint32{0}
	for i := range b.Rows() * w {
		col, isHole := i%w, hasHole && i == hole.Row*w+hole.Col
		var shapes []uint32
		if col+1 < w {
			shapes = append(shapes, 1|2|1<<w, 1|2|2<<w, 1|3<<w)
		}
		if col > 0 {
			shapes = append(shapes, 1|3<<(w-1))
		}
		var next []uint32
		for _, p := range patterns {
			if covered := p&1 != 0; covered != isHole {
				next = append(next, p>>1)
			} else if !covered {
				for _, shape := range shapes {
					if p&shape == 0 {
						next = append(next, (p|shape)>>1)
					}
				}
			}
		}
		slices.Sort(next)
		patterns = slices.Compact(next)
	}
	return slices.Contains(patterns, 0)
}

func TestTileAgreesWithExhaustiveSearch(t *testing.T) {
	for cols := 1; cols <= 7; cols++ {
		for rows := cols; rows <= 14; rows++ {
			for b := range everyBoard(t, rows, cols) {
				turned := boardWith(t, cols, rows)
				if hole, ok := b.Hole(); ok {
					turned = boardWith(t, cols, rows, hole.Col, hole.Row)
				}
				want := canBeTiled(b)
				for _, b := range []solve.Board{b, turned} {
					_, err := solve.Tile(t.Context(), b)
					if e, ok := errors.AsType[*solve.Error](err); want && err != nil ||
						!want && (!ok || e.Kind != solve.NoSolution) {
						t.Fatalf("%+v: got %v, but a tiling exists: %v", b, err, want)
					}
				}
			}
		}
	}
}

func wantStrips(t *testing.T, tiling *solve.Tiling) {
	t.Helper()
	wantCovering(t, tiling)
	b, area, level := tiling.Board(), 0, -1
	hole, hasHole := b.Hole()
	var strip solve.Region
	for id := solve.TileID(1); int(id) <= tiling.Len(); id++ {
		if tiling.Level(id) == level+1 {
			level, strip = level+1, tiling.SubBoard(id)
			area += strip.Rows * strip.Cols
		}
		special, ok := tiling.Special(id)
		if tiling.Level(id) != level || ok != (hasHole && strip.Contains(hole)) || ok && special != hole {
			t.Fatalf("%+v: tile %d has level %d after %d, and special square %v, %v", b, id, tiling.Level(id), level,
				special, ok)
		}
	}
	if tiling.Recursive() || level+1 != tiling.Levels() || area != b.Rows()*b.Cols() ||
		max(strip.Rows, strip.Cols) > 11 {
		t.Fatalf("%+v: %d of %d strips have %d squares, and the last is %v", b, level+1, tiling.Levels(), area, strip)
	}
}

func TestTileRectangles(t *testing.T) {
	for rows := 1; rows <= 17; rows++ {
		for cols := 1; cols <= 17; cols++ {
			for b := range everyBoard(t, rows, cols) {
				_, hasHole := b.Hole()
				tiling, err := solve.Tile(t.Context(), b)
				if err == nil && !b.HasQuadrants() {
					wantStrips(t, tiling)
				}
				// From a side of 6, only the area matters.
				if left := rows * cols % 3; err != nil && min(rows, cols) >= 6 && left < 2 && hasHole == (left == 1) {
					t.Fatal(err)
				}
			}
		}
	}
	for _, b := range []solve.Board{
		boardWith(t, 101, 101, 50, 3), boardWith(t, 301, 298, 300, 297), boardWith(t, 99, 101), boardWith(t, 3,
			solve.MaxSide),
		boardWith(t, 4094, 2, 2001, 1), boardWith(t, 5, 4094, 2, 2000), boardWith(t, solve.MaxSide, 7, 4095,
			3), boardWith(t, 4095, 5),
	} {
		wantStrips(t, tilingOf(t, b))
	}
}

func TestTileSaysWhyNot(t *testing.T) {
	for b, message := range map[solve.Board]string{
		boardWith(t, 1,
			6): "the 1×6 board cannot be tiled: it is one square wide, and a tromino needs two; make each side 2 " +
			"or more",
		boardWith(t, 7,
			3): "the 7×3 board cannot be tiled: a board 3 wide fills only with whole 3×2 blocks, so it takes no " +
			"hole and its length must be even; make it one longer",
		boardWith(t, 4,
			5): "the 4×5 board cannot be tiled: each tromino covers 3 squares, and neither its 20 squares nor the " +
			"19 round a hole are a multiple of 3; change a side by one",
		boardWith(t, 6, 6, 0,
			0): "the 6×6 board cannot be tiled with a hole: each tromino covers 3 squares, and the other 35 are not " +
			"a multiple of 3; leave the hole out, or use a side of 2^k, such as 4 or 8",
		boardWith(t, 8,
			8): "the 8×8 board cannot be tiled without a hole: each tromino covers 3 squares, and its area of 64 " +
			"leaves 1 over; give it a hole, such as 1,1",
		boardWith(t, 2, 5, 0,
			2): "the 2×5 board cannot be tiled with the hole at 1,3: the squares on either side of it do not come " +
			"to a multiple of 3; a hole at 1,2 would work",
		boardWith(t, 5, 2, 2,
			1): "the 5×2 board cannot be tiled with the hole at 3,2: the squares on either side of it do not come " +
			"to a multiple of 3; a hole at 2,2 would work",
		boardWith(t, 5, 5, 3,
			3): "the 5×5 board cannot be tiled with the hole at 4,4: only a corner, the middle of an edge or the " +
			"centre can be left out; a hole at 3,3 would work",
		boardWith(t, 5, 5, 1,
			0): "the 5×5 board cannot be tiled with the hole at 2,1: only a corner, the middle of an edge or the " +
			"centre can be left out; a hole at 1,1 would work",
		boardWith(t, 8, 5, 6,
			2): "the 8×5 board cannot be tiled with the hole at 7,3: the squares between it and the nearer end " +
			"of the board cannot all be covered; a hole at 7,2 would work",
	} {
		_, err := solve.Tile(t.Context(), b)
		wantError(t, err, solve.NoSolution, message)
	}
}

func TestTileStopsWithItsContext(t *testing.T) {
	for _, b := range []solve.Board{boardWith(t, 64, 64, 0, 0), boardWith(t, 600, 600)} {
		for looks := range 2 {
			if tiling, err := solve.Tile(endingAfter(t, looks), b); tiling != nil || !errors.Is(err, context.Canceled) {
				t.Errorf("%+v, %d looks: got %v", b, looks, err)
			}
		}
	}
}
