package form

import (
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// A tileList is what the two forms that list tiles share: the squares as printed
// give the base and the board.
type tileList struct {
	count int
	tiles iter.Seq[[3]solve.Square]
}

// base is found from where the tiles reach. A list from 0 has at least as many
// tiles at 0 as at 1, and a list from 1 has none at 0 but by mistake.
func (l tileList) base(given solve.Base) solve.Base {
	var edge [2]int
	for t := range l.tiles {
		for _, least := range [...]int{min(t[0].Row, t[1].Row, t[2].Row), min(t[0].Col, t[1].Col, t[2].Col)} {
			if least == 0 || least == 1 {
				edge[least]++
			}
		}
	}
	if edge[0] > 1 && 3*edge[0] > edge[1] || edge[0]+edge[1] == 0 && given == solve.FromZero {
		return solve.FromZero
	}
	return solve.FromOne
}

// size is what the tiles span if they are about enough to cover it. Otherwise some
// have strayed, and it is the least side of 2^k that holds them.
func (l tileList) size(base solve.Base) (rows, cols int) {
	for t := range l.tiles {
		for _, s := range t {
			rows, cols = max(rows, s.Row+1-base.Number(0)), max(cols, s.Col+1-base.Number(0))
		}
	}
	side := 2
	for side*side/3 < l.count {
		side *= 2
	}
	spanned, count := int64(rows)*int64(cols)/3, int64(l.count)
	if spanned == count || spanned > 0 && side*side/3 != l.count && spanned <= 4*count {
		return rows, cols
	}
	return side, side
}

func (r *Reader) boardFor(l tileList, v variant) (solve.Board, solve.Base, error) {
	base, rows, cols := l.base(r.Base), r.Rows, r.Cols
	if rows == 0 {
		rows, cols = l.size(base)
	}
	var hole []solve.Square
	if r.Hole != nil {
		hole = append(hole, *r.Hole)
	}
	b, err := solve.NewBoard(rows, cols, hole...)
	if err != nil {
		size := words.Size{Rows: rows, Cols: cols}
		err = errs.BadInput(words.TilesSpanBadBoard(v.rows.Span().Lines(), size).For("ReadOptions.Rows"))
	}
	return b, base, err
}

func fromBase(s solve.Square, base solve.Base) solve.Square {
	return solve.Square{Row: s.Row - base.Number(0), Col: s.Col - base.Number(0)}
}

// numbersOnly refuses the first cell that is no number.
func (r *Reader) numbersOnly(v variant) error {
	for s, c := range v.cells.Squares() {
		if !c.IsNumber() {
			return errs.BadInput(words.TileNotNumbers(v.rows[s.Row].Span.Lines(), words.Quoted(r.doc.Label(c))))
		}
	}
	return nil
}

// cornersFit is the share of rows that could be the corner and the shape of a tile
// on a board that they cover. One line alone is more often echoed input.
func cornersFit(r *Reader, v variant) float64 {
	rows, cols := v.size()
	mayBeInput := rows == 1 && r.As != Tiles && r.Rows != 2
	if cols != 3 || v.trim == Index && rows <= 2 || mayBeInput {
		return 0
	}
	reach := max(2*rows, r.Rows, r.Cols)
	if len(r.doc.Blocks) == 1 && len(r.doc.Remarks) == 0 && rows >= weights.MinLog {
		reach = solve.MaxSide // an early step's few tiles lie far apart
	}
	count := slice.Count(v.cells.Head(), func(l []table.Cell) bool {
		return table.AllNumbers(l) && l[2].In("1234") && int(max(l[0], l[1])) <= reach
	})
	return max(weights.TileLines*float64(count)/float64(len(v.cells.Head())), 0.01)
}

func readCorners(r *Reader, v variant) ([]Answer, error) {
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
				return []Answer{a}, errs.Ambiguous(words.OtherShapeCodes(v.rows.Span().Lines()).For("ReadOptions.As"))
			}
		}
	}
	return []Answer{a}, nil
}

// corners reads the list with code c confidence for shapes[c-1]. With topLeft, a line
// names the top-left square of its tile's 2×2 block.
func (r *Reader) corners(v variant, shapes [4]int, topLeft bool) (Answer, error) {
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

// A tile's three squares are six numbers on a row, perhaps with its label before or
// after them, or three rows of two.

// triplesOf returns no more than most tiles, taking six numbers from the given column on.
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

func triplesFit(r *Reader, v variant) float64 {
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

func readTriples(r *Reader, v variant) ([]Answer, error) {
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
