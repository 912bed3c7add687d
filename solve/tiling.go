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
	board  Board
	grid   []TileID // row by row
	tiles  []tile   // by id - 1
	given  int      // how many of the first tiles stand from the start
	levels int      // one more than the highest level of any tile
	strips []Region // by level; nil where levels halve the board instead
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
	shape    Shape
}

// EmptyTiling returns the board with no tile on it.
func EmptyTiling(b Board) *Tiling {
	t := &Tiling{board: b, grid: slices.Repeat([]TileID{Uncovered}, b.rows*b.cols)}
	if b.hasHole {
		t.grid[b.hole.Row*b.cols+b.hole.Col] = Hole
	}
	return t
}

// lay gives the tromino the next id.
func (t *Tiling) lay(l Tromino, level int) {
	t.tiles = append(t.tiles, tile{int16(l.Corner.Row), int16(l.Corner.Col), uint16(level), l.Shape})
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

// Tromino returns the tile's place and shape. For a piece of a wrong answer that
// is not a whole L, the shape is Irregular and the corner is its first square. A
// listed tile that lies wholly off the board or under others has no square; its
// corner is the nearest square to where it was listed.
func (t *Tiling) Tromino(id TileID) Tromino {
	if !t.knows(id) {
		return Tromino{}
	}
	l := t.tiles[id-1]
	return Tromino{Square{int(l.row), int(l.col)}, l.shape}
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
