package form

import (
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/refusal"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// cornersFit is the share of rows that could be the corner and the shape of a tile
// on a board that they cover. One line alone is more often echoed input.
func cornersFit(r *Reader, v view) float64 {
	rows, cols := v.size()
	mayBeInput := rows == 1 && r.As != Tiles && r.Rows != 2
	if cols != 3 || v.trim == Index && rows <= 2 || mayBeInput {
		return 0
	}
	reach := max(2*rows, r.Rows, r.Cols)
	if len(r.page.Blocks) == 1 && len(r.page.Remarks) == 0 && rows >= weights.LeastLog {
		reach = solve.MaxSide // an early step's few tiles lie far apart
	}
	count := slice.Count(v.cells.Head(), func(l []table.Cell) bool {
		return table.AllNumbers(l) && l[2].In("1234") && int(max(l[0], l[1])) <= reach
	})
	return max(weights.TileLines*float64(count)/float64(len(v.cells.Head())), 0.01)
}

func readCorners(r *Reader, v view) ([]Answer, error) {
	if err := r.numbersOnly(v); err != nil {
		return nil, err
	}
	a, err := r.corners(v, Permutations[0], false)
	if err != nil || len(a.Tiling.Faults()) == 0 || r.As == Tiles || len(v.cells) > weights.RecodedTiles {
		return []Answer{a}, err
	}
	// Programs differ in how they code the shapes, and in which square they name.
	for _, topLeft := range []bool{false, true} {
		for _, codes := range Permutations {
			if other, err := r.corners(v, codes, topLeft); err == nil && len(other.Tiling.Faults()) == 0 {
				return []Answer{a}, refusal.Ambiguous(words.OtherShapeCodes(v.rows.Span().Lines()).For("ReadOptions.As"))
			}
		}
	}
	return []Answer{a}, nil
}

// corners reads the list with code c standing for shapes[c-1]. With topLeft, a line
// names the top-left square of its tile's 2×2 block.
func (r *Reader) corners(v view, shapes [4]int, topLeft bool) (Answer, error) {
	tiles := make([]solve.Tromino, len(v.cells))
	for i, l := range v.cells {
		tiles[i].Corner = solve.Square{Row: int(l[0]), Col: int(l[1])}
		if !l[2].In("1234") {
			continue
		}
		lacks := shapes[l[2]-1]
		tiles[i].Shape = solve.LacksTopLeft + solve.Shape(lacks)
		if topLeft {
			tiles[i].Corner = solve.Square{Row: int(l[0]) + 1 - lacks/2, Col: int(l[1]) + 1 - lacks%2}
		}
	}
	b, base, err := r.boardFor(tileList{len(tiles), func(yield func([3]solve.Square) bool) {
		slice.All(tiles, func(l solve.Tromino) bool { return yield(l.Squares()) })
	}}, v)
	if err != nil {
		return Answer{}, err
	}
	for i := range tiles {
		tiles[i].Corner = fromBase(tiles[i].Corner, base)
	}
	tiling, err := solve.TilingFromList(b, tiles)
	return Answer{Span: v.rows.Span(), Tiling: tiling, Base: base}, err
}
