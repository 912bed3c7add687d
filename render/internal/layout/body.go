// Package layout puts any body on a page: it finds the scale at which the body fits, and adds
// the key, the sentences, the caption and the margin. It knows nothing of what a body shows.
package layout

import (
	"image"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A Space is what a page offers its body.
type Space struct {
	// Look is the figure's, at the resolution that the page has come to.
	*style.Style
	// Scale is the body's unit in pixels: for boards, the side of a square.
	Scale int
	// Room is what a body that can stretch may fill. A side that is not set is 0.
	Room image.Point
	// Flush asks for nothing to be drawn outside a board's squares.
	Flush bool
}

// A Body is what a figure shows, before its scale is known.
type Body struct {
	Draw func(Space) compose.Block
	// Legend explains its signs. Warnings tell what would disappoint its reader. Either may be nil.
	Legend   func(Space) []compose.LegendEntry
	Warnings func(Space) []error

	Finding  Finding
	Sentence words.Message // stands under the key
	// Narration holds the longest sentences that room must be kept for.
	Narration []words.Message

	Title, Description words.Message

	// Board is the size in squares of a body that is one board, and Span the longer side of one that is a grid of them.
	Board image.Point
	Span  int
	// Squares counts all that it draws, which vector formats have a limit on.
	Squares int
	// Upright keeps a figure from growing far taller than its set width.
	Upright bool
	// Simpler is another way than more width to make room.
	Simpler words.Message
}

// A Finding stands under a wrong answer. The zero Finding is that of a right one.
type Finding struct {
	Text   string
	Legend func(Space) []compose.LegendEntry // may be nil
	// Marked says that the body itself shows a fault, so that the finding can be left out for lack of room.
	Marked bool
}

// WithLegend returns the body with more entries in its key.
func (b Body) WithLegend(more func(Space) []compose.LegendEntry) Body {
	first := b.Legend
	b.Legend = func(s Space) []compose.LegendEntry { return append(entries(first, s), more(s)...) }
	return b
}

func entries(key func(Space) []compose.LegendEntry, s Space) []compose.LegendEntry {
	if key == nil {
		return nil
	}
	return key(s)
}
