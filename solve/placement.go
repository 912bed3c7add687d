package solve

import "slices"

// NoColumn is what [Placement.Columns] gives for a row that has no queen.
const NoColumn = -1

// A Placement is a set of queens on a puzzle's board. It may be a solution, a step on the way to one, or a
// wrong answer.
type Placement struct {
	puzzle *Puzzle
	queens []Queen // in the order of play
	faults []Fault

	isAnswer   bool    // it comes from elsewhere, and must be a whole solution
	unfinished bool    // but for rows that are still empty
	offBoard   []Queen // those of its queens that are off the board
}

// Puzzle returns the problem that the placement belongs to.
func (p *Placement) Puzzle() *Puzzle {
	if p == nil {
		return nil
	}
	return p.puzzle
}

// Queens returns the queens row by row, white before black.
func (p *Placement) Queens() []Queen {
	if p == nil {
		return nil
	}
	return slices.Clone(p.queens)
}

// Columns returns the column of each row's queen of one colour, or NoColumn.
// Where a wrong answer has several in a row, it gives the leftmost.
func (p *Placement) Columns(color Color) []int {
	if p == nil {
		return nil
	}
	columns := slices.Repeat([]int{NoColumn}, p.puzzle.N())
	for _, q := range slices.Backward(p.queens) {
		if q.Color == color {
			columns[q.Square.Row] = q.Square.Col
		}
	}
	return columns
}

// Faults returns what is wrong with an answer that the caller supplied, or with a puzzle's placed queens. The
// empty rows of a step of a search are not faults.
func (p *Placement) Faults() []Fault {
	switch {
	case p == nil:
		return nil
	case p.isAnswer:
		return cloneFaults(p.findFaults().kept)
	}
	return cloneFaults(p.faults)
}

// MoreFaults reports whether the answer has so many faults that Faults leaves some out. This can happen only
// on a board larger than 64×64.
func (p *Placement) MoreFaults() bool { return p != nil && p.isAnswer && p.findFaults().more }
