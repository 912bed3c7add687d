package solve

import "slices"

// NoColumn stands in [Placement.Columns] for a row without its queen.
const NoColumn = -1

// A Placement is queens on a puzzle's board: a solution, a step on the way to
// one, or somebody's wrong answer.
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

// Faults returns what is wrong with an answer from elsewhere, or with a puzzle's
// placed queens. A step of a search has no other faults, though it is unfinished.
func (p *Placement) Faults() []Fault {
	switch {
	case p == nil:
		return nil
	case p.isAnswer:
		return cloneFaults(p.findFaults().kept)
	}
	return cloneFaults(p.faults)
}

// MoreFaults reports whether an answer from elsewhere is so far wrong that Faults
// leaves some out. That takes a board larger than 64×64.
func (p *Placement) MoreFaults() bool { return p != nil && p.isAnswer && p.findFaults().more }
