package render

import "github.com/boardfig/boardfig/solve"

// Options set the look of a figure. Nil, and the zero value of each field, mean
// the default.
type Options struct {
	// Cell is the side of a square, in pixels or on paper. By default a board's longer side is about
	// 1,000 px, a sheet's, gallery's or tree's about 2,000, and a square 2 to 120.
	Cell Length
	// Width is that of the whole figure, in place of Cell. The margin takes up what
	// whole squares leave over.
	Width Length
	// Height is that of the whole figure. With Width too, the figure is exactly that box, and
	// is arranged to fill it.
	Height Length
	// DPI ties pixels to physical size in every format. The default is 300, or 96
	// where Cell, Width or Height is in pixels.
	DPI float64
	// Vector says that the figure is for SVG or PDF only, so that DPI may rise as far as it must
	// to fit Width and Height.
	Vector bool
	Margin Length
	// Bare turns off the margin, coordinates and numbers, unless they are set too.
	// A physical Width then adjusts the DPI, and one in pixels must divide evenly.
	Bare bool

	Base    solve.Base // of coordinates, and of squares named in words
	Coords  Coords
	Numbers Numbers

	Theme      Theme
	Colors     [4]Color // for shapes 1 to 4; by depth or order, the stops of the ramp
	Background Color
	ColorBy    ColorBy
	Squares    [2]Color // of a queens board: the light ones, then the dark
	// Accent takes the place of the purple: for the work in hand, and for marks with no colour of their own.
	// Its tints follow from it, and it is made darker or lighter where it would not show.
	Accent Color

	// Caption is plain text under the figure, wrapped to its width. Without Width
	// it may widen a narrow figure to 6 cm.
	Caption string
	// Math sets what stands between dollars as a formula, in Caption, Labels and Braces. It knows
	// TeX's scripts and its common signs, as in `$2^{k-1} \times 2^{k-1}$`.
	Math bool
	Font Font
	// FallbackFont has the characters that Font lacks, ahead of the machine's fonts.
	// With one from ParseFont, Chinese needs no font installed.
	FallbackFont Font
	// FontSize is that of captions, narration and labels: by default 10 pt, or where the size is
	// in pixels, as much more as suits the figure.
	FontSize Length
	Language Language

	Show   []Overlay
	Marks  []Mark
	Arrows []Arrow
	Labels []Label
	Shades []Shade
	Braces []Brace
	// NoText leaves out the sentences that the package itself would write: a lesson's, and a finding.
	NoText bool

	// Finding stands under the figure of a wrong answer, in place of its first fault.
	Finding Finding

	// Narrate says under each step what it does. Only a Trace has steps.
	Narrate bool
	// Plain draws each step as a position, with nothing to point out the move, and leaves
	// the conflicts of a puzzle's own placed queens unmarked.
	Plain bool
	// Beside adds panels to each step. Code takes the place of the CodePanel's pseudocode.
	Beside []Panel
	Code   Listing
	// Nodes is how a tree is drawn: by default with boards, and in a TreePanel with circles.
	Nodes NodeKind
	// Columns is the number of panels across a sheet, gallery or lesson.
	Columns int
	// Letters labels a sheet's panels (a), (b), …, and not by their steps. NoText leaves the letters out.
	Letters bool
}

// Coords is how rows and columns are labelled. By default they have numbers,
// except on the small boards of a composed figure.
type Coords string

// The kinds of coordinates. Labels are thinned out where they would collide.
const (
	NumberCoords Coords = "numbers"
	ChessCoords  Coords = "chess"
	NoCoords     Coords = "none"
)

// Numbers is where tiles show their numbers.
type Numbers string

// The ways to number tiles. AutoNumbers is TileNumbers while they are legible.
const (
	AutoNumbers Numbers = "auto"
	TileNumbers Numbers = "tile"
	CellNumbers Numbers = "cell"
	NoNumbers   Numbers = "none"
)

// A Theme is a set of colours. The default is Light.
type Theme string

// The themes. Print has greys only, and hatches the four orientations. Outline has black lines
// on white, to write on.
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

// A Language is that of the words that the package itself writes. The default is English.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// An Overlay explains a board. Each suits either tilings or queens, and is an
// error with the other.
type Overlay string

// The overlays of a tiling, then those of queens.
const (
	Legend    Overlay = "legend"    // what the colours mean
	Quadrants Overlay = "quadrants" // the dividing lines, and the squares that the centre tile makes special
	Attacks   Overlay = "attacks"   // dots on attacked squares of unfilled rows; on a full board, every queen's diagonals
	Diagonals Overlay = "diagonals" // row − col and row + col on each square
)

// A Panel shows one side of the algorithm beside its board.
type Panel string

// The panels.
const (
	CodePanel  Panel = "code"  // a listing, with the step's line lit
	StatePanel Panel = "state" // the stack of calls, or the array x and the counts
	TreePanel  Panel = "tree"  // the tree so far, or its part round the path in hand
)

// A NodeKind is what stands for a node of a tree.
type NodeKind string

// The kinds of node.
const (
	BoardNodes  NodeKind = "boards"
	CircleNodes NodeKind = "circles" // with the node's number
	VectorNodes NodeKind = "vectors" // the columns so far, or a call's arguments
)

// A Finding is what a check has to say of an answer, such as a hint or a fault that
// no board shows.
type Finding struct {
	Text string
	// Squares are those that the text is about. On a single board they get a frame.
	Squares []solve.Square
}

// A Mark frames a square.
type Mark struct {
	Square solve.Square
	Color  Color
}

// An Arrow points from one square to another.
type Arrow struct {
	From, To solve.Square
	Color    Color
}

// A Label writes in a square, as large as fits.
type Label struct {
	Square solve.Square
	Text   string
}

// A Brace measures a run of squares along an edge, from outside the board. Its Text may be empty.
// A single corner square has it above or below, and a second one at its side.
type Brace struct {
	From, To solve.Square
	Text     string
}

// A Shade tints the rectangle that has two squares for opposite corners, under the pieces.
type Shade struct {
	From, To solve.Square
	Color    Color
}
