package render

import (
	"math"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/svg"
)

// longestInches is the 14,400 pt past which Acrobat clips a page, and pdfLaTeX soon stops.
const longestInches = 200

// Warnings returns what would disappoint a reader of the figure in a format, though Encode
// writes it: a tree too cramped to read, a listing's tag that lights nothing, or a size that other
// programs refuse. Each is an [*Error] that names the mend.
func (f *Figure) Warnings(format Format) (warnings []error) {
	if f.Check(format) != nil {
		return nil
	}
	if !f.cramped.IsZero() {
		warnings = append(warnings, refuse(BadOption, f.cramped))
	}
	for _, warning := range f.warnings {
		warnings = append(warnings, refuse(BadInput, warning))
	}
	s := f.frame.Scene
	inches := longSide(s) / s.PaperDPI
	if (format == PNG || format == PDF) && inches > longestInches {
		const centimetres = 2.54
		text := words.TooLongForLaTeX(int(math.Ceil(inches*centimetres)), longestInches*centimetres).For("Options.Width")
		warnings = append(warnings, refuse(OverLimit, text))
	}
	if format == SVG && svg.Crowded(s) {
		warnings = append(warnings, refuse(OverLimit, words.SVGCrowded.For("Options.Numbers")))
	}
	return warnings
}

func longSide(s *scene.Scene) float64 { return float64(max(s.Size.X, s.Size.Y)) }

// paperDPI shrinks a huge figure to what documents take, unless its size on paper was asked for.
func (o *Options) paperDPI(s *scene.Scene) float64 {
	if o.DPI != 0 || o.Cell.physical() || o.Width.physical() || o.Height.physical() || longSide(s) <= longestInches*s.DPI {
		return s.DPI
	}
	// pdfTeX rounds a PNG's resolution to a whole number, which the file holds only nearly.
	return math.Ceil(longSide(s)/longestInches) + 1
}
