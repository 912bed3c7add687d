package trace

import (
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestTheColoringLessonMarksExactlyTheHolesThatCanBeLeft(t *testing.T) {
	panels, err := holesOfStraightTrominoes(t.Context(), 8)
	if err != nil {
		t.Fatal(err)
	}
	// Golomb's four squares.
	want := []solve.Square{{Row: 2, Col: 2}, {Row: 2, Col: 5}, {Row: 5, Col: 2}, {Row: 5, Col: 5}}
	if got := panels[len(panels)-1].marked; !slices.Equal(got, want) {
		t.Errorf("the rings are on %v", got)
	}
	for i := range 64 {
		hole := solve.Square{Row: i / 8, Col: i % 8}
		b, err := squareBoard(8, "straight-tromino", hole)
		if err == nil {
			_, err = solve.Tile(t.Context(), b)
		}
		if (err == nil) != slices.Contains(want, hole) {
			t.Errorf("with the hole on %v: %v", hole, err)
		}
	}
}
