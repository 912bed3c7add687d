// Package source is the reader's first stage. It gives clean lines: it decodes the
// bytes, drops terminal colours, and undoes the layouts and spellings that only
// decorate a table. Every line keeps its number.
package source

// Flatten returns the text without LaTeX, split matrices and runtimes' wrappers.
func Flatten(text string) (string, error) {
	return rejoinColumns(withoutArrows(withoutCommaSquares(respell(withoutLaTeX(text)))))
}
