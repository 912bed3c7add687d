package diagram

import (
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestOnlyTheTrominoProblemHasASpecialSquare(t *testing.T) {
	dominoes, _ := solve.ParsePolyominoes("domino")
	textbook, _ := solve.NewBoard(4, 4, solve.Square{})
	oneHole, _ := textbook.WithPieces(dominoes, false)
	twoHoles, _ := solve.BoardFromMask([][]bool{{true, true}, {true, true}}, solve.Square{}, solve.Square{Row: 1})
	for want, b := range map[string]solve.Board{"special square": textbook, "hole": oneHole, "holes": twoHoles} {
		if got := holeName(b).Error(); got != want {
			t.Errorf("the legend says %q, want %q", got, want)
		}
	}
}
