package style

import (
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

const (
	// rampSteps is the most colours that a ramp has. A GIF must hold each exactly, and still have room for smooth
	// edges.
	rampSteps = 32
	// maxShapeSide is the largest width or height of a tile that is drawn as one shape.
	maxShapeSide = 64
)

// A Scheme is the rule by which a tiling's tiles get their colours.
type Scheme uint8

// The schemes. The colours of all but the first are indices into the theme's palette.
const (
	RampScheme        Scheme = iota // by depth or by order
	OrientationScheme               // for pieces that have at most four orientations in all
	PieceScheme                     // a colour for each piece, however it lies
	NeighbourScheme                 // for more pieces than there are colours: tiles that share an edge differ
)

// A Look is the shape and the colour that some of a tiling's tiles share.
type Look struct {
	// Squares are relative to the Corner that [solve.Tiling.Tromino] gives for the tile. They are nil for a tile
	// that is too large to be drawn as one shape.
	Squares []solve.Square
	Color   int
	// Shape is zero on the textbook's board.
	Shape solve.Polyomino
}

// TileLooks gives each proper tile of a tiling its look.
type TileLooks struct {
	Looks  []Look
	Scheme Scheme
	// Colors is the number of colours that the scheme chooses from.
	Colors int

	looksKey
	ranks int // the number of levels or tiles that a ramp is spread over
	// byTile has the index of each tile's look, by id-1. It is nil on the textbook's board, which may have millions
	// of tiles. There the index is computed from the tile's shape.
	byTile []int32
}

// A looksKey is all that a tiling's looks depend on.
type looksKey struct {
	tiling   *solve.Tiling
	coloring Coloring
}

// LooksOf returns the looks of a tiling's tiles.
func (st *Style) LooksOf(t *solve.Tiling) *TileLooks {
	key := looksKey{t, st.Coloring}
	return cached(st.measures.looks, key, key.find)
}

func (key looksKey) find() *TileLooks {
	t := key.tiling
	l := &TileLooks{looksKey: key, Scheme: OrientationScheme, Colors: theme.PaletteSize}
	if key.coloring != ByOrientation {
		l.ranks = max(t.Len(), 1)
		if key.coloring == ByDepth {
			l.ranks = max(t.Levels(), 1)
		}
		l.Scheme, l.Colors = RampScheme, min(l.ranks, rampSteps)
	}
	if t.Board().IsTextbook() {
		l.listTrominoes()
	} else {
		l.listTiles()
	}
	return l
}

// Of returns the index of a tile's look, or -1 if the tile is a wrong piece. shape is the one that
// [solve.Tiling.Tromino] gives for it.
func (l *TileLooks) Of(id solve.TileID, shape solve.Shape) int32 {
	switch {
	case l.byTile != nil:
		return l.byTile[id-1]
	case shape == solve.Irregular:
		return -1
	case l.Scheme == RampScheme:
		return int32(4*l.rampColor(id) + int(shape-solve.LacksTopLeft))
	}
	return int32(shape - solve.LacksTopLeft)
}

func (l *TileLooks) rampColor(id solve.TileID) int {
	if l.coloring == ByDepth {
		return l.tiling.Level(id) * l.Colors / l.ranks
	}
	return int(id-1) * l.Colors / l.ranks
}

// TrominoLook returns the look of an L that is coloured by its orientation.
func TrominoLook(shape solve.Shape) Look {
	squares := solve.Tromino{Shape: shape}.Squares()
	return Look{Squares: squares[:], Color: int(shape - solve.LacksTopLeft)}
}

// listTrominoes lists the four Ls, in each colour of a ramp if there is one.
func (l *TileLooks) listTrominoes() {
	for shape := solve.LacksTopLeft; shape <= solve.LacksBottomRight; shape++ {
		l.Looks = append(l.Looks, TrominoLook(shape))
	}
	if l.Scheme == RampScheme {
		l.Looks = slices.Repeat(l.Looks, l.Colors)
		for i := range l.Looks {
			l.Looks[i].Color = i / 4
		}
	}
}

// listTiles lists the looks that the tiles have.
func (l *TileLooks) listTiles() {
	type lookKey struct {
		shape solve.Polyomino
		color int
	}
	t, colorOf, indices := l.tiling, l.chooseScheme(), map[lookKey]int32{}
	l.byTile = slices.Repeat([]int32{-1}, t.Len())
	for id := solve.TileID(1); int(id) <= t.Len(); id++ {
		shape, topLeft := t.Polyomino(id)
		if shape.Len() == 0 {
			continue
		}
		key := lookKey{shape, colorOf(id, shape)}
		index, listed := indices[key]
		if !listed {
			index = int32(len(l.Looks))
			indices[key] = index
			l.Looks = append(l.Looks, Look{squaresAround(t.Tromino(id).Corner, shape, topLeft), key.color, shape})
		}
		l.byTile[id-1] = index
	}
}

// squaresAround returns the squares of a shape that lies at topLeft, relative to the anchor. It returns nil if the
// shape is too large.
func squaresAround(anchor solve.Square, shape solve.Polyomino, topLeft solve.Square) []solve.Square {
	squares := shape.Squares()
	for i, s := range squares {
		if max(s.Row, s.Col) >= maxShapeSide {
			return nil
		}
		squares[i] = solve.Square{Row: topLeft.Row + s.Row - anchor.Row, Col: topLeft.Col + s.Col - anchor.Col}
	}
	return squares
}

// orientationColors has the colours for each number of orientations. They are far apart in lightness, and a lying
// domino is light in all but the last. The L's orientations get the colours of its four shapes.
var orientationColors = [][]int{1: {1}, 2: {0, 3}, 3: {1, 0, 3}, 4: {3, 2, 1, 0}}

// chooseScheme sets the scheme, and returns the function that gives each tile its colour, in the order of their ids.
// The colours depend on the board's pieces and not on those in use, so that all its tilings match.
func (l *TileLooks) chooseScheme() func(solve.TileID, solve.Polyomino) int {
	if l.Scheme == RampScheme {
		return func(id solve.TileID, _ solve.Polyomino) int { return l.rampColor(id) }
	}
	pieces, _ := l.tiling.Board().Pieces()
	if pieces = slices.Compact(pieces); len(pieces) > theme.PaletteSize {
		l.Scheme = NeighbourScheme
		return l.colorUnlikeNeighbours
	}
	var orientations []solve.Polyomino
	colors := map[solve.Polyomino]int{}
	for i, piece := range pieces {
		for _, shape := range piece.Orientations() {
			orientations, colors[shape] = append(orientations, shape), i
		}
	}
	if len(orientations) >= len(orientationColors) {
		l.Scheme = PieceScheme
	} else {
		for i, shape := range orientations {
			colors[shape] = orientationColors[len(orientations)][i]
		}
	}
	return func(_ solve.TileID, shape solve.Polyomino) int { return colors[shape] }
}

// colorUnlikeNeighbours returns the first colour that none of a tile's earlier neighbours has.
func (l *TileLooks) colorUnlikeNeighbours(id solve.TileID, shape solve.Polyomino) int {
	_, topLeft := l.tiling.Polyomino(id)
	var taken uint
	for _, s := range shape.Squares() {
		for _, step := range [...]solve.Square{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			next := l.tiling.At(solve.Square{Row: topLeft.Row + s.Row + step.Row, Col: topLeft.Col + s.Col + step.Col})
			if next > solve.Hole && l.byTile[next-1] >= 0 {
				taken |= 1 << l.Looks[l.byTile[next-1]].Color
			}
		}
	}
	return bits.TrailingZeros(^taken) % l.Colors
}
