package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
)

// A formula travels inside its text, between control characters that no caption may hold. So text can be
// joined to other text, and a dollar from anywhere else stays a dollar. Its spaces are hidden, to make it one word.
const formulaStart, formulaEnd, formulaSpace = "\x02", "\x03", "\x1f"

// MarkFormulas returns text whose $…$ a Setter sets as mathematics, or else what is wrong with one of them.
// Outside a formula, \$ is a dollar.
func MarkFormulas(text string) (string, words.Message) {
	var marked strings.Builder
	for text != "" {
		source, rest, found := cutFormula(text)
		if !found {
			if strings.HasPrefix(text, `\$`) {
				text = text[1:]
			}
			marked.WriteByte(text[0])
			text = text[1:]
			continue
		}
		source = strings.Join(strings.Fields(source), " ")
		if _, fault := parseFormula(source); !fault.IsZero() {
			return "", words.InFormula(source, fault)
		}
		marked.WriteString(formulaStart + strings.ReplaceAll(source, " ", formulaSpace) + formulaEnd)
		text = rest
	}
	return marked.String(), words.Message{}
}

// cutFormula takes a formula from the start of the text, by pandoc's rule: no space stands just inside
// either dollar, and no digit follows the second. Doubled dollars need neither.
func cutFormula(text string) (source, rest string, found bool) {
	if inside, doubled := strings.CutPrefix(text, "$$"); doubled {
		source, rest, found = cutAtDollars(inside, "$$")
		return source, rest, found && strings.TrimSpace(source) != ""
	}
	if text[0] != '$' {
		return "", "", false
	}
	source, rest, found = cutAtDollars(text[1:], "$")
	next, _ := utf8.DecodeRuneInString(rest)
	return source, rest, found && source == strings.TrimSpace(source) && !unicode.IsDigit(next)
}

// cutAtDollars cuts the text at the dollars that end a formula. Those after a backslash do not, nor do
// those in the argument of a command for text, such as \text{if $x$ is odd}.
func cutAtDollars(text, dollars string) (source, rest string, found bool) {
	for rest = text; rest != ""; {
		if after, ends := strings.CutPrefix(rest, dollars); ends {
			return text[:len(text)-len(rest)], after, true
		}
		token := firstToken(rest)
		rest = rest[len(token):]
		// Even a command that the parser does not know is kept whole, so that it is reported by name.
		if strings.HasPrefix(token, `\text`) || token == `\mbox` || token == `\operatorname` {
			rest = afterGroup(rest)
		}
	}
	return "", "", false
}

// afterGroup returns what follows the group in braces that the text begins with, or all the text if there is none.
func afterGroup(text string) string {
	rest, opens := strings.CutPrefix(strings.TrimLeft(text, " \n"), "{")
	for depth := 1; opens && rest != ""; {
		token := firstToken(rest)
		rest = rest[len(token):]
		switch token {
		case "{":
			depth++
		case "}":
			depth--
		}
		if depth == 0 {
			return rest
		}
	}
	return text
}

// stretches yields each stretch of ordinary text, with the source of the formula that follows it, or "".
func stretches(text string) iter.Seq2[string, string] {
	return func(yield func(prose, source string) bool) {
		for text != "" {
			var prose, source string
			prose, text, _ = strings.Cut(text, formulaStart)
			source, text, _ = strings.Cut(text, formulaEnd)
			if !yield(prose, strings.ReplaceAll(source, formulaSpace, " ")) {
				return
			}
		}
	}
}
