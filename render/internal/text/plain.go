package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Plain returns marked text with its formulas written in ordinary characters, such as 2^(k−1) and x₁. It adds
// brackets wherever writing a formula on one line would otherwise change its meaning.
func Plain(text string) string {
	var plain strings.Builder
	for prose, source := range splitAtFormulas(text) {
		f, _ := parseFormula(source) // MarkFormulas has already checked it
		plain.WriteString(prose + f.plainText(textStyle))
	}
	return plain.String()
}

// A term is an atom in a flattened row. Spaces and invisible groups have been removed from the row, so a term's
// neighbours are the ones that a reader sees.
type term struct {
	atom
	spaced bool   // a space comes before it
	whole  string // in a mixed number such as 1 1/2, the integer part and a space
}

// A termList collects the terms of a row.
type termList struct {
	terms  []term
	spaced bool // a space comes before the next term
}

func (l *termList) addRow(f formula, st mathStyle) {
	for i, a := range f {
		l.spaced = l.spaced || i > 0 && f.spaceBefore(i, st) > 0 || a.width > 0
		switch {
		case a.form == group && !a.hasScripts():
			l.addRow(a.body, st)
		case a.form != space || a.hasScripts():
			l.add(a)
		}
	}
}

// add appends a term. A fraction of digits absorbs the digits just before it, to form a mixed number.
func (l *termList) add(a atom) {
	t := term{atom: a, spaced: l.spaced}
	if a.form == fraction && a.body.isDigits() && a.below.isDigits() {
		whole, spaced, start := " ", l.spaced, len(l.terms)
		for ; !spaced && start > 0 && l.terms[start-1].isDigit(); start-- {
			whole, spaced = l.terms[start-1].text+whole, l.terms[start-1].spaced
		}
		if isDecimal := start > 0 && l.terms[start-1].text == "."; start < len(l.terms) && !isDecimal {
			l.terms, t.whole, t.spaced = l.terms[:start], whole, spaced
		}
	}
	l.terms, l.spaced = append(l.terms, t), false
}

// neighbours returns the atoms on each side of a term. The ends of the row count as brackets. A unary sign before
// the term, as in a ÷ −b, is skipped.
func (l *termList) neighbours(i int) (before, after atom) {
	before, after = atom{class: opening}, atom{class: closing}
	if i+1 < len(l.terms) {
		after = l.terms[i+1].atom
	}
	if i > 0 && l.terms[i-1].isSign() && (l.terms[i-1].class != infix || i > 1 && l.terms[i-2].text == "/") {
		i--
	}
	if i > 0 {
		before = l.terms[i-1].atom
	}
	return before, after
}

// plainText writes the formula in ordinary characters. It must convert each part only once, or nested formulas
// would take exponential time.
func (f formula) plainText(st mathStyle) string {
	var list termList
	list.addRow(f, st)
	var all strings.Builder
	// The text so far may end in a script without brackets, which a letter or a bracket would seem to continue.
	endsInScript := false
	for i, t := range list.terms {
		before, after := list.neighbours(i)
		runsOn := endsInScript && (t.class == ordinary || t.class == opening) &&
			t.text != "." && !strings.HasPrefix(t.text, " ")
		if t.spaced || runsOn || t.form == binomial && before.class == ordinary && !list.terms[i-1].isSign() {
			all.WriteString(" ")
		}
		nucleus := t.plainNucleus(st)
		if t.needsBrackets(before, after) {
			nucleus = "(" + nucleus + ")"
		}
		var scripts string
		scripts, endsInScript = t.plainScripts(after.text == "!")
		all.WriteString(nucleus + scripts)
	}
	if list.spaced {
		all.WriteString(" ")
	}
	return all.String()
}

func (t term) plainNucleus(st mathStyle) string {
	switch t.form {
	case group:
		return t.body.plainText(st)
	case fraction:
		return t.whole + bracketed(t.body.plainText(scriptStyle)) + "/" + bracketed(t.below.plainText(scriptStyle))
	case binomial:
		return "C(" + listItem(t.body.plainText(scriptStyle)) + ", " + listItem(t.below.plainText(scriptStyle)) + ")"
	case root:
		return "√" + bracketed(t.body.plainText(scriptStyle))
	}
	return t.text
}

// needsBrackets reports whether the term's scripts or neighbours would seem to apply to only a part of it.
func (t term) needsBrackets(before, after atom) bool {
	switch t.form {
	case fraction:
		return t.hasScripts() || !before.separates(opening) || !after.separates(closing)
	case root:
		return t.hasScripts() || !after.separates(closing) && after.class != infix
	case group: // a group is a term only if it has scripts
		var inside termList
		inside.addRow(t.body, scriptStyle)
		return slices.ContainsFunc(inside.terms, func(part term) bool {
			return part.form == fraction || part.form == root
		}) || len(inside.terms) > 0 && inside.terms[len(inside.terms)-1].hasScripts()
	}
	return false
}

// separates reports whether the atom binds less tightly than a division next to it. Bracket is the class of
// bracket that does so on this side: opening before the division, and closing after it.
func (a atom) separates(bracket class) bool {
	switch a.text {
	case "mod", ":", "!":
		return false
	}
	return a.isSign() || a.class == relation || a.class == punctuation || a.class == bracket
}

func (a atom) isSign() bool { return slices.Contains([]string{"+", "−", "±", "∓"}, a.text) }

// plainScripts returns the atom's primes, subscript and superscript as text. It also reports whether that text
// ends in a script such as ^k, which is neither in small digits nor in brackets. Before a factorial sign, such a
// script is put in brackets.
func (a atom) plainScripts(beforeFactorial bool) (_ string, endsOpen bool) {
	sub, sup := a.sub.plainText(scriptStyle), a.sup.plainText(scriptStyle)
	exponent := strings.TrimLeft(sup, prime)
	scripts := sup[:len(sup)-len(exponent)]
	add := func(script, sign string, inSmallDigits func(string) string) {
		switch {
		case script == "":
		case isNumber(script) && !endsOpen: // x_i² would square the i
			scripts += inSmallDigits(script)
		case isOneItem(script) && !beforeFactorial:
			scripts, endsOpen = scripts+sign+script, true
		default:
			scripts, endsOpen = scripts+sign+"("+script+")", false
		}
	}
	add(sub, "_", subscript)
	add(exponent, "^", Superscript)
	return scripts, endsOpen
}

func bracketed(text string) string {
	if isOneItem(text) {
		return text
	}
	return "(" + text + ")"
}

func listItem(text string) string {
	if strings.Contains(text, ",") {
		return "(" + text + ")"
	}
	return text
}

func isOneItem(text string) bool { return isNumber(text) || utf8.RuneCountInString(text) == 1 }

func isNumber(s string) bool { return strings.Trim(s, digits) == "" }

func (a atom) isDigit() bool { return a.text != "" && isNumber(a.text) && !a.hasScripts() }

func (f formula) isDigits() bool {
	return len(f) > 0 && !slices.ContainsFunc(f, func(a atom) bool { return !a.isDigit() })
}
