package notation

import (
	"fmt"
	"image/color"
	"io"
	"strconv"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// WriteTiling writes a tiling, whole or unfinished, with its tiles' ids. It returns a [*FormatError] for a
// wrong answer that the format cannot represent.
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
		tiling := [...]func(*solve.Tiling) error{Text: p.tilingText, List: p.tilingList, JSON: p.tilingJSON}[p.Format]
		for i, t := range tilings {
			if p.Format != JSON {
				p.between(i, "\n")
			}
			if err := tiling(t); err != nil {
				return err
			}
		}
		return nil
	})
}

func (p *printer) holdsTiling(t *solve.Tiling) error {
	if t.Board().Rows() == 0 {
		return p.cannotWrite(words.ZeroTiling)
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
	var escapes [solve.LacksBottomRight + 1]string
	var holeEscape string
	if p.Palette != nil {
		holeEscape = escape(p.Palette.Hole)
		for i, c := range p.Palette.Shapes {
			escapes[int(solve.LacksTopLeft)+i] = escape(c)
		}
	}
	width := len(strconv.Itoa(t.Len()))
	var buffer [len(spaces)]byte
	for row := range t.Board().Rows() {
		for col := range t.Board().Cols() {
			id := t.At(solve.Square{Row: row, Col: col})
			label := append(buffer[:0], '.')
			if id != solve.Uncovered {
				label = strconv.AppendInt(buffer[:0], int64(id), 10)
			}
			paint := holeEscape
			if p.Palette != nil && id != solve.Hole {
				paint = escapes[t.Tromino(id).Shape]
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

func (p *printer) tilingJSON(t *solve.Tiling) error {
	b := t.Board()
	p.textf(`{"version":%d,"kind":%q,"rows":%d,"cols":%d,"hole":`, jsonVersion, TilingKind, b.Rows(), b.Cols())
	if hole, ok := b.Hole(); ok {
		p.jsonSquare(hole)
	} else {
		p.text("null")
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

// A Palette holds the background colours of a tiling on a terminal. A nil colour
// leaves those squares plain.
type Palette struct {
	Shapes [4]color.Color // for shapes 1 to 4
	Hole   color.Color
}

const plainAgain = "\x1b[0m"

// escape returns the code for a background with black or white text, whichever
// reads better. It uses the 256-colour cube, because some common terminals
// garble 24-bit codes.
func escape(c color.Color) string {
	if c == nil {
		return ""
	}
	const cube, black, white = 16, 16, 231
	rgb := color.NRGBAModel.Convert(c).(color.NRGBA)
	ink := black
	if color.GrayModel.Convert(color.NRGBA{rgb.R, rgb.G, rgb.B, 255}).(color.Gray).Y < 110 {
		ink = white
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm", ink, cube+36*cubeStep(rgb.R)+6*cubeStep(rgb.G)+cubeStep(rgb.B))
}

// cubeStep returns the nearest of the cube's levels: 0, 95, 135, 175, 215 and 255.
func cubeStep(v uint8) int {
	if v < 48 {
		return 0
	}
	return max((int(v)-35)/40, 1)
}
