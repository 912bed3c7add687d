package solve

import "github.com/boardfig/boardfig/assets/words"

// conflicts returns the faults among the queens that stand, whether or not all do.
func (p *Placement) conflicts() []Fault {
	var faults faultList
	p.findConflicts(&faults)
	return faults.kept
}

// findConflicts pairs each queen with the nearest earlier one on each of its
// lines. That names every queen at fault without listing a square number of pairs.
func (p *Placement) findConflicts(faults *faultList) {
	if len(p.queens) == 0 {
		return
	}
	n := p.puzzle.n
	along := [...]words.Message{words.AlongRow, words.AlongColumn, words.AlongDiagonal, words.AlongDiagonal}
	// Each colour has n rows, n columns and twice 2n diagonals. An entry is one
	// more than the index of the latest queen on the line.
	latest := make([]int32, 13*n)
	inColumn := latest[12*n:] // of either colour
	for i, q := range p.queens {
		s := q.Square
		if p.puzzle.IsBlocked(s) && faults.room() > 0 {
			faults.add(OnBlocked, []Square{s}, words.QueenOnBlocked(words.Queen(q.Color), words.Square(s)))
		}
		if above := inColumn[s.Col]; above > 0 && p.queens[above-1].Square == s && faults.room() > 0 {
			faults.add(SharedSquare, []Square{s}, words.SquareShared(words.Square(s)))
		}
		inColumn[s.Col] = int32(i + 1)

		own := latest[int(q.Color/Black)*6*n:]
		for kind, line := range [...]int{s.Row, n + s.Col, 3*n + s.Col - s.Row, 4*n + s.Col + s.Row} {
			if earlier := own[line]; earlier > 0 && p.queens[earlier-1] != q && faults.room() > 0 {
				from := p.queens[earlier-1].Square
				faults.add(Attack, []Square{from, s}, words.QueensAttack(words.Queen(q.Color), words.Square(from), words.Square(s), along[kind]))
			}
			own[line] = int32(i + 1)
		}
	}
}
