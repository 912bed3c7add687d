package words

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// A Language is one that the catalogue has. Any but Chinese is English.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// A Printer words messages for one reader. The zero Printer speaks English, counts
// from 1, and calls options by their Go names.
type Printer struct {
	Language Language
	FromZero bool
	Name     func(Option) string // may be nil
	// OnPage is nil, except in the web page. There it has the name on the screen of each flag that is
	// on it, and of choices such as "--nodes=circles". Advice that needs any other flag is left out.
	OnPage map[string]string
}

// Say returns the message as a sentence. The user's text in it cannot steer a terminal.
func (p Printer) Say(m Message) string {
	if m.IsZero() {
		return ""
	}
	if p.OnPage != nil {
		text, _ := p.sayOnPage(m)
		return text
	}
	var out strings.Builder
	for part := range partsOf(m.phrase.in(p.Language)) {
		out.WriteString(p.fill(part, m.args))
	}
	return out.String()
}

func (p Printer) fill(part part, args []any) string {
	switch {
	case part.option != "":
		return p.argument(part.option)
	case part.arg == 0:
		return part.text
	case part.text == "":
		return p.argument(args[part.arg-1])
	}
	return agreeing(part.text, p.argument(args[part.arg-1]))
}

func (p Printer) flagOf(option Option) string {
	if p.Name != nil {
		return p.Name(option)
	}
	return string(option)
}

// agreeing picks from "row|rows" the word that suits the count.
func agreeing(forms, count string) string {
	one, several, _ := strings.Cut(forms, "|")
	if count == "1" {
		return one
	}
	return several
}

func (p Printer) argument(arg any) string {
	switch arg := arg.(type) {
	case string:
		return printable(arg)
	case Quoted:
		return p.Say(quoted(string(arg)))
	case Option:
		return p.flagOf(arg)
	case Index:
		if !p.FromZero {
			arg++
		}
		return strconv.Itoa(int(arg))
	case Square:
		return p.Say(square(Index(arg.Row), Index(arg.Col)))
	case Squares:
		shown := join(p, arg.Shown, squareSeparator)
		if arg.More > 0 {
			return p.Say(moreSquares(shown, arg.More))
		}
		return shown
	case Size:
		return strconv.Itoa(arg.Rows) + "×" + strconv.Itoa(arg.Cols)
	case Lines:
		if arg.First == arg.Last {
			return p.Say(oneLine(arg.First))
		}
		return p.Say(severalLines(arg.First, arg.Last))
	case Limit:
		if arg >= 1000 {
			return fmt.Sprintf("%s,%03d", p.argument(arg/1000), arg%1000)
		}
	case List:
		return join(p, arg, listSeparator)
	case Sayer:
		return arg.Say(p)
	case error:
		return p.Say(Of(arg))
	}
	return fmt.Sprint(arg)
}

func join[T Square | Message](p Printer, items []T, separator Message) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = p.argument(item)
	}
	return strings.Join(parts, p.Say(separator))
}

func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// A part of a phrase is plain text, an option, or an argument counted from 1. With
// an argument, any text is the words that agree with it.
type part struct {
	text   string
	option Option
	arg    int
}

func partsOf(text string) iter.Seq[part] {
	return func(yield func(part) bool) {
		for text != "" {
			var next part
			next, text = firstPart(text)
			if !yield(next) {
				return
			}
		}
	}
}

func isOption(gap string) bool { return strings.Contains(gap, ".") || strings.HasPrefix(gap, "-") }

// firstPart leaves as text any braces that are no gap, such as those of "{step}".
func firstPart(text string) (first part, rest string) {
	if inside, after, closed := strings.Cut(text[1:], "}"); text[0] == '{' && closed {
		number, forms, _ := strings.Cut(inside, ":")
		if n, err := strconv.Atoi(number); err == nil {
			return part{arg: n, text: forms}, after
		}
		if isOption(inside) {
			return part{option: Option(inside)}, after
		}
	}
	end := len(text)
	if i := strings.IndexByte(text[1:], '{'); i >= 0 {
		end = 1 + i
	}
	return part{text: text[:end]}, text[end:]
}
