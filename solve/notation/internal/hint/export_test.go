package hint

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// Causes returns every slip's cause in English, with its code.
func Causes() (tilings, queens map[string]string) {
	return codesOf(slices.Concat(inputSlips, recursionSlips, orderSlips)), codesOf(searchSlips[1:])
}

func codesOf[P any](slips []slip[P]) map[string]string {
	codes := map[string]string{}
	for _, s := range slips {
		codes[words.Printer{}.Say(s.cause)] = s.code
	}
	return codes
}
