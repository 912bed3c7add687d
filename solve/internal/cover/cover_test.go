package cover_test

import (
	"math/bits"
	"testing"

	"github.com/boardfig/boardfig/solve/internal/cover"
)

// Every set of squares on a 4×4 board is compared with the sets that can be built by adding Ls.
func TestEverySetOfSquaresOnFourByFour(t *testing.T) {
	var tileable [1 << 16]bool
	tileable[0] = true
	for set := range tileable {
		for _, topLeft := range []int{0, 1, 2, 4, 5, 6, 8, 9, 10} {
			for _, lacking := range []int{0, 1, 4, 5} {
				if tile := (0b110011 &^ (1 << lacking)) << topLeft; tileable[set] && set&tile == 0 {
					tileable[set|tile] = true
				}
			}
		}
		var squares []cover.Square
		for rest := uint(set); rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(rest)
			squares = append(squares, cover.Square{Row: i / 4, Col: i % 4})
		}
		for _, maxSteps := range []int{cover.Unlimited, 1000} {
			tiles, outcome := cover.Search(squares, maxSteps)
			if (outcome == cover.Covered) != tileable[set] || tileable[set] && 3*len(tiles) != len(squares) {
				t.Fatalf("%v in %d steps: outcome %d, tiles %v", squares, maxSteps, outcome, tiles)
			}
		}
	}
}

func TestASearchGivesUpAtItsLimit(t *testing.T) {
	twoByThree := []cover.Square{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}}
	if _, outcome := cover.Search(twoByThree, 1); outcome != cover.GaveUp {
		t.Errorf("one step for two tiles has the outcome %d", outcome)
	}
}
