package solve

// A backtracker is the textbook search: one queen a turn, the columns from left
// to right, and back a turn when none is safe. It reports all that it does.
type backtracker struct {
	turns    []Queen // the row and colour of each queen still to place
	position *position
	tries    bool // report rejected squares too
	// report hears of each action, and returns false to end the search.
	report func(action Action, q Queen, depth int) bool
	// deepest is the number of turns after which the search turns back.
	deepest int
}

func newBacktracker(p *Puzzle, tries bool) *backtracker {
	b := &backtracker{position: newPosition(p), tries: tries}
	start := p.Start()
	for row := range p.n {
		for _, color := range p.Colors() {
			if !b.position.hasQueen(row, color) {
				b.turns = append(b.turns, Queen{Square{Row: row}, color})
			}
		}
	}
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
	for q := range b.position.candidates(b.turns[turn], b.tries) {
		if !b.position.safe(q) {
			if !b.report(Rejected, q, turn+1) {
				return false
			}
			continue
		}
		b.position.place(q)
		if !b.report(Placed, q, turn+1) || !b.search(turn+1) {
			return false
		}
		b.position.takeBack()
		if !b.report(TakenBack, q, turn+1) {
			return false
		}
	}
	return true
}
