// Package words holds every sentence that boardfig says, in English and Chinese,
// and the one printer that words them. Like the rest of assets, it is no stable API.
//
// Code passes a [Message] around, never a sentence: only the edge knows the reader's
// language, how they count rows, and what they call an option.
//
// A phrase's text has gaps in braces:
//
//	{2}               the second argument
//	{2:row|rows}      the first word if that argument is 1, and otherwise the second
//	{Options.Width}   an option, by the name that the reader knows
//	{--sheet}         likewise, an option that only the command has
package words

import (
	"cmp"
	"errors"
)

// A phrase is one entry of the catalogue. Its address is its id.
type phrase struct{ english, chinese string }

func (p *phrase) in(language Language) string {
	if language == Chinese {
		return p.chinese
	}
	return p.english
}

// A Message is a phrase with its arguments. As an error it reads in English, with
// squares counted from 0, and wraps those of its arguments that are errors.
type Message struct {
	phrase *phrase
	args   []any // of the types that Printer.argument knows
	option Option
}

// The constructors of the catalogue, by the number of arguments.

func say(english, chinese string) Message { return Message{phrase: &phrase{english, chinese}} }

func say1[A any](english, chinese string) func(A) Message {
	p := &phrase{english, chinese}
	return func(a A) Message { return Message{phrase: p, args: []any{a}} }
}

func say2[A, B any](english, chinese string) func(A, B) Message {
	p := &phrase{english, chinese}
	return func(a A, b B) Message { return Message{phrase: p, args: []any{a, b}} }
}

func say3[A, B, C any](english, chinese string) func(A, B, C) Message {
	p := &phrase{english, chinese}
	return func(a A, b B, c C) Message { return Message{phrase: p, args: []any{a, b, c}} }
}

func say4[A, B, C, D any](english, chinese string) func(A, B, C, D) Message {
	p := &phrase{english, chinese}
	return func(a A, b B, c C, d D) Message { return Message{phrase: p, args: []any{a, b, c, d}} }
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.phrase == nil }

// Resembles reports whether the two have the same phrase, whatever their arguments.
func (m Message) Resembles(other Message) bool { return m.phrase == other.phrase }

func (m Message) Error() string { return Printer{FromZero: true}.Say(m) }

// Unwrap returns the arguments that are errors.
func (m Message) Unwrap() (causes []error) {
	for _, arg := range m.args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Of returns the outermost message in an error. One from elsewhere stays as it reads.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	return Verbatim(err.Error())
}

// For returns the message as one about an option: the one at fault, or that would help.
func (m Message) For(option Option) Message {
	m.option = option
	return m
}

// OptionAndLine returns the option that the message is for, and the line that it is about, or "" and 0.
// What the message does not say itself, its first argument to do so says.
func (m Message) OptionAndLine() (option Option, line int) {
	option = m.option
	for _, arg := range m.args {
		switch arg := arg.(type) {
		case Option:
			option = cmp.Or(option, arg)
		case Lines:
			line = cmp.Or(line, arg.First)
		case error:
			inner, at := Of(arg).OptionAndLine()
			option, line = cmp.Or(option, inner), cmp.Or(line, at)
		}
	}
	return option, line
}
