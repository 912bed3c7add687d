// Package board paints a [Diagram]: a grid of squares with pieces and overlays on it. It knows neither tilings
// nor queens; package diagram makes diagrams of those.
package board

import (
	"iter"

	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/solve"
)

// A Diagram is everything that is shown on one board.
type Diagram struct {
	// Region is the squares that are shown. A part of a larger board keeps that board's coordinates.
	Region   solve.Region
	Ground   Ground
	Pieces   Pieces
	Overlays []overlay.Overlay
}

// The Ground is what lies under the pieces.
type Ground struct {
	// Chessboard makes the squares light and dark in turn. Otherwise they have one colour, and grid lines.
	Chessboard bool
	// Covered says that tiles hide every square.
	Covered bool
	// Blocked tells which squares are crossed out. It may be nil. If two diagrams have equal values here,
	// they have the same blocked squares.
	Blocked interface{ IsBlocked(solve.Square) bool }
}

// Pieces are listed on demand, because a board may have 5.6 million.
type Pieces struct {
	Kinds []Kind
	// In yields at least the pieces that have a square in the region, from back to front.
	// Several goroutines may call it at once.
	In func(solve.Region) iter.Seq[Piece]
	// Labels is nil if the tiles have none.
	Labels *Labels
	// Order lets two frames of an animation be compared without listing their tiles. It may be left zero.
	Order Order
}

// A Piece is one tile or one crown.
type Piece struct {
	At   solve.Square
	Kind int32 // an index into Pieces.Kinds
	// Number is passed to Labels.Text, and to NewPieces.Has.
	Number int32
	// Slides makes a crown the same piece as the one of its Side in the same row of the frame before,
	// wherever in the row that stood. Any other piece is known by its square.
	Slides bool
}

// A Kind is what a piece looks like: a [Tile] or a [Crown]. The painter makes one sprite for each.
type Kind interface {
	sprites(*Painter) *pieceSprites
}

// A Tile is a polyomino with an outline.
type Tile struct {
	Polyomino Polyomino
	// If either colour is zero, that part is left out.
	Fill, Outline scene.Color
	Texture       Texture
	Labelled      LabelledSquares
	// Fixed is for what belongs to the board, such as a hole. It does not settle into place in an animation.
	Fixed bool
}

// A Texture is what is drawn on a tile's fill.
type Texture uint8

// The textures. Those from Dots on are hatching, which tells tiles apart in a theme without colour.
const (
	Flat      Texture = iota
	Solid             // the fill covers the squares exactly, and leaves no room for an outline
	GridLines         // faint lines between the tile's squares, if there is room for them
	Rimmed            // a pale rim, in a theme where the fill is too like the colours round it
	Ringed            // a ring on the tile's own square
	Dots
	RisingLines
	FallingLines
	CrossedLines
)

// LabelledSquares says which of a tile's squares show its label.
type LabelledSquares uint8

// A tile's own square is the one that [Piece.At] names.
const (
	NoSquare LabelledSquares = iota
	OwnSquare
	EverySquare
)

// Labels are the short texts, usually numbers, that are written on tiles.
type Labels struct {
	Text   func(number int32) string
	Widest float64 // the width of the widest text, in ems
	Others string  // the characters of the texts that are not digits
}

// An Order says that the tiles are the first Count of a fixed list.
type Order struct {
	// List is any comparable value that identifies the list, such as a pointer to it.
	List  any
	Count int
	// Region returns the squares that hold the tiles after the first from, up to the first to.
	Region func(from, to int) solve.Region
}

// A Role is the part that a board plays in its figure.
type Role uint8

// The roles. By default the first two have coordinates, and a Panel has them if there is room.
const (
	Alone     Role = iota
	Flush          // alone, with nothing drawn outside its squares
	Panel          // one panel of a sheet
	Thumbnail      // one board of a gallery or a tree
)
