package diagram

import (
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// rampSteps is the most colours that a ramp has. A GIF must hold each exactly, and still have room for smooth edges.
const rampSteps = 32

// tileKinds are the kinds of piece that a tiling's diagram needs, with the indices for finding the kind of each
// tile.
type tileKinds struct {
	list []board.Kind
	// fills are the colours of the tiles. ranks is the number of levels, or of tiles, that the colours are spread
	// over. If ranks is 0, there is one colour for each shape.
	fills []scene.Color
	ranks int

	// Each of these is the index in list of the first kind of a group. It is valid only if the diagram needs that
	// group.
	hole      int32 // the hole with its label, and then the hole without
	inherited int32 // one for each colour
	faded     int32 // one for each shape
	wrong     int32 // see wrongKinds
}

type tileKindsKey struct {
	ranks                      int
	inherited, faded, hasWrong bool
}

var monomino = board.NewPolyomino(solve.Square{}, solve.Square{})

// kindsFor returns the kinds of piece for a tiling. The list begins with a proper tile of each colour and shape.
func (b *Builder) kindsFor(t Tiling, isWrong bool) *tileKinds {
	key := tileKindsKey{inherited: t.Only != nil, faded: t.Faded != nil, hasWrong: isWrong}
	switch b.Coloring {
	case style.ByDepth:
		key.ranks = max(t.Tiles.Levels(), 1)
	case style.ByOrder:
		key.ranks = max(t.Tiles.Len(), 1)
	}
	if b.tileKinds[key] != nil {
		return b.tileKinds[key]
	}
	k := &tileKinds{ranks: key.ranks, fills: b.shapeFills()}
	add := func(wanted bool, count int, kind func(i int) board.Tile) (first int32) {
		for i := 0; i < count && wanted; i++ {
			k.list = append(k.list, kind(i))
		}
		return int32(len(k.list) - count)
	}
	if k.ranks > 0 {
		k.fills = theme.Ramp(b.Theme.Ramp, min(k.ranks, rampSteps))
		add(true, 4*len(k.fills), func(i int) board.Tile { return b.tromino(shapeAt(i%4), k.fills[i/4]) })
	} else {
		add(true, 4, func(i int) board.Tile { return b.Tromino(shapeAt(i)) })
	}
	k.hole = add(true, 2, func(i int) board.Tile { return b.hole(i == 0) })
	k.inherited = add(key.inherited, len(k.fills), func(i int) board.Tile { return b.inherited(k.fills[i]) })
	k.faded = add(key.faded, 4, func(i int) board.Tile { return b.faded(shapeAt(i)) })
	k.wrong = add(key.hasWrong, wrongKinds, b.partOfWrongPiece)
	b.tileKinds[key] = k
	return k
}

func shapeAt(index int) solve.Shape { return solve.LacksTopLeft + solve.Shape(index) }

func indexOf(shape solve.Shape) int32 { return int32(shape - solve.LacksTopLeft) }

// colorOf returns the index of a proper tile's colour among the fills.
func (k *tileKinds) colorOf(coloring style.Coloring, t *solve.Tiling, id solve.TileID) int32 {
	switch coloring {
	case style.ByDepth:
		return int32(t.Level(id) * len(k.fills) / k.ranks)
	case style.ByOrder:
		return int32(int(id-1) * len(k.fills) / k.ranks)
	}
	return indexOf(t.Tromino(id).Shape)
}

// shapeFills returns the colours of the four shapes.
func (b *Builder) shapeFills() []scene.Color {
	if b.Theme.Hatched && !b.hatched {
		return b.Theme.Unhatched[:]
	}
	return b.Theme.Tiles[:]
}

// Tromino returns an L in the colour of its shape.
func (b *Builder) Tromino(shape solve.Shape) board.Tile {
	return b.tromino(shape, b.shapeFills()[indexOf(shape)])
}

func (b *Builder) tromino(shape solve.Shape, fill scene.Color) board.Tile {
	squares := solve.Tromino{Shape: shape}.Squares()
	tile := board.Tile{
		Polyomino: board.NewPolyomino(squares[0], squares[:]...),
		Fill:      fill, Outline: b.OutlineOn(fill), Texture: board.GridLines, Labelled: board.AnchorSquare,
	}
	if b.hatched {
		tile.Texture = board.Dots + board.Texture(indexOf(shape))
	}
	if b.EverySquare {
		tile.Labelled = board.EverySquare
	}
	return tile
}

// faded returns a pale tile, for the part of a board that is only background.
func (b *Builder) faded(shape solve.Shape) board.Tile {
	tile := b.tromino(shape, theme.Mix(b.Theme.Tiles[indexOf(shape)], b.Theme.Empty, 0.78))
	tile.Outline, tile.Texture = theme.Mix(b.Theme.OutlineOn(tile.Fill), tile.Fill, 0.65), board.Flat
	return tile
}

// hole returns the piece that marks the board's hole. If labelled is set and every square is numbered, it shows a
// 0, as the textbook's table does.
func (b *Builder) hole(labelled bool) board.Tile {
	hole := board.Tile{
		Polyomino: monomino, Fill: b.Theme.Hole, Outline: b.Theme.Hole, Texture: board.Rimmed, Fixed: true,
	}
	if labelled && b.EverySquare {
		hole.Labelled = board.AnchorSquare
	}
	return hole
}

// inherited returns a special square that is drawn without the rest of its tile, which has the given fill.
// It is paler than the tile. Otherwise it would make the new tile of a 2×2 board look like a block of four.
func (b *Builder) inherited(fill scene.Color) board.Tile {
	if b.Cell < 5 { // an outline and a ring would leave nothing of its colour
		return board.Tile{Polyomino: monomino, Fill: fill, Texture: board.Solid, Fixed: true}
	}
	pale := theme.Mix(fill, b.Theme.Pale, 0.55)
	return board.Tile{Polyomino: monomino, Fill: pale, Outline: b.OutlineOn(pale), Texture: board.Ringed, Fixed: true}
}

// A wrong piece may have millions of squares, so it is not drawn as one polyomino. Each of its squares is listed
// twice instead: first as the outline of that one square, and then as a fill. The fill also covers those neighbours
// to the right, below and diagonally below that belong to the piece, and so hides the outlines inside the piece.
// These bits say which of the three neighbours a fill covers.
const (
	joinsRight = 1 << iota
	joinsBelow
	joinsDiagonal

	wrongKinds = 1 + 8 // the outline, and a fill for each combination of the bits
)

// partOfWrongPiece returns the outline for kind 0, and otherwise the fill whose bits are kind-1.
func (b *Builder) partOfWrongPiece(kind int) board.Tile {
	if kind == 0 {
		return board.Tile{Polyomino: monomino, Outline: b.Theme.Ink, Fixed: true}
	}
	squares := []solve.Square{{}}
	neighbours := map[int]solve.Square{joinsRight: {Col: 1}, joinsBelow: {Row: 1}, joinsDiagonal: {Row: 1, Col: 1}}
	for join, s := range neighbours {
		if (kind-1)&join != 0 {
			squares = append(squares, s)
		}
	}
	polyomino := board.NewPolyomino(solve.Square{}, squares...)
	return board.Tile{Polyomino: polyomino, Fill: b.PaleRed(), Labelled: board.AnchorSquare, Fixed: true}
}
