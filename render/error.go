package render

import (
	"errors"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// An ErrorKind tells apart the reasons why this package refuses a call.
type ErrorKind uint8

// The kinds of Error.
const (
	BadInput    ErrorKind = iota // an argument is empty, or asks for what is not there
	BadOption                    // an option is unsound, or does not suit the figure
	OverLimit                    // the figure is too large
	MissingFont                  // no font has a character, or has the name given
)

// An Error says why a call was refused. The error of a context, of an io.Writer, or
// of the solver behind a [Trace] is returned as it is.
type Error struct {
	Kind   ErrorKind
	Option string // the one at fault or that would help, such as "Options.Width"; "" for none
	Limit  int    // the one passed, such as MaxPNGSide, if Kind is OverLimit

	text words.Message
	base solve.Base
}

// Error names the cause and the mend in English, with squares counted from the
// options' Base. [solve.Language.Explain] gives them in any language.
func (e *Error) Error() string {
	if e == nil {
		return ""
	}
	return solve.English.Explain(e.text, e.base)
}

// Unwrap returns the message before it is put in any language, which wraps any cause.
func (e *Error) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.text
}

func newError(kind ErrorKind, text words.Message) *Error {
	option, _ := text.OptionAndLine()
	return &Error{Kind: kind, Option: string(option), text: text}
}

func overLimit(limit int, option words.Option, text words.Message) error {
	return public(solve.FromOne, errs.OverLimit(limit, text.For(option)))
}

// public makes the refusal of an internal package an *Error whose squares count from base.
// Any other error stays as it is.
func public(base solve.Base, err error) error {
	own, ok := errors.AsType[*errs.Error](err)
	if !ok {
		return err
	}
	kinds := map[errs.Kind]ErrorKind{errs.Input: BadInput, errs.Option: BadOption, errs.Limit: OverLimit, errs.Font: MissingFont}
	e := newError(kinds[own.Kind], own.Text)
	e.Limit, e.base = own.Limit, base
	return e
}
