package solve

import "github.com/boardfig/boardfig/assets/words"

// An ErrorKind says why a call gave no result.
type ErrorKind uint8

// The kinds of Error.
const (
	BadInput   ErrorKind = iota // the arguments make no sense
	NoSolution                  // the problem is well formed, but is proved to have no such solution
	OverLimit                   // the problem is too large
)

// An Error says why a function of this package failed. If a context is cancelled, the function returns the
// context's error instead.
type Error struct {
	Kind  ErrorKind
	Limit int // the limit that was exceeded, such as MaxSide, if Kind is OverLimit
	// Pattern is the colouring that proves that a board has no tiling, if that is the reason which the message gives.
	// Otherwise it is zero.
	Pattern Pattern
	text    words.Message
}

// Error returns the message in English, with squares counted from 0 as in Go code.
func (e *Error) Error() string { return e.Message(FromZero) }

// Message returns the message in English, with squares counted from base.
// [Language.Explain] gives it in any language.
func (e *Error) Message(base Base) string {
	if e == nil {
		return ""
	}
	return English.printer(base).Say(e.text)
}

// Unwrap returns the untranslated message, which [Language.Explain] needs.
func (e *Error) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.text
}

func newError(kind ErrorKind, text words.Message) error { return &Error{Kind: kind, text: text} }

func overLimit(limit int, text words.Message) error {
	return &Error{Kind: OverLimit, Limit: limit, text: text}
}

func offBoard(what words.Message, rows, cols int) error {
	last := words.Square{Row: rows - 1, Col: cols - 1}
	return newError(BadInput, words.OffBoard(what, words.Size{Rows: rows, Cols: cols}, words.Square{}, last))
}

// unsolvable says why a puzzle has no solution, and what might give it one.
func unsolvable(why, fix words.Message) error {
	return newError(NoSolution, words.Unsolvable(why, fix))
}

// A Language selects the language of messages. The zero Language is English.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Explain returns, in this language, the message of an error from solve, notation or render. Squares are
// counted from base. For any other error it returns that error's own text.
func (l Language) Explain(err error, base Base) string {
	if err == nil {
		return ""
	}
	return l.printer(base).Say(words.Of(err))
}

func (l Language) printer(base Base) words.Printer {
	return words.Printer{Language: words.Language(l), FromZero: base == FromZero}
}
