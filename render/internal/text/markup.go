package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
)

// A formula is stored inside its text, between two control characters that no caption may contain. Marked text
// can therefore be joined to other text, and a dollar sign from any other source is never read as a formula.
// Spaces in a formula are replaced by a third control character, so that it counts as one word.
const formulaStart, formulaEnd, formulaSpace = "\x02", "\x03", "\x1f"

// MarkFormulas marks each $…$ in text, so that a Setter lays it out as mathematics. If a formula is invalid, it
// returns a message that says why. Outside a formula, \$ stands for a dollar sign.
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
		if _, problem := parseFormula(source); !problem.IsZero() {
			return "", words.InFormula(source, problem)
		}
		marked.WriteString(Formula(source))
		text = rest
	}
	return marked.String(), words.Message{}
}

// Formula returns marked text that consists of one formula. The source must be valid.
func Formula(source string) string {
	return formulaStart + strings.ReplaceAll(source, " ", formulaSpace) + formulaEnd
}

// cutFormula removes a formula from the start of the text. It follows pandoc's rule: there must be no space just
// inside either dollar sign, and no digit after the closing one. Neither condition applies to $$…$$.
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

// cutAtDollars splits the text at the dollar signs that end a formula. It skips those after a backslash, and
// those in the argument of a text command, such as \text{if $x$ is odd}.
func cutAtDollars(text, dollars string) (source, rest string, found bool) {
	for rest = text; rest != ""; {
		if after, ends := strings.CutPrefix(rest, dollars); ends {
			return text[:len(text)-len(rest)], after, true
		}
		token := firstToken(rest)
		rest = rest[len(token):]
		// Skip the argument of unsupported text commands too, so that the parser can report the command by name.
		if strings.HasPrefix(token, `\text`) || token == `\mbox` || token == `\operatorname` {
			rest = afterGroup(rest)
		}
	}
	return "", "", false
}

// afterGroup returns the text after its leading {…} group, or all of the text if it does not begin with one.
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

// splitAtFormulas splits marked text. It yields each piece of ordinary text with the source of the formula that
// follows it, or "" if none does.
func splitAtFormulas(text string) iter.Seq2[string, string] {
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
