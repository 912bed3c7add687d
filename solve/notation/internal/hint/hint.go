// Package hint explains a wrong answer to its author. A hint has two parts. The first describes a pattern in
// the answer itself. The second names a cause, but only if the textbook's program prints exactly this answer
// when it is given that one mistake.
package hint

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Hint explains a fault. The zero Hint is none.
type Hint struct {
	Code    string
	Shows   words.Message  // what the file shows, which the fault alone does not tell
	Squares []solve.Square // those that Shows is about; with none, it follows the fault's message
	Cause   words.Message
}

// A mistake is one bug that can be put into a program of type P.
type mistake[P any] struct {
	code  string
	cause words.Message
	make  func(*P)
}

// mostCauses bounds the mistakes that one hint names: a longer list would not help a student.
const mostCauses = 3

// withCauses adds to a hint all the mistakes that reproduce the answer. It adds none if there are too many, or
// if the correct program reproduces the answer too.
func withCauses[P any](h Hint, fitting []mistake[P]) Hint {
	if len(fitting) == 0 || len(fitting) > mostCauses || fitting[0].code == "" {
		return h
	}
	for _, s := range fitting {
		h.Cause = Join(words.OrIf, h.Cause, s.cause)
	}
	h.Code, h.Cause = fitting[0].code, words.HintCause(h.Cause)
	return h
}

// Join combines messages from left to right with the given function, and skips empty ones.
func Join(with func(_, _ words.Message) words.Message, parts ...words.Message) (whole words.Message) {
	for _, part := range slices.DeleteFunc(parts, words.Message.IsZero) {
		if !whole.IsZero() {
			part = with(whole, part)
		}
		whole = part
	}
	return whole
}

// ForSize returns a hint for a board whose size is off by one, or the zero Hint.
func ForSize(got, asked words.Size) Hint {
	down, across := got.Rows-asked.Rows, got.Cols-asked.Cols
	if max(down, -down, across, -across) != 1 {
		return Hint{}
	}
	return Hint{Code: "size-off-by-one", Shows: words.HintOneOff}
}
