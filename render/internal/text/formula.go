package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
)

// A formula is a row of atoms, as in TeX.
type formula []atom

// An atom is one thing with its scripts.
type atom struct {
	class class
	form  form

	text        string
	body, below formula // below is a fraction's denominator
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
	root
	space
)

// A parser reads on past a fault, and keeps the first.
type parser struct {
	rest  string
	fault words.Message
}

func parseFormula(source string) (formula, words.Message) {
	p := parser{rest: source}
	f := p.row()
	if p.rest != "" {
		p.fail(words.UnpairedInFormula("}"))
	}
	return f, p.fault
}

func (p *parser) fail(fault words.Message) {
	if p.fault.IsZero() {
		p.fault = fault
	}
}

// peek returns the next command or character, or "" at the end.
func (p *parser) peek() string {
	p.rest = strings.TrimLeft(p.rest, " ")
	name, isCommand := strings.CutPrefix(p.rest, `\`)
	after := strings.TrimLeftFunc(name, isLatinLetter)
	if !isCommand || after == name {
		_, size := utf8.DecodeRuneInString(name)
		after = name[size:]
	}
	return p.rest[:len(p.rest)-len(after)]
}

func (p *parser) next() string {
	token := p.peek()
	p.rest = p.rest[len(token):]
	return token
}

// row reads up to a closing brace, or the end.
func (p *parser) row() formula {
	f := formula{}
	for p.peek() != "" && p.peek() != "}" {
		token := p.next()
		if token != "^" && token != "_" {
			f = append(f, p.atoms(token)...)
			continue
		}
		if len(f) == 0 {
			f = append(f, atom{form: group})
		}
		script := &f[len(f)-1].sup
		if token == "_" {
			script = &f[len(f)-1].sub
		}
		if *script != nil {
			p.fail(words.DoubleScript(token, "{…}"))
		}
		*script = p.argument(token)
	}
	f.classify()
	return f
}

// argument reads what a command or a script applies to: a group, or one token.
func (p *parser) argument(of string) formula {
	switch p.peek() {
	case "", "}", "^", "_":
		p.fail(words.NothingFollows(of))
		return nil
	case "{":
		return p.atoms(p.next())[0].body
	}
	return p.atoms(p.next())
}

// atoms reads what begins with the token.
func (p *parser) atoms(token string) formula {
	switch token {
	case "{":
		body := p.row()
		if p.next() != "}" {
			p.fail(words.UnpairedInFormula("{"))
		}
		return formula{{form: group, body: body}}
	case `\frac`, `\tfrac`, `\dfrac`:
		return formula{{form: fraction, body: p.argument(token), below: p.argument(token)}}
	case `\sqrt`:
		if p.peek() == "[" {
			p.fail(words.UnknownInFormula(`\sqrt[…]`))
		}
		return formula{{form: root, body: p.argument(token)}}
	case `\text`, `\textrm`:
		return formula{{form: prose, text: p.verbatim(token)}}
	case `\operatorname`:
		return formula{{class: operator, text: p.verbatim(token)}}
	case `\mathrm`:
		return formula{{form: group, body: p.argument(token).straightened()}}
	case `\pmod`:
		modulus := atom{form: group, body: p.argument(token)}
		return formula{symbols()[`\ `], symbols()["("], {text: "mod"}, symbols()[`\ `], modulus, symbols()[")"]}
	case `\left`, `\right`: // within a line, brackets need not grow
		if p.peek() == "." {
			p.next()
			return nil
		}
		return p.argument(token)
	}
	if a, known := symbols()[token]; known {
		return formula{a}
	}
	r, _ := utf8.DecodeRuneInString(token)
	switch {
	case r == '\\':
		p.fail(words.UnknownInFormula(token))
	case r > unicode.MaxASCII && mathItalic(r) == 0:
		return formula{{form: prose, text: token}}
	}
	return formula{character(r, ordinary)}
}

// verbatim reads a group as text, spaces and all.
func (p *parser) verbatim(of string) string {
	if p.next() != "{" {
		p.fail(words.NothingFollows(of))
	}
	var text strings.Builder
	for depth := 1; p.rest != ""; {
		if p.rest[0] == ' ' {
			text.WriteByte(' ')
		}
		switch token := p.next(); {
		case token == "{":
			depth++
		case token == "}" && depth == 1:
			return text.String()
		case token == "}":
			depth--
		case strings.HasPrefix(token, `\`):
			text.WriteString(p.atoms(token).spelled(textStyle))
		default:
			text.WriteString(token)
		}
	}
	p.fail(words.UnpairedInFormula("{"))
	return ""
}

func (f formula) straightened() formula {
	for i, a := range f {
		if a.form == italic {
			f[i].form = upright
		}
		a.body.straightened()
		a.sub.straightened()
		a.sup.straightened()
	}
	return f
}

// classify settles what depends on an atom's neighbours. An operator with nothing to work on at one side
// is a mere sign, as in −1; bars open and close in turn; and dots among operators rise to their height.
func (f formula) classify() {
	bars := 0
	for i := range f {
		a, before, after := &f[i], f.classBeside(i, -1, opening), f.classBeside(i, 1, closing)
		switch {
		case a.class == infix && (before != ordinary && before != closing && before != inner || after == relation || after == closing || after == punctuation):
			a.class = ordinary
		case a.text == "|" && a.form == upright:
			a.class = [...]class{opening, closing}[bars%2]
			bars++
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
