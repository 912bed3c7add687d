package solve

// conflicts returns the faults among the queens that stand, whether or not all do.
func (p *Placement) conflicts() []Fault {
	var faults []Fault
	for i, q := range p.queens {
		if p.puzzle.IsBlocked(q.Square) {
			faults = append(faults, Fault{OnBlocked, []Square{q.Square}, phrase{"the queen at %v is on a blocked square", []any{q.Square}}})
		}
		for _, earlier := range p.queens[:i] {
			if earlier.Square == q.Square {
				faults = append(faults, Fault{SharedSquare, []Square{q.Square}, phrase{"two queens share %v", []any{q.Square}}})
			} else if earlier.Attacks(q) {
				faults = append(faults, Fault{Attack, []Square{earlier.Square, q.Square}, phrase{"the queens at %v and %v attack each other", []any{earlier.Square, q.Square}}})
			}
		}
	}
	return faults
}
