package solve

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// GridOptions adjust [TilingFromGrid]. Nil reads plain tile ids, with any hole.
type GridOptions struct {
	// Hole is where the hole must be. Nil accepts any square.
	Hole *Square
	// Shapes says that each square holds its tile's Shape, and the hole anything else.
	Shapes bool
	// Names gives the labels that are not numbers, by the values that stand for
	// them in the grid. The name "." is a square without a tile. With Shapes, they
	// are what the answer calls the shapes.
	Names map[int]string
	// CoveredAt, if not nil, returns the step at which a square was covered. The tiles' ids then follow that
	// order.
	CoveredAt func(Square) int

	// Pieces are what the tiles must be, turned or flipped. With Once, each must be used exactly once.
	Pieces []Polyomino
	Once   bool
	// AnyPieces accepts tiles of any shape, and empty squares. The board gets the pieces that the grid has.
	AnyPieces bool
	// Board is the region and the holes that the grid must have, and its pieces unless those are given above.
	// A whole rectangle may still have the holes that its area calls for. The zero Board accepts any region.
	Board Board
	// Holes are where the holes must be, besides Hole and those of Board.
	Holes []Square
}

func (o *GridOptions) holes() []Square {
	if o.Hole == nil {
		return o.Holes
	}
	return append(slices.Clip(o.Holes), *o.Hole)
}

// TilingFromGrid makes a Tiling of the caller's own answer, in which each square holds its tile's label. The
// answer may be wrong: [Tiling.Faults] lists its faults. Squares that share an edge and a label are one piece,
// and must form an L. A piece of one square is the hole, whatever its label. But if other pieces are misshapen
// too, a single square with a tile's label is taken as the remains of that tile.
//
// Programs often fill a board with 0, -1 or the hole's label before they start. So if every other label is
// used once, squares with such a label count as unfilled, even if they form an L. They count as a tile only if
// that label starts an unbroken sequence of tile numbers, and the next number is not the centre tile. If the
// hole has the same label, they must themselves be the centre tile.
//
// The pieces get ids from 1 in the order of their labels. If the labels are not distinct numbers, the ids
// follow the pieces' first squares in reading order. The Tiling keeps no reference to the grid.
//
// If the options give pieces, a Board or Holes, the region may have any shape and several holes. A square named
// "#" is then outside it, as are those that a short row lacks, and a square named ".", "-" or "_" is empty.
// Squares that hold 0 or -1 are a tile if they are like the other tiles and begin their count. Otherwise they
// are holes, unless a named piece may be missing there. The tiles' different shapes may have
// [MaxShapeSquares] squares in all.
func TilingFromGrid[L ~int | ~int32](grid [][]L, o *GridOptions) (*Tiling, error) {
	if o == nil {
		o = &GridOptions{}
	}
	given := *o
	switch {
	case !o.AnyPieces && !o.Once && len(o.Pieces)+len(o.Holes)+o.Board.rows == 0:
		return tilingOfLs(grid, o)
	case o.Shapes:
		return nil, newError(BadInput, words.ShapesOfOtherPieces)
	case o.AnyPieces && (o.Once || len(o.Pieces) > 0):
		return nil, newError(BadInput, words.AnyPiecesButNamed)
	case slices.Contains(o.Pieces, Polyomino{}):
		return nil, newError(BadInput, words.NotMade("Polyomino", "NewPolyomino"))
	case !o.AnyPieces && len(o.Pieces) == 0:
		given.Pieces, given.Once = o.Board.Pieces()
		given.Once = given.Once || o.Once
	}
	t, err := tilingOfPieces(grid, &given)
	if err != nil || o.AnyPieces || t.board.pieces != "" {
		return t, err
	}
	return asTextbook(grid, o, t), nil
}

// asTextbook reads a grid of L-trominoes again by the rules for the textbook's board, which know more ways to
// mark its hole and to number its tiles. It returns t if the problem or the grid has another board.
func asTextbook[L ~int | ~int32](grid [][]L, o *GridOptions, t *Tiling) *Tiling {
	holes := slices.AppendSeq(slices.Clone(o.holes()), o.Board.Holes())
	holes = slices.Compact(holes)
	isOtherSize := o.Board.rows > 0 && o.Board.size() != t.board.size()
	if len(holes) > 1 || o.Board.mask != "" || isOtherSize {
		return t
	}
	plain := GridOptions{Names: o.Names, CoveredAt: o.CoveredAt}
	if len(holes) == 1 {
		plain.Hole = &holes[0]
	}
	textbook, err := tilingOfLs(grid, &plain)
	if err != nil {
		return t
	}
	_, hasHole := textbook.board.Hole()
	if t.board.IsTextbook() || len(textbook.faults) == 0 && hasHole {
		return textbook
	}
	return t
}

// tilingOfLs is [TilingFromGrid] for the textbook's board.
func tilingOfLs[L ~int | ~int32](grid [][]L, o *GridOptions) (*Tiling, error) {
	cols := 0
	if len(grid) > 0 {
		cols = len(grid[0])
	}
	b, err := NewBoard(len(grid), cols)
	if err != nil {
		return nil, err
	}
	for row, labels := range grid {
		if len(labels) != cols {
			return nil, newError(BadInput, words.GridNotRectangle(words.Index(row), len(labels), cols))
		}
	}
	at := func(s Square) int { return int(grid[s.Row][s.Col]) }
	tb := newTilingBuilder(b, o.Hole)
	tb.time = o.CoveredAt
	if o.Shapes {
		return tb.fromShapes(at, o.Names), nil
	}
	return tb.fromLabels(at, maps.Clone(o.Names)), nil
}

func (tb *tilingBuilder) fromLabels(at func(Square) int, names map[int]string) *Tiling {
	tb.gather(at)
	l := labelling{tb, at, names}
	l.splitHoleFromCentre()
	l.markUnfilledPieces()
	tb.chooseHole(l.likeliestHole(), l.markUnfilledLabels)

	order := l.orderByLabel()
	tb.labelAt = func(s Square) string { return nameIn(names, at(s)) }
	totals := sync.OnceValue(l.squaresByLabel)
	tb.misshapen = func(p piece, shown words.Squares) words.Message {
		if total := totals()[l.of(p)]; total > int(p.size) {
			return words.PartOfLabel(nameIn(names, l.of(p)), shown, total)
		}
		return words.Message{}
	}
	return tb.finish(order)
}

// orderByLabel lists the pieces that are tiles in the order of their ids, and gives the tiling their labels.
func (l labelling) orderByLabel() []int32 {
	tb, names := l.tilingBuilder, l.names
	order := tb.tilePieces()
	labelOf := func(i int32) int { return l.of(tb.pieces[i]) }
	labels := slice.Map(order, labelOf)
	sortByLabel(order, labels, names)
	if tb.sortByTime(order) {
		labels = slice.Map(order, labelOf)
	}
	tb.tiling.label = func(id TileID) string { return nameIn(names, labels[id-1]) }
	return order
}

func nameIn(names map[int]string, label int) string {
	if name, ok := names[label]; ok {
		return name
	}
	return strconv.Itoa(label)
}

// sortByTime orders the pieces by when they were begun, and reports whether that is known.
func (tb *tilingBuilder) sortByTime(order []int32) bool {
	if tb.time == nil {
		return false
	}
	begun := slices.Repeat([]int{math.MaxInt}, len(tb.pieces))
	for i, owner := range tb.tiling.grid {
		if owner > 0 {
			begun[owner-1] = min(begun[owner-1], tb.time(tb.square(int32(i))))
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(begun[a], begun[b]) })
	return true
}

var holeMarks = []string{"#", "*", "@", "X", "x", "■", "█", "●"}

// likeliestHole ranks the lone squares of a wrong answer. A mark of its own, such as # among numbers, is
// surest; a 0 may be a square left unfilled; and a stray from a tile shares its label with the rest.
// What is left of a broken tile has rank 0: a program wrote it, so it is the hole only if that is asked for.
func (l labelling) likeliestHole() func(piece) int {
	sortedLabels := sync.OnceValue(func() []int { return slices.Sorted(slices.Values(slice.Map(l.pieces, l.of))) })
	misshapen := sync.OnceValue(func() int {
		return slice.Count(l.pieces, func(p piece) bool { return p.shape == Irregular })
	})
	fillers := sync.OnceValue(func() (pieces [2]int) {
		for _, p := range l.pieces {
			if label := l.of(p); isFiller(label) {
				pieces[-label]++
			}
		}
		return pieces
	})
	return func(p piece) int {
		label := l.of(p)
		name, named := l.names[label]
		switch {
		case name == ".":
			return 3
		case isFiller(label) && fillers()[-label] == 1:
			return 6
		case p.noTile:
			return 5
		}
		sorted := sortedLabels()
		i, _ := slices.BinarySearch(sorted, label)
		shared := i+1 < len(sorted) && sorted[i+1] == label
		withinCount := !named && label > 1 && i > 0 && i+1 < len(sorted) && sorted[i+1]-sorted[i-1] == 2
		isWanted := l.wanted != nil && *l.wanted == l.square(p.first)
		switch {
		case (shared || withinCount) && l.canNameTile(label) && misshapen() > 1 && !isWanted:
			return 0
		case shared:
			return 1
		case len(l.names) == 1 && slices.Contains(holeMarks, name):
			return 7
		case named:
			return 4
		}
		return 2
	}
}

// sortByLabel puts both lists in the order of the labels, if these are distinct numbers.
func sortByLabel(order []int32, labels []int, names map[int]string) {
	if slices.ContainsFunc(labels, func(label int) bool { _, named := names[label]; return named }) {
		return
	}
	sorted := slices.Clone(labels)
	slices.Sort(sorted)
	if len(slices.Compact(sorted)) < len(labels) {
		return
	}
	for i, p := range slices.Clone(order) {
		place, _ := slices.BinarySearch(sorted, labels[i])
		order[place] = p
	}
	copy(labels, sorted)
}

// fromShapes needs no search, though neighbours may share a code: in reading
// order, the first free square is the first of its tile, and its code gives the rest.
func (tb *tilingBuilder) fromShapes(at func(Square) int, names map[int]string) *Tiling {
	isCode := func(code int) bool { return code >= int(LacksTopLeft) && code <= int(LacksBottomRight) }
	for i := range tb.tiling.grid {
		first := tb.square(int32(i))
		code := at(first)
		if tb.owner(first) != 0 || !isCode(code) {
			continue
		}
		l := trominoFrom(first, Shape(code))
		squares := l.Squares()
		if !slices.ContainsFunc(squares[:], func(s Square) bool { return tb.owner(s) != 0 || at(s) != code }) {
			tb.add(squares[:], l.Shape)
		}
	}
	matched := len(tb.pieces)
	tb.gather(at)
	for i := matched; i < len(tb.pieces); i++ {
		p := &tb.pieces[i]
		code := at(tb.square(p.first))
		p.noTile = !isCode(code)
		if !p.noTile && p.shape != Irregular && tb.faults.room() > 0 {
			squares := tb.squaresOf(int32(i))
			tb.faults.add(WrongShape, squares,
				words.WrongShapeCode(firstFew(squares, 3), nameIn(names, int(p.shape)), nameIn(names, code)))
		}
	}
	tb.chooseHole(rankIfNoTile, func() {})
	order := tb.tilePieces()
	slices.SortFunc(order, func(a, b int32) int { return int(tb.pieces[a].first - tb.pieces[b].first) })
	tb.sortByTime(order)
	tb.misshapen = func(p piece, shown words.Squares) words.Message {
		return words.ShapesAreNoL(nameIn(names, at(tb.square(p.first))), shown)
	}
	return tb.finish(order)
}
