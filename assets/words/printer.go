package words

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// A Language is one that the catalogue has. Any value other than Chinese means English.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// A Printer turns messages into sentences for one reader. The zero Printer uses English, counts
// rows and columns from 1, and calls options by their Go names.
type Printer struct {
	Language Language
	FromZero bool
	Name     func(Option) string // gives the reader's name for an option; it may be nil
	// Formula, if not nil, rewrites each formula for typesetting. Otherwise a formula is plain text.
	Formula func(source string) string
	// OnPage is nil, except in the web page. There it holds the label of each flag that is on the screen,
	// and of choices such as "--nodes=circles". Advice that needs any other flag is left out.
	OnPage map[string]string
}

// Say returns the message as a sentence. Control characters in the user's text are replaced,
// so that the sentence is safe to print on a terminal.
func (p Printer) Say(m Message) string {
	text, _ := p.sentence(m)
	return text
}

// sentence returns the statement, followed by the advice whose options the reader can set.
// It also reports whether the reader can set the options that the statement itself names.
func (p Printer) sentence(m Message) (text string, available bool) {
	if m.IsZero() {
		return "", true
	}
	if p.OnPage != nil {
		m = forPage(m)
	}
	text, available = p.fill(m.phrase.statement, m.args)
	separator := beforeAlternative
	for _, a := range m.phrase.advice {
		if !a.isAlternative {
			separator = beforeAdvice
		}
		if filled, ok := p.fill(a.template, m.args); ok {
			text += p.Say(separator) + filled
			separator = beforeAlternative
		}
	}
	return text, available
}

// fill replaces a template's placeholders, and reports whether the reader can set the options that it names.
func (p Printer) fill(t template, args []any) (_ string, available bool) {
	var out strings.Builder
	available = true
	for part := range partsOf(t.in(p.Language)) {
		text, ok := p.fillPart(part, args)
		out.WriteString(text)
		available = available && ok
	}
	return out.String(), available
}

func (p Printer) fillPart(part part, args []any) (text string, available bool) {
	switch {
	case part.together:
		return p.allOptions(part.options)
	case part.options != nil:
		return p.anyOption(part.options)
	case part.formula != "":
		text, available = p.fill(template{part.formula, part.formula}, args)
		if p.Formula != nil {
			text = p.Formula(text)
		}
		return text, available
	case part.arg == 0:
		return part.text, true
	case part.text != "":
		return agreeing(part.text, p.argument(args[part.arg-1])), true
	}
	switch arg := args[part.arg-1].(type) {
	case Option:
		return p.optionName(setting{option: arg})
	case Sayer:
		return arg.Say(p), true
	case error:
		return p.sentence(Of(arg))
	default:
		return p.argument(arg), true
	}
}

// anyOption lists those of the options that the reader can set, as "a, b or c". If there is none,
// it lists them all and returns false.
func (p Printer) anyOption(options []setting) (text string, available bool) {
	var all, names []string
	for _, option := range options {
		name, ok := p.optionName(option)
		if all = append(all, name); ok {
			names = append(names, name)
		}
	}
	if available = len(names) > 0; !available {
		names = all
	}
	last := len(names) - 1
	if last == 0 {
		return names[0], available
	}
	return strings.Join(names[:last], p.Say(listSeparator)) + p.Say(beforeLastOption) + names[last], available
}

// allOptions lists options that are needed together, and reports whether the reader can set them all.
// Flags follow each other as they do on a command line.
func (p Printer) allOptions(options []setting) (text string, available bool) {
	available = true
	for i, option := range options {
		name, ok := p.optionName(option)
		if i > 0 && strings.HasPrefix(name, "-") {
			text += " "
		} else if i > 0 {
			text += p.Say(betweenOptions)
		}
		text, available = text+name, available && ok
	}
	return text, available
}

// optionName returns what the reader calls an option, with any value after it, and reports whether they can set it.
func (p Printer) optionName(s setting) (name string, available bool) {
	name, available = string(s.option), true
	if p.Name != nil {
		name = p.Name(s.option)
	}
	if p.OnPage != nil {
		flag, _, _ := strings.Cut(name, " ") // a name may include a value, as "--hole none" does
		if label, ok := p.OnPage[flag+"="+s.value]; ok && s.value != "" {
			return label, true
		}
		var label string
		if label, available = p.OnPage[flag]; available {
			name = label + name[len(flag):]
		}
	}
	if s.value != "" {
		name += " " + s.value
	}
	return name, available
}

// agreeing picks from "row|rows" the word that agrees with the count.
func agreeing(forms, count string) string {
	one, several, _ := strings.Cut(forms, "|")
	if count == "1" {
		return one
	}
	return several
}

// argument formats an argument that is plain data.
func (p Printer) argument(arg any) string {
	switch arg := arg.(type) {
	case string:
		return printable(arg)
	case Quoted:
		return p.Say(quoted(string(arg)))
	case Index:
		if !p.FromZero {
			arg++
		}
		return strconv.Itoa(int(arg))
	case Square:
		return p.square(arg)
	case Squares:
		shown := join(arg.Shown, p.square, p.Say(squareSeparator))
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
		return join(arg, p.Say, p.Say(listSeparator))
	}
	return fmt.Sprint(arg)
}

func (p Printer) square(s Square) string { return p.Say(square(Index(s.Row), Index(s.Col))) }

// join formats the items, and puts the separator between them.
func join[T any](items []T, format func(T) string, separator string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = format(item)
	}
	return strings.Join(parts, separator)
}

// printable replaces the characters that could move a terminal's cursor or reorder its text.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// A part of a template is either plain text or one placeholder.
type part struct {
	text     string    // the plain text; or with arg, a singular and a plural such as "row|rows"
	options  []setting // the options that the placeholder names
	together bool      // all the options are needed, and not just one of them
	arg      int       // the argument that the placeholder stands for, counted from 1
	formula  string    // the template of a formula
}

// A setting is an option in a placeholder, with the value to give it, or "".
type setting struct {
	option Option
	value  string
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

// firstPart splits the first part off a template. Braces that are not a placeholder, as in "{step}", are plain text.
func firstPart(text string) (first part, rest string) {
	if inside, isFormula := strings.CutPrefix(text, "{$"); isFormula {
		first.formula, rest, _ = strings.Cut(inside, "$}")
		return first, rest
	}
	if inside, after, closed := strings.Cut(text[1:], "}"); text[0] == '{' && closed {
		number, forms, _ := strings.Cut(inside, ":")
		if n, err := strconv.Atoi(number); err == nil {
			return part{arg: n, text: forms}, after
		}
		if strings.Contains(inside, ".") || strings.HasPrefix(inside, "-") {
			first.together = strings.Contains(inside, "&")
			for named := range strings.SplitSeq(strings.ReplaceAll(inside, "&", "|"), "|") {
				option, value, _ := strings.Cut(named, "=")
				first.options = append(first.options, setting{Option(option), value})
			}
			return first, after
		}
	}
	end := len(text)
	if i := strings.IndexByte(text[1:], '{'); i >= 0 {
		end = 1 + i
	}
	return part{text: text[:end]}, text[end:]
}
