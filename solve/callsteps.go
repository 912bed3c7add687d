package solve

import (
	"context"

	"github.com/boardfig/boardfig/assets/words"
)

// InCallOrder reports whether divide and conquer places these tiles in the order of their ids. It may take the
// quadrants in any order.
func (t *Tiling) InCallOrder() bool {
	if !t.Recursive() {
		return false
	}
	// Every call except the first is made by the previous call, or by one of that call's ancestors.
	for i := 1; i < len(t.tiles); i++ {
		own, before := t.tiles[i], t.tiles[i-1]
		if own.level == 0 || own.level > before.level+1 {
			return false
		}
		callerSide := t.board.rows >> (own.level - 1)
		if int((own.row^before.row)|(own.col^before.col)) >= callerSide {
			return false
		}
	}
	return true
}

// checkCalls returns an error that says why t has no steps by call, or nil if it has them.
func (t *Tiling) checkCalls() error {
	var cause words.Message
	switch {
	case !t.board.IsTextbook():
		cause = words.CallsNeedTextbook
	case !t.board.HasQuadrants():
		cause = words.CallsNeedQuadrants(words.Size{Rows: t.board.rows, Cols: t.board.cols})
	case t.given > 0:
		cause = words.CallsNeedEmptyBoard
	case t.board.rows == 1 && len(t.faults) == 0:
		return nil
	case !t.Recursive() || t.hiddenTiles > 0 || t.hiddenLevels > 0:
		cause = words.CallsNeedRecursion
	case !t.InCallOrder():
		cause = words.CallsNeedTheirOrder
	default:
		return nil
	}
	return newError(BadInput, words.NoStepsByCall(cause))
}

// stepsByCall yields the start, and then the call, the tile and the return of each sub-board, properly nested.
func (t *Tiling) stepsByCall(ctx context.Context, yield func(TilingStep, error) bool) {
	if err := t.checkCalls(); err != nil {
		yield(TilingStep{}, err)
		return
	}
	step := TilingStep{Tiling: *t}
	step.Tiling.hiddenTiles = len(t.tiles)
	var stack []TileID // the tiles of the calls under way
	for {
		if step.Number%1024 == 0 && ctx.Err() != nil {
			yield(TilingStep{}, ctx.Err())
			return
		}
		step.Last = step.Number == 3*len(t.tiles)
		if !yield(step, nil) || step.Last {
			return
		}
		step.Number++
		switch next := TileID(len(t.tiles) - step.Tiling.hiddenTiles + 1); {
		case step.Action == Called:
			step.Action = Placed
			step.Tiling.hiddenTiles--
		case t.knows(next) && t.Level(next) == len(stack): // the innermost call has a quadrant left
			step.Action, step.Tile, stack = Called, next, append(stack, next)
		default:
			step.Action, step.Tile, stack = Returned, stack[len(stack)-1], stack[:len(stack)-1]
		}
	}
}
