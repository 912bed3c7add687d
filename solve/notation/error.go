package notation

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
	BadOption  ErrorKind = iota // an option or an argument makes no sense, whatever the input
	Unreadable                  // the input is not what was asked for
	Ambiguous                   // it could mean several things, and Option may decide
	OverLimit                   // it is too large
)

// An Error says why input was refused. The error of a context, or of an io.Reader,
// is returned as it is, and a result that cannot be written gives a [FormatError].
type Error struct {
	Kind   ErrorKind
	Option string // the one at fault or that would help, such as "ReadOptions.As"; "" for none
	Line   int    // where the trouble begins, from 1; 0 if no line is to blame
	Limit  int    // the one passed, such as MaxInput, if Kind is OverLimit

	text words.Message
	base solve.Base
}

// Error names the cause and the mend in English. [solve.Language.Explain] gives
// them in any language.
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
	option, line := text.OptionAndLine()
	return &Error{Kind: kind, Option: string(option), Line: line, text: text}
}

// public makes the refusal of a stage or of a solver an *Error whose squares count from
// base. Any other error stays as it is.
func public(base solve.Base, err error) error {
	if own, ok := errors.AsType[*errs.Error](err); ok {
		kinds := map[errs.Kind]ErrorKind{
			errs.Option: BadOption, errs.Input: Unreadable, errs.Ambiguity: Ambiguous, errs.Limit: OverLimit,
		}
		e := newError(kinds[own.Kind], own.Text)
		e.base, e.Limit = base, own.Limit
		return e
	}
	cause, ok := errors.AsType[*solve.Error](err)
	if !ok {
		return err
	}
	e := newError(BadOption, words.Because(cause))
	e.base, e.Limit = base, cause.Limit
	if cause.Kind == solve.OverLimit {
		e.Kind = OverLimit
	}
	return e
}

// A FormatError says that a result cannot be written as asked, such as a tile
// that is no L in a list. Any other error of a writer is that of its io.Writer
// or its source of solutions.
type FormatError struct {
	text words.Message
	base solve.Base
}

// Error names the cause and the mend.
func (e *FormatError) Error() string {
	if e == nil {
		return ""
	}
	return solve.English.Explain(e.text, e.base)
}

// Unwrap returns the message before it is put in any language.
func (e *FormatError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.text
}
