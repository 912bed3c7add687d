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
	// Fill, if not nil, gives the squares their colours instead.
	Fill *Fill
	// Covered means that tiles hide every square, so the ground does not have to be drawn.
	Covered bool
	// Inside reports which squares belong to the board. The others are not drawn. It is nil if all of them do.
	// It must be comparable, as Blocked must.
	Inside interface{ Contains(solve.Square) bool }
	// Blocked reports which squares are crossed out. It may be nil. It must be comparable: two diagrams with equal
	// values here are assumed to have the same blocked squares.
	Blocked interface{ IsBlocked(solve.Square) bool }
}

// A Fill colours a board's squares.
type Fill struct {
	Shades []Shade
	// At returns the index of a square's shade, or -1 if it has none. Several goroutines may call it at once.
	At func(solve.Square) int
}

// A Shade is a square's colour, with any hatching.
type Shade struct {
	Color   scene.Color
	Texture Texture
}

// Pieces are the tiles and crowns of a diagram. They are listed on demand, because a board may have 5.6 million.
type Pieces struct {
	Kinds []Kind
	// In yields at least the pieces that have a square in the region, from back to front.
	// Several goroutines may call it at once.
	In func(solve.Region) iter.Seq[Piece]
	// Labels is nil if the tiles have no labels.
	Labels *Labels
	// Order lets two frames of an animation be compared without listing their tiles. It may be left zero.
	Order Order
}

// A Piece is one tile or one crown.
type Piece struct {
	// At is the piece's anchor: the square from which its other squares are counted.
	At   solve.Square
	Kind int32 // an index into Pieces.Kinds
	// Number identifies the piece to [Labels.Text] and to [overlay.NewPieces.Has].
	Number int32
	// Slides makes a crown slide along its row in an animation, from wherever the same Player's crown stood in that
	// row in the previous frame. A piece without Slides is matched between frames by its square.
	Slides bool
}

// A Kind is the appearance that pieces share: a [Tile] or a [Crown]. The painter makes one sprite for each kind.
type Kind interface {
	sprites(*Painter) *pieceSprites
}

// A Tile is a polyomino with an outline.
type Tile struct {
	Polyomino Polyomino
	// A Fill or an Outline that is the zero Color is not drawn.
	Fill, Outline scene.Color
	Texture       Texture
	Labelled      LabelledSquares
	// Fixed keeps the tile from moving in an animation. It is for what belongs to the board, such as a hole.
	Fixed bool
}

// A Texture is what is drawn on a tile's fill.
type Texture uint8

// The textures. Those from Dots on are hatching, which tells tiles apart in a theme without colour.
const (
	Flat      Texture = iota
	Solid             // the fill covers the squares exactly, and leaves no room for an outline
	Hollow            // there is no fill, and a heavy outline lies a little inside the squares
	GridLines         // faint lines between the tile's squares, if there is room for them
	Rimmed            // a pale rim, if the theme's holes are hard to tell from the colours round them
	Ringed            // a ring on the tile's anchor square
	Dots
	RisingLines
	FallingLines
	CrossedLines
)

func (t Texture) isHatching() bool { return t >= Dots }

// LabelledSquares says which of a tile's squares show its label.
type LabelledSquares uint8

// The choices. The anchor square is the one that [Piece.At] names.
const (
	NoSquare LabelledSquares = iota
	AnchorSquare
	MiddleSquare
	EverySquare
)

// Labels are the short texts, usually numbers, that are written on tiles.
type Labels struct {
	Text      func(number int32) string
	Widest    float64 // the width of the widest text, in ems
	NonDigits string  // the characters of the texts that are not digits
}

// An Order says that a diagram's tiles are the first Count tiles of a list that is the same in every frame. Two
// frames then differ only in the tiles between their two counts.
type Order struct {
	// List is any comparable value that identifies the list, such as a pointer to it.
	List  any
	Count int
	// Region returns a region that contains the tiles list[from:to].
	Region func(from, to int) solve.Region
	// Faded are the regions whose tiles are drawn differently from the list's. Each is drawn alike in every frame
	// that has it.
	Faded []solve.Region
}

// A Role says how a board is used in its figure.
type Role uint8

// The roles. By default, Alone and Flush boards have coordinates, a Panel has them if there is room, and a
// Thumbnail has none.
const (
	Alone     Role = iota // a board at full size
	Flush                 // like Alone, but with nothing drawn outside its squares
	Panel                 // one panel of a sheet
	Thumbnail             // one board of a gallery or a tree
)
