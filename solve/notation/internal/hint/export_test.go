package hint

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// Causes returns every mistake's cause in English, with its code.
func Causes() (tilings, queens map[string]string) {
	return codesOf(slices.Concat(inputMistakes, recursionMistakes, orderMistakes)), codesOf(searchMistakes[1:])
}

func codesOf[P any](mistakes []mistake[P]) map[string]string {
	codes := map[string]string{}
	for _, s := range mistakes {
		codes[words.Printer{}.Say(s.cause)] = s.code
	}
	return codes
}
