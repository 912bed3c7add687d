package solve

import (
	"fmt"
	"strings"
)

// An ErrorKind tells apart the reasons why a call gives no result.
type ErrorKind uint8

// The kinds of Error.
const (
	BadInput   ErrorKind = iota // the arguments make no sense
	NoSolution                  // the problem is sound, and it is proved to have no such solution
	OverLimit                   // the problem is too large
)

// An Error says why this package refused a call. A call that its context ends
// returns the context's error instead.
type Error struct {
	Kind ErrorKind
	text phrase
}

// Error returns the message with squares counted from 0, as in Go code.
func (e *Error) Error() string { return e.Message(FromZero) }

// Message returns the message with squares counted from base.
func (e *Error) Message(base Base) string {
	if e == nil {
		return ""
	}
	return e.text.in(base)
}

func refuse(kind ErrorKind, format string, args ...any) error {
	return &Error{kind, phrase{format, args}}
}

// A phrase is a sentence that waits for a Base. Its Square, []Square and
// lineIndex arguments are counted from that base, and take the verb %v.
type phrase struct {
	format string
	args   []any
}

// A lineIndex is a row or a column in a phrase.
type lineIndex int

func (p phrase) in(base Base) string {
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		switch arg := arg.(type) {
		case Square:
			args[i] = base.Name(arg)
		case []Square:
			names := make([]string, len(arg))
			for j, s := range arg {
				names[j] = base.Name(s)
			}
			args[i] = strings.Join(names, " ")
		case lineIndex:
			args[i] = base.Number(int(arg))
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(p.format, args...)
}

func offBoard(what string, s Square, rows, cols int) error {
	return refuse(BadInput, "%s %v is off the %d×%d board, whose squares run from %v to %v",
		what, s, rows, cols, Square{}, Square{rows - 1, cols - 1})
}
