package solve

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A FaultCode names a kind of fault. The values are stable, for scripts to match.
type FaultCode string

// The faults of a tiling. OffBoard is a fault of a placement too.
const (
	NotAnL          FaultCode = "not-an-l"
	WrongShape      FaultCode = "wrong-shape"
	UncoveredSquare FaultCode = "uncovered"
	CoveredTwice    FaultCode = "covered-twice"
	OffBoard        FaultCode = "off-board"
	NoHole          FaultCode = "no-hole"
	WrongHole       FaultCode = "wrong-hole"
	WrongPiece      FaultCode = "wrong-piece"
	PieceReused     FaultCode = "piece-reused"
	MissingPiece    FaultCode = "missing-piece"
	WrongRegion     FaultCode = "wrong-region"
)

// The faults of a placement. Attack has two squares, those of the two queens.
// MissingQueen has the squares of its row, or the one square of a placed queen.
const (
	Attack       FaultCode = "attack"
	MissingQueen FaultCode = "missing-queen"
	OnBlocked    FaultCode = "blocked-square"
	SharedSquare FaultCode = "shared-square"
)

// A Fault is one thing wrong with an answer.
type Fault struct {
	Code    FaultCode
	Squares []Square // where it is, always on the board; empty where no square is to blame
	text    words.Message
}

// Message describes the fault in English, with squares counted from base.
func (f Fault) Message(base Base) string { return f.MessageIn(English, base) }

// MessageIn is like Message, in the given language.
func (f Fault) MessageIn(language Language, base Base) string {
	return language.printer(base).Say(f.text)
}

func cloneFaults(faults []Fault) []Fault {
	faults = slices.Clone(faults)
	for i := range faults {
		faults[i].Squares = slices.Clone(faults[i].Squares)
	}
	return faults
}

// faultBudget limits how many squares the faults of one answer may name in all. It is enough for a queen on
// every square of 64×64, each attacked along four lines.
const faultBudget = 1 << 16

// A faultList keeps faults until its budget is spent.
type faultList struct {
	kept  []Fault
	spent int
	more  bool // some were left out, or lack some of their squares
}

// room returns how many more squares may be named. If that is 0, it also records that a fault was left out, so
// the caller need not build that fault.
func (l *faultList) room() int {
	l.more = l.more || l.spent >= faultBudget
	return max(faultBudget-l.spent, 0)
}

func (l *faultList) add(code FaultCode, squares []Square, text words.Message) {
	if l.room() > 0 {
		l.kept = append(l.kept, Fault{code, squares, text})
		l.spent += max(len(squares), 1)
	}
}

// firstFew shortens the squares of a fault, which has total of them, to suit a message.
func firstFew(squares []Square, total int) (list words.Squares) {
	const few = 6
	list.Shown = slice.Map(squares[:min(len(squares), few)], func(s Square) words.Square { return words.Square(s) })
	list.More = total - len(list.Shown)
	return list
}
