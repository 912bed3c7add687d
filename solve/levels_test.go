package solve_test

import (
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestTheCenterTileOfATilesSubBoardIsThatTile(t *testing.T) {
	for hole := range 64 {
		b, _ := solve.NewBoard(8, 8, solve.Square{Row: hole / 8, Col: hole % 8})
		tiling, err := solve.Tile(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		for id := solve.TileID(1); int(id) <= tiling.Len(); id++ {
			if got := tiling.CenterTile(tiling.SubBoard(id)); got != id {
				t.Fatalf("hole %d: tile %d is at the centre of the sub-board of tile %d", hole, got, id)
			}
		}
		for _, none := range []solve.Region{{}, {Rows: 2, Cols: 4}, {Rows: 40, Cols: 40}} {
			if got := tiling.CenterTile(none); got != 0 {
				t.Fatalf("hole %d: %v has tile %d at its centre", hole, none, got)
			}
		}
	}
}
