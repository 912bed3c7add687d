package solve

import (
	"github.com/boardfig/boardfig/solve/internal/cover"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// searchCover returns tiles that cover the uncovered squares of a region, and whether any can.
// The region may be at most MaxComplete columns wide.
func (t *Tiling) searchCover(r Region) ([]Tromino, bool) {
	var free []Square
	for i := range r.Rows * r.Cols {
		if s := (Square{r.TopLeft.Row + i/r.Cols, r.TopLeft.Col + i%r.Cols}); t.At(s) == Uncovered {
			free = append(free, s)
		}
	}
	tiles, outcome := cover.Search(free, cover.Unlimited)
	return slice.Map(tiles, func(tile cover.Tile) Tromino {
		return trominoFrom(tile.First, LacksTopLeft+Shape(tile.Lacks))
	}), outcome == cover.Covered
}
