package solve_test

import (
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func piecesOf(t testing.TB, list string) []solve.Polyomino {
	t.Helper()
	pieces, err := solve.ParsePolyominoes(list)
	if err != nil {
		t.Fatal(err)
	}
	return pieces
}

// The numbers of free and of fixed polyominoes are OEIS A000105 and A001168.
func TestTheNamedPiecesAreAllTheSmallPolyominoes(t *testing.T) {
	for list, want := range map[string][2]int{
		"monomino": {1, 1}, "Dominoes": {1, 2}, "trominoes": {2, 6}, "tetrominoes": {5, 19}, "pentominoes": {12, 63},
	} {
		pieces, fixed := piecesOf(t, list), map[solve.Polyomino]bool{}
		for _, piece := range pieces {
			for _, p := range piece.Orientations() {
				fixed[p] = true
				if again := piecesOf(t, p.String()+","+p.Name()); again[0] != p || again[1] != piece {
					t.Errorf("%v, called %s, reads back as %v", p, p.Name(), again)
				}
			}
		}
		if got := [2]int{len(pieces), len(fixed)}; got != want {
			t.Errorf("%s has %v pieces and orientations, not %v", list, got, want)
		}
	}
}

func TestABadListOfPiecesIsAnError(t *testing.T) {
	for _, list := range []string{"", ",", "#.#", "#./.#", "...", "hexominoes", "domino,Q5"} {
		if pieces, err := solve.ParsePolyominoes(list); err == nil {
			t.Errorf("%q gives %v", list, pieces)
		}
	}
}

func TestEqualProblemsAreEqualBoards(t *testing.T) {
	hole, other := solve.Square{Row: 1}, solve.Square{Col: 2}
	plain, _ := solve.NewBoard(2, 3, hole)
	masked, _ := solve.BoardFromMask([][]bool{{true, true, true}, {true, true, true}}, hole, hole)
	if masked, _ = masked.WithPieces(piecesOf(t, ".#/##,l-tromino"), false); masked != plain || !masked.IsTextbook() {
		t.Errorf("%v is not %v", masked, plain)
	}
	a, _ := solve.NewBoard(2, 3, hole, other)
	b, _ := solve.NewBoard(2, 3, other, hole)
	a, _ = a.WithPieces(piecesOf(t, "domino,T4"), true)
	b, _ = b.WithPieces(piecesOf(t, "#./##/#.,#/#"), true)
	if a != b || a.Area() != 4 || !slices.Equal(slices.Collect(a.Holes()), []solve.Square{other, hole}) {
		t.Errorf("%v is not %v", a, b)
	}
	stairs, _ := solve.BoardFromMask([][]bool{{true}, {true, true}})
	if _, err := solve.BoardFromMask([][]bool{{true}, {true, true}}, solve.Square{Col: 1}); err == nil ||
		stairs.Contains(solve.Square{Col: 1}) || stairs.Area() != 3 {
		t.Errorf("the end of a short row is in the region")
	}
}
