package text

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
)

func marked(t *testing.T, text string) string {
	t.Helper()
	m, fault := MarkFormulas(text)
	if !fault.IsZero() {
		t.Fatalf("%s: %v", text, fault)
	}
	return m
}

func bothFamilies() []*Setter {
	return []*Setter{NewSetter([]Font{Sans()}, false), NewSetter([]Font{Serif()}, true)}
}

func TestFormulasAreFoundAndSpelledOut(t *testing.T) {
	for typed, want := range map[string]string{
		`$5 and $6`:                   `$5 and $6`,
		`$20,000 or$30,000`:           `$20,000 or$30,000`,
		`$ x$ and $y $`:               `$ x$ and $y $`,
		`\$x\$, a\b, $`:               `$x$, a\b, $`,
		`$$ a-b $$`:                   `a − b`,
		`边长$2^{k-1}$的`:                `边长2^(k−1)的`,
		`$2^k\times2^k$`:              `2^k × 2^k`,
		`$x_1^2=-x_{i}y$`:             `x₁² = −x_i y`,
		`$\frac{4^k-1}3$`:             `(4^k−1)/3`,
		`$\frac12n$`:                  `(1/2)n`,
		`$\lfloor\log_2 n\rfloor$`:    `⌊log₂ n⌋`,
		`$|-a|\ne\sqrt{n+1}$`:         `|−a| ≠ √(n+1)`,
		`$a \text{ if {so} \$} \{$`:   `a if so ${`,
		`$1+\dots+n\equiv0\pmod{3}$`:  `1 + ⋯ + n ≡ 0 (mod 3)`,
		`$\left(a,b\right)\bmod n$ !`: `(a, b) mod n !`,
	} {
		if got := Plain(marked(t, typed)); got != want {
			t.Errorf("%s is spelled %s, not %s", typed, got, want)
		}
	}
}

func TestABadFormulaIsRefusedByName(t *testing.T) {
	for source, want := range map[string]words.Message{
		`a\zzz b`:          words.UnknownInFormula(`\zzz`),
		`\text{\zz}`:       words.UnknownInFormula(`\zz`),
		`\sqrt[3]{n}`:      words.UnknownInFormula(`\sqrt[…]`),
		`2^{k`:             words.UnpairedInFormula("{"),
		`k}`:               words.UnpairedInFormula("}"),
		`2^`:               words.NothingFollows("^"),
		`\frac{1}`:         words.NothingFollows(`\frac`),
		`x_i'_j`:           words.DoubleScript("_", "{…}"),
		`\binom{n}`:        words.NothingFollows(`\binom`),
		`\mathbb`:          words.NothingFollows(`\mathbb`),
		`\text{a $x}`:      words.UnpairedInFormula("$"),
		`\textbf{a $x$ b}`: words.UnknownInFormula(`\textbf`),
		`\mbox{a $x$ b}`:   words.UnknownInFormula(`\mbox`),
		`2^k^2`:            words.DoubleScript("^", "{…}"),
	} {
		_, fault := MarkFormulas("$" + source + "$")
		if fault.IsZero() || !strings.HasSuffix(fault.Error(), want.Error()) {
			t.Errorf("%s: %v", source, fault)
		}
	}
}

func TestTheManualsCommandsAreAllThereAreAndNeedNoOtherFont(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/style.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| kind | commands |")
	table, _, _ = strings.Cut(table, "\n\n")
	for name := range symbols() {
		if name[0] == '\\' && !strings.Contains(table, "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
	for _, s := range bothFamilies() {
		for _, example := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(table, -1) {
			with, without := s.Wrap(marked(t, "$a"+example[1]+" b$"), 99)[0], s.Wrap(marked(t, "$ab$"), 99)[0]
			if with.Width == without.Width {
				t.Errorf("%s shows nothing", example[1])
			}
		}
		for face := range s.faces.opened {
			if !slices.Contains([]Font{Sans(), Serif(), sansItalic(), serifMath()}, face) {
				t.Error("a font of the machine was used")
			}
		}
		if r, missing := s.Missing(); missing {
			t.Errorf("no font has %c", r)
		}
	}
}

func TestSpacesAndScriptsAreThoseOfTeX(t *testing.T) {
	for _, s := range bothFamilies() {
		set := func(source string) Line { return s.Wrap(marked(t, "$"+source+"$"), 99)[0] }
		// Braces make any atom an ordinary one.
		for spaced, want := range map[[2]string]float64{
			{"1+2", "1{+}2"}: 8, {"1=2", "1{=}2"}: 10, {"1,2", "1{,}2"}: 3, {"-2", "{-}2"}: 0, {"1=-2", "1={-}2"}: 0,
			{"2^{1+2}", "2^{1{+}2}"}: 0, {`\log2`, `{\log}2`}: 3, {`\log(2)`, `{\log}(2)`}: 0,
		} {
			if got := 18 * (set(spaced[0]).Width - set(spaced[1]).Width); math.Abs(got-want) > 0.01 {
				t.Errorf("%s has %.2f mu of space, not %v", spaced[0], got, want)
			}
		}
		if set("2_1^1").Width != set("2^1").Width {
			t.Error("scripts do not stack")
		}
		if set("2^{2^2}").Height <= set("2^2").Height || set("2^2").Height <= set("2").Height ||
			set("2_2").Depth < 0.1 {
			t.Error("scripts do not leave the line")
		}
	}
}

func TestWhatTeXSetsAlikeIsSetAlike(t *testing.T) {
	for _, s := range bothFamilies() {
		for _, pair := range [][2]string{
			{`x'`, `x^{\prime}`}, {`x'`, `x^\prime`}, {`x'`, `x^{'}`}, {`x'`, `x′`}, {`x'`, `x’`},
			{`f''`, `f^{\prime\prime}`}, {`f''`, `f″`}, {`x'^2`, `x^{\prime2}`}, {`x^2'`, `x^2{}'`},
			{`x_i'`, `x_i^\prime`}, {`x_i'`, `x'_i`},
			{`\left<a\right>`, `\langle a\rangle`}, {`\left\lt a\right\gt`, `\langle a\rangle`},
			{`\left]-1\right[`, `]{-}1[`}, {`||x|-y|`, `|{|x|}-y|`},
			{`\text{a~b}`, `\text{a b}`}, {`\text{a\ b}`, `\text{a b}`}, {`\text{a\quad}`, `\text{a}\quad`},
			{`\text{if $x^2$ is odd}`, `\text{if }x^2\text{ is odd}`}, {`\mathrm{\text{$x$}}`, `x`},
			{`\mathrm{\frac ab}`, `\frac{\mathrm a}{\mathrm b}`},
			{`\mathbb{N}`, `ℕ`}, {`\mathbb{R^n+1}`, `ℝ^𝕟+𝟙`}, {`\mathcal{F}_n`, `ℱ_n`}, {`\mathcal{O(n)}`, `𝒪(n)`},
		} {
			a, b := s.Wrap(marked(t, "$"+pair[0]+"$"), 99)[0], s.Wrap(marked(t, "$"+pair[1]+"$"), 99)[0]
			same := func(a, b scene.Segment) bool { return a.P[0].Sub(b.P[0]).Length() < 1e-6 }
			if !slices.EqualFunc(a.Path, b.Path, same) {
				t.Errorf("%s is not set as %s is", pair[0], pair[1])
			}
		}
	}
}

func TestPrimesAndBinomialsHaveTheSizesOfTeX(t *testing.T) {
	s := NewSetter([]Font{Serif()}, true)
	// These are the width, height and depth of pdfLaTeX's boxes, in ems.
	for source, want := range map[string][3]float64{
		`x'`:           {0.85, 0.75, 0.00},
		`x_i'`:         {0.90, 0.75, 0.26},
		`f''`:          {1.11, 0.75, 0.19},
		`\binom{n}{2}`: {1.41, 0.85, 0.35},
	} {
		line := s.Wrap(marked(t, "$"+source+"$"), 99)[0]
		for i, got := range [3]float64{line.Width, line.Height, line.Depth} {
			if math.Abs(got-want[i]) > 0.12 {
				t.Errorf("%s measures %.2f, not %.2f", source, got, want[i])
			}
		}
	}
}

func TestEveryLetterOfAnAlphabetIsBuiltIn(t *testing.T) {
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	face := serifMath().newFace()
	for command, letters := range map[string]string{
		`\mathcal`: capitals, `\mathbb`: capitals + strings.ToLower(capitals) + digits,
	} {
		got := Plain(marked(t, "$"+command+"{"+letters+"}$"))
		if norm.NFKC.String(got) != letters || strings.ContainsAny(got, letters) {
			t.Errorf("%s gives %s", command, got)
		}
		if strings.ContainsFunc(got, func(r rune) bool { return !canDraw(face, r) }) {
			t.Errorf("the font lacks a letter of %s", got)
		}
	}
}

// If any construct took exponential time, this test would never end.
func TestNestingIsSetUpToItsLimitAndRefusedPastIt(t *testing.T) {
	s := bothFamilies()[0]
	for _, level := range []string{
		`x^{#}`, `x_{#}y`, `{#}`, `{#}^2`, `{#}'`, `\frac{#}2x`, `\frac1{#}`, `\binom{#}2`, `\sqrt{#}x`, `\sqrt #`,
		`\mathrm{#}`, `\mathbb #`, `\text{#}`, `\operatorname{#}`, `\pmod{#}`, `\left #`,
	} {
		source := "x"
		for range maxNesting {
			source = strings.Replace(level, "#", source, 1)
		}
		if deepest := marked(t, "$"+source+"$"); Plain(deepest) == "" || s.Wrap(deepest, 99)[0].Width <= 0 {
			t.Errorf("%s shows nothing", source)
		}
		_, fault := MarkFormulas("$" + strings.Replace(level, "#", source, 1) + "$")
		if fault.IsZero() || !strings.HasSuffix(fault.Error(), words.NestedTooDeeply(maxNesting).Error()) {
			t.Errorf("%s past the limit: %v", level, fault)
		}
	}
}

func TestAFormulaBreaksOnlyIfItMust(t *testing.T) {
	for _, s := range bothFamilies() {
		formula := marked(t, `$T(k) = 4T(k-1) + O(1)$`)
		whole := s.Wrap(formula, 99)[0]
		for width := 2.0; width < 30; width += 0.25 {
			lines := s.Wrap("so we get "+formula+" at last", width)
			if slices.ContainsFunc(lines, func(l Line) bool { return l.Width > width+0.02 }) {
				t.Errorf("a line is wider than %v ems", width)
			}
			withFormula := slices.DeleteFunc(lines, func(l Line) bool { return l.Height == 0 })
			if (len(withFormula) == 1) != (whole.Width <= width) {
				t.Errorf("at %v ems, a formula of %.2f is on %d lines", width, whole.Width, len(withFormula))
			}
		}
	}
}

func TestAnyFormulaIsRefusedOrSet(t *testing.T) {
	tokens := strings.Split(`$ $ $$ \ { } ^ _ x 2 - = | ' . ² ₁ é ~ < `+
		`\frac \sqrt \text \mathrm \mathbb \binom \left \pmod \! \dots \$`, " ")
	s := bothFamilies()[0]
	rapid.Check(t, func(t *rapid.T) {
		drawn := rapid.SliceOf(rapid.SampledFrom(append(tokens, " ", "\n"))).Draw(t, "tokens")
		typed := "$" + strings.Join(drawn, "") + "$"
		text, _ := MarkFormulas(typed)
		s.Wrap(text, rapid.Float64Range(0, 9).Draw(t, "width"))
		r, missing := s.Missing()
		if missing || strings.ContainsAny(Plain(text), formulaStart+formulaEnd+formulaSpace) {
			t.Fatalf("%q leaks a mark: %U", typed, r)
		}
	})
}

func TestScriptsComeFromTheFontItself(t *testing.T) {
	s := NewSetter([]Font{Serif()}, true)
	for script, letter := range map[string]string{"ᵏ": "k", "⁴": "4", "²": "2", "₁": "1", "ⱼ": "j"} {
		small, full := s.Wrap(script, 9)[0], s.Wrap(letter, 9)[0]
		if len(small.Path) != len(full.Path) || small.Width > 0.8*full.Width ||
			len(s.Glyph([]rune(script)[0]).Path) != len(full.Path) {
			t.Errorf("%s is no small %s", script, letter)
		}
	}
	if len(s.faces.opened) != 1 {
		t.Error("another font was opened")
	}
}

func TestMarksBesideChineseAreChinese(t *testing.T) {
	for text, want := range map[string]string{
		"称为“特殊方格”——见图……":          "“”——……",
		"“L”形，1……9":               "“”……",
		"棋盘 (the “hole”—or gap…)": "",
		"说‘don’t go’了":            "‘’",
		"queens’ 问题":              "",
	} {
		var got []rune
		for i, chinese := range chineseMarks([]rune(text)) {
			if chinese {
				got = append(got, []rune(text)[i])
			}
		}
		if string(got) != want {
			t.Errorf("in %s, the Chinese marks are %s", text, string(got))
		}
	}
}
