// Package style holds a figure's options, checked and resolved into colours, type, names and sizes.
// Layout never changes a Style: where it needs other values, it makes a copy. A Style also caches what it has
// measured, and remembers the characters that it could not draw.
package style

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// A Style is every choice about a figure, except for the size of a square. Only one goroutine may use
// a Style and the copies made from it.
type Style struct {
	words.Printer
	Theme *theme.Theme
	Size  Size

	// These follow from the size and the fonts.
	DPI  float64
	Type compose.Type // of captions

	Naming      Naming
	Coords      Showing
	Numbers     Showing
	EverySquare bool // a tile's number is on all its squares
	Coloring    Coloring
	Fill        *Fill // nil for none

	Legend, Quadrants, Attacks, Diagonals bool
	// Annotations are the overlays that the user adds to a board.
	Annotations []overlay.Overlay

	Caption string
	Finding Finding
	NoText  bool // boardfig's own sentences, and its words under panels, are left out
	Columns int  // of a grid of pictures; 0 chooses automatically
	Letters bool // a sheet's panels are (a), (b), …

	// How steps are shown.
	Narrate, Plain                   bool
	CodePanel, StatePanel, TreePanel bool
	Code                             listing.Listing // empty for the trace's own pseudocode
	Nodes                            NodeKind

	fonts    Fonts
	measures *measures
	inner    map[Fonts]*Style // the styles whose text setters are shared by the figures inside this one
}

// A Showing says whether something, such as the coordinates, is drawn.
type Showing uint8

// With Auto, it depends on the kind and the size of the board.
const (
	Auto Showing = iota
	Always
	Never
)

// A Coloring is what a tile's colour stands for.
type Coloring uint8

// The colorings.
const (
	ByOrientation Coloring = iota
	ByDepth
	ByOrder
)

// A NodeKind is what stands for a node of a tree.
type NodeKind uint8

// AutoNodes means boards in a tree that is shown alone, and circles in a side panel.
const (
	AutoNodes NodeKind = iota
	BoardNodes
	CircleNodes
	VectorNodes
)

// A Finding is a checker's explanation of what is wrong with an answer, and the squares that it is about.
type Finding struct {
	Text    string
	Squares []solve.Square
}

// New completes a style with what follows from its size and its fonts.
func New(st Style, fonts Fonts) *Style {
	st.fonts, st.Type.Color = fonts, st.Theme.Text
	return st.WithNewSetter().At(st.Size, st.Size.Resolution())
}

// At returns the same style at another size and resolution.
func (st *Style) At(size Size, dpi float64) *Style {
	other := *st
	other.Size, other.DPI, other.Type.Size = size, dpi, size.typeSize(dpi)
	return &other
}

// Unnumbered returns the same style with no numbers on tiles, unless the user has asked for them.
func (st *Style) Unnumbered() *Style {
	other := *st
	if st.Numbers == Auto {
		other.Numbers = Never
	}
	return &other
}

// HasSidePanels reports whether anything stands beside a step's picture.
func (st *Style) HasSidePanels() bool { return st.CodePanel || st.StatePanel || st.TreePanel }

// HasBraces reports whether any annotation stands outside the board.
func (st *Style) HasBraces() bool {
	return slices.ContainsFunc(st.Annotations, func(o overlay.Overlay) bool {
		_, isBrace := o.(overlay.Brace)
		return isBrace
	})
}

// Points returns a physical length in pixels.
func (st *Style) Points(n float64) float64 { return n * st.DPI / 72 }

// Smallest returns the smallest font size, in pixels, that can be read both on screen and on paper.
func (st *Style) Smallest() float64 { return max(9, st.Points(4.5)) }

// LegendType returns the type of a legend's text.
func (st *Style) LegendType() compose.Type { return st.SmallerType(st.Type) }

// SmallerType returns a type a little smaller than t, but still large enough to read.
func (st *Style) SmallerType(t compose.Type) compose.Type {
	t.Size = max(0.85*t.Size, min(t.Size, st.Smallest()))
	return t
}

// LabelType returns the captions' type, reduced towards the given size as far as it stays legible. It is not
// reduced if the user chose the font size.
func (st *Style) LabelType(size float64) compose.Type {
	t := st.Type
	if !st.Size.FontSize.Given() {
		t.Size = min(t.Size, max(size, st.Smallest()))
	}
	return t
}

// Say returns a message as text for use inside a picture, with its formulas marked for typesetting.
func (st *Style) Say(m words.Message) string {
	printer := st.Printer
	printer.Formula = text.Formula
	return printer.Say(m)
}

// AsText returns a message as plain text for use outside a picture, with ordinary spaces for non-breaking ones.
func (st *Style) AsText(m words.Message) string {
	return strings.ReplaceAll(st.Printer.Say(m), "\u00a0", " ")
}
