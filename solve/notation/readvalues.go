package notation

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/source"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// ReadValues reads a grid that has a number or a label for each square, such as the values of a heat map. The
// values may be separated as in an answer, and a row without separators has a value for each character. An empty
// cell, None, NaN and N/A become ".". Lines above and below the grid are skipped, and so are the numbers of its rows and
// columns. Of the options, only Encoding applies. An error is an [*Error].
func ReadValues(ctx context.Context, r io.Reader, o *BoardOptions) (_ [][]string, err error) {
	if o == nil {
		o = &BoardOptions{}
	}
	text, err := source.Read(r, o.Encoding, "BoardOptions.Encoding")
	if err == nil {
		text, err = source.Flatten(text)
	}
	if err != nil {
		return nil, publicError(solve.FromOne, err)
	}
	cells, lexicon, err := table.ReadValues(orBackground(ctx), text)
	if err != nil {
		return nil, publicError(solve.FromOne, err)
	}
	spell := func(c table.Cell) string { return plainValue(lexicon.Spelling(c)) }
	return slice.Map(cells, func(row []table.Cell) []string { return slice.Map(row, spell) }), nil
}

// plainValue returns "." for what spreadsheets and R write for a missing value. It gives a fraction with an exponent or
// with many digits, such as 3.333333333333333148e-01, just six significant ones.
func plainValue(value string) string {
	const longest = 10
	hasExponent := strings.Contains(strings.ToLower(value), "e+") || strings.Contains(strings.ToLower(value), "e-")
	if slices.Contains([]string{"NA", "N/A", "n/a", "#N/A"}, value) {
		return "."
	} else if len(value) <= longest && !hasExponent || table.AllDigits(value) {
		return value
	} else if number, err := strconv.ParseFloat(value, 64); err == nil {
		return strconv.FormatFloat(number, 'g', 6, 64)
	}
	return value
}
