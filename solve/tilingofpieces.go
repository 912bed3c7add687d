package solve

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A piecesBuilder makes a Tiling of a grid whose pieces are given or may be any, on a region of any shape.
// In the tiling's grid, a square that belongs to no piece holds -1 from the start.
type piecesBuilder struct {
	labelling
	options *GridOptions
	wanted  wantedBoard
	mask    []byte // the answer's region and holes, as in a Board

	// allowed gives the first orientation of each piece that the tiles may be, by any of its orientations.
	allowed map[Polyomino]Polyomino
	// squares has the squares of each piece in reading order, and starts says where each piece's begin.
	squares, starts []int32
	roles           []pieceRole
	packed          []byte // reused by shapeOf
}

// A pieceRole is what a group of squares with one label stands for.
type pieceRole uint8

const (
	isTile    pieceRole = iota
	isEmpty             // it is marked as having no tile
	isFilling           // it holds 0 or -1, or a mark such as *, and so is holes or was never filled
	isOutside
	isHoles
)

func roleOfName(name string) pieceRole {
	switch {
	case name == "":
		return isTile
	case strings.Trim(name, "#") == "":
		return isOutside
	case strings.Trim(name, ".-_·") == "":
		return isEmpty
	}
	return isTile
}

// tilingOfPieces is [TilingFromGrid] for options that name the pieces or allow any.
func tilingOfPieces[L ~int | ~int32](grid [][]L, o *GridOptions) (*Tiling, error) {
	cols := 0
	for _, row := range grid {
		cols = max(cols, len(row))
	}
	rectangle, err := NewBoard(len(grid), cols)
	if err != nil {
		return nil, err
	}
	pb := &piecesBuilder{options: o, mask: rectangle.maskBytes(), allowed: map[Polyomino]Polyomino{}}
	pb.labelling = labelling{
		newTilingBuilder(rectangle, nil), func(s Square) int { return int(grid[s.Row][s.Col]) }, maps.Clone(o.Names),
	}
	pb.time = o.CoveredAt
	for _, p := range o.Pieces {
		all := p.Orientations()
		for _, turned := range all {
			pb.allowed[turned] = all[0]
		}
	}
	pb.findWantedBoard()
	pb.setAside(func(s Square) bool { return s.Col >= len(grid[s.Row]) })
	pb.gather(pb.at)
	pb.listSquares()
	pb.findRoles()
	return pb.finishPieces()
}

// listSquares sorts the squares by their pieces.
func (pb *piecesBuilder) listSquares() {
	pb.starts = make([]int32, len(pb.pieces))
	end := int32(0)
	for i, p := range pb.pieces {
		end += p.size
		pb.starts[i] = end
	}
	pb.squares = make([]int32, end)
	for i, owner := range slices.Backward(pb.tiling.grid) {
		if owner > 0 {
			pb.starts[owner-1]--
			pb.squares[pb.starts[owner-1]] = int32(i)
		}
	}
}

func (pb *piecesBuilder) indicesOf(i int) []int32 {
	return pb.squares[pb.starts[i]:][:pb.pieces[i].size]
}

// shapeOf returns a piece's squares as a Polyomino packs them. The next call overwrites them.
func (pb *piecesBuilder) shapeOf(i int) []byte {
	indices := pb.indicesOf(i)
	topLeft := pb.square(indices[0])
	for _, index := range indices {
		topLeft.Col = min(topLeft.Col, pb.square(index).Col)
	}
	pb.packed = pb.packed[:0]
	for _, index := range indices {
		s := pb.square(index)
		pb.packed = binary.BigEndian.AppendUint32(pb.packed, uint32(s.Row-topLeft.Row)<<16|uint32(s.Col-topLeft.Col))
	}
	return pb.packed
}

// namedPiece returns which of the named pieces a piece is, or the zero Polyomino.
func (pb *piecesBuilder) namedPiece(i int) Polyomino {
	if pb.pieces[i].size > MaxShapeSquares {
		return Polyomino{}
	}
	return pb.allowed[Polyomino{string(pb.shapeOf(i))}]
}

// finishPieces gives the tiles their ids and shapes, reports their faults, and makes the board.
func (pb *piecesBuilder) finishPieces() (*Tiling, error) {
	t := pb.tiling
	for i, role := range pb.roles {
		pb.pieces[i].noTile = role != isTile
	}
	order := pb.orderByLabel()
	if err := pb.shapeTiles(order); err != nil {
		return nil, err
	}
	if !pb.options.AnyPieces {
		pb.reportPieces(order)
	}
	isWhole := len(pb.faults.kept) == 0 && !slices.Contains(pb.roles, isEmpty)

	ids := slices.Repeat([]TileID{Uncovered}, len(pb.pieces)+1)
	for place, i := range order {
		ids[i+1] = TileID(place + 1)
	}
	for i, owner := range t.grid {
		t.grid[i] = ids[max(owner, 0)]
		if pb.mask[i] == holeSquare {
			t.grid[i] = Hole
		}
	}
	if !slices.ContainsFunc(pb.mask, func(square byte) bool { return square != outsideSquare }) {
		return nil, newError(BadInput, words.RegionWithoutSquares)
	}
	t.board = t.board.withMask(pb.mask).withPieces(pb.boardPieces(), pb.options.Once)
	t.faults, t.more, t.levels = pb.faults.kept, pb.faults.more, min(len(t.tiles), 1)
	if t.board.IsTextbook() && isWhole {
		t.inferLevels()
	}
	return t, nil
}

// shapeTiles makes a tile of each piece in order. One that is none of the named pieces is left Irregular.
func (pb *piecesBuilder) shapeTiles(order []int32) error {
	t := pb.tiling
	t.tiles = make([]tile, len(order))
	shapes, room := map[string]shapeIndex{}, MaxShapeSquares
	for place, i := range order {
		own := pb.square(pb.pieces[i].first)
		shape := shapeIndex(Irregular)
		if pb.options.AnyPieces || pb.namedPiece(int(i)).Len() > 0 {
			packed := pb.shapeOf(int(i))
			if shape = shapes[string(packed)]; shape == shapeIndex(Irregular) {
				if room -= int(pb.pieces[i].size); room < 0 {
					return overLimit(MaxShapeSquares, words.TooManyShapes(MaxShapeSquares))
				}
				shape = t.addShape(Polyomino{string(packed)})
				shapes[string(packed)] = shape
			}
		}
		if shape != shapeIndex(Irregular) && shape < firstPolyomino {
			own = trominoFrom(own, Shape(shape)).Corner
		}
		t.tiles[place] = tile{row: int16(own.Row), col: int16(own.Col), shape: shape}
	}
	return nil
}

// boardPieces returns the named pieces, or else the shapes that the tiles have.
func (pb *piecesBuilder) boardPieces() []Polyomino {
	if !pb.options.AnyPieces {
		return pb.options.Pieces
	}
	found := slices.Clone(pb.tiling.polyominoes)
	if slices.ContainsFunc(pb.tiling.tiles, func(l tile) bool { return l.shape < firstPolyomino }) {
		found = append(found, lTromino)
	}
	return found
}

// reportPieces reports the squares without a tile, and the tiles that do not match the named pieces.
func (pb *piecesBuilder) reportPieces(order []int32) {
	for i, role := range pb.roles {
		switch role {
		case isEmpty:
			pb.reportPiece(UncoveredSquare, i, words.Uncovered)
		case isFilling:
			pb.reportPiece(UncoveredSquare, i, func(shown words.Squares) words.Message {
				return words.UncoveredOrHoles(shown, pb.labelOf(i))
			})
		}
	}
	named := slice.Map(pb.options.Pieces, func(p Polyomino) Polyomino { return pb.allowed[p] })
	left, firstUse := map[Polyomino]int{}, map[Polyomino]int{}
	for _, p := range named {
		left[p]++
	}
	for _, at := range order {
		i := int(at)
		switch p := pb.namedPiece(i); {
		case p.Len() == 0:
			pb.reportPiece(WrongPiece, i, func(shown words.Squares) words.Message {
				return words.NotANamedPiece(pb.labelOf(i), int(pb.pieces[i].size), shown)
			})
		case !pb.options.Once:
		case left[p] == 0:
			pb.reportPiece(PieceReused, i, func(shown words.Squares) words.Message {
				return words.PieceReused(pb.labelOf(i), shown, p.nameOrDrawing(), pb.labelOf(firstUse[p]))
			})
		default:
			left[p], firstUse[p] = left[p]-1, i
		}
	}
	for _, p := range named {
		if pb.options.Once && left[p] > 0 {
			left[p]--
			pb.faults.add(MissingPiece, nil, words.PieceLeftOut(p.nameOrDrawing()))
		}
	}
}

func (pb *piecesBuilder) labelOf(i int) string { return nameIn(pb.names, pb.of(pb.pieces[i])) }

func (pb *piecesBuilder) reportPiece(code FaultCode, i int, describe func(words.Squares) words.Message) {
	pb.report(code, pb.indicesOf(i), describe)
}

// report adds a fault with as many of the squares as there is room for. It adds none if there are no squares.
func (pb *piecesBuilder) report(code FaultCode, indices []int32, describe func(words.Squares) words.Message) {
	if len(indices) == 0 || pb.faults.room() == 0 {
		return
	}
	squares := slice.Map(indices[:min(len(indices), pb.faults.room())], pb.square)
	pb.faults.more = pb.faults.more || len(squares) < len(indices)
	pb.faults.add(code, squares, describe(firstFew(squares, len(indices))))
}

func (p Polyomino) nameOrDrawing() string {
	if name := p.Name(); name != "" {
		return name
	}
	return p.String()
}
