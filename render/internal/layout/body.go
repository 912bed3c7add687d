// Package layout turns the body of a figure, such as a board or a tree, into the whole figure. It finds the scale
// at which the body fits the requested size, and adds the legend, the explanatory text, the caption and the
// margin. It does not know what the body shows.
package layout

import (
	"image"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A Space is the style, scale and room with which a body is drawn.
type Space struct {
	// Style is the figure's style, at the resolution that the layout has chosen.
	*style.Style
	// Scale is the body's unit of length in pixels. For boards, it is the side of a square.
	Scale int
	// Room is the size that a stretchable body, such as a tree, may fill. A width or height of 0 is not set.
	Room image.Point
	// Flush means that nothing may be drawn outside a board's squares.
	Flush bool
}

// A Body is the main picture of a figure, with the text that goes with it. It can be drawn at any scale.
type Body struct {
	Draw func(Space) compose.Block
	// Legend returns the entries that explain the picture's colours and symbols. Warnings returns the problems of
	// drawing it in the given space that the user should be told about. Either may be nil.
	Legend   func(Space) []compose.LegendEntry
	Warnings func(Space) []error

	Finding  Finding
	Sentence words.Message // shown under the legend
	// Narration holds the longest sentences that any step will show, so that room can be reserved for them.
	Narration []words.Message

	Title, Description words.Message

	// Board is the number of columns and rows, if the body is a single board. Span is the length in squares of
	// the longer side, if the body is a grid of boards.
	Board image.Point
	Span  int
	// Squares is the total number of squares drawn. Vector formats have a limit on it.
	Squares int
	// LegibleScale, if it is not 0, keeps a figure wider than it is high when only its width is set. The body is
	// shrunk for that, but not below this scale, which is in ems of the captions' type.
	LegibleScale float64
	// FitAdvice is advice, other than a larger width, to add to the error if the body does not fit.
	FitAdvice words.Message
}

// A Finding is the explanation shown under a wrong answer. A right answer has the zero Finding.
type Finding struct {
	Text   string
	Legend func(Space) []compose.LegendEntry // may be nil
	// Marked means that the picture itself marks a fault, so the finding may be left out if there is no room for it.
	Marked bool
}

// WithLegend returns the body with more entries at the end of its legend.
func (b Body) WithLegend(more func(Space) []compose.LegendEntry) Body {
	first := b.Legend
	b.Legend = func(s Space) []compose.LegendEntry {
		return append(legendEntries(first, s), more(s)...)
	}
	return b
}

func legendEntries(legend func(Space) []compose.LegendEntry, s Space) []compose.LegendEntry {
	if legend == nil {
		return nil
	}
	return legend(s)
}
