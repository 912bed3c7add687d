// Package hint explains a wrong answer in two parts. What the file shows is read off the
// answer. A cause is named only if the textbook's program, with that one slip, prints this answer.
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

// A slip is one mistake in a program of type P.
type slip[P any] struct {
	code  string
	cause words.Message
	make  func(*P)
}

// mostCauses bounds the slips that one hint names: a longer list would not help a student.
const mostCauses = 3

// blame adds to a hint all the slips that fit, or none, as when the program fits without a slip.
func blame[P any](h Hint, fitting []slip[P]) Hint {
	if len(fitting) == 0 || len(fitting) > mostCauses || fitting[0].code == "" {
		return h
	}
	for _, s := range fitting {
		h.Cause = Join(words.OrIf, h.Cause, s.cause)
	}
	h.Code, h.Cause = fitting[0].code, words.HintCause(h.Cause)
	return h
}

// Join puts messages in a row, but for those that say nothing.
func Join(with func(_, _ words.Message) words.Message, parts ...words.Message) (whole words.Message) {
	for _, part := range slices.DeleteFunc(parts, words.Message.IsZero) {
		if !whole.IsZero() {
			part = with(whole, part)
		}
		whole = part
	}
	return whole
}

// ForSize tells of a board whose size is one off.
func ForSize(got, asked words.Size) Hint {
	down, across := got.Rows-asked.Rows, got.Cols-asked.Cols
	if max(down, -down, across, -across) != 1 {
		return Hint{}
	}
	return Hint{Code: "size-off-by-one", Shows: words.HintOneOff}
}
