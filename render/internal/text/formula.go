package text

import "slices"

// A formula is a row of atoms, as in TeX.
type formula []atom

// An atom is one thing with its scripts.
type atom struct {
	class class
	form  form

	text        string
	body, below formula // below is the lower part of a fraction or a binomial coefficient
	width       float64 // of a space, in ems
	sub, sup    formula
}

// A class decides the space round an atom.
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

// A form is what an atom is made of.
type form uint8

const (
	upright form = iota
	italic
	prose // in the font of the text round the formula
	group
	fraction
	binomial
	root
	space
)

func (a atom) hasScripts() bool { return len(a.sub)+len(a.sup) > 0 }

func (a atom) isEmptyGroup() bool { return a.form == group && len(a.body) == 0 }

// prime is TeX's \prime, a large stroke on the line that is meant to be a superscript.
const prime = "′"

func primes(count int) formula { return slices.Repeat(formula{{text: prime}}, count) }

// isOnlyPrimes is true of an empty formula too.
func (f formula) isOnlyPrimes() bool {
	return !slices.ContainsFunc(f, func(a atom) bool { return a.text != prime })
}

// classify settles what depends on an atom's neighbours. An operator with nothing to work on at one side
// is a mere sign, as in −1; a bar closes an open one if an operand stands before it; and dots among
// operators rise to their height.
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

// classBeside returns that of the nearest atom on one side that is no space.
func (f formula) classBeside(i, step int, atTheEnd class) class {
	for i += step; 0 <= i && i < len(f); i += step {
		if f[i].form != space {
			return f[i].class
		}
	}
	return atTheEnd
}
