package style

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

const (
	// MaxCategories is the most different labels that a fill may have, unless all are numbers.
	MaxCategories = 64
	// heatSteps is the number of colours of a heat map. A GIF must hold each exactly.
	heatSteps = 64
)

// A Fill gives squares their shades: the colours of a pattern, categories, or the steps of a heat map.
// It is never changed once it is made.
type Fill struct {
	// Pattern is zero if the shades come from a grid of values, whose size is Size.
	Pattern solve.Pattern
	Size    words.Size
	// Shades is the number of shades.
	Shades int
	// IsHeatMap says that the values are numbers.
	IsHeatMap bool
	// Values are the different values, in ascending order. A category's shade is its index here.
	Values []string

	valueAt []int32 // for each square, row by row, an index into Values or -1
	shadeOf []int   // by the index in Values
}

// PatternFill returns the fill that has a shade for each of a pattern's colours.
func PatternFill(p solve.Pattern) *Fill { return &Fill{Pattern: p, Shades: p.Colors()} }

// A gridValue is one of the different values of a grid.
type gridValue struct {
	text     string
	number   float64
	isNumber bool
	first    solve.Square
}

// GridFill returns the fill for a grid of values, each of which has at most maxLength characters.
func GridFill(size words.Size, maxLength int, at func(solve.Square) string) (*Fill, error) {
	f := &Fill{Size: size, valueAt: slices.Repeat([]int32{-1}, size.Rows*size.Cols)}
	var values []gridValue
	indices := map[string]int32{}
	for i := range f.valueAt {
		s := solve.Square{Row: i / size.Cols, Col: i % size.Cols}
		text := strings.TrimSpace(at(s))
		if text == "" || text == "." || strings.EqualFold(text, "nan") {
			continue
		}
		if _, listed := indices[text]; !listed {
			isTooLong := utf8.RuneCountInString(text) > maxLength
			if isTooLong || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
				return nil, errs.BadOption(words.BadFillValue(words.Square(s), maxLength).For("Options.Fill"))
			}
			number, isNumber := parseNumber(text)
			indices[text], values = int32(len(values)), append(values, gridValue{text, number, isNumber, s})
		}
		f.valueAt[i] = indices[text]
	}
	if len(values) == 0 {
		return nil, errs.BadOption(words.FillWithoutValues.For("Options.Fill"))
	}
	label := slices.IndexFunc(values, func(v gridValue) bool { return !v.isNumber })
	if f.IsHeatMap = label < 0; !f.IsHeatMap && len(values) > MaxCategories {
		why := words.TooManyCategories(words.Square(values[label].first), words.Quoted(values[label].text), MaxCategories)
		return nil, errs.OverLimit(MaxCategories, why.For("Options.Fill"))
	}
	f.sortValues(values, indices)
	return f, nil
}

// parseNumber reads a finite decimal number, which may be a percentage.
func parseNumber(text string) (float64, bool) {
	digits, isPercentage := strings.CutSuffix(strings.Replace(text, "−", "-", 1), "%")
	number, err := strconv.ParseFloat(digits, 64)
	if isPercentage {
		number /= 100
	}
	return number, err == nil && strings.Trim(digits, "0123456789+-.eE") == ""
}

// sortValues puts the values in order, and gives each its shade. indices has their places before sorting.
func (f *Fill) sortValues(values []gridValue, indices map[string]int32) {
	slices.SortFunc(values, func(a, b gridValue) int {
		if a.isNumber && b.isNumber {
			return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.text, b.text))
		} else if a.isNumber != b.isNumber {
			return map[bool]int{true: -1, false: 1}[a.isNumber]
		}
		return cmp.Compare(a.text, b.text)
	})
	if f.Shades = len(values); f.IsHeatMap {
		f.Shades = heatSteps
	}
	// Halving keeps the differences of very large numbers finite.
	low, high, sorted := values[0].number/2, values[len(values)-1].number/2, make([]int32, len(values))
	for i, v := range values {
		shade := i
		if f.IsHeatMap {
			shade = int(math.Round((v.number/2 - low) / cmp.Or(high-low, 1) * (heatSteps - 1)))
		}
		f.Values, f.shadeOf, sorted[indices[v.text]] = append(f.Values, v.text), append(f.shadeOf, shade), int32(i)
	}
	for i, unsorted := range f.valueAt {
		if unsorted >= 0 {
			f.valueAt[i] = sorted[unsorted]
		}
	}
}

// HasValues reports whether the fill comes from a grid. The fill may be nil.
func (f *Fill) HasValues() bool { return f != nil && f.valueAt != nil }

func (f *Fill) indexAt(s solve.Square) int32 {
	if !(solve.Region{Rows: f.Size.Rows, Cols: f.Size.Cols}).Contains(s) {
		return -1
	}
	return f.valueAt[s.Row*f.Size.Cols+s.Col]
}

// ShadeAt returns the shade of a square on a board with so many rows, or -1 if the square has no fill.
func (f *Fill) ShadeAt(s solve.Square, rows int) int {
	if !f.HasValues() {
		return f.Pattern.At(s, rows)
	} else if i := f.indexAt(s); i >= 0 {
		return f.shadeOf[i]
	}
	return -1
}

// ValueAt returns a square's value, or "" if it has none.
func (f *Fill) ValueAt(s solve.Square) string {
	if i := f.indexAt(s); i >= 0 {
		return f.Values[i]
	}
	return ""
}

// Name returns what a legend calls one of the shades of a pattern, or a category.
func (f *Fill) Name(shade int) words.Message {
	switch {
	case f.HasValues():
		return words.Verbatim(f.Values[shade])
	case f.Pattern == solve.Chequer():
		return [...]words.Message{words.LightSquares, words.DarkSquares}[shade]
	}
	return words.NumberedColor(shade + 1)
}
