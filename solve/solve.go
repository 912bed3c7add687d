// Package solve covers boards with L-trominoes or other polyominoes, and places queens.
//
// [Tile] covers a [Board] and returns a [Tiling]. [Board.Tilings] lists all tilings, and [Board.Count] counts
// them. A [Puzzle] is a queens problem: it finds, lists and counts its solutions, each of which is a
// [Placement]. Tilings and puzzles also give the steps of their algorithms as iterators. A Tiling or a Placement
// can hold an answer that the caller supplies, right or wrong, and list its faults.
//
// Rows and columns count from 0, from the top left. Results are immutable, so goroutines may share them.
package solve

import "context"

// The largest problems accepted. Past one, a call returns an [OverLimit] error.
const (
	MaxSide            = 4096       // rows or columns of a Board
	MaxPiece           = 64         // the squares of a Polyomino that [NewPolyomino] makes
	MaxShapeSquares    = 65_000     // the squares of all the different shapes in a grid for [TilingFromGrid]
	MaxQueens          = 1024       // the side of a Puzzle
	MaxCount           = 20         // the side of a Puzzle for [Puzzle.Count]
	MaxCountDouble     = 16         // the same, for 2n queens
	MaxCost            = 16         // the side of a Puzzle for [Puzzle.Cost]
	MaxCostDouble      = 10         // the same, for 2n queens
	MaxComplete        = 16         // rows or columns of a Tiling for [Complete]
	MaxRandomlyBlocked = 128        // the side of a Puzzle that gets random blocked squares
	MaxSearchSteps     = 10_000_000 // the steps that are searched in one run of [Puzzle.Steps]

	// MaxCountStates limits [Board.Count]: the states that it keeps at once, times the squares to cover or 100
	// if that is more. Where all pieces differ and each is used once, a search may instead try a fifth as many
	// tiles for each place of its first piece.
	MaxCountStates = 250_000_000
)

// orBackground lets a nil context mean one that never ends, as nil options mean
// the defaults.
func orBackground(ctx context.Context) context.Context {
	if ctx == nil {
		return context.Background()
	}
	return ctx
}
