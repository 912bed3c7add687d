package cli

import (
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// A givenTile is a tile that --tile puts on the board before it is covered.
type givenTile struct {
	corner spot
	shape  solve.Shape
}

// parseTile reads a line of the list format, or a chess name and a shape.
func parseTile(s string) (givenTile, error) {
	parts := splitList(strings.Trim(normalize(s), "()[] "))
	if len(parts) < 2 {
		return givenTile{}, words.WriteTile
	}
	corner, cornerErr := parseSpot(strings.Join(parts[:len(parts)-1], ","))
	shape, shapeErr := parseInteger(parts[len(parts)-1])
	if cornerErr != nil || shapeErr != nil || shape < int(solve.LacksTopLeft) || shape > int(solve.LacksBottomRight) {
		return givenTile{}, words.WriteTile
	}
	return givenTile{corner, solve.Shape(shape)}, nil
}

// locateTiles returns the tiles of --tile on a board.
func (r *request) locateTiles(board Size) (located []solve.Tromino, _ error) {
	for _, tile := range r.tiles {
		corner, err := tile.corner.locate(board, r.style.Base)
		if err != nil {
			return nil, err
		}
		located = append(located, solve.Tromino{Corner: corner, Shape: tile.shape})
	}
	return located, nil
}

// trominoesOf returns the tiles of a tiling, which may be nil.
func trominoesOf(t *solve.Tiling) (tiles []solve.Tromino) {
	for id := range solve.TileID(t.Len()) {
		tiles = append(tiles, t.Tromino(id+1))
	}
	return tiles
}

// isCoveredBy reports whether the given tiles are a whole, correct tiling of the board.
func isCoveredBy(b solve.Board, given []solve.Tromino) bool {
	if len(given) == 0 || len(given) < b.Rows()*b.Cols()/3 {
		return false
	}
	whole, err := solve.TilingFromList(b, given)
	// A list that leaves one square uncovered is read as having its hole there, so the boards are compared too.
	return err == nil && whole.Board() == b && len(whole.Faults()) == 0
}
