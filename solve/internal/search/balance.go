package search

// Unbalanced reports whether a colour's free squares lie too far towards one corner
// for a solution, which no search on rows and columns sees in time.
//
// One queen in each row and column makes the queens' mean square the board's
// centre. So, counted from the centre, their N diagonals of one direction add up
// to 0. That must lie between the sums of the N lowest and the N highest.
func (p Problem) Unbalanced(color int) bool {
	n := p.N
	falling, rising := make([]bool, 2*n-1), make([]bool, 2*n-1)
	for row := range n {
		for col := range n {
			if p.free(move{color, row, col}) {
				falling[col-row+n-1], rising[col+row] = true, true
			}
		}
	}
	for _, usable := range [][]bool{falling, rising} {
		var offsets []int
		for d := range usable {
			if usable[d] {
				offsets = append(offsets, d-(n-1))
			}
		}
		lowest, highest := 0, 0
		for i := range min(n, len(offsets)) {
			lowest += offsets[i]
			highest += offsets[len(offsets)-1-i]
		}
		if lowest > 0 || highest < 0 {
			return true
		}
	}
	return false
}
