package notation

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A Kind is the problem that a file answers.
type Kind string

// The kinds, as JSON names them.
const (
	TilingKind Kind = "tiling"
	QueensKind Kind = "queens"
)

// A Verdict is the result of checking one file.
type Verdict struct {
	File       string // the caller's name for the file
	Error      string // set by the caller for a file that could not be read or checked
	Kind       Kind   // of the first answer
	Rows, Cols int    // of the first answer
	Reading    string // as [Answers.Reading] gives it
	// Faults are grouped by kind, with the most informative kinds first.
	Faults []Fault
	More   bool  // there are more faults than Faults holds, which is a thousand at most
	Hint   *Hint // nil for a valid file, and where there is nothing to add to the faults
	// Warning, if not "", says that the verdict depends on something that only the file states, such as its
	// blocked squares.
	Warning string
	// Note, if not "", says that a valid file lists only some solutions: "3 of the 4 solutions".
	Note string
	// Missing is the first solution that the file lacks, if [ReadOptions.All] asks for every one.
	Missing *solve.Placement
	// Explanation, if the caller sets it, is written with the verdict.
	Explanation *Explanation

	reading, warning, note words.Message
	base                   solve.Base
	language               solve.Language // of Reading and the faults' messages
}

// In returns the verdict with all its messages in the language.
// [Answers.Check] gives them in English. File and Error stay as the caller set them.
func (v Verdict) In(language solve.Language) Verdict {
	v.language, v.Faults = language, slices.Clone(v.Faults)
	say := func(text *string, m words.Message) {
		if !m.IsZero() { // a verdict that the caller made has only its texts
			*text = language.Explain(m, v.base)
		}
	}
	say(&v.Reading, v.reading)
	say(&v.Warning, v.warning)
	say(&v.Note, v.note)
	if v.Hint != nil {
		v.Hint = new(*v.Hint)
		say(&v.Hint.Message, v.Hint.text)
	}
	for i, f := range v.Faults {
		say(&v.Faults[i].Message, f.text)
	}
	return v
}

// Valid reports whether the file was read and has no fault.
func (v Verdict) Valid() bool { return v.Error == "" && len(v.Faults) == 0 }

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

// faultOrder has the most informative kinds first, and last those that one bug makes many of.
var faultOrder = []solve.FaultCode{
	WrongSize, solve.WrongRegion, solve.WrongHole, solve.NoHole, WrongCount, MissingSolution, OtherMethod, OtherOrder,
	MissingTile, Duplicate, solve.OffBoard, solve.CoveredTwice, solve.WrongShape, solve.UncoveredSquare, solve.NotAnL,
	solve.WrongPiece, solve.PieceReused, solve.MissingPiece,
	solve.OnBlocked, solve.SharedSquare, solve.MissingQueen, solve.Attack,
}

// The most faults that a verdict holds, and the most that its text shows.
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
	c.found[code] = append(c.found[code], Fault{
		Code: code, Squares: squares, Answer: answer, text: c.about(answer, message),
	})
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

// shares deals out the room for faults, one to each kind in turn, so that no kind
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
