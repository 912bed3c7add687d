// Package errs is the error type of the internal packages under render and solve/notation. Each of
// those two turns it into its own public Error. Like the rest of assets, it is not a stable API.
package errs

import (
	"errors"

	"github.com/boardfig/boardfig/assets/words"
)

// A Kind is the reason why a call failed.
type Kind uint8

// The kinds of error.
const (
	Input     Kind = iota // an argument or a file is not what was asked for
	Option                // an option makes no sense, or does not suit the input
	Limit                 // something is too large
	Font                  // no font has a character, or has the name given
	Ambiguity             // the input could mean several things
)

// An Error is a message with its kind.
type Error struct {
	Kind  Kind
	Limit int // the limit that was exceeded, if Kind is Limit
	Text  words.Message
}

func (e *Error) Error() string { return e.Text.Error() }

// BadInput reports an argument or a file that is not what was asked for.
func BadInput(text words.Message) error { return &Error{Kind: Input, Text: text} }

// BadOption reports an option that makes no sense. [words.Message.For] names the option.
func BadOption(text words.Message) error { return &Error{Kind: Option, Text: text} }

// OverLimit reports something that is larger than the limit.
func OverLimit(limit int, text words.Message) error {
	return &Error{Kind: Limit, Limit: limit, Text: text}
}

// MissingFont reports text that no font can draw, or a font that is not there.
func MissingFont(text words.Message) error { return &Error{Kind: Font, Text: text} }

// Ambiguous reports input that could mean several things.
func Ambiguous(text words.Message) error { return &Error{Kind: Ambiguity, Text: text} }

// Is reports whether err is an Error of the kind.
func Is(err error, kind Kind) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Kind == kind
}
