package solve

import (
	"context"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
)

// A TilingStep is one step in the covering of a board.
type TilingStep struct {
	Number int    // 0 at the start; then the TileID just placed, or the levels placed so far
	Last   bool   // no step follows
	Tiling Tiling // the tiles placed so far
}

// Steps returns the steps that build t, with one tile (ByTile) or one level (ByLevel) in each. Step 0 has only
// the [Tiling.Given] tiles. A step takes the same time on any size of board, because it copies no squares.
func (t *Tiling) Steps(ctx context.Context, by Unit) iter.Seq2[TilingStep, error] {
	ctx = orBackground(ctx)
	return func(yield func(TilingStep, error) bool) {
		if t.Board().rows == 0 {
			yield(TilingStep{}, newError(BadInput, words.ZeroTiling))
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
			step.Number = done + 1
		}
		yield(TilingStep{step.Number, true, *t}, nil)
	}
}

// A Unit is how much one step does. The zero Unit is ByTile for a tiling and
// ByMove for queens.
type Unit uint8

// The units of a tiling's steps, then those of a queens search.
const (
	ByTile     Unit = iota + 1 // one tile is placed
	ByLevel                    // every tile of one level is placed
	ByMove                     // a queen is placed or taken back
	ByTry                      // a move is made, or a square is rejected
	BySolution                 // the next solution is reached
)
