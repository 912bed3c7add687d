package form

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A tile's three squares are six numbers on a row, perhaps with its label before or
// after them, or three rows of two.

// triplesOf returns at most so many tiles, taking six numbers from the given column on.
func triplesOf(t table.Table, from, most int) (tiles [][3]solve.Square) {
	square := func(pair []table.Cell) solve.Square { return solve.Square{Row: int(pair[0]), Col: int(pair[1])} }
	if len(t[0]) == 2 {
		for i := 0; i+2 < len(t) && len(tiles) < most; i += 3 {
			tiles = append(tiles, [3]solve.Square{square(t[i]), square(t[i+1]), square(t[i+2])})
		}
		return tiles
	}
	for _, row := range t[:min(len(t), most)] {
		tiles = append(tiles, [3]solve.Square{square(row[from:]), square(row[from+2:]), square(row[from+4:])})
	}
	return tiles
}

// spansBlock reports whether the squares span two rows and two columns, as an L does.
func spansBlock(t [3]solve.Square) bool {
	rows, cols := []int{t[0].Row, t[1].Row, t[2].Row}, []int{t[0].Col, t[1].Col, t[2].Col}
	return slices.Max(rows)-slices.Min(rows) == 1 && slices.Max(cols)-slices.Min(cols) == 1
}

// bestTriples returns the column at which most rows have an L, and their share.
func bestTriples(t table.Table) (from int, share float64) {
	for column := range max(len(t[0])-5, 1) {
		tiles := triplesOf(t, column, weights.Sample)
		if own := float64(slice.Count(tiles, spansBlock)) / float64(len(tiles)); own > share {
			from, share = column, own
		}
	}
	return from, share
}

func triplesFit(r *Reader, v view) float64 {
	rows, cols := v.size()
	// One tile alone is a 2×2 board, but more often a line of a log, or a board two wide.
	lone := rows*cols <= 7 && r.As != Tiles && r.Rows != 2
	otherShape := cols != 6 && cols != 7 && (cols != 2 || rows%3 != 0)
	if v.trim != Whole || lone || otherShape {
		return 0
	}
	_, share := bestTriples(v.cells)
	return share
}

func readTriples(r *Reader, v view) ([]Answer, error) {
	from, _ := bestTriples(v.cells)
	v = v.columns(from, min(from+6, len(v.cells[0])), Whole)
	if err := r.numbersOnly(v); err != nil {
		return nil, err
	}
	tiles := triplesOf(v.cells, 0, len(v.cells))
	b, base, err := r.boardFor(tileList{len(tiles), slices.Values(tiles)}, v)
	if err != nil {
		return nil, err
	}
	for i, t := range tiles {
		tiles[i] = [3]solve.Square{fromBase(t[0], base), fromBase(t[1], base), fromBase(t[2], base)}
	}
	tiling, err := solve.TilingFromSquares(b, tiles)
	return []Answer{{Span: v.rows.Span(), Tiling: tiling, Base: base}}, err
}
