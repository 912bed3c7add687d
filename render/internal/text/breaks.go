package text

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
)

// Unicode allows a line break between any two Chinese characters. These invisible characters prevent one.
const (
	wordJoiner   = '\u2060'
	noBreakSpace = '\u00a0'
)

var terms = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(words.Terms) })

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// bindTerms inserts joiners into the Chinese terms that words.Terms lists, so that no line breaks inside one.
func bindTerms(paragraph string) []rune {
	if !strings.ContainsFunc(paragraph, isHan) {
		return []rune(paragraph)
	}
	return []rune(terms().ReplaceAllStringFunc(paragraph, func(term string) string {
		characters := strings.Split(strings.ReplaceAll(term, " ", string(noBreakSpace)), "")
		return strings.Join(characters, string(wordJoiner))
	}))
}

// bindLoneCharacter finds a line whose only letter or digit is one Chinese character. It returns the paragraph
// with a joiner that binds that line to the next one, or to the previous one if it is the last. It returns nil if
// there is no such line.
func bindLoneCharacter(paragraph []rune, lineStarts []int) []rune {
	for i := 0; i < len(lineStarts) && len(lineStarts) > 1; i++ {
		boundary, end := lineStarts[i], len(paragraph)
		if i+1 < len(lineStarts) {
			boundary, end = lineStarts[i+1], lineStarts[i+1]
		}
		letters := slices.DeleteFunc(slices.Clone(paragraph[lineStarts[i]:end]), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		if len(letters) != 1 || !isHan(letters[0]) {
			continue
		}
		bound := slices.Clone(paragraph)
		if bound[boundary-1] == ' ' {
			bound[boundary-1] = noBreakSpace
		}
		return slices.Insert(bound, boundary, wordJoiner)
	}
	return nil
}
