// Package refusal holds the error by which a stage of the reader refuses its input.
package refusal

import (
	"errors"

	"github.com/boardfig/boardfig/assets/words"
)

// A Kind has the values of notation.ErrorKind.
type Kind uint8

// The kinds.
const (
	OfOption Kind = iota
	OfInput
	OfAmbiguity
	OfLimit
)

// An Error is a refusal. Package notation turns it into its own Error.
type Error struct {
	Kind  Kind
	Limit int
	Text  words.Message
}

func (e *Error) Error() string { return e.Text.Error() }

// BadOption refuses an option, whatever the input.
func BadOption(text words.Message) error { return &Error{Kind: OfOption, Text: text} }

// Unreadable refuses input that is not what was asked for.
func Unreadable(text words.Message) error { return &Error{Kind: OfInput, Text: text} }

// Ambiguous refuses input that could mean several things.
func Ambiguous(text words.Message) error { return &Error{Kind: OfAmbiguity, Text: text} }

// OverLimit refuses input that is too large.
func OverLimit(limit int, text words.Message) error { return &Error{OfLimit, limit, text} }

// IsAmbiguous reports whether err is a refusal to choose between readings.
func IsAmbiguous(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Kind == OfAmbiguity
}
