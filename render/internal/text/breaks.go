package text

import (
	"slices"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
)

// Unicode allows a line break between any two Chinese characters. These invisible characters prevent one.
const (
	wordJoiner   = '\u2060'
	noBreakSpace = '\u00a0'
)

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// bindWords inserts joiners into the Chinese words of a paragraph, so that no line breaks inside one.
func bindWords(paragraph string) (bound []rune) {
	runes := []rune(paragraph)
	if !slices.ContainsFunc(runes, isHan) {
		return runes
	}
	for i, joined := range words.JoinedToNext(paragraph) {
		switch {
		case !joined:
			bound = append(bound, runes[i])
		case runes[i] == ' ':
			bound = append(bound, noBreakSpace, wordJoiner)
		default:
			bound = append(bound, runes[i], wordJoiner)
		}
	}
	return bound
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
