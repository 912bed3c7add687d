package notation

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/boardfig/boardfig/solve"
)

// A Palette holds the background colours of a tiling on a terminal. A nil colour
// leaves those squares plain. Pieces other than L-trominoes take the same four
// colours, so that neighbours differ where that is possible.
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

// escapes returns the code that colours each tile, by its id, with the hole's first. A piece that is at fault has none.
func (p *Palette) escapes(t *solve.Tiling) []string {
	var colors []string
	for _, c := range p.Shapes {
		colors = append(colors, escape(c))
	}
	escapes, byShape := []string{escape(p.Hole)}, hasOnlyLTrominoes(t.Board())
	for id := solve.TileID(1); int(id) <= t.Len(); id++ {
		code := ""
		if shape := t.Tromino(id).Shape; byShape && shape != solve.Irregular {
			code = colors[shape-solve.LacksTopLeft]
		} else if !byShape {
			code = colorUnlikeNeighbours(t, id, colors, escapes)
		}
		escapes = append(escapes, code)
	}
	return escapes
}

// colorUnlikeNeighbours returns the colour that a tile shares along the fewest edges with the earlier tiles, whose
// colours are given. A terminal draws no outlines, so only colour shows where a tile ends.
func colorUnlikeNeighbours(t *solve.Tiling, id solve.TileID, colors, earlier []string) string {
	piece, at := t.Polyomino(id)
	if piece.Len() == 0 {
		return ""
	}
	shared := make([]int, len(colors))
	for _, s := range piece.Squares() {
		for _, step := range [...]solve.Square{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			other := t.At(solve.Square{Row: at.Row + s.Row + step.Row, Col: at.Col + s.Col + step.Col})
			if other <= solve.Hole || other >= id {
				continue
			}
			if i := slices.Index(colors, earlier[other]); i >= 0 {
				shared[i]++
			}
		}
	}
	return colors[slices.Index(shared, slices.Min(shared))]
}
