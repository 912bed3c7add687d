package text

import "slices"

// A formula is a row of atoms, as in TeX.
type formula []atom

// An atom is one item of a formula, called its nucleus, with an optional subscript and superscript.
type atom struct {
	class class
	form  form

	text        string
	body, below formula // below is the lower part of a fraction or a binomial coefficient
	width       float64 // of a space, in ems
	sub, sup    formula
}

// A class is TeX's category of an atom, which decides the spacing around it.
type class uint8

const (
	ordinary class = iota
	operator
	infix // a binary operator
	relation
	opening
	closing
	punctuation
	inner
)

// A form is the kind of an atom's nucleus.
type form uint8

const (
	upright form = iota
	italic
	prose // ordinary text, in the same font as the text around the formula
	group
	fraction
	binomial
	root
	space
)

func (a atom) hasScripts() bool { return len(a.sub)+len(a.sup) > 0 }

func (a atom) isEmptyGroup() bool { return a.form == group && len(a.body) == 0 }

// prime is TeX's \prime: a large stroke on the baseline, which is meant to be used as a superscript.
const prime = "′"

func primes(count int) formula { return slices.Repeat(formula{{text: prime}}, count) }

// isOnlyPrimes reports whether f contains nothing but primes. It is true for an empty formula.
func (f formula) isOnlyPrimes() bool {
	return !slices.ContainsFunc(f, func(a atom) bool { return a.text != prime })
}

// classify adjusts the atoms whose meaning depends on their neighbours. A binary operator that lacks an operand
// becomes an ordinary sign, as in −1. A vertical bar closes an earlier bar if it follows an operand, and
// otherwise opens. An ellipsis before an operator or a relation is raised to the centre.
func (f formula) classify() {
	openBars := 0
	for i := range f {
		a := &f[i]
		if a.form == space {
			continue
		}
		before, after := f.classBeside(i, -1, opening), f.classBeside(i, 1, closing)
		followsOperand := before == ordinary || before == closing || before == inner
		isBar := a.text == "|" && a.form == upright && a.class == ordinary
		switch {
		case a.class == infix && (!followsOperand || after == relation || after == closing || after == punctuation):
			a.class = ordinary
		case isBar && openBars > 0 && before != opening && before != infix && before != relation:
			a.class = closing
			openBars--
		case isBar:
			a.class = opening
			openBars++
		case a.text == "…" && (after == infix || after == relation):
			a.text = "⋯"
		}
	}
}

// classBeside returns the class of the nearest atom before (step -1) or after (step 1) atom i, ignoring spaces.
// It returns atTheEnd if there is none.
func (f formula) classBeside(i, step int, atTheEnd class) class {
	for i += step; 0 <= i && i < len(f); i += step {
		if f[i].form != space {
			return f[i].class
		}
	}
	return atTheEnd
}
