package solve

import (
	"slices"
	"strconv"
)

// A TileID identifies a tile of a Tiling. The ids count from 1, in the order in which the tiles are placed.
type TileID int32

// What [Tiling.At] returns for a square without a tile.
const (
	Hole      TileID = 0
	Uncovered TileID = -1
)

// A Tiling is a set of tiles on a board. It may be a whole covering, a step on the way to one, or a wrong
// answer.
type Tiling struct {
	board Board
	grid  []TileID // row by row
	tiles []tile   // by id - 1
	// polyominoes are the shapes of the tiles that are no L-trominoes. The first has the index firstPolyomino.
	polyominoes []Polyomino
	given       int      // how many of the first tiles stand from the start
	levels      int      // one more than the highest level of any tile
	strips      []Region // by level; nil where levels halve the board instead
	// recursive is set where the tiles are those of divide and conquer, in any order.
	recursive bool
	label     func(TileID) string // nil where a tile goes by its id
	faults    []Fault
	more      bool // there are faults beyond those kept

	// An earlier step shares the fields above, and hides the last tiles or levels.
	hiddenTiles, hiddenLevels int
}

// A tile is packed into 8 bytes, because the largest board has 5.6 million.
type tile struct {
	row, col int16 // the corner; of an irregular piece, its first square
	level    uint16
	shape    shapeIndex
}

// A shapeIndex tells a tile's shape. Up to LacksBottomRight it is a [Shape], and from there on an index into
// the tiling's polyominoes.
type shapeIndex uint16

const firstPolyomino = shapeIndex(LacksBottomRight) + 1

// trominoShapes are the polyominoes of the four Shapes.
var trominoShapes = [firstPolyomino]Polyomino{
	LacksTopLeft:     polyominoOf(drawnSquares(".#/##")),
	LacksTopRight:    polyominoOf(drawnSquares("#./##")),
	LacksBottomLeft:  polyominoOf(drawnSquares("##/.#")),
	LacksBottomRight: polyominoOf(drawnSquares("##/#.")),
}

// lTromino is the first orientation of the L-tromino.
var lTromino = trominoShapes[LacksBottomRight]

// EmptyTiling returns the board with no tile on it.
func EmptyTiling(b Board) *Tiling {
	t := &Tiling{board: b, grid: slices.Repeat([]TileID{Uncovered}, b.rows*b.cols)}
	for s := range b.Holes() {
		t.grid[s.Row*b.cols+s.Col] = Hole
	}
	return t
}

// addShape returns the index of a polyomino. One that is not an L-tromino is added to the tiling's table,
// so the caller should remember the index.
func (t *Tiling) addShape(p Polyomino) shapeIndex {
	if i := slices.Index(trominoShapes[:], p); i >= 0 {
		return shapeIndex(i)
	}
	t.polyominoes = append(t.polyominoes, p)
	return firstPolyomino + shapeIndex(len(t.polyominoes)-1)
}

// layShape gives the next id to a tile of any shape, whose first square in reading order is given.
func (t *Tiling) layShape(shape shapeIndex, first Square) {
	if shape < firstPolyomino {
		t.lay(trominoFrom(first, Shape(shape)), 0)
		return
	}
	t.tiles, t.levels = append(t.tiles, tile{int16(first.Row), int16(first.Col), 0, shape}), max(t.levels, 1)
	p := t.polyominoes[shape-firstPolyomino]
	origin := first.Row*t.board.cols + first.Col - p.square(0).Col
	for i := range p.Len() {
		s := p.square(i)
		t.grid[origin+s.Row*t.board.cols+s.Col] = TileID(len(t.tiles))
	}
}

// lay gives the tromino the next id.
func (t *Tiling) lay(l Tromino, level int) {
	t.tiles = append(t.tiles, tile{int16(l.Corner.Row), int16(l.Corner.Col), uint16(level), shapeIndex(l.Shape)})
	t.levels = max(t.levels, level+1)
	for _, s := range l.Squares() {
		t.grid[s.Row*t.board.cols+s.Col] = TileID(len(t.tiles))
	}
}

// Board returns the board that the tiles lie on.
func (t *Tiling) Board() Board {
	if t == nil {
		return Board{}
	}
	return t.board
}

// Len returns the highest TileID. In the Tiling of a [TilingStep], that includes the tiles of later steps.
func (t *Tiling) Len() int {
	if t == nil {
		return 0
	}
	return len(t.tiles)
}

// Given returns how many tiles were given to [Complete]. They have the first ids, and are on the board from
// step 0.
func (t *Tiling) Given() int {
	if t == nil {
		return 0
	}
	return t.given
}

// At returns the tile on s, or Hole or Uncovered. For a square off the board it returns Uncovered.
func (t *Tiling) At(s Square) TileID {
	if t == nil || !t.board.Contains(s) {
		return Uncovered
	}
	id := t.grid[s.Row*t.board.cols+s.Col]
	if t.hiddenTiles|t.hiddenLevels != 0 && id > Hole && !t.Has(id) {
		return Uncovered
	}
	return id
}

// Has reports whether the tile is on the board. In the Tiling of a [TilingStep], the tiles of later steps are
// not.
func (t *Tiling) Has(id TileID) bool {
	return t.knows(id) && int(id) <= len(t.tiles)-t.hiddenTiles &&
		(t.hiddenLevels == 0 || int(id) <= t.given || int(t.tiles[id-1].level) < t.levels-t.hiddenLevels)
}

func (t *Tiling) knows(id TileID) bool { return id > Hole && int(id) <= t.Len() }

// Tromino returns the tile's place and shape. For a piece that
// is not a whole L, the shape is Irregular and the corner is its first square. A
// listed tile that lies wholly off the board or under others has no square; its
// corner is the nearest square to where it was listed.
func (t *Tiling) Tromino(id TileID) Tromino {
	if !t.knows(id) {
		return Tromino{}
	}
	l := t.tiles[id-1]
	if l.shape >= firstPolyomino {
		l.shape = shapeIndex(Irregular)
	}
	return Tromino{Square{int(l.row), int(l.col)}, Shape(l.shape)}
}

// Polyomino returns the tile's shape, and the square of the board on which that shape's square 0,0 lies.
// For a piece of a wrong answer that is not one of the board's pieces, it returns the zero Polyomino.
func (t *Tiling) Polyomino(id TileID) (p Polyomino, topLeft Square) {
	if !t.knows(id) {
		return Polyomino{}, Square{}
	}
	l := t.tiles[id-1]
	own := Square{int(l.row), int(l.col)}
	switch {
	case l.shape >= firstPolyomino:
		p = t.polyominoes[l.shape-firstPolyomino]
		return p, Square{own.Row, own.Col - p.square(0).Col}
	case l.shape == shapeIndex(Irregular):
		return Polyomino{}, own
	}
	gap := Tromino{own, Shape(l.shape)}.Gap()
	return trominoShapes[l.shape], Square{min(own.Row, gap.Row), min(own.Col, gap.Col)}
}

// Label returns what the tile is called: its id, or its label in the answer
// that the tiling was read from.
func (t *Tiling) Label(id TileID) string {
	switch {
	case !t.knows(id):
		return ""
	case t.label != nil:
		return t.label(id)
	}
	return strconv.Itoa(int(id))
}

// Faults returns what is wrong with an answer that the caller supplied. A tiling that this package computed
// has no faults, even at an unfinished step.
func (t *Tiling) Faults() []Fault {
	if t == nil {
		return nil
	}
	return cloneFaults(t.faults)
}

// MoreFaults reports whether the answer has so many faults that Faults leaves some out. This can happen only
// on a grid larger than 256×256.
func (t *Tiling) MoreFaults() bool { return t != nil && t.more && len(t.faults) > 0 }
