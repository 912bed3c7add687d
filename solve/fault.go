package solve

import "slices"

// A FaultCode names a kind of fault. The values are stable, for scripts to match.
type FaultCode string

// The faults of a tiling.
const (
	NotAnL          FaultCode = "not-an-l"
	UncoveredSquare FaultCode = "uncovered"
	CoveredTwice    FaultCode = "covered-twice"
	OffBoard        FaultCode = "off-board"
	NoHole          FaultCode = "no-hole"
	WrongHole       FaultCode = "wrong-hole"
)

// The faults of a placement. Attack has two squares, those of the two queens.
const (
	Attack       FaultCode = "attack"
	MissingQueen FaultCode = "missing-queen"
	OnBlocked    FaultCode = "blocked-square"
	SharedSquare FaultCode = "shared-square"
)

// A Fault is one thing wrong with an answer.
type Fault struct {
	Code    FaultCode
	Squares []Square // where it is; empty for a fault of the whole answer
	text    phrase
}

// Message describes the fault, with squares counted from base.
func (f Fault) Message(base Base) string { return f.text.in(base) }

func cloneFaults(faults []Fault) []Fault {
	faults = slices.Clone(faults)
	for i := range faults {
		faults[i].Squares = slices.Clone(faults[i].Squares)
	}
	return faults
}
