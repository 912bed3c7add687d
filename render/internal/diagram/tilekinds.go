package diagram

import (
	"slices"

	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// tileKinds are the kinds of piece that a tiling's diagram needs, with the indices for finding the kind of each
// tile.
type tileKinds struct {
	*style.TileLooks
	// list begins with a kind for each of the looks.
	list []board.Kind
	// fills are the colours that the looks refer to.
	fills []scene.Color
	// reach is the furthest that any square of a tile is from the tile's anchor, in rows and in columns.
	reach solve.Square
	// hasParts means that some piece is drawn square by square. See partKinds.
	hasParts bool

	// Each of these is the index in list of the first kind of a group. It is valid only if the diagram needs that
	// group.
	hole       int32 // the hole with its label, and then the hole without
	inherited  int32 // one for each colour
	faded      int32 // one for each look
	wrongParts int32 // partKinds of them
	largeParts int32 // partKinds for each colour
}

type tileKindsKey struct {
	looks                      *style.TileLooks
	inherited, faded, hasWrong bool
}

var monomino = board.NewPolyomino(solve.Square{})

// kindsFor returns the kinds of piece for a tiling.
func (b *Builder) kindsFor(t Tiling, isWrong bool) *tileKinds {
	key := tileKindsKey{b.LooksOf(t.finished()), t.Only != nil, t.Faded != nil, isWrong}
	if b.tileKinds[key] != nil {
		return b.tileKinds[key]
	}
	k := &tileKinds{TileLooks: key.looks, fills: b.palette()}
	if k.Scheme == style.RampScheme {
		k.fills = theme.Ramp(b.Theme.Ramp, k.Colors)
	}
	hasLarge := slices.ContainsFunc(k.Looks, func(look style.Look) bool { return look.Squares == nil })
	k.hasParts = isWrong || hasLarge
	for _, look := range k.Looks {
		for _, s := range look.Squares {
			k.reach = solve.Square{Row: max(k.reach.Row, s.Row, -s.Row), Col: max(k.reach.Col, s.Col, -s.Col)}
		}
	}

	add := func(wanted bool, count int, kind func(i int) board.Tile) (first int32) {
		for i := 0; i < count && wanted; i++ {
			k.list = append(k.list, kind(i))
		}
		return int32(len(k.list) - count)
	}
	add(true, len(k.Looks), func(i int) board.Tile { return b.tile(k.Looks[i], k.fills[k.Looks[i].Color]) })
	k.hole = add(true, 2, func(i int) board.Tile { return b.hole(i == 0) })
	k.inherited = add(key.inherited, len(k.fills), func(i int) board.Tile { return b.inherited(k.fills[i]) })
	k.faded = add(key.faded, len(k.Looks), func(i int) board.Tile {
		return b.faded(k.Looks[i], k.fills[k.Looks[i].Color])
	})
	k.wrongParts = add(isWrong, partKinds, func(i int) board.Tile { return b.part(i, b.PaleRed()) })
	k.largeParts = add(hasLarge, partKinds*len(k.fills), func(i int) board.Tile {
		return b.part(i%partKinds, k.fills[i/partKinds])
	})
	b.tileKinds[key] = k
	return k
}

// colorOf returns the index of a proper tile's colour among the fills.
func (k *tileKinds) colorOf(t *solve.Tiling, id solve.TileID) int32 {
	return int32(k.Looks[k.Of(id, t.Tromino(id).Shape)].Color)
}

// palette returns the colours of tiles that are not coloured by a ramp.
func (b *Builder) palette() []scene.Color {
	if b.Theme.Hatched && !b.hatched {
		return slices.Concat(b.Theme.Unhatched[:], b.Theme.MoreTiles[:])
	}
	return slices.Concat(b.Theme.Tiles[:], b.Theme.MoreTiles[:])
}

// Tromino returns an L in the colour of its shape.
func (b *Builder) Tromino(shape solve.Shape) board.Tile {
	look := style.TrominoLook(shape)
	return b.tile(look, b.palette()[look.Color])
}

func (b *Builder) tile(look style.Look, fill scene.Color) board.Tile {
	tile := board.Tile{
		Polyomino: board.NewPolyomino(look.Squares...),
		Fill:      fill, Outline: b.OutlineOn(fill), Texture: board.GridLines, Labelled: board.MiddleSquare,
	}
	if b.Fill != nil {
		tile.Fill, tile.Outline, tile.Texture = scene.Color{}, b.Theme.Ink, board.Hollow
	} else if b.hatched {
		tile.Texture = board.Dots + board.Texture(look.Color%4)
	}
	if b.EverySquare {
		tile.Labelled = board.EverySquare
	}
	return tile
}

// faded returns a pale tile, for the part of a board that is only background.
func (b *Builder) faded(look style.Look, fill scene.Color) board.Tile {
	tile := b.tile(look, theme.Mix(fill, b.Theme.Empty, 0.78))
	if tile.Texture == board.Hollow {
		tile.Outline = theme.Mix(tile.Outline, b.Theme.Pale, 0.6)
		return tile
	}
	tile.Outline, tile.Texture = theme.Mix(b.Theme.OutlineOn(tile.Fill), tile.Fill, 0.65), board.Flat
	return tile
}

// hole returns the piece that marks a hole. If labelled is set and every square is numbered, it shows a 0, as the
// textbook's table does.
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

// A wrong piece or a very large one may have millions of squares, so it is drawn in parts. Each of its squares is
// listed twice: first as the outline of that one square, and then as a fill. The fill also covers those neighbours
// to the right, below and diagonally below that belong to the piece, and so hides the outlines inside the piece.
// These bits say which of the three neighbours a fill covers.
const (
	joinsRight = 1 << iota
	joinsBelow
	joinsDiagonal

	partKinds = 1 + 8 // the outline, and a fill for each combination of the bits
)

// part returns the outline for kind 0, and otherwise the fill whose bits are kind-1.
func (b *Builder) part(kind int, fill scene.Color) board.Tile {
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
	return board.Tile{Polyomino: board.NewPolyomino(squares...), Fill: fill, Labelled: board.AnchorSquare, Fixed: true}
}
