package render

import (
	"errors"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// An ErrorKind is the category of an [Error].
type ErrorKind uint8

// The kinds of Error.
const (
	BadInput    ErrorKind = iota // an argument is empty, or refers to something that does not exist
	BadOption                    // an option is invalid, or does not apply to the figure
	OverLimit                    // the figure is too large
	MissingFont                  // no font has a character that is needed, or a named font is not installed
)

// An Error says why this package rejected a call. Errors from a context, an io.Writer or the solver behind a
// [Trace] are returned unchanged, and not as an Error.
type Error struct {
	Kind   ErrorKind
	Option string // the option that is wrong or that would help, such as "Options.Width"; "" if none
	Limit  int    // the limit that was exceeded, such as MaxPNGSide, if Kind is OverLimit

	text words.Message
	base solve.Base
}

// Error describes the cause and the fix in English, with squares counted from Options.Base. Use
// [solve.Language.Explain] for another language.
func (e *Error) Error() string {
	if e == nil {
		return ""
	}
	return solve.English.Explain(e.text, e.base)
}

// Unwrap returns the error's message in a form that is not yet in any language. That in turn wraps the underlying
// cause, if there is one.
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

// public converts an error from an internal package to an *Error, whose message counts squares from base. It
// returns any other error unchanged.
func public(base solve.Base, err error) error {
	internal, ok := errors.AsType[*errs.Error](err)
	if !ok {
		return err
	}
	kinds := map[errs.Kind]ErrorKind{
		errs.Input: BadInput, errs.Option: BadOption, errs.Limit: OverLimit, errs.Font: MissingFont,
	}
	e := newError(kinds[internal.Kind], internal.Text)
	e.Limit, e.base = internal.Limit, base
	return e
}
