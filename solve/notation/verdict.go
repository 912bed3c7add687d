package notation

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/boardfig/boardfig/solve"
)

// A Kind is the problem that a file answers.
type Kind string

// The kinds, as JSON names them.
const (
	TilingKind Kind = "tiling"
	QueensKind Kind = "queens"
)

// The faults that a file can have beyond those of its answers.
const (
	WrongSize       solve.FaultCode = "wrong-size"
	Duplicate       solve.FaultCode = "duplicate"
	WrongCount      solve.FaultCode = "wrong-count"
	MissingSolution solve.FaultCode = "missing-solution"
)

// A Fault is one thing wrong with a file.
type Fault struct {
	Code    solve.FaultCode
	Squares []solve.Square
	// Answer is the answer at fault, from 1 in the order of the file; 0 for none.
	Answer int
	// Message counts from ReadOptions.Base, and names the answer if there are several.
	Message string
}

// A Verdict is the result of checking one file.
type Verdict struct {
	File    string // the caller's name for the file
	Error   string // set by the caller for a file that could not be read or checked
	Kind    Kind   // of the first answer
	Reading string // as [Answers.Reading] gives it
	Faults  []Fault
	More    bool // Faults holds only the first thousand
}

// Valid reports whether the file was read and has no fault.
func (v Verdict) Valid() bool { return v.Error == "" && len(v.Faults) == 0 }

// faultsShown is how many faults a verdict as text has room for.
const faultsShown = 20

// WriteVerdict writes a verdict as one line of JSON or, in the other formats, as
// a line for people with the first twenty faults under it.
func WriteVerdict(w io.Writer, v Verdict, o *WriteOptions) error {
	return write(w, o, func(p *printer) error {
		if p.Format == JSON {
			return verdictJSON(p.out, v)
		}
		return p.send(verdictText(v))
	})
}

func verdictText(v Verdict) string {
	lines := []string{v.File + ": "}
	switch {
	case v.Error != "":
		lines[0] += "unreadable: " + v.Error
	case v.Valid():
		lines[0] += "valid"
	case v.More:
		lines[0] += "more than " + counted(len(v.Faults), "fault")
	default:
		lines[0] += counted(len(v.Faults), "fault")
	}
	for _, f := range v.Faults[:min(len(v.Faults), faultsShown)] {
		lines = append(lines, fmt.Sprintf("  %s: %s", f.Code, f.Message))
	}
	if len(v.Faults) > faultsShown {
		lines = append(lines, fmt.Sprintf("  (only the first %d are shown)", faultsShown))
	}
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n") + "\n"
}

func verdictJSON(w io.Writer, v Verdict) error {
	type fault struct {
		Code    solve.FaultCode `json:"code"`
		Squares [][2]int        `json:"squares"`
		Message string          `json:"message"`
		Answer  int             `json:"answer,omitempty"`
	}
	line := struct {
		Version int     `json:"version"`
		File    string  `json:"file"`
		Error   string  `json:"error,omitempty"`
		Valid   *bool   `json:"valid,omitempty"`
		Kind    Kind    `json:"kind,omitempty"`
		Faults  []fault `json:"faults"`
		More    bool    `json:"more,omitempty"`
		Reading string  `json:"reading,omitempty"`
	}{jsonVersion, v.File, v.Error, nil, v.Kind, []fault{}, v.More, v.Reading}
	if v.Error == "" {
		line.Valid = new(v.Valid())
	}
	for _, f := range v.Faults {
		squares := make([][2]int, len(f.Squares))
		for i, s := range f.Squares {
			squares[i] = [2]int{s.Row, s.Col}
		}
		line.Faults = append(line.Faults, fault{f.Code, squares, f.Message, f.Answer})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(line)
}

// printable keeps a terminal safe from text that came from outside.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, s)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
