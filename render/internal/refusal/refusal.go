// Package refusal is how the packages under render say no.
package refusal

import (
	"errors"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A Kind has the values of render.ErrorKind.
type Kind uint8

// The kinds.
const (
	OfInput Kind = iota
	OfOption
	OfLimit
	OfFont
)

// An Error becomes a render.Error on its way out.
type Error struct {
	Kind  Kind
	Limit int
	Text  words.Message
}

func (e *Error) Error() string { return e.Text.Error() }

// BadInput refuses an argument that is empty, or asks for what is not there.
func BadInput(text words.Message) error { return &Error{Kind: OfInput, Text: text} }

// BadOption refuses an option that is unsound, or does not suit the figure.
func BadOption(option words.Option, text words.Message) error {
	return &Error{Kind: OfOption, Text: text.For(option)}
}

// OverLimit refuses a figure that is too large. The option, if not "", would make it smaller.
func OverLimit(limit int, option words.Option, text words.Message) error {
	return &Error{Kind: OfLimit, Limit: limit, Text: text.For(option)}
}

// MissingFont refuses text that no font can draw, or a font that is not there.
func MissingFont(text words.Message) error { return &Error{Kind: OfFont, Text: text} }

// Blame makes a solver's refusal that of the option which gave it its problem.
func Blame(option words.Option, err error) error {
	cause, ok := errors.AsType[*solve.Error](err)
	switch {
	case !ok:
		return err
	case cause.Kind == solve.OverLimit:
		return OverLimit(cause.Limit, option, words.Because(cause))
	}
	return BadOption(option, words.Because(cause))
}

// IsOverLimit reports whether err refuses something for being too large.
func IsOverLimit(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Kind == OfLimit
}
