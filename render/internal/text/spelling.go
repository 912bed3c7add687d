package text

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Plain spells out the text's formulas in ordinary characters, as 2^(k−1) and x₁. It adds brackets
// wherever a formula would otherwise have another value when it is written on one line.
func Plain(text string) string {
	var plain strings.Builder
	for prose, source := range stretches(text) {
		f, _ := parseFormula(source) // it was checked when it was marked
		plain.WriteString(prose + f.spelled(textStyle))
	}
	return plain.String()
}

// A term is an atom in a row from which the spaces and the invisible groups have been taken out,
// so that its neighbours are those that a reader sees.
type term struct {
	atom
	spaced bool   // a space stands before it
	whole  string // the whole number before the fraction of a mixed number, and a space
}

// A termList collects the terms of a row.
type termList struct {
	terms  []term
	spaced bool // a space stands before the next term
}

func (l *termList) addRow(f formula, st style) {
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

// neighbours returns the atoms on each side of a term, with brackets for the ends of the row.
// A term's own sign, as in a ÷ −b, is passed over.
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

// spelled spells each part of the formula exactly once, or nesting would take exponential time.
func (f formula) spelled(st style) string {
	var list termList
	list.addRow(f, st)
	var all strings.Builder
	endsInScript := false // in one without brackets, which a letter or a bracket would seem to continue
	for i, t := range list.terms {
		before, after := list.neighbours(i)
		runsOn := endsInScript && (t.class == ordinary || t.class == opening) &&
			t.text != "." && !strings.HasPrefix(t.text, " ")
		if t.spaced || runsOn || t.form == binomial && before.class == ordinary && !list.terms[i-1].isSign() {
			all.WriteString(" ")
		}
		nucleus := t.spelledNucleus(st)
		if t.needsBrackets(before, after) {
			nucleus = "(" + nucleus + ")"
		}
		var scripts string
		scripts, endsInScript = t.spelledScripts(after.text == "!")
		all.WriteString(nucleus + scripts)
	}
	if list.spaced {
		all.WriteString(" ")
	}
	return all.String()
}

func (t term) spelledNucleus(st style) string {
	switch t.form {
	case group:
		return t.body.spelled(st)
	case fraction:
		return t.whole + bracketed(t.body.spelled(scriptStyle)) + "/" + bracketed(t.below.spelled(scriptStyle))
	case binomial:
		return "C(" + listItem(t.body.spelled(scriptStyle)) + ", " + listItem(t.below.spelled(scriptStyle)) + ")"
	case root:
		return "√" + bracketed(t.body.spelled(scriptStyle))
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
	case group: // it has scripts, or it would be no term
		var inside termList
		inside.addRow(t.body, scriptStyle)
		return slices.ContainsFunc(inside.terms, func(part term) bool {
			return part.form == fraction || part.form == root
		}) || len(inside.terms) > 0 && inside.terms[len(inside.terms)-1].hasScripts()
	}
	return false
}

// separates reports whether the atom binds less tightly than a division next to it. The class is that of
// the brackets which do so on this side.
func (a atom) separates(bracket class) bool {
	switch a.text {
	case "mod", ":", "!":
		return false
	}
	return a.isSign() || a.class == relation || a.class == punctuation || a.class == bracket
}

func (a atom) isSign() bool { return slices.Contains([]string{"+", "−", "±", "∓"}, a.text) }

// spelledScripts returns the primes, the subscript and the superscript, and whether they end in a script
// that is neither in small digits nor in brackets. Before a factorial's sign they never do.
func (a atom) spelledScripts(beforeFactorial bool) (_ string, endsOpen bool) {
	sub, sup := a.sub.spelled(scriptStyle), a.sup.spelled(scriptStyle)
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

func bracketed(spelled string) string {
	if isOneItem(spelled) {
		return spelled
	}
	return "(" + spelled + ")"
}

func listItem(spelled string) string {
	if strings.Contains(spelled, ",") {
		return "(" + spelled + ")"
	}
	return spelled
}

func isOneItem(spelled string) bool { return isNumber(spelled) || utf8.RuneCountInString(spelled) == 1 }

func isNumber(s string) bool { return strings.Trim(s, digits) == "" }

func (a atom) isDigit() bool { return a.text != "" && isNumber(a.text) && !a.hasScripts() }

func (f formula) isDigits() bool {
	return len(f) > 0 && !slices.ContainsFunc(f, func(a atom) bool { return !a.isDigit() })
}
