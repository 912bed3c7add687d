package render

import "github.com/boardfig/boardfig/solve"

// Options set the size and style of a figure. A nil *Options means all the defaults, and the zero value of a
// field means that field's default.
type Options struct {
	// Cell is the side of one square, in pixels or as a physical length. By default it is between 2 and 120 px,
	// chosen so that the longer side of a single board is about 1,000 px, and that of a sheet, gallery or tree
	// about 2,000 px.
	Cell Length
	// Width is the width of the whole figure. It cannot be combined with Cell. Squares are a whole number of
	// pixels, and any width left over is added to the margin.
	Width Length
	// Height is the height of the whole figure. It cannot be combined with Cell. If Width is also set, the figure
	// has exactly that size, and its contents are arranged to fill it.
	Height Length
	// DPI is the number of pixels to the inch, which sets the physical size in every format. The default is 96 if
	// the figure's size (Cell, Width or Height) is given in pixels, and otherwise 300.
	DPI float64
	// Vector declares that the figure will be written only as SVG or PDF. The DPI is then raised if that is
	// needed to fit the figure into Width and Height.
	Vector bool
	// Margin is the blank border around the figure. By default it is in proportion to the figure's size.
	Margin Length
	// Bare turns off the margin, the coordinates and the tile numbers, except for any that are set explicitly.
	// With Bare, a Width in pixels must be a multiple of the number of columns. A physical Width is met by
	// adjusting the DPI.
	Bare bool

	// Base is whether rows and columns are counted from 0 or from 1, in coordinates and in sentences.
	Base    solve.Base
	Coords  Coords
	Numbers Numbers

	Theme Theme
	// Colors are the colours of the tiles with shapes 1 to 4. When ColorBy is ByDepth or ByOrder, they are the
	// stops of the gradient instead.
	Colors     [4]Color
	Background Color
	ColorBy    ColorBy
	// Fill colours the squares of any board. Tiles are then drawn as outlines, and Legend counts the squares of
	// each colour.
	Fill Fill
	// Squares are the colours of a queens board's light and dark squares, in that order.
	Squares [2]Color
	// Accent replaces the theme's purple, which highlights the current step and is the default colour of marks.
	// The related tints are derived from it, and it is darkened or lightened where it would be hard to see.
	Accent Color

	// Caption is text shown under the figure, wrapped to the figure's width. If Width is not set, a caption may
	// widen a narrow figure to 6 cm.
	Caption string
	// Math draws text between dollar signs as a formula, in Caption, Labels and Braces. It supports TeX's
	// superscripts, subscripts and common symbols, as in `$2^{k-1} \times 2^{k-1}$`.
	Math bool
	Font Font
	// FallbackFont is used for the characters that Font lacks, before any installed font is tried. With a Chinese
	// font from ParseFont here, Chinese text needs no installed font.
	FallbackFont Font
	// FontSize is the size of captions, narration and labels. The default is 10 pt. If the figure's size is given
	// in pixels, the default grows with the figure.
	FontSize Length
	Language Language

	Show   []Overlay
	Marks  []Mark
	Arrows []Arrow
	Labels []Label
	Shades []Shade
	Braces []Brace
	// NoText leaves out the words that the package would add by itself: a lesson's explanation and legend, the
	// finding under a wrong answer, and the words under panels. Numbers and formulas stay.
	NoText bool

	// Finding is shown under the figure of a wrong answer, instead of the description of its first fault.
	Finding Finding

	// Narrate adds a sentence under each step that says what the step does. It applies only to a Trace.
	Narrate bool
	// Plain draws each step as just the board's position, without highlighting the move. It also leaves conflicts
	// among a puzzle's pre-placed queens unmarked.
	Plain bool
	// Beside lists the panels to show beside each step. Code replaces the built-in pseudocode in the CodePanel.
	Beside []Panel
	Code   Listing
	// Nodes is how the nodes of a tree are drawn. The default is boards, or circles in a TreePanel.
	Nodes NodeKind
	// Columns is the number of panels across a sheet, gallery or lesson.
	Columns int
	// Letters labels the panels of a sheet (a), (b), … instead of with their steps or levels. With NoText,
	// the letters are left out.
	Letters bool
}

// Coords is how rows and columns are labelled. By default they are numbered, except on the small boards of a
// figure that has many.
type Coords string

// The kinds of coordinates. Some labels are skipped if they would otherwise overlap.
const (
	NumberCoords Coords = "numbers"
	ChessCoords  Coords = "chess"
	NoCoords     Coords = "none"
)

// Numbers is where tiles show their numbers.
type Numbers string

// The ways to number tiles. TileNumbers writes the number once on each tile, and CellNumbers on each of its
// squares. AutoNumbers, the default, is TileNumbers if the numbers would be large enough to read, and otherwise
// NoNumbers.
const (
	AutoNumbers Numbers = "auto"
	TileNumbers Numbers = "tile"
	CellNumbers Numbers = "cell"
	NoNumbers   Numbers = "none"
)

// A Theme is a set of colours. The default is Light.
type Theme string

// The themes. Print uses only greys, and shows the four orientations by hatching. Outline has only black lines on
// white, so that it can be written on.
const (
	Light   Theme = "light"
	Dark    Theme = "dark"
	Print   Theme = "print"
	Outline Theme = "outline"
)

// ColorBy is what a tile's colour stands for. The default is ByOrientation.
type ColorBy string

// The ways to colour tiles.
const (
	ByOrientation ColorBy = "orientation"
	ByDepth       ColorBy = "depth"
	ByOrder       ColorBy = "order"
)

// A Language selects the language of the text that the package adds to a figure. The default is English.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// An Overlay is an explanatory addition to a board. Each applies either to tilings or to queens, and using it
// with the other is an error.
type Overlay string

// The overlays. Legend is for tilings and for any board with a Fill; Quadrants is for tilings;
// Attacks and Diagonals are for queens.
const (
	// Legend explains what the colours mean.
	Legend Overlay = "legend"
	// Quadrants draws the lines that divide the board, and marks the squares that the centre tile makes special.
	Quadrants Overlay = "quadrants"
	// Attacks puts a dot on each attacked square of the rows that are still to be filled. On a full board, it
	// draws every queen's diagonals.
	Attacks Overlay = "attacks"
	// Diagonals writes row − col and row + col on each square.
	Diagonals Overlay = "diagonals"
)

// A Panel shows one aspect of the algorithm beside the board.
type Panel string

// The panels.
const (
	CodePanel  Panel = "code"  // a code listing, with the current step's line highlighted
	StatePanel Panel = "state" // the call stack, or the array x and the counters
	TreePanel  Panel = "tree"  // the tree so far or, if it is large, the part around the current path
)

// A NodeKind is a way to draw the nodes of a tree.
type NodeKind string

// The kinds of node.
const (
	BoardNodes  NodeKind = "boards"  // a small board
	CircleNodes NodeKind = "circles" // a circle with the node's number
	VectorNodes NodeKind = "vectors" // the columns chosen so far, or a call's arguments
)

// A Finding is the result of checking an answer, as text to show under its figure. It may be a hint, or a fault
// that cannot be marked on the board.
type Finding struct {
	Text string
	// Squares are the squares that the text refers to. In a figure of a single board, they are outlined.
	Squares []solve.Square
}

// A Mark draws a border around a square.
type Mark struct {
	Square solve.Square
	Color  Color
}

// An Arrow points from one square to another.
type Arrow struct {
	From, To solve.Square
	Color    Color
}

// A Label is text written in a square, as large as will fit.
type Label struct {
	Square solve.Square
	Text   string
	// If Rows or Cols is above 1, the text is centred on a rectangle of that size, whose top-left square is Square.
	// It then has the caption's size, if that fits.
	Rows, Cols int
}

// A Brace is a curly brace outside the board that spans the squares From to To along one edge. Its Text may be
// empty. A brace for a single corner square is drawn above or below that square, and a second brace for the same
// square is drawn beside it.
type Brace struct {
	From, To solve.Square
	Text     string
}

// A Shade tints the rectangle of squares whose opposite corners are From and To. It is drawn under the pieces.
type Shade struct {
	From, To solve.Square
	Color    Color
}
