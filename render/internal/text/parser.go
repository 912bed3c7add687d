package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
)

// maxNesting limits how deeply groups and arguments may be nested. A formula's outlines are copied once for each
// level of nesting, so the limit keeps the work proportional to the formula's length.
const maxNesting = 32

// A parser reads the TeX source of a formula. It continues after an error, and remembers only the first.
type parser struct {
	rest       string
	depth      int
	alphabet   alphabet // of the innermost \mathrm, \mathcal or \mathbb
	firstError words.Message
}

func parseFormula(source string) (formula, words.Message) {
	p := parser{rest: source}
	f := p.row("}")
	if p.rest != "" {
		p.fail(words.UnpairedInFormula("}"))
	}
	return f, p.firstError
}

func (p *parser) fail(problem words.Message) {
	if p.firstError.IsZero() {
		p.firstError = problem
	}
}

// peek returns the next command or character, or "" at the end.
func (p *parser) peek() string {
	p.rest = strings.TrimLeft(p.rest, " ")
	return firstToken(p.rest)
}

// firstToken returns the command or the character that the source begins with.
func firstToken(source string) string {
	name, isCommand := strings.CutPrefix(source, `\`)
	after := name
	if isCommand {
		after = strings.TrimLeftFunc(name, isLatinLetter)
	}
	if len(after) == len(name) {
		_, size := utf8.DecodeRuneInString(name)
		after = name[size:]
	}
	return source[:len(source)-len(after)]
}

func (p *parser) next() string {
	token := p.peek()
	p.rest = p.rest[len(token):]
	return token
}

// nested calls read one level of nesting deeper. Beyond maxNesting it fails, and discards the rest of the source.
func (p *parser) nested(read func() formula) formula {
	if p.depth == maxNesting {
		p.fail(words.NestedTooDeeply(maxNesting))
		p.rest = ""
		return nil
	}
	p.depth++
	defer func() { p.depth-- }()
	return read()
}

// row reads atoms up to, but not including, the token closer, a closing brace or the end of the source.
func (p *parser) row(closer string) formula {
	f := formula{}
	for p.peek() != "" && p.peek() != "}" && p.peek() != closer {
		token := p.next()
		if token != "^" && token != "_" && primeMarks[token] == 0 {
			f = append(f, p.atoms(token)...)
			continue
		}
		// A script with nothing before it, or a prime after an exponent, attaches to a new empty atom.
		if len(f) == 0 || primeMarks[token] > 0 && !f[len(f)-1].sup.isOnlyPrimes() {
			f = append(f, atom{form: group})
		}
		p.addScript(&f[len(f)-1], token)
	}
	f.classify()
	return f
}

// enclosed reads a row whose opening token has been read, and its closing token.
func (p *parser) enclosed(opener, closer string) formula {
	body := p.nested(func() formula { return p.row(closer) })
	if p.next() != closer {
		p.fail(words.UnpairedInFormula(opener))
	}
	return body
}

// addScript reads the script that the token begins. As in TeX, primes are the start of the superscript.
func (p *parser) addScript(base *atom, token string) {
	switch {
	case token == "_" && base.sub == nil:
		base.sub = p.argument(token)
	case token == "^" && base.sup.isOnlyPrimes():
		sup := p.argument(token)
		if len(sup) == 1 && sup[0].isEmptyGroup() && sup[0].sub == nil && sup[0].sup.isOnlyPrimes() {
			sup = sup[0].sup // x^{'} is meant as x'
		}
		base.sup = append(base.sup, sup...)
	case primeMarks[token] > 0:
		base.sup = append(base.sup, primes(primeMarks[token])...)
	default:
		p.fail(words.DoubleScript(token, "{…}"))
	}
}

// argument reads what a command or a script applies to: a group, or one token.
func (p *parser) argument(of string) formula {
	switch p.peek() {
	case "", "}", "^", "_":
		p.fail(words.NothingFollows(of))
		return nil
	case "{":
		return p.enclosed(p.next(), "}")
	}
	return p.nested(func() formula { return p.atoms(p.next()) })
}

// atoms reads the construct that begins with the given token, which has already been consumed.
func (p *parser) atoms(token string) formula {
	switch token {
	case "{":
		return formula{{form: group, body: p.enclosed("{", "}")}}
	case `\frac`, `\tfrac`, `\dfrac`:
		return formula{{form: fraction, body: p.argument(token), below: p.argument(token)}}
	case `\binom`, `\tbinom`, `\dbinom`:
		return formula{{form: binomial, body: p.argument(token), below: p.argument(token)}}
	case `\sqrt`:
		if p.peek() == "[" {
			p.fail(words.UnknownInFormula(`\sqrt[…]`))
		}
		return formula{{form: root, body: p.argument(token)}}
	case `\text`, `\textrm`:
		return formula{{form: group, body: p.textArgument(token)}}
	case `\operatorname`:
		return formula{{class: operator, text: p.textArgument(token).plainText(textStyle)}}
	case `\mathrm`:
		return p.argumentIn(romanLetters, token)
	case `\mathcal`:
		return p.argumentIn(calligraphicLetters, token)
	case `\mathbb`:
		return p.argumentIn(blackboardLetters, token)
	case `\pmod`:
		modulus := atom{form: group, body: p.argument(token)}
		return formula{symbols()[`\ `], symbols()["("], {text: "mod"}, symbols()[`\ `], modulus, symbols()[")"]}
	case `\left`:
		return p.delimiter(token, opening)
	case `\right`:
		return p.delimiter(token, closing)
	}
	if count := primeMarks[token]; count > 0 {
		return primes(count)
	}
	if a, known := symbols()[token]; known {
		return formula{p.alphabet.apply(a)}
	}
	r, _ := utf8.DecodeRuneInString(token)
	switch {
	case r == '\\':
		p.fail(words.UnknownInFormula(token))
	case r > unicode.MaxASCII && mathItalic(r) == 0 && !isCalligraphic(r) && !isBlackboard(r):
		return formula{{form: prose, text: token}}
	}
	return formula{p.alphabet.apply(character(r, ordinary))}
}

// argumentIn reads an argument whose letters are in the given alphabet.
func (p *parser) argumentIn(letters alphabet, of string) formula {
	outer := p.alphabet
	p.alphabet = letters
	body := p.argument(of)
	p.alphabet = outer
	if len(body) == 1 && body[0].class == ordinary && !body[0].hasScripts() {
		return body // as in TeX, scripts then belong to the letter itself
	}
	return formula{{form: group, body: body}}
}

// delimiter reads the bracket after \left or \right. The command, not the bracket's shape, decides whether it
// opens or closes.
func (p *parser) delimiter(of string, side class) formula {
	if p.peek() == "." {
		p.next()
		return nil
	}
	bracket := p.argument(of)
	if len(bracket) == 1 {
		bracket[0].text = strings.NewReplacer("<", "⟨", ">", "⟩").Replace(bracket[0].text)
		bracket[0].class = side
	}
	return bracket
}

// textArgument reads a {…} group as ordinary text, keeping its spaces. Inside it, $…$ is mathematics again.
func (p *parser) textArgument(of string) formula {
	if p.next() != "{" {
		p.fail(words.NothingFollows(of))
	}
	outer := p.alphabet
	p.alphabet = italicLetters
	defer func() { p.alphabet = outer }()
	return p.nested(p.textRow)
}

// textRow reads ordinary text up to and including its closing brace.
func (p *parser) textRow() (f formula) {
	addText := func(text string) {
		if len(f) == 0 || f[len(f)-1].form != prose {
			f = append(f, atom{form: prose})
		}
		f[len(f)-1].text += text
	}
	for p.rest != "" {
		token := firstToken(p.rest)
		p.rest = p.rest[len(token):]
		switch {
		case token == "}":
			return f
		case token == "{":
			f = append(f, atom{form: group, body: p.nested(p.textRow)})
		case token == "$":
			f = append(f, atom{form: group, body: p.enclosed("$", "$")})
		case token == "~":
			addText(" ")
		case token[0] == '\\' && strings.ContainsAny(token[1:], escapable+"{} "):
			addText(token[1:])
		case token[0] == '\\':
			f = append(f, atom{form: group, body: p.atoms(token)})
		default:
			addText(token)
		}
	}
	p.fail(words.UnpairedInFormula("{"))
	return nil
}
