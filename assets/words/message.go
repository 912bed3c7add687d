// Package words holds every sentence that boardfig shows, in English and Chinese, and the
// [Printer] that formats them. Like the rest of assets, it is not a stable API.
//
// Code passes a [Message] around, never a finished sentence, because only the front end knows
// the reader's language, whether they count rows from 0 or 1, and what they call an option.
//
// A phrase is a statement, which may be followed by pieces of advice. Their texts have
// placeholders in braces:
//
//	{2}                            the second argument
//	{2:row|rows}                   the first word if that argument is 1, and otherwise the second
//	{$k = {1}$}                    a formula, which must read well both as TeX and as plain text
//	{Options.Width}                an option, by the name that the reader knows, such as --width
//	{--sheet}                      an option that only the command has
//	{Options.Nodes=circles}        an option with one of its values: "--nodes circles"
//	{Options.Width|Options.Cell}   options of which any one will do: "--width or --cell"
//	{Options.Width&Options.DPI}    options that are needed together: "--width --dpi"
//
// Advice that names an option is declared apart from the statement, with advise and or. The web
// page can then leave it out when the option has no control on the screen.
package words

import (
	"cmp"
	"errors"
	"slices"
)

// A template is a text with placeholders, in both languages.
type template struct{ english, chinese string }

func (t template) in(language Language) string {
	if language == Chinese {
		return t.chinese
	}
	return t.english
}

// A phrase is one entry of the catalogue. Its address identifies it.
type phrase struct {
	statement template
	advice    []advice
}

// An advice is one thing that the reader can do about a statement.
type advice struct {
	template
	isAlternative bool // to the advice before it
}

// advise declares advice that is printed after a semicolon.
func advise(english, chinese string) advice { return advice{template: template{english, chinese}} }

// or declares an alternative to what comes before it, which is printed after ", or".
func or(english, chinese string) advice {
	return advice{template: template{english, chinese}, isAlternative: true}
}

// A Message is a phrase with its arguments. Used as an error, it is in English, counts
// squares from 0, and wraps those of its arguments that are errors.
type Message struct {
	phrase *phrase
	args   []any // of the types that Printer.argument knows
	option Option
}

// say declares a phrase without arguments. say1 to say4 declare phrases with one to four.
func say(english, chinese string, advice ...advice) Message {
	return Message{phrase: &phrase{template{english, chinese}, advice}}
}

func say1[A any](english, chinese string, advice ...advice) func(A) Message {
	p := &phrase{template{english, chinese}, advice}
	return func(a A) Message { return Message{phrase: p, args: []any{a}} }
}

func say2[A, B any](english, chinese string, advice ...advice) func(A, B) Message {
	p := &phrase{template{english, chinese}, advice}
	return func(a A, b B) Message { return Message{phrase: p, args: []any{a, b}} }
}

func say3[A, B, C any](english, chinese string, advice ...advice) func(A, B, C) Message {
	p := &phrase{template{english, chinese}, advice}
	return func(a A, b B, c C) Message { return Message{phrase: p, args: []any{a, b, c}} }
}

func say4[A, B, C, D any](english, chinese string, advice ...advice) func(A, B, C, D) Message {
	p := &phrase{template{english, chinese}, advice}
	return func(a A, b B, c C, d D) Message { return Message{phrase: p, args: []any{a, b, c, d}} }
}

// IsZero reports whether m is the zero Message, which prints as "".
func (m Message) IsZero() bool { return m.phrase == nil }

// Resembles reports whether two messages have the same phrase, whatever their arguments.
func (m Message) Resembles(other Message) bool { return m.phrase == other.phrase }

// Quotes reports whether the message, or one inside it, quotes some of the user's text.
func (m Message) Quotes() bool {
	return slices.ContainsFunc(m.args, func(arg any) bool {
		if inner, ok := arg.(error); ok {
			return Of(inner).Quotes()
		}
		_, isQuoted := arg.(Quoted)
		return isQuoted
	})
}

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

// Of returns the outermost message in an error. An error that has none keeps its own text.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	return Verbatim(err.Error())
}

// For returns the message marked with the option that caused the error, or that would fix it.
func (m Message) For(option Option) Message {
	m.option = option
	return m
}

// OptionAndLine returns the option and the line of input that the message is about, or "" and 0.
// The option is the one given to [Message.For]. Failing that, each comes from the first argument that has one.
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
