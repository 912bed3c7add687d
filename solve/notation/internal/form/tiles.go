package form

import (
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/refusal"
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

func (r *Reader) boardFor(l tileList, v view) (solve.Board, solve.Base, error) {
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
		err = refusal.Unreadable(words.TilesSpanBadBoard(v.rows.Span().Lines(), words.Size{Rows: rows, Cols: cols}).For("ReadOptions.Rows"))
	}
	return b, base, err
}

func fromBase(s solve.Square, base solve.Base) solve.Square {
	return solve.Square{Row: s.Row - base.Number(0), Col: s.Col - base.Number(0)}
}

// numbersOnly refuses the first cell that is no number.
func (r *Reader) numbersOnly(v view) error {
	for s, c := range v.cells.Squares() {
		if !c.IsNumber() {
			return refusal.Unreadable(words.TileNotNumbers(v.rows[s.Row].Span.Lines(), words.Quoted(r.page.Label(c))))
		}
	}
	return nil
}
