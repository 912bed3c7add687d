package solve_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// gridFrom takes rows parted by slashes.
func gridFrom(t *testing.T, text string) (grid [][]int) {
	t.Helper()
	for row := range strings.SplitSeq(text, "/") {
		var labels []int
		for field := range strings.FieldsSeq(row) {
			label, err := strconv.Atoi(field)
			if err != nil {
				t.Fatal(err)
			}
			labels = append(labels, label)
		}
		grid = append(grid, labels)
	}
	return grid
}

func TestUnfilledSquaresInTheShapeOfAnL(t *testing.T) {
	for text, valid := range map[string]bool{
		"1 1 2 2/1 0 -1 2/3 0 0 4/3 3 4 4":   true,  // a count from 0
		"0 1 2 2/1 1 0 2/3 0 0 4/3 3 4 4":    true,  // and the hole shares the centre tile's label
		"1 1 2 2/1 0 0 2/3 0 0 4/3 3 4 4":    true,  // and touches it
		"0 0 1 1/0 -1 9 1/2 -1 -1 3/2 2 3 3": true,  // a count from -1
		"7 7 8 8/7 0 9 8/8 0 0 7/8 8 7 7":    true,  // colours, so no count
		"2 2 3 3/2 1 -1 3/4 1 1 0/4 4 0 0":   false, // tile 1 is the centre tile
		"0 2 3 3/2 2 1 3/4 1 1 0/4 4 0 0":    false,
		"2 2 3 3/2 0 -1 3/4 0 0 5/4 4 5 5":   false, // the count has a gap
		"1 1 2 2/1 3 9 2/0 3 3 -1/0 0 -1 -1": true,
		"0 0 2 2/0 1 -1 2/3 1 1 0/3 3 0 0":   false, // two tiles of 0
		"2 2 3 3/2 1 9 3/4 1 1 -1/4 4 -1 -1": false,
	} {
		tiling, err := solve.TilingFromGrid(gridFrom(t, text), nil)
		if err != nil {
			t.Fatal(err)
		}
		faults := tiling.Faults()
		if valid != (len(faults) == 0) || !valid && faults[0].Code != solve.UncoveredSquare {
			t.Errorf("%s: got %v", text, faults)
		}
	}
}

func TestTimeOrdersTheTiles(t *testing.T) {
	grid := gridFrom(t, "2 2 3 3/2 1 0 3/4 1 1 5/4 4 5 5")
	tiling, err := solve.TilingFromGrid(grid, &solve.GridOptions{
		CoveredAt: func(s solve.Square) int { return -grid[s.Row][s.Col] },
	})
	if err != nil || tiling.Label(1) != "5" || tiling.Label(5) != "1" {
		t.Errorf("got %v, %v", tiling, err)
	}
}

func TestTilesAsTheirSquares(t *testing.T) {
	board, err := solve.NewBoard(2, 3)
	if err != nil {
		t.Fatal(err)
	}
	left := [3]solve.Square{{Row: 1}, {Col: 1}, {}}
	for want, other := range map[solve.FaultCode][3]solve.Square{
		"":                 {{Col: 2}, {Row: 1, Col: 2}, {Row: 1, Col: 1}},
		solve.NotAnL:       {{Col: 2}, {Col: 2}, {Row: 1, Col: 1}},
		solve.CoveredTwice: {{Col: 2}, {Col: 1}, {Row: 1, Col: 1}},
		solve.OffBoard:     {{Col: 2}, {Col: 3}, {Row: 1, Col: 2}},
	} {
		tiling, err := solve.TilingFromSquares(board, [][3]solve.Square{left, other})
		if err != nil {
			t.Fatal(err)
		}
		faults := tiling.Faults()
		if found := slices.ContainsFunc(faults,
			func(f solve.Fault) bool { return f.Code == want }); found == (want == "") ||
			want == "" && len(faults) > 0 {
			t.Errorf("got %v; want %q", faults, want)
		}
	}
}
