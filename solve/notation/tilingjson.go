package notation

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// A tiling of the textbook's board is written as version 1, so that every release can read it. Any other tiling,
// and any count of tilings, is version 2, which describes the whole problem.

// textbookJSON opens an object of version 1.
func (p *printer) textbookJSON(b solve.Board) {
	p.textf(`{"version":%d,"kind":%q,"rows":%d,"cols":%d,"hole":`, jsonVersion, TilingKind, b.Rows(), b.Cols())
	if hole, ok := b.Hole(); ok {
		p.jsonSquare(hole)
	} else {
		p.text("null")
	}
}

// regionJSON opens an object of version 2.
func (p *printer) regionJSON(b solve.Board) {
	p.textf(`{"version":%d,"kind":%q,"rows":%d,"cols":%d,"region":[`, regionVersion, TilingKind, b.Rows(), b.Cols())
	for row := range b.Rows() {
		p.between(row, ",")
		p.text(`"`)
		for col := range b.Cols() {
			if b.Contains(solve.Square{Row: row, Col: col}) {
				p.text("1")
			} else {
				p.text("0")
			}
		}
		p.text(`"`)
	}
	p.text(`],"holes":[`)
	for i, hole := range slices.Collect(b.Holes()) {
		p.between(i, ",")
		p.jsonSquare(hole)
	}
	p.text(`],"pieces":[`)
	pieces, once := b.Pieces()
	for i, piece := range pieces {
		p.between(i, ",")
		p.textf("%q", piece)
	}
	p.textf(`],"once":%t`, once)
}

func (p *printer) tilingJSON(t *solve.Tiling) error {
	b := t.Board()
	if b.IsTextbook() {
		p.textbookJSON(b)
	} else {
		p.regionJSON(b)
	}
	p.text(`,"grid":[`)
	for row := range b.Rows() {
		p.between(row, ",")
		p.text("[")
		for col := range b.Cols() {
			p.between(col, ",")
			if id := t.At(solve.Square{Row: row, Col: col}); id == solve.Uncovered {
				p.text("null")
			} else {
				p.number(int(id))
			}
		}
		if err := p.send("]"); err != nil {
			return err
		}
	}
	return p.send("]}\n")
}

// A jsonCount is a number of solutions, which may have any number of digits.
type jsonCount struct{ big.Int }

func (n *jsonCount) UnmarshalJSON(data []byte) error {
	if len(data) > maxCountDigits || !table.AllDigits(string(data)) {
		return words.JSONWrongType("count")
	}
	return n.Int.UnmarshalJSON(data)
}

// maxCountDigits keeps a file from taking minutes to parse. No board that can be counted has as many.
const maxCountDigits = 1 << 20

// region returns the region of an object of version 2, with the given holes.
func (d *jsonObject) region(holes []jsonSquare) (solve.Board, error) {
	isBad := func(row string) bool { return len(row) != d.Cols || strings.Trim(row, "01") != "" }
	if len(d.Region) != d.Rows || slices.ContainsFunc(d.Region, isBad) {
		return solve.Board{}, words.JSONBadRegion(d.Rows, d.Cols)
	}
	mask := slice.Map(d.Region, func(row string) []bool {
		return slice.Map([]byte(row), func(c byte) bool { return c == '1' })
	})
	return solve.BoardFromMask(mask, squaresOfJSON(holes)...)
}

func (d *jsonObject) pieces() ([]solve.Polyomino, error) {
	if len(d.Pieces) == 0 {
		return nil, words.JSONWithoutPieces
	}
	return solve.ParsePolyominoes(strings.Join(d.Pieces, ","))
}

// board returns the whole problem of an object of version 2.
func (d *jsonObject) board() (solve.Board, error) {
	b, regionErr := d.region(d.Holes)
	pieces, piecesErr := d.pieces()
	if err := cmp.Or(regionErr, piecesErr); err != nil {
		return solve.Board{}, err
	}
	return b.WithPieces(pieces, d.Once)
}

// gridOptions returns what the object's grid must fit. The object's own region, holes and pieces count unless the
// caller gives others. It also marks the cells of the grid that are outside the region.
func (d *jsonObject) gridOptions(wanted *ReadOptions) (o *solve.GridOptions, err error) {
	const outside = '#'
	o = &solve.GridOptions{
		Names: map[int]string{int(table.Dot): ".", int(table.Symbol(outside)): string(outside)},
		Hole:  wanted.Hole, Holes: wanted.Holes, Pieces: wanted.Pieces, Once: wanted.Once, AnyPieces: wanted.AnyPieces,
	}
	if !wanted.Start.Board().IsTextbook() {
		o.Board = wanted.Start.Board()
	}
	asksForHoles := o.Hole != nil || len(o.Holes) > 0
	if d.Version != regionVersion {
		if !asksForHoles && o.Board.Rows() == 0 {
			o.Hole = (*solve.Square)(d.Hole)
		}
		return o, nil
	}
	holes := d.Holes
	if asksForHoles {
		holes = nil
	}
	own, err := d.region(holes)
	if err != nil {
		return nil, err
	}
	for row, cells := range d.Grid {
		for col, c := range cells {
			if c == table.Dot && !own.Contains(solve.Square{Row: row, Col: col}) {
				cells[col] = table.Symbol(outside)
			}
		}
	}
	o.Board = cmp.Or(wanted.Start.Board(), own)
	switch isLarge := func(drawing string) bool { return strings.Count(drawing, "#") > solve.MaxPiece }; {
	case wanted.Start != nil || o.AnyPieces || len(o.Pieces) > 0:
	case slices.ContainsFunc(d.Pieces, isLarge): // only a grid that was read with AnyPieces has such a piece
		o.AnyPieces = true
	default:
		o.Pieces, err = d.pieces()
		o.Once = o.Once || d.Once
	}
	return o, err
}

func squaresOfJSON(squares []jsonSquare) []solve.Square {
	return slice.Map(squares, func(s jsonSquare) solve.Square { return solve.Square(s) })
}
