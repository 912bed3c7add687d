package solve

// The largest problems accepted. Past one, a call returns an [OverLimit] error.
const (
	MaxSide            = 4096       // rows or columns of a Board
	MaxQueens          = 1024       // the side of a Puzzle
	MaxCount           = 20         // the side of a Puzzle that is counted
	MaxCountDouble     = 16         // the same, for 2n queens
	MaxCost            = 16         // the side of a Puzzle whose whole search is run for its cost
	MaxCostDouble      = 10         // the same, for 2n queens
	MaxComplete        = 16         // rows or columns of a position that is completed
	MaxRandomlyBlocked = 128        // the side of a Puzzle that gets random blocked squares
	MaxSearchSteps     = 10_000_000 // the steps behind one run of [Puzzle.Steps]
)
