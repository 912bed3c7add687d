package table

import (
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A Numeral is a number in a sentence, with its sign and any fraction: text[Start:End].
type Numeral struct{ Start, End int }

// Numerals returns the numbers in a text. A hyphen after a letter, a digit or
// another hyphen is no sign.
func Numerals(text string) iter.Seq[Numeral] {
	digitsFrom := func(i int) int {
		for i < len(text) && isDigit(text[i]) {
			i++
		}
		return i
	}
	return func(yield func(Numeral) bool) {
		for i := 0; i < len(text); i++ {
			if !isDigit(text[i]) {
				continue
			}
			n := Numeral{i, digitsFrom(i)}
			if n.End+1 < len(text) && text[n.End] == '.' && isDigit(text[n.End+1]) {
				n.End = digitsFrom(n.End + 1)
			}
			if i > 0 && text[i-1] == '-' && (i == 1 || !joinsHyphen(text[i-2])) {
				n.Start--
			}
			i = n.End
			if !yield(n) {
				return
			}
		}
	}
}

func joinsHyphen(c byte) bool { return isLetter(c) || isDigit(c) || c == '-' }

// pairsIn finds squares however they are spelt, by their pattern alone: every other
// gap between the numbers is the same, as in "x[1]=2 x[2]=4 x[3]=1" and "{0: 1, 1: 3, 2: 0}".
// It returns the numbers of the pairs, which may follow a few others.
func pairsIn(line string) []Numeral {
	const mostLeading = 3
	if len(line) > weights.LongestSentence {
		return nil
	}
	all := slices.Collect(Numerals(line))
	gap := func(i int) string { return line[all[i].End:all[i+1].Start] }
	for lead := len(all) % 2; lead <= mostLeading && len(all)-lead >= 2*weights.MinPairs; lead += 2 {
		periodic := true
		for i := lead; i < len(all) && periodic; i += 2 {
			periodic = gap(i) == gap(lead) && (i == lead || gap(i-1) != gap(lead))
		}
		if periodic {
			return all[lead:]
		}
	}
	return nil
}

// A Wording is a hash of the letters of a text, so it is the same for "Case 1" and "Case 2". It is 0 only for
// an empty text.
type Wording int32

// WordingOf returns the Wording of a text. It ignores case, the endings of "1st" and "2nd", and any prompt
// before the text. Texts without letters have one of two wordings: one for numberings such as "1:", and one
// for the rest.
func WordingOf(text string) Wording {
	if text == "" {
		return 0
	}
	for {
		prompt, rest, _ := strings.Cut(text, ":")
		if strings.Trim(rest, " \t"+brackets+quotes) == "" || !vocabulary.Prompts.In(prompt) {
			break
		}
		text = rest
	}
	hash, skip := Wording(0), 0
	if !strings.ContainsFunc(text, unicode.IsLetter) && !isNumbering(text) {
		hash = 1
	}
	for i, r := range text {
		switch {
		case r >= '0' && r <= '9' && HasOrdinalEnding(text[i+1:]):
			skip = 2
		case !unicode.IsLetter(r):
		case skip > 0:
			skip--
		default:
			hash = (hash*31 + Wording(unicode.ToLower(r))) & math.MaxInt32
		}
	}
	return hash | 1<<30
}

// isNumbering tells "1:" and "--- 2 ---" from a console's ">>>" and from a date with its time.
func isNumbering(text string) bool {
	const most = 4
	numbers := countNumerals(text)
	return numbers > 0 && numbers <= most
}

// countNumerals counts the numbers near the start of a text.
func countNumerals(text string) int { return len(slices.Collect(Numerals(text[:min(len(text), 256)]))) }

// IsNumberedTitle reports whether a text has a number, and is more than a date with its time.
func IsNumberedTitle(text string) bool {
	return isNumbering(text) || countNumerals(text) > 0 && strings.ContainsFunc(text, unicode.IsLetter)
}

// HasOrdinalEnding reports whether the text after a number makes it "1st" or "4th".
func HasOrdinalEnding(after string) bool {
	return slices.Contains([]string{"st", "nd", "rd", "th"}, after[:min(len(after), 2)]) &&
		(len(after) == 2 || !isLetter(after[2]))
}

// colorNamed returns the one colour that the words name, or Plain.
func colorNamed(text string) solve.Color {
	text = strings.ToLower(strings.Trim(text, " \t,;"+brackets+quotes+prompts))
	white := strings.Contains(text, "white") || strings.Contains(text, "白") || text == "w"
	black := strings.Contains(text, "black") || strings.Contains(text, "黑") || text == "b"
	switch {
	case white && !black:
		return solve.White
	case black && !white:
		return solve.Black
	}
	return solve.Plain
}
