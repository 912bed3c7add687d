package solve

import (
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// These decide which squares of a grid are outside its region and which are holes, and compare both with
// the problem's.

// A wantedBoard is what the problem says about a grid's squares.
type wantedBoard struct {
	mask                []byte // as in a Board; a square of which nothing is said is free
	hasRegion, hasHoles bool   // whether it says which squares are outside, and which are holes
}

// findWantedBoard also reports a problem that does not fit on the grid.
func (pb *piecesBuilder) findWantedBoard() {
	own, o := pb.tiling.board, pb.options
	pb.wanted.mask = own.maskBytes()
	switch {
	case o.Board.size() == own.size():
		pb.wanted = wantedBoard{o.Board.maskBytes(), true, o.Board.Area() < own.Area()}
	case o.Board.rows > 0:
		pb.faults.add(WrongRegion, nil, words.WrongSize(own.size(), o.Board.size()))
		return
	}
	for _, s := range o.holes() {
		pb.wanted.hasHoles = true
		if own.Contains(s) {
			pb.wanted.mask[pb.index(s)] = holeSquare
		} else {
			pb.faults.add(WrongHole, nil, words.HoleWantedOffBoard(words.Square(s), own.size()))
		}
	}
}

// setAside keeps some squares out of all pieces: those that a short row lacks, and those that rightly have
// no tile, because the problem has them outside or as holes.
func (pb *piecesBuilder) setAside(isLacking func(Square) bool) {
	for i, wanted := range pb.wanted.mask {
		switch s := pb.square(int32(i)); {
		case wanted != freeSquare && (isLacking(s) || !pb.mayBeTile(pb.at(s))):
			pb.mask[i], pb.tiling.grid[i] = wanted, -1
		case isLacking(s):
			pb.mask[i], pb.tiling.grid[i] = outsideSquare, -1
		}
	}
}

func (pb *piecesBuilder) mayBeTile(label int) bool {
	return !isFiller(label) && roleOfName(pb.names[label]) == isTile && !slices.Contains(holeMarks, pb.names[label])
}

// findRoles decides what each piece stands for, and fills in the mask.
func (pb *piecesBuilder) findRoles() {
	pb.roles = make([]pieceRole, len(pb.pieces))
	for i, p := range pb.pieces {
		name := pb.names[pb.of(p)]
		pb.roles[i] = roleOfName(name)
		isMark := pb.roles[i] == isTile && slices.Contains(holeMarks, name) && !pb.options.AnyPieces
		switch {
		case p.size == 1 && pb.wanted.mask[p.first] == holeSquare:
			pb.roles[i] = isHoles
		case pb.roles[i] == isOutside:
			pb.setMask(i, outsideSquare)
		case isFiller(pb.of(p)):
			pb.roles[i] = isFilling
		case isMark && pb.namedPiece(i).Len() == 0 && (p.size == 1 || name != "X" && name != "x"):
			pb.roles[i] = isFilling
		}
	}
	pb.findTilesCalled(0)
	pb.findTilesCalled(-1)
	if !pb.wanted.hasHoles {
		pb.findHoles()
	}
	pb.compareHoles()
	for i, role := range pb.roles {
		if role == isHoles {
			pb.setMask(i, holeSquare)
		}
	}
	pb.compareRegion()
}

func (pb *piecesBuilder) setMask(i int, square byte) {
	for _, index := range pb.indicesOf(i) {
		pb.mask[index] = square
	}
}

// piecesWhere lists the pieces that pass the test.
func (pb *piecesBuilder) piecesWhere(test func(i int) bool) (found []int) {
	for i := range pb.pieces {
		if test(i) {
			found = append(found, i)
		}
	}
	return found
}

func (pb *piecesBuilder) areaOf(pieces []int) (area int) {
	for _, i := range pieces {
		area += int(pb.pieces[i].size)
	}
	return area
}

// findTilesCalled takes the pieces with the label 0 or -1 for tiles, if they are like the other tiles and the
// label either begins their count or repeats as theirs do. One square alone is never such a tile.
// Where the other tiles are numbered in reading order, the count must begin with the first of all.
func (pb *piecesBuilder) findTilesCalled(filler int) {
	own := pb.piecesWhere(func(i int) bool { return pb.of(pb.pieces[i]) == filler && pb.pieces[i].size > 1 })
	if len(own) == 0 {
		return
	}
	var numbers []int
	sizes, used := map[int32]bool{}, map[Polyomino]int{}
	for i, p := range pb.pieces {
		if pb.roles[i] != isTile {
			continue
		}
		sizes[p.size] = true
		if _, named := pb.names[pb.of(p)]; !named {
			numbers = append(numbers, pb.of(p))
		}
		if pb.options.Once {
			used[pb.namedPiece(i)]++
		}
	}
	isLikeTiles := func(i int) bool {
		if pb.options.AnyPieces {
			return sizes[pb.pieces[i].size] || len(sizes) > 1
		}
		p := pb.namedPiece(i)
		listed := slice.Count(pb.options.Pieces, func(q Polyomino) bool { return pb.allowed[q] == p })
		return used[p] < listed
	}
	const fewestInOrder = 4 // fewer may be in reading order by chance
	isOutOfTurn := len(numbers) >= fewestInOrder && slices.IsSorted(numbers) && !pb.options.Once &&
		slices.Index(pb.roles, isTile) < own[0]
	slices.Sort(numbers)
	asColor := repeats(numbers) && numbers[0] == filler+1
	beginsCount := len(own) == 1 && isCountFrom(filler, numbers) && !isOutOfTurn
	if (asColor || beginsCount) && slice.All(own, isLikeTiles) {
		for _, i := range own {
			pb.roles[i] = isTile
		}
	}
}

// findHoles chooses the holes of a problem that does not give them. If the region's area calls for some, they are
// the squares of one kind that are just that many. Otherwise only a problem without a region can have holes:
// groups of 0 or -1 that are too small to be missing a piece.
func (pb *piecesBuilder) findHoles() {
	withRole := func(role pieceRole) []int {
		return pb.piecesWhere(func(i int) bool { return pb.roles[i] == role })
	}
	holes := withRole(isFilling)
	if !pb.options.AnyPieces {
		kinds := [][]int{holes}
		if pb.wanted.hasRegion || !slices.Contains(pb.mask, outsideSquare) { // or a row may have lost a square
			kinds = append(kinds, withRole(isEmpty), pb.loneMisfits())
		}
		if pb.wanted.hasRegion {
			kinds = append(kinds, withRole(isOutside))
		}
		spare, smallest := pb.spareSquares(), slices.MinFunc(pb.options.Pieces, comparePolyominoes).Len()
		switch i := slices.IndexFunc(kinds, func(kind []int) bool { return spare > 0 && pb.areaOf(kind) == spare }); {
		case i >= 0:
			holes = kinds[i]
		case pb.wanted.hasRegion:
			holes = nil
		default:
			holes = slices.DeleteFunc(holes, func(i int) bool { return int(pb.pieces[i].size) >= max(smallest, 2) })
		}
	}
	for _, i := range holes {
		pb.roles[i] = isHoles
	}
}

// loneMisfits returns the tiles that are none of the named pieces, if each of them is one square.
func (pb *piecesBuilder) loneMisfits() []int {
	misfits := pb.piecesWhere(func(i int) bool { return pb.roles[i] == isTile && pb.namedPiece(i).Len() == 0 })
	if pb.areaOf(misfits) > len(misfits) {
		return nil
	}
	return misfits
}

// spareSquares returns how many squares of the region the named pieces must leave out, going by their sizes alone.
func (pb *piecesBuilder) spareSquares() int {
	area, total, divisor := len(pb.mask), 0, 0
	if !pb.wanted.hasRegion {
		area -= slice.Count(pb.mask, func(square byte) bool { return square == outsideSquare })
	}
	for _, p := range pb.options.Pieces {
		total += p.Len()
		for rest := p.Len(); rest > 0; {
			divisor, rest = rest, divisor%rest
		}
	}
	if pb.options.Once {
		return area - total
	}
	return area % divisor
}

// tilesOn lists the squares that have a tile, and that the problem gives as holes or as outside.
func (pb *piecesBuilder) tilesOn(wanted byte) (indices []int32) {
	for i, owner := range pb.tiling.grid {
		if pb.wanted.mask[i] == wanted && owner > 0 && pb.roles[owner-1] == isTile {
			indices = append(indices, int32(i))
		}
	}
	return indices
}

// compareHoles reports the problem's holes that tiles cover. If that is one, and one other square is left
// as a hole, then the hole is in the wrong place.
func (pb *piecesBuilder) compareHoles() {
	if !pb.wanted.hasHoles {
		return
	}
	covered := pb.tilesOn(holeSquare)
	others := pb.piecesWhere(func(i int) bool { return pb.roles[i] == isFilling })
	if len(covered) == 1 && pb.areaOf(others) == 1 {
		found, wanted := pb.square(pb.pieces[others[0]].first), pb.square(covered[0])
		pb.roles[others[0]] = isHoles
		text := words.HoleElsewhere(words.Square(found), words.Square(wanted))
		pb.faults.add(WrongHole, []Square{found, wanted}, text)
		return
	}
	for i := range covered {
		pb.report(NoHole, covered[i:i+1], func(at words.Squares) words.Message {
			return words.HoleCovered(at.Shown[0])
		})
	}
	if pb.options.AnyPieces { // no later step reports them
		for _, i := range others {
			pb.roles[i] = isHoles
			pb.reportPiece(WrongHole, i, words.HolesUnwanted)
		}
	}
}

// compareRegion reports where the region differs from the problem's. The board keeps the squares of both.
func (pb *piecesBuilder) compareRegion() {
	if !pb.wanted.hasRegion {
		return
	}
	var lacking []int32
	for i, wanted := range pb.wanted.mask {
		if wanted == freeSquare && pb.mask[i] == outsideSquare {
			lacking, pb.mask[i] = append(lacking, int32(i)), freeSquare
		}
	}
	pb.report(WrongRegion, lacking, words.RegionLacks)
	pb.report(WrongRegion, pb.tilesOn(outsideSquare), words.RegionExceeded)
}
