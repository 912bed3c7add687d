package solve

import "slices"

// A backtracker is the textbook search. It places one queen in each turn, trying the columns from left to
// right, and returns to the previous turn when no column is safe. It reports every action.
type backtracker struct {
	turns    []Queen // the row and colour of each queen still to place
	position *position
	tries    bool // report rejected squares too
	// report is told of each action, and returns false to end the search.
	report func(action Action, q Queen, depth int) bool
	// deepest is the number of turns after which the search turns back.
	deepest int
	// The queens placed so far, and the squares tried, reported or not.
	placed, tried int
}

func newBacktracker(p *Puzzle, tries bool) *backtracker {
	b := &backtracker{position: newPosition(p), tries: tries}
	start := p.Start()
	b.turns = slices.DeleteFunc(p.allTurns(), func(q Queen) bool { return b.position.hasQueen(q.Square.Row, q.Color) })
	if len(start.faults) == 0 {
		b.deepest = len(b.turns)
	}
	return b
}

// search plays the given turn and all after it. It returns false once told to stop.
func (b *backtracker) search(turn int) bool {
	if turn == b.deepest {
		return true
	}
	row, next := b.turns[turn].Square.Row, 0
	for q := range b.position.candidates(b.turns[turn], b.tries) {
		b.tried += b.position.puzzle.unblocked(row, next, q.Square.Col+1)
		next = q.Square.Col + 1
		if !b.position.safe(q) {
			if !b.report(Rejected, q, turn+1) {
				return false
			}
			continue
		}
		b.position.place(q)
		b.placed++
		if !b.report(Placed, q, turn+1) || !b.search(turn+1) {
			return false
		}
		b.position.takeBack()
		if !b.report(TakenBack, q, turn+1) {
			return false
		}
	}
	b.tried += b.position.puzzle.unblocked(row, next, b.position.puzzle.n)
	return true
}

// unblocked counts the squares of a row, from one column up to another, that a search tries.
func (p *Puzzle) unblocked(row, from, to int) int {
	count := to - from
	for col := from; col < to && p.blocked != nil; col++ {
		if p.blocked[row*p.n+col] {
			count--
		}
	}
	return count
}
