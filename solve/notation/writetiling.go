package notation

import (
	"io"
	"iter"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// WriteTiling writes a tiling, whole or unfinished, with its tiles' ids. It returns a [*FormatError] for a
// wrong answer that the format cannot represent, and for a list of pieces other than L-trominoes. Text has 0 for a
// hole, a dot for an uncovered square, and # for one outside the region.
func WriteTiling(w io.Writer, t *solve.Tiling, o *WriteOptions) error {
	return WriteTilings(w, []*solve.Tiling{t}, o)
}

// WriteTilings writes several tilings: with a blank line between them as text or
// lists, and one a line as JSON. If it refuses one, it writes none.
func WriteTilings(w io.Writer, tilings []*solve.Tiling, o *WriteOptions) error {
	return write(w, o, func(p *printer) error {
		for _, t := range tilings {
			if err := p.holdsTiling(t); err != nil {
				return err
			}
		}
		for i, t := range tilings {
			if err := p.nthTiling(i, t); err != nil {
				return err
			}
		}
		return nil
	})
}

// WriteTilingSeq is like [WriteTilings], but writes tilings, such as a board's Tilings, as they arrive. It stops at
// the first error and returns it.
func WriteTilingSeq(w io.Writer, tilings iter.Seq2[*solve.Tiling, error], o *WriteOptions) error {
	return write(w, o, func(p *printer) error {
		if tilings == nil {
			return p.cannotWrite(words.ZeroTiling)
		}
		written := 0
		for t, err := range tilings {
			if err == nil {
				err = p.holdsTiling(t)
			}
			if err == nil {
				err = p.nthTiling(written, t)
			}
			if err != nil {
				return err
			}
			written++
		}
		return nil
	})
}

// nthTiling writes a tiling that has i others before it.
func (p *printer) nthTiling(i int, t *solve.Tiling) error {
	if p.Format == JSON {
		return p.tilingJSON(t)
	}
	p.between(i, "\n")
	if p.Format == List {
		return p.tilingList(t)
	}
	return p.tilingText(t)
}

func hasOnlyLTrominoes(b solve.Board) bool {
	if b.IsTextbook() {
		return true
	}
	pieces, _ := b.Pieces()
	return slice.All(pieces, func(p solve.Polyomino) bool { return p.Name() == "l-tromino" })
}

func (p *printer) holdsTiling(t *solve.Tiling) error {
	if t.Board().Rows() == 0 {
		return p.cannotWrite(words.ZeroTiling)
	}
	if p.Format == List && !hasOnlyLTrominoes(t.Board()) {
		return p.cannotWrite(words.ListOfOtherPieces)
	}
	for _, f := range t.Faults() {
		switch {
		case f.Code == solve.CoveredTwice || f.Code == solve.OffBoard || f.Code == solve.WrongShape:
			return p.cannotWrite(words.OnlyAPictureShows(messageOf(f)))
		case f.Code == solve.NotAnL && p.Format == List:
			return p.cannotWrite(words.ListCannotShow(messageOf(f)))
		}
	}
	if t.MoreFaults() && p.Format == List {
		return p.cannotWrite(words.TooManyFaultsForList)
	}
	return nil
}

func (p *printer) tilingText(t *solve.Tiling) error {
	const spaces = "          "
	var escapes []string
	if p.Palette != nil {
		escapes = p.Palette.escapes(t)
	}
	width := len(strconv.Itoa(t.Len()))
	var buffer [len(spaces)]byte
	for row := range t.Board().Rows() {
		for col := range t.Board().Cols() {
			s := solve.Square{Row: row, Col: col}
			label, paint := append(buffer[:0], '.'), ""
			if id := t.At(s); id != solve.Uncovered {
				label = strconv.AppendInt(buffer[:0], int64(id), 10)
				if escapes != nil {
					paint = escapes[id]
				}
			} else if !t.Board().Contains(s) {
				label[0] = '#'
			}
			p.text(paint)
			p.text(spaces[:width-len(label)])
			p.line = append(p.line, label...)
			// The space is painted too, so that a tile's squares join up.
			if col+1 < t.Board().Cols() || paint != "" {
				p.text(" ")
			}
			if paint != "" {
				p.text(plainAgain)
			}
		}
		if err := p.send("\n"); err != nil {
			return err
		}
	}
	return nil
}

func (p *printer) tilingList(t *solve.Tiling) error {
	for id := solve.TileID(1); int(id) <= t.Len(); id++ {
		if !t.Has(id) {
			continue
		}
		l := t.Tromino(id)
		for i, n := range [...]int{p.Base.Number(l.Corner.Row), p.Base.Number(l.Corner.Col), int(l.Shape)} {
			p.between(i, " ")
			p.number(n)
		}
		if err := p.send("\n"); err != nil {
			return err
		}
	}
	return nil
}
