package notation

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// The faults that a file can have beyond those of its answers.
const (
	WrongSize       solve.FaultCode = "wrong-size"
	Duplicate       solve.FaultCode = "duplicate"
	WrongCount      solve.FaultCode = "wrong-count"
	MissingSolution solve.FaultCode = "missing-solution"
	MissingTile     solve.FaultCode = "missing-tile"
	OtherMethod     solve.FaultCode = "other-method"
	OtherOrder      solve.FaultCode = "other-order"
)

// faultOrder has the telling kinds first, and last those that one bug makes many of.
var faultOrder = []solve.FaultCode{
	WrongSize, solve.WrongHole, solve.NoHole, WrongCount, MissingSolution, OtherMethod, OtherOrder, MissingTile,
	Duplicate, solve.OffBoard, solve.CoveredTwice, solve.WrongShape, solve.UncoveredSquare, solve.NotAnL,
	solve.OnBlocked, solve.SharedSquare, solve.MissingQueen, solve.Attack,
}

// A verdict holds so many faults, and shows so many as text.
const mostFaults, faultsShown = 1000, 20

// A Fault is one thing wrong with a file.
type Fault struct {
	Code    solve.FaultCode
	Squares []solve.Square
	// Answer is the answer at fault, from 1 in the order of the file; 0 for none.
	Answer int
	// Message counts from ReadOptions.Base, and names the answer if there are several.
	Message string

	text words.Message
}

// A solverFault is one that package solve puts in words.
type solverFault solve.Fault

func messageOf(f solve.Fault) words.Message { return words.Said(solverFault(f)) }

func (f solverFault) Say(p words.Printer) string {
	return solve.Fault(f).MessageIn(solve.Language(p.Language), solve.Base(p.FromZero))
}

func (c *checker) report(code solve.FaultCode, answer int, squares []solve.Square, message words.Message) {
	if len(c.found[code]) == mostFaults {
		c.More = true
		return
	}
	c.found[code] = append(c.found[code], Fault{Code: code, Squares: squares, Answer: answer, text: c.about(answer, message)})
}

// about names the answer that a message is about, if there are several.
func (a *Answers) about(answer int, message words.Message) words.Message {
	if answer > 0 && len(a.entries) > 1 {
		return words.InAnswer(answer, a.entries[answer-1].lines.Lines(), message)
	}
	return message
}

// sortFaults fills in the verdict's faults, kind by kind.
func (c *checker) sortFaults() {
	kinds := slice.Map(faultOrder, func(code solve.FaultCode) []Fault { return c.found[code] })
	for i, n := range shares(kinds, mostFaults) {
		c.Faults, c.More = append(c.Faults, kinds[i][:n]...), c.More || n < len(kinds[i])
	}
}

// shares deals out room for so many faults, one to each kind in turn, so that no kind
// crowds out another.
func shares(kinds [][]Fault, room int) []int {
	dealt := make([]int, len(kinds))
	for before := -1; room != before; {
		before = room
		for i, faults := range kinds {
			if room > 0 && dealt[i] < len(faults) {
				dealt[i]++
				room--
			}
		}
	}
	return dealt
}

// byKind groups faults by their codes, in the order that those first come.
func byKind(faults []Fault) (kinds [][]Fault) {
	for _, f := range faults {
		i := slices.IndexFunc(kinds, func(kind []Fault) bool { return kind[0].Code == f.Code })
		if i < 0 {
			i, kinds = len(kinds), append(kinds, nil)
		}
		kinds[i] = append(kinds[i], f)
	}
	return kinds
}
