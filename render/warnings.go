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

// Warnings returns the problems that the figure would have in a format, but that do not stop Encode from writing
// it: a tree too cramped to read, text that is too small or too faint, a tag in a listing that highlights
// nothing, or a size that other programs reject. Each warning is an [*Error] that says how to fix the problem.
func (f *Figure) Warnings(format Format) (warnings []error) {
	if f.Check(format) != nil {
		return nil
	}
	for _, warning := range f.laidOut.Warnings {
		warnings = append(warnings, public(solve.FromOne, warning))
	}
	small, faint := f.laidOut.Illegible()
	if small != nil && !slices.ContainsFunc(warnings, isAboutCrampedTree) {
		warnings = append(warnings, public(solve.FromOne, small))
	}
	if faint != nil {
		warnings = append(warnings, public(solve.FromOne, faint))
	}
	s := f.laidOut.Scene
	inches := float64(max(s.Size.X, s.Size.Y)) / s.PaperDPI
	if (format == PNG || format == PDF) && inches > layout.LongestInches {
		const cmPerInch = 2.54
		text := words.TooLongForLaTeX(int(math.Ceil(inches*cmPerInch)), layout.LongestInches*cmPerInch)
		warnings = append(warnings, newError(OverLimit, text.For("Options.Width")))
	}
	if format == SVG && svg.Crowded(s) {
		warnings = append(warnings, newError(OverLimit, words.SVGCrowded.For("Options.Numbers")))
	}
	return warnings
}

// isAboutCrampedTree reports whether a warning is about a cramped tree, which already explains why the text is small.
func isAboutCrampedTree(warning error) bool {
	var e *Error
	return errors.As(warning, &e) && (e.Option == "Options.Nodes" || e.Option == "Tree.levels")
}
