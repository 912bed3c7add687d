package solve

import (
	"context"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
)

// A TilingStep is one step in the covering of a board.
type TilingStep struct {
	Number int    // 0 at the start; then the TileID just placed, the levels placed so far or, by call, the steps taken
	Last   bool   // no step follows
	Tiling Tiling // the tiles placed so far
	Action Action // Started at step 0, and then Placed; by call, also Called and Returned
	// Tile is the tile that is placed, or whose [Tiling.SubBoard] is called or returned from. It is 0 at the start,
	// and by level.
	Tile TileID
}

// Steps returns the steps that build t, with one tile (ByTile) or one level (ByLevel) in each. Step 0 has only
// the [Tiling.Given] tiles. A step takes the same time on any size of board, because it copies no squares.
//
// ByCall makes three steps of each call of divide and conquer on more than one square: Called, Placed and, after
// the steps of its quadrants, Returned. It is an error unless t is [Tiling.InCallOrder], with no tile given.
func (t *Tiling) Steps(ctx context.Context, by Unit) iter.Seq2[TilingStep, error] {
	ctx = orBackground(ctx)
	return func(yield func(TilingStep, error) bool) {
		if t.Board().rows == 0 {
			yield(TilingStep{}, newError(BadInput, words.ZeroTiling))
			return
		}
		if by == ByCall {
			t.stepsByCall(ctx, yield)
			return
		}
		if by > ByLevel {
			yield(TilingStep{}, newError(BadInput, words.UnitsOfTilings))
			return
		}
		step := TilingStep{Tiling: *t}
		step.Tiling.faults = nil
		hidden, total, shown := &step.Tiling.hiddenTiles, len(t.tiles), len(t.tiles)-t.hiddenTiles
		start := t.given
		if by == ByLevel {
			hidden, total, shown, start = &step.Tiling.hiddenLevels, t.levels, t.levels-t.hiddenLevels, 0
		}
		for done := start; done < shown; done++ {
			if (done-start)%1024 == 0 && ctx.Err() != nil {
				yield(TilingStep{}, ctx.Err())
				return
			}
			*hidden = total - done
			if !yield(step, nil) {
				return
			}
			step.Number, step.Action = done+1, Placed
			if by != ByLevel {
				step.Tile = TileID(step.Number)
			}
		}
		step.Last, step.Tiling = true, *t
		yield(step, nil)
	}
}

// A Unit is how much one step does. The zero Unit is ByTile for a tiling and
// ByMove for queens.
type Unit uint8

// ByTile, ByLevel and ByCall are the units of a tiling's steps. The others are those of a queens search.
const (
	ByTile     Unit = iota + 1 // one tile is placed
	ByLevel                    // every tile of one level is placed
	ByMove                     // a queen is placed or taken back
	ByTry                      // a move is made, or a square is rejected
	BySolution                 // the next solution is reached
	ByCall                     // divide and conquer makes a call, places that call's tile, or returns
)
