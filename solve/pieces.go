package solve

import (
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// A tilingBuilder makes a Tiling of an answer that the caller supplies. Until finish is called, the tiling's
// grid holds the number of each square's piece, counted from 1, or 0 if it has none yet.
type tilingBuilder struct {
	tiling *Tiling
	pieces []piece
	wanted *Square // where the hole must be, if anywhere
	faults faultList

	// Only a grid has these.
	time    func(Square) int
	labelAt func(Square) string
	// misshapen describes a piece that is not an L, if it must be named otherwise than as one tile.
	misshapen func(p piece, shown words.Squares) words.Message
}

// A piece is a group of squares that the answer presents as one tile, whatever its shape.
type piece struct {
	first, size int32 // its first square in reading order, as an index of the grid
	shape       Shape
	noTile      bool // it is the hole, or squares left uncovered
	mislabelled bool // it is no tile, though it has the shape of a tile
	explained   bool // if it is not an L, a fault says why already
}

func newTilingBuilder(b Board, wanted *Square) *tilingBuilder {
	area := b.rows * b.cols
	return &tilingBuilder{
		tiling: &Tiling{board: b, grid: make([]TileID, area)}, pieces: make([]piece, 0, area/3+1), wanted: wanted,
	}
}

func (tb *tilingBuilder) index(s Square) int32 { return int32(s.Row*tb.tiling.board.cols + s.Col) }

func (tb *tilingBuilder) square(i int32) Square {
	cols := int32(tb.tiling.board.cols)
	return Square{int(i / cols), int(i % cols)}
}

// owner returns the piece on s, counted from 1; 0 if it is free, -1 off the board.
func (tb *tilingBuilder) owner(s Square) TileID {
	if !tb.tiling.board.Contains(s) {
		return -1
	}
	return tb.tiling.grid[tb.index(s)]
}

func (tb *tilingBuilder) add(squares []Square, shape Shape) *piece {
	p := piece{first: math.MaxInt32, size: int32(len(squares)), shape: shape}
	for _, s := range squares {
		p.first = min(p.first, tb.index(s))
		tb.tiling.grid[tb.index(s)] = TileID(len(tb.pieces) + 1)
	}
	tb.pieces = append(tb.pieces, p)
	return &tb.pieces[len(tb.pieces)-1]
}

func (s Square) neighbours() [4]Square {
	return [4]Square{{s.Row - 1, s.Col}, {s.Row, s.Col - 1}, {s.Row, s.Col + 1}, {s.Row + 1, s.Col}}
}

// gather makes a piece of each connected region of free squares with one label.
func (tb *tilingBuilder) gather(label func(Square) int) {
	grid := tb.tiling.grid
	var pending []int32
	for i := range grid {
		if grid[i] != 0 {
			continue
		}
		p, id := piece{first: int32(i)}, TileID(len(tb.pieces)+1)
		own := label(tb.square(p.first))
		grid[i] = id
		for pending = append(pending, p.first); len(pending) > 0; p.size++ {
			s := tb.square(pending[len(pending)-1])
			pending = pending[:len(pending)-1]
			for _, next := range s.neighbours() {
				if tb.owner(next) == 0 && label(next) == own {
					grid[tb.index(next)] = id
					pending = append(pending, tb.index(next))
				}
			}
		}
		for shape := LacksTopLeft; shape <= LacksBottomRight && p.size == 3; shape++ {
			s := trominoFrom(tb.square(p.first), shape).Squares()
			if tb.owner(s[0]) == id && tb.owner(s[1]) == id && tb.owner(s[2]) == id {
				p.shape = shape
				break
			}
		}
		tb.pieces = append(tb.pieces, p)
	}
}

// squaresOf returns as many of a piece's squares as the faults have room for.
func (tb *tilingBuilder) squaresOf(i int32) []Square {
	p, room := tb.pieces[i], tb.faults.room()
	tb.faults.more = tb.faults.more || int(p.size) > room
	squares := []Square{tb.square(p.first)}
	seen := map[Square]bool{squares[0]: true}
	for done := 0; done < len(squares) && len(squares) < room; done++ {
		for _, next := range squares[done].neighbours() {
			if tb.owner(next) == TileID(i+1) && !seen[next] {
				seen[next] = true
				squares = append(squares, next)
			}
		}
	}
	slices.SortFunc(squares, compareSquares)
	return squares
}

// tilePieces lists the pieces that are tiles, of whatever shape.
func (tb *tilingBuilder) tilePieces() []int32 {
	order := make([]int32, 0, len(tb.pieces))
	for i, p := range tb.pieces {
		if !p.noTile {
			order = append(order, int32(i))
		}
	}
	return order
}

// finish gives the pieces in order their ids, and reports those that are no L.
func (tb *tilingBuilder) finish(order []int32) *Tiling {
	t := tb.tiling
	ids := slices.Repeat([]TileID{Uncovered}, len(tb.pieces))
	t.tiles = make([]tile, len(order))
	for place, i := range order {
		p := tb.pieces[i]
		ids[i] = TileID(place + 1)
		corner := tb.square(p.first)
		if p.shape != Irregular {
			corner = trominoFrom(corner, p.shape).Corner
		}
		t.tiles[place] = tile{row: int16(corner.Row), col: int16(corner.Col), shape: shapeIndex(p.shape)}
	}
	for i, p := range tb.pieces {
		switch {
		case p.noTile:
			tb.reportUncovered(int32(i))
		case p.shape == Irregular && !p.explained:
			tb.reportMisshapen(int32(i), ids[i])
		}
	}
	for i, owner := range t.grid {
		t.grid[i] = ids[owner-1]
	}
	if hole, ok := t.board.Hole(); ok {
		t.grid[tb.index(hole)] = Hole
	}
	t.faults, t.more = tb.faults.kept, tb.faults.more
	t.inferLevels()
	return t
}

func (tb *tilingBuilder) reportUncovered(i int32) {
	hole, hasHole := tb.tiling.board.Hole()
	size := int(tb.pieces[i].size)
	if hasHole && tb.owner(hole) == TileID(i+1) {
		size--
	}
	if size == 0 || tb.faults.room() == 0 {
		return
	}
	squares := slices.DeleteFunc(tb.squaresOf(i), func(s Square) bool { return hasHole && s == hole })
	text := words.Uncovered(firstFew(squares, size))
	if tb.pieces[i].mislabelled {
		text = words.UncoveredOrMislabelled(firstFew(squares, size), tb.labelAt(squares[0]))
	}
	tb.faults.add(UncoveredSquare, squares, text)
}

func (tb *tilingBuilder) reportMisshapen(i int32, id TileID) {
	if tb.faults.room() == 0 {
		return
	}
	size, squares, label := int(tb.pieces[i].size), tb.squaresOf(i), tb.tiling.Label(id)
	shown := firstFew(squares, size)
	var own words.Message
	if tb.misshapen != nil {
		own = tb.misshapen(tb.pieces[i], shown)
	}
	switch {
	case !own.IsZero():
		tb.faults.add(NotAnL, squares, own)
	case size == 1:
		tb.faults.add(NotAnL, squares, words.LoneSquare(label, shown))
	case size == 3:
		tb.faults.add(NotAnL, squares, words.StraightTile(label, shown))
	default:
		tb.faults.add(NotAnL, squares, words.TileOfWrongSize(label, size, shown))
	}
}
