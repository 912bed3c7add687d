// Package overlay defines the marks that can be drawn on a board, as plain data. The user's annotations
// and the highlights of a step are the same overlays, and each of them works on any board.
//
// Package board paints them. Each type has a fixed layer there; within a layer, they are painted in the order given.
package overlay

import (
	"image"

	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// An Overlay is one of the types of this package.
type Overlay interface{ isOverlay() }

func (Focus) isOverlay()     {}
func (Tint) isOverlay()      {}
func (Frame) isOverlay()     {}
func (Outline) isOverlay()   {}
func (Divider) isOverlay()   {}
func (Strip) isOverlay()     {}
func (NewPieces) isOverlay() {}
func (Sign) isOverlay()      {}
func (Signs) isOverlay()     {}
func (Line) isOverlay()      {}
func (Arrow) isOverlay()     {}
func (Numbers) isOverlay()   {}
func (Label) isOverlay()     {}
func (Brace) isOverlay()     {}

// A Focus highlights the ground of the region that is being worked on.
type Focus struct{ Region solve.Region }

// A Tint mixes a colour into the ground of a region. On a board that tiles cover completely,
// where no tint could be seen, it is a frame of that colour.
type Tint struct {
	Region solve.Region
	Color  scene.Color
}

// A Frame is a line round a region.
type Frame struct {
	Region solve.Region
	Kind   FrameKind
	// Repeated divides the whole board into regions of this size, and frames them all.
	Repeated bool
}

// A FrameKind is the line that a Frame is drawn with.
type FrameKind uint8

// The kinds of frame. All but the last have the accent colour.
const (
	NormalFrame FrameKind = iota // covers the outlines of the tiles at the region's edge
	HeavyFrame                   // the same, but wider
	SharedFrame                  // the same, but narrower, since the neighbouring region may have one too
	ThinFrame                    // lies inside the region's squares
	DashedFrame                  // red, for a region in which something is missing
)

// An Outline is one line round any set of squares.
type Outline struct{ Squares []solve.Square }

// A Divider is the dashed lines that cut a region into four quadrants.
type Divider struct {
	Region solve.Region
	// Repeated divides the whole board into regions of this size, and draws the lines for each of them.
	Repeated bool
	// Skips reports whether the line is left out between two neighbouring squares, as it is across a tile.
	// Several goroutines may call it at once.
	Skips func(a, b solve.Square) bool
}

// A Strip is one of the rectangles that a board is cut into. It gets a heavy line along its top and left edges,
// where they are not the board's.
type Strip struct{ Region solve.Region }

// NewPieces gives a wide outline to the tiles that have just been placed.
type NewPieces struct {
	// Region contains all the new tiles. Has reports whether the piece with a given number is one of them.
	Region solve.Region
	Has    func(number int32) bool
}

// A Sign is a symbol on one square.
type Sign struct {
	Square solve.Square
	Symbol Symbol
	Color  scene.Color // of a Mark or a dot; the other symbols take their colours from the theme
}

// Signs is a symbol on every square for which On is true. It suits sets that are too large to list.
type Signs struct {
	On     func(solve.Square) bool
	Symbol Symbol
	Color  scene.Color
}

// A Symbol is a drawing that fits in one square.
type Symbol uint8

// The symbols. Each has a shape of its own, so that no meaning rests on colour alone.
const (
	Mark Symbol = iota // a haloed frame, over all pieces and lines
	Ring               // shows the colour of the tile under it, inside and outside

	// These are red.
	Cross
	LowCross // leaves room for numbers in the top corners
	SmallCross
	HaloedCross
	HaloedCircle // heavy, and as wide as the square
	CrossOnRed   // fills the square, so that it shows from far away
	DiamondOnRed // the same, with room for a number in the diamond
	CornerFlag
	RedSquare
	RedBlockedSquare // a RedSquare in which a blocked square's colour and cross still show

	// These have the accent colour.
	LitSquare
	PaleLitSquare

	// These have the colour that the overlay gives. The last two stand side by side, so that one square can have
	// both.
	Dot
	LeftHollowDot
	RightDot
)

// A Line joins the centres of two squares.
type Line struct {
	From, To solve.Square
	Kind     LineKind
	Color    scene.Color
}

// A LineKind is the stroke that a Line is drawn with.
type LineKind uint8

// The kinds of line. A ray is wide at its start and tapers, so that it can be followed back among many.
const (
	BoldLine LineKind = iota
	Hairline
	DashedHairline
	Ray
	HollowRay
)

// An Arrow points from one square to another.
type Arrow struct {
	From, To solve.Square
	Color    scene.Color
}

// Numbers writes a short number on each square for which Text is not "".
type Numbers struct {
	Text  func(solve.Square) string
	Place NumberPlace
	Size  float64 // the font size, in pixels
	// NonDigits are the characters of the texts that are not digits.
	NonDigits string
	// Color is made darker or lighter until it can be read on each square. The zero Color stands for black or
	// white, whichever reads better.
	Color scene.Color
}

// A NumberPlace is where in its square a number stands.
type NumberPlace uint8

// The places. A number in the Middle moves down if its square has a crown, and is left out if it has a Label.
const (
	Middle NumberPlace = iota
	TopLeft
	TopRight
)

// A Label writes text in the middle of a square or a rectangle.
type Label struct {
	Region solve.Region
	Text   string
}

// A Brace stands outside the board, beside a row or a column of squares at the board's edge.
type Brace struct {
	Squares solve.Region
	Text    string
}

// The edges of a board, each as the direction that leads out of the board.
var (
	Above = image.Pt(0, -1)
	Below = image.Pt(0, 1)
	Left  = image.Pt(-1, 0)
	Right = image.Pt(1, 0)
)

// Edges returns the edges of the board that the brace's squares lie along. A corner square has two.
func (b Brace) Edges(board solve.Region) (edges []image.Point) {
	first := b.Squares.TopLeft
	last := solve.Square{Row: first.Row + b.Squares.Rows - 1, Col: first.Col + b.Squares.Cols - 1}
	if !board.Contains(first) || !board.Contains(last) {
		return nil
	}
	for _, out := range [...]image.Point{Above, Below, Left, Right} {
		leaves := func(s solve.Square) bool {
			return !board.Contains(solve.Square{Row: s.Row + out.Y, Col: s.Col + out.X})
		}
		if leaves(first) && leaves(last) {
			edges = append(edges, out)
		}
	}
	return edges
}

// Between returns the rectangle that has two squares as opposite corners.
func Between(a, b solve.Square) solve.Region {
	return solve.Region{
		TopLeft: solve.Square{Row: min(a.Row, b.Row), Col: min(a.Col, b.Col)},
		Rows:    max(a.Row-b.Row, b.Row-a.Row) + 1,
		Cols:    max(a.Col-b.Col, b.Col-a.Col) + 1,
	}
}
