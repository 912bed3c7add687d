package text

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

func TestASpellingHasTheBracketsThatItNeeds(t *testing.T) {
	for source, want := range map[string]string{
		`\frac{n}{2}(n+1)`:            `(n/2)(n + 1)`,
		`\frac{n}{2}\,(n+1)`:          `(n/2) (n + 1)`,
		`{\frac n2}n`:                 `(n/2)n`,
		`(n+1)\frac n2`:               `(n + 1)(n/2)`,
		`a\div\frac bc`:               `a ÷ (b/c)`,
		`a\div-\frac bc`:              `a ÷ −(b/c)`,
		`a/-\frac bc`:                 `a/ − (b/c)`,
		`1.5\frac12`:                  `1.5(1/2)`,
		`2^k\text{ or }3^k.`:          `2^k or 3^k.`,
		`\frac n2!`:                   `(n/2)!`,
		`\frac n2\log\frac n2`:        `(n/2) log (n/2)`,
		`\frac12\bmod\frac ab`:        `(1/2) mod (a/b)`,
		`-\frac ab+T(\frac n2)`:       `−a/b + T(n/2)`,
		`12\frac12,3\frac12n`:         `12 1/2, (3 1/2)n`,
		`{x^2}^3`:                     `(x²)³`,
		`{\frac ab}^2`:                `(a/b)²`,
		`\sqrt n^3+\sqrt n!`:          `(√n)³ + (√n)!`,
		`\sqrt23`:                     `(√2)3`,
		`2^k(n+1)+2^k!`:               `2^k (n + 1) + 2^(k)!`,
		`x_i^2`:                       `x_i^2`,
		`x_i'+f''+x^{\prime}`:         `x′_i + f′′ + x′`,
		`a\binom{n+1}{2}^2`:           `a C(n+1, 2)²`,
		`\binom{1,000}2`:              `C((1,000), 2)`,
		`\mathcal O(n),n\in\mathbb N`: `𝒪(n), n ∈ ℕ`,
		`\text{if $x$ is~odd}`:        `if x is odd`,
		`\text{a $b\text{ $c$}$}`:     `a b c`,
		`\left<a,b\right>`:            `⟨a, b⟩`,
	} {
		if got := Plain(marked(t, "$"+source+"$")); got != want {
			t.Errorf("%s is spelled %s, not %s", source, got, want)
		}
	}
}

// An expression is a formula's source and the value that it has.
type expression struct {
	source string
	value  float64
}

const valueOfX = 1.7

func randomSum(t *rapid.T, depth int) expression {
	sum := randomProduct(t, depth)
	if rapid.Bool().Draw(t, "has two terms") {
		next := randomProduct(t, depth)
		return expression{sum.source + "+" + next.source, sum.value + next.value}
	}
	return sum
}

func randomProduct(t *rapid.T, depth int) expression {
	a := randomFactor(t, depth)
	sign := rapid.SampledFrom([]string{"none", " ", `\,`, `\cdot `, `\div `, "/"}).Draw(t, "sign")
	if sign == "none" {
		return a
	}
	b := randomFactor(t, depth)
	if sign == `\div ` || sign == "/" {
		b.value = 1 / b.value
	}
	return expression{a.source + sign + b.source, a.value * b.value}
}

func randomFactor(t *rapid.T, depth int) expression {
	if depth == 0 {
		return rapid.SampledFrom([]expression{
			{"x", valueOfX}, {"x^2", valueOfX * valueOfX}, {`\frac23`, 2.0 / 3}, {`\sqrt2`, math.Sqrt2},
		}).Draw(t, "leaf")
	}
	a, b := randomSum(t, rapid.IntRange(0, depth-1).Draw(t, "depth")), randomSum(t, 0)
	factor := rapid.SampledFrom([]expression{
		{`\frac{` + a.source + "}{" + b.source + "}", a.value / b.value},
		{`\frac{` + b.source + "}{" + a.source + "}", b.value / a.value},
		{`\sqrt{` + a.source + "}", math.Sqrt(a.value)},
		{"(" + a.source + ")", a.value},
		{"{x^{" + b.source + "}}", math.Pow(valueOfX, b.value)},
	}).Draw(t, "factor")
	return rapid.SampledFrom([]expression{
		factor, {"{" + factor.source + "}", factor.value}, {factor.source + "^2", factor.value * factor.value},
		{"{" + factor.source + "}^x", math.Pow(factor.value, valueOfX)},
	}).Draw(t, "power")
}

// A calculator reads a spelling as a person would. Where people disagree, as on a/bc and √xy, it takes
// the reading that the formula did not have.
type calculator struct{ rest string }

func (c *calculator) takes(sign string) (found bool) {
	c.rest, found = strings.CutPrefix(strings.TrimLeft(c.rest, " "), sign)
	return found
}

func (c *calculator) takeAll(characters string) string {
	all := c.rest
	c.rest = strings.TrimLeft(all, characters)
	return all[:len(all)-len(c.rest)]
}

func (c *calculator) sum() float64 {
	value := c.product()
	for {
		switch {
		case c.takes("+"):
			return value + c.sum()
		case c.takes("⋅"):
			value *= c.product()
		case c.takes("/") || c.takes("÷"):
			value /= c.product()
		default:
			return value
		}
	}
}

// product reads factors that have no sign between them.
func (c *calculator) product() float64 {
	if c.takes("√") {
		return math.Sqrt(c.product())
	}
	value := c.operand()
	if raised := c.takeAll(raisedDigits); raised != "" {
		exponent, _ := strconv.Atoi(norm.NFKC.String(raised))
		value = math.Pow(value, float64(exponent))
	} else if c.takes("^") {
		value = math.Pow(value, c.operand())
	}
	next := []rune(strings.TrimLeft(c.rest, " ") + ")")[0]
	if strings.ContainsRune("x(√", next) || unicode.IsDigit(next) {
		value *= c.product()
	}
	return value
}

func (c *calculator) operand() float64 {
	if c.takes("x") {
		return valueOfX
	}
	if c.takes("(") {
		defer c.takes(")")
		return c.sum()
	}
	number, _ := strconv.Atoi(c.takeAll(digits))
	return float64(number)
}

func TestASpellingHasTheValueOfItsFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := randomSum(t, rapid.IntRange(0, 3).Draw(t, "depth"))
		text, fault := MarkFormulas("$" + want.source + "$")
		c := calculator{Plain(text)}
		if got := c.sum(); !fault.IsZero() || c.rest != "" || math.Abs(got/want.value-1) > 1e-9 {
			t.Fatalf("%s is %v, but %s is %v", want.source, want.value, Plain(text), got)
		}
	})
}
