package notation

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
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
	// Faults are grouped by kind, the telling kinds first.
	Faults []Fault
	More   bool  // there are more faults than Faults holds, which is a thousand at most
	Hint   *Hint // nil for a valid file, and where there is nothing to add to the faults
	// Warning, if not "", tells of something in the file itself that the verdict rests on.
	Warning string
	// Explanation, if the caller sets it, is written with the verdict.
	Explanation *Explanation

	reading, warning words.Message
	base             solve.Base
	language         solve.Language // of Reading and the faults' messages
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
