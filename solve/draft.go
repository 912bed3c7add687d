package solve

import (
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
)

// A draft is an answer from elsewhere on its way to being a Tiling. Until finish,
// the tiling's grid holds each square's piece counted from 1, or 0 for none yet.
type draft struct {
	tiling *Tiling
	pieces []piece
	wanted *Square // where the hole must be, if anywhere
	faults faultList

	// Only a grid has these.
	time    func(Square) int
	labelAt func(Square) string
	// misshapen words a piece that is no L, if it must be named otherwise than as one tile.
	misshapen func(p piece, shown words.Squares) words.Message
}

// A piece is squares that the answer puts together.
type piece struct {
	first, size int32 // its first square in reading order, as an index of the grid
	shape       Shape
	bare        bool // no tile: the hole, or squares left uncovered
	doubted     bool // it is bare, though it has the shape of a tile
	explained   bool // if it is no L, a fault says why already
}

func newDraft(b Board, wanted *Square) *draft {
	area := b.rows * b.cols
	return &draft{tiling: &Tiling{board: b, grid: make([]TileID, area)}, pieces: make([]piece, 0, area/3+1), wanted: wanted}
}

func (d *draft) index(s Square) int32 { return int32(s.Row*d.tiling.board.cols + s.Col) }

func (d *draft) square(i int32) Square {
	cols := int32(d.tiling.board.cols)
	return Square{int(i / cols), int(i % cols)}
}

// owner returns the piece on s, counted from 1; 0 if it is free, -1 off the board.
func (d *draft) owner(s Square) TileID {
	if !d.tiling.board.Contains(s) {
		return -1
	}
	return d.tiling.grid[d.index(s)]
}

func (d *draft) add(squares []Square, shape Shape) *piece {
	p := piece{first: math.MaxInt32, size: int32(len(squares)), shape: shape}
	for _, s := range squares {
		p.first = min(p.first, d.index(s))
		d.tiling.grid[d.index(s)] = TileID(len(d.pieces) + 1)
	}
	d.pieces = append(d.pieces, p)
	return &d.pieces[len(d.pieces)-1]
}

func (s Square) neighbours() [4]Square {
	return [4]Square{{s.Row - 1, s.Col}, {s.Row, s.Col - 1}, {s.Row, s.Col + 1}, {s.Row + 1, s.Col}}
}

// gather makes a piece of each connected region of free squares with one label.
func (d *draft) gather(label func(Square) int) {
	grid := d.tiling.grid
	var pending []int32
	for i := range grid {
		if grid[i] != 0 {
			continue
		}
		p, id := piece{first: int32(i)}, TileID(len(d.pieces)+1)
		own := label(d.square(p.first))
		grid[i] = id
		for pending = append(pending, p.first); len(pending) > 0; p.size++ {
			s := d.square(pending[len(pending)-1])
			pending = pending[:len(pending)-1]
			for _, next := range s.neighbours() {
				if d.owner(next) == 0 && label(next) == own {
					grid[d.index(next)] = id
					pending = append(pending, d.index(next))
				}
			}
		}
		for shape := LacksTopLeft; shape <= LacksBottomRight && p.size == 3; shape++ {
			s := trominoFrom(d.square(p.first), shape).Squares()
			if d.owner(s[0]) == id && d.owner(s[1]) == id && d.owner(s[2]) == id {
				p.shape = shape
				break
			}
		}
		d.pieces = append(d.pieces, p)
	}
}

// squaresOf returns as many of a piece's squares as the faults have room for.
func (d *draft) squaresOf(i int32) []Square {
	p, room := d.pieces[i], d.faults.room()
	d.faults.more = d.faults.more || int(p.size) > room
	squares := []Square{d.square(p.first)}
	seen := map[Square]bool{squares[0]: true}
	for done := 0; done < len(squares) && len(squares) < room; done++ {
		for _, next := range squares[done].neighbours() {
			if d.owner(next) == TileID(i+1) && !seen[next] {
				seen[next] = true
				squares = append(squares, next)
			}
		}
	}
	slices.SortFunc(squares, compareSquares)
	return squares
}

// tilePieces lists the pieces that are tiles, of whatever shape.
func (d *draft) tilePieces() []int32 {
	order := make([]int32, 0, len(d.pieces))
	for i, p := range d.pieces {
		if !p.bare {
			order = append(order, int32(i))
		}
	}
	return order
}

// finish gives the pieces in order their ids, and reports those that are no L.
func (d *draft) finish(order []int32) *Tiling {
	t := d.tiling
	ids := slices.Repeat([]TileID{Uncovered}, len(d.pieces))
	t.tiles = make([]tile, len(order))
	for place, i := range order {
		p := d.pieces[i]
		ids[i] = TileID(place + 1)
		corner := d.square(p.first)
		if p.shape != Irregular {
			corner = trominoFrom(corner, p.shape).Corner
		}
		t.tiles[place] = tile{row: int16(corner.Row), col: int16(corner.Col), shape: p.shape}
	}
	for i, p := range d.pieces {
		switch {
		case p.bare:
			d.reportUncovered(int32(i))
		case p.shape == Irregular && !p.explained:
			d.reportMisshapen(int32(i), ids[i])
		}
	}
	for i, owner := range t.grid {
		t.grid[i] = ids[owner-1]
	}
	if hole, ok := t.board.Hole(); ok {
		t.grid[d.index(hole)] = Hole
	}
	t.faults, t.more = d.faults.kept, d.faults.more
	t.inferLevels()
	return t
}

func (d *draft) reportUncovered(i int32) {
	hole, hasHole := d.tiling.board.Hole()
	size := int(d.pieces[i].size)
	if hasHole && d.owner(hole) == TileID(i+1) {
		size--
	}
	if size == 0 || d.faults.room() == 0 {
		return
	}
	squares := slices.DeleteFunc(d.squaresOf(i), func(s Square) bool { return hasHole && s == hole })
	text := words.Uncovered(firstFew(squares, size))
	if d.pieces[i].doubted {
		text = words.UncoveredOrMislabelled(firstFew(squares, size), d.labelAt(squares[0]))
	}
	d.faults.add(UncoveredSquare, squares, text)
}

func (d *draft) reportMisshapen(i int32, id TileID) {
	if d.faults.room() == 0 {
		return
	}
	size, squares, label := int(d.pieces[i].size), d.squaresOf(i), d.tiling.Label(id)
	shown := firstFew(squares, size)
	var own words.Message
	if d.misshapen != nil {
		own = d.misshapen(d.pieces[i], shown)
	}
	switch {
	case !own.IsZero():
		d.faults.add(NotAnL, squares, own)
	case size == 1:
		d.faults.add(NotAnL, squares, words.LoneSquare(label, shown))
	case size == 3:
		d.faults.add(NotAnL, squares, words.StraightTile(label, shown))
	default:
		d.faults.add(NotAnL, squares, words.TileOfWrongSize(label, size, shown))
	}
}
