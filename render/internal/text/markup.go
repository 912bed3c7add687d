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
		source, rest, found = strings.Cut(inside, "$$")
		return source, rest, found && strings.TrimSpace(source) != ""
	}
	if text[0] != '$' {
		return "", "", false
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '$':
			source, rest = text[1:i], text[i+1:]
			next, _ := utf8.DecodeRuneInString(rest)
			return source, rest, source == strings.TrimSpace(source) && !unicode.IsDigit(next)
		}
	}
	return "", "", false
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

// Plain spells out the text's formulas in ordinary characters, as 2^(k−1) and x₁.
func Plain(text string) string {
	var plain strings.Builder
	for prose, source := range stretches(text) {
		f, _ := parseFormula(source) // it was checked when it was marked
		plain.WriteString(prose + f.spelled(textStyle))
	}
	return plain.String()
}

func (f formula) spelled(st style) string {
	var all strings.Builder
	for i, a := range f {
		if i > 0 && (f.spaceBefore(i, st) > 0 || f[i-1].runsOn() && a.class == ordinary) {
			all.WriteString(" ")
		}
		switch a.form {
		case group:
			all.WriteString(a.body.spelled(st))
		case fraction:
			quotient := a.body.bracketed() + "/" + a.below.bracketed()
			if i > 0 && f[i-1].class == ordinary || i+1 < len(f) && f[i+1].class == ordinary || a.sup != nil {
				quotient = "(" + quotient + ")"
			}
			all.WriteString(quotient)
		case root:
			all.WriteString("√" + a.body.bracketed())
		case space:
			if a.width > 0 {
				all.WriteString(" ")
			}
		default:
			all.WriteString(a.text)
		}
		all.WriteString(a.sub.asScript("_", subscript) + a.sup.asScript("^", Superscript))
	}
	return all.String()
}

// runsOn reports whether a letter after the atom would be read as part of it.
func (a atom) runsOn() bool {
	return a.form == root || !isNumber(a.sub.spelled(scriptStyle)+a.sup.spelled(scriptStyle))
}

func (f formula) asScript(sign string, inDigits func(string) string) string {
	if spelled := f.spelled(scriptStyle); isNumber(spelled) {
		return inDigits(spelled)
	}
	return sign + f.bracketed()
}

func (f formula) bracketed() string {
	spelled := f.spelled(scriptStyle)
	if isNumber(spelled) || utf8.RuneCountInString(spelled) == 1 {
		return spelled
	}
	return "(" + spelled + ")"
}

func isNumber(s string) bool { return strings.Trim(s, digits) == "" }
