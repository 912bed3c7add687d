package render

import (
	"errors"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/svg"
	"github.com/boardfig/boardfig/solve"
)

// Warnings returns what would disappoint a reader of the figure in a format, though Encode
// writes it: a tree too cramped to read, words too small or faint, a listing's tag that lights nothing,
// or a size that other programs refuse. Each is an [*Error] that names the mend.
func (f *Figure) Warnings(format Format) (warnings []error) {
	if f.Check(format) != nil {
		return nil
	}
	for _, warning := range f.laidOut.Warnings {
		warnings = append(warnings, public(solve.FromOne, warning))
	}
	small, faint := f.laidOut.Illegible()
	if small != nil && !slices.ContainsFunc(warnings, isOfCrampedTree) {
		warnings = append(warnings, public(solve.FromOne, small))
	}
	if faint != nil {
		warnings = append(warnings, public(solve.FromOne, faint))
	}
	s := f.laidOut.Scene
	inches := float64(max(s.Size.X, s.Size.Y)) / s.PaperDPI
	if (format == PNG || format == PDF) && inches > layout.LongestInches {
		const centimetres = 2.54
		text := words.TooLongForLaTeX(int(math.Ceil(inches*centimetres)), layout.LongestInches*centimetres).For("Options.Width")
		warnings = append(warnings, newError(OverLimit, text))
	}
	if format == SVG && svg.Crowded(s) {
		warnings = append(warnings, newError(OverLimit, words.SVGCrowded.For("Options.Numbers")))
	}
	return warnings
}

// isOfCrampedTree reports whether a warning already says why text is small.
func isOfCrampedTree(warning error) bool {
	var e *Error
	return errors.As(warning, &e) && (e.Option == "Options.Nodes" || e.Option == "Tree.levels")
}
