package trace

import (
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

func TestOnlyARecursionIsShownAsOne(t *testing.T) {
	must := func(tiling *solve.Tiling, err error) *solve.Tiling {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return tiling
	}
	b, err := solve.NewBoard(8, 8, solve.Square{Row: 2, Col: 2})
	if err != nil {
		t.Fatal(err)
	}
	textbook := must(solve.Tile(t.Context(), b))
	var tiles []solve.Tromino // the centre tile, and then five for each quadrant
	for id := range solve.TileID(textbook.Len()) {
		tiles = append(tiles, textbook.Tromino(id+1))
	}
	drawn := func(parts ...[]solve.Tromino) *solve.Tiling {
		return must(solve.TilingFromList(b, slices.Concat(parts...)))
	}
	completed := func(given ...solve.Tromino) *solve.Tiling {
		return must(solve.Complete(t.Context(), must(solve.TilingSoFar(b, given))))
	}
	notTheTextbooks := solve.Tromino{Corner: solve.Square{Col: 2}, Shape: solve.LacksBottomRight}
	for _, c := range []struct {
		name            string
		tiling          *solve.Tiling
		byTile, byLevel bool // whether those steps are a recursion's
		hasTree         bool
	}{
		{"the textbook's", textbook, true, true, true},
		{"quadrants in another order", drawn(tiles[:1], tiles[16:], tiles[1:16]), true, true, true},
		{"the centre tile last", drawn(tiles[1:], tiles[:1]), false, true, true},
		{"a quadrant left and entered again", drawn(tiles[:5], tiles[6:], tiles[5:6]), false, true, true},
		{"a call before its caller", drawn(tiles[:1], tiles[2:3], tiles[1:2], tiles[3:]), false, true, true},
		{"a wrong answer", drawn(tiles[:16]), false, false, false},
		{"its first tiles given", completed(tiles[:3]...), true, false, true},
		{"its last tile given", completed(tiles[20]), false, false, false},
		{"all given", completed(tiles...), false, false, false},
		{"finished by search", completed(notTheTextbooks), false, false, false},
	} {
		st := &style.Style{}
		for by, want := range map[solve.Unit]bool{solve.ByTile: c.byTile, solve.ByLevel: c.byLevel} {
			steps := newCovering(c.tiling, by)
			tree := steps.Tree(t.Context(), st, 0)
			hasCode, grows := !steps.Pseudocode(st).IsZero(), tree.Absent.IsZero() && tree.CannotGrow.IsZero()
			if hasCode != want || grows != want || by == solve.ByTile && tree.Absent.IsZero() != c.hasTree {
				t.Errorf("%s by %v: code %t, growing tree %t, tree %t", c.name, by, hasCode, grows,
					tree.Absent.IsZero())
			}
			tiles, _ := steps.highlights(solve.TileID(c.tiling.Len()))
			if framed := tiles.SubBoard.Rows > 0; framed != want {
				t.Errorf("%s by %v: sub-board framed %t", c.name, by, framed)
			}
		}
	}
}
