package notation

import (
	"errors"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// An ErrorKind says why a function of this package failed.
type ErrorKind uint8

// The kinds of Error.
const (
	BadOption  ErrorKind = iota // an option or an argument makes no sense, whatever the input
	Unreadable                  // the input is not what was asked for
	Ambiguous                   // it could mean several things, and Option may decide
	OverLimit                   // it is too large
)

// An Error says why the input or the options cannot be used. Errors from a context or an io.Reader are
// returned unchanged, and a result that cannot be written gives a [FormatError].
type Error struct {
	Kind   ErrorKind
	Option string // the option that is wrong or would help, such as "ReadOptions.As"; "" for none
	Line   int    // where the trouble begins, from 1; 0 if no line is to blame
	Limit  int    // the limit that was exceeded, such as MaxInput, if Kind is OverLimit

	text words.Message
	base solve.Base
}

// Error names the cause and the fix in English. [solve.Language.Explain] gives
// them in any language.
func (e *Error) Error() string {
	if e == nil {
		return ""
	}
	return solve.English.Explain(e.text, e.base)
}

// Unwrap returns the untranslated message, which [solve.Language.Explain] needs. That message wraps any cause.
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

// publicError converts an error from one of the reader's stages, or from a solver, to an *Error whose squares
// count from base. It returns any other error unchanged.
func publicError(base solve.Base, err error) error {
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

// Error names the cause and the fix.
func (e *FormatError) Error() string {
	if e == nil {
		return ""
	}
	return solve.English.Explain(e.text, e.base)
}

// Unwrap returns the untranslated message, which [solve.Language.Explain] needs.
func (e *FormatError) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.text
}
