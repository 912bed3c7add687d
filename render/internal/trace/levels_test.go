package trace

import (
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func TestLevelsAreLabelledAsTheNarrationNamesThem(t *testing.T) {
	for side, want := range map[int]string{
		8: "Start, Depth 0, Depth 1, Depth 2", 13: "Start, Strip 1, Strip 2, Strip 3",
	} {
		b, err := solve.NewBoard(side, side, solve.Square{})
		if err != nil {
			t.Fatal(err)
		}
		tiling, err := solve.Tile(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		var labels []string
		for step := range tiling.Levels() + 1 {
			labels = append(labels, newCovering(tiling, solve.ByLevel).LevelLabel(step).Error())
		}
		if got := strings.Join(labels, ", "); got != want {
			t.Errorf("a side of %d has %s, want %s", side, got, want)
		}
	}
}
