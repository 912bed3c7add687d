package text

import (
	"strings"
	"sync"
	"unicode"
)

// signs lists the symbols of each class. Each symbol follows the names of the TeX commands that produce it, if
// there are any.
var signs = map[class]string{
	ordinary: `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ
		nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω
		Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
		infty ∞ emptyset varnothing ∅ forall ∀ exists ∃ neg lnot ¬ partial ∂ ell ℓ prime ′ vert | square Box □`,
	operator: `sum ∑ prod ∏`,
	infix:    `+ − ast ∗ times × cdot ⋅ div ÷ pm ± mp ∓ circ ∘ cup ∪ cap ∩ setminus ∖ land wedge ∧ lor vee ∨ oplus ⊕`,
	relation: `= : lt < gt > le leq ≤ ge geq ≥ leqslant ⩽ geqslant ⩾ ne neq ≠ approx ≈ equiv ≡ sim ∼ ll ≪ gg ≫
		mid ∣ nmid ∤ in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇
		to rightarrow → gets leftarrow ← leftrightarrow ↔ mapsto ↦
		uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖
		Rightarrow implies ⇒ Leftarrow ⇐ Leftrightarrow iff ⇔`,
	opening:     `( [ lbrace { lfloor ⌊ lceil ⌈ langle ⟨`,
	closing:     `) ] ! ? rbrace } rfloor ⌋ rceil ⌉ rangle ⟩`,
	punctuation: `, ;`,
	inner:       `dots ldots … cdots ⋯`,
}

// functions are the commands that are drawn as their own name, in upright letters.
const functions = "log lg ln exp max min gcd lcm deg det lim sin cos tan"

// spaces gives the width of each spacing command in eighteenths of an em, which is TeX's unit mu.
var spaces = map[string]float64{",": 3, ":": 4, ";": 5, "!": -3, " ": 6, "quad": 18, "qquad": 36}

// escapable are the characters that stand for themselves after a backslash.
const escapable = "$%&#_"

// primeMarks gives the number of primes that each mark stands for. Word turns an apostrophe into a closing quote.
var primeMarks = map[string]int{"'": 1, "’": 1, "′": 1, "″": 2, "‴": 3}

// symbols maps each token that stands for a single atom to that atom. A token is a command with its backslash, or
// the symbol itself.
var symbols = sync.OnceValue(func() map[string]atom {
	all := map[string]atom{}
	for class, list := range signs {
		var names []string
		for field := range strings.FieldsSeq(list) {
			if isLatinLetter(rune(field[0])) {
				names = append(names, `\`+field)
				continue
			}
			for _, name := range append(names, field) {
				all[name] = character([]rune(field)[0], class)
			}
			names = nil
		}
	}
	for name := range strings.FieldsSeq(functions) {
		all[`\`+name] = atom{class: operator, text: name}
	}
	for name, width := range spaces {
		all[`\`+name] = atom{form: space, width: width / 18}
	}
	for _, escaped := range escapable {
		all[`\`+string(escaped)] = character(escaped, ordinary)
	}
	for typed, meant := range map[string]string{"-": "−", "*": "∗", "·": "⋅", "~": `\ `, `\{`: "{", `\}`: "}"} {
		all[typed] = all[meant]
	}
	all[`\bmod`] = atom{class: infix, text: "mod"}
	all[`\mod`] = atom{class: relation, text: "mod"}
	return all
})

func isLatinLetter(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }

// character returns the atom for r. As in TeX, Latin letters and lower-case Greek letters are italic.
func character(r rune, c class) atom {
	if mathItalic(r) != 0 {
		return atom{form: italic, text: string(r)}
	}
	return atom{class: c, text: string(r)}
}
