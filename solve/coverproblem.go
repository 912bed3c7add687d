package solve

import (
	"iter"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/cover"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// A coverProblem is a board as the searches of package cover take it.
type coverProblem struct {
	cover.Problem
	board  Board
	shapes []Polyomino // by cover.Tile.Shape
}

func newCoverProblem(b Board) coverProblem {
	p := coverProblem{board: b}
	list, once := b.Pieces()
	var pieces [][][]Square
	var copies []int
	for _, piece := range slices.Compact(slices.Clone(list)) {
		orientations := piece.Orientations()
		p.shapes, pieces = append(p.shapes, orientations...), append(pieces, slice.Map(orientations, Polyomino.Squares))
		if once {
			copies = append(copies, slice.Count(list, func(other Polyomino) bool { return other == piece }))
		}
	}
	p.Pieces, p.Holes = cover.NewPieces(pieces, copies), cover.NewRegion(b.Holes())
	p.Region = cover.NewRegion(b.whole().squaresWhere(func(s Square) bool {
		if b.mask != "" {
			return b.mask[s.Row*b.cols+s.Col] == freeSquare
		}
		return !b.hasHole || s != b.hole
	}))
	return p
}

// tiling lays the tiles on the board.
func (p coverProblem) tiling(tiles []cover.Tile) *Tiling {
	t := EmptyTiling(p.board)
	t.tiles = make([]tile, 0, len(tiles))
	shapes := slice.Map(p.shapes, t.addShape)
	for _, l := range tiles {
		t.layShape(shapes[l.Shape], l.First())
	}
	return t
}

// searchCover returns L-trominoes that cover the uncovered squares of a small region, and whether any can.
func (t *Tiling) searchCover(r Region) ([]Tromino, bool) {
	free := cover.NewRegion(r.squaresWhere(func(s Square) bool { return t.At(s) == Uncovered }))
	tiles, outcome := cover.Problem{Region: free, Pieces: cover.LTrominoes()}.First(cover.Unlimited)
	return slice.Map(tiles, func(l cover.Tile) Tromino {
		return trominoFrom(l.First(), LacksBottomRight-Shape(l.Shape))
	}), outcome == cover.Covered
}

// squaresWhere yields the squares that pass the test, in reading order.
func (r Region) squaresWhere(test func(Square) bool) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for row := range r.Rows {
			for col := range r.Cols {
				if s := (Square{r.TopLeft.Row + row, r.TopLeft.Col + col}); test(s) && !yield(s) {
					return
				}
			}
		}
	}
}
