package solve_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// answerGrid takes rows of digits, with / between them.
func answerGrid(rows string) [][]int {
	var grid [][]int
	for row := range strings.SplitSeq(rows, "/") {
		var labels []int
		for _, digit := range row {
			labels = append(labels, int(digit-'0'))
		}
		grid = append(grid, labels)
	}
	return grid
}

// faultSummary gives each fault's code and squares, from 0.
func faultSummary(faults []solve.Fault) string {
	var words []string
	for _, f := range faults {
		words = append(words, string(f.Code))
		for _, s := range f.Squares {
			words = append(words, solve.FromZero.Name(s))
		}
	}
	return strings.Join(words, " ")
}

// wantDrawable checks what a renderer relies on, however wrong the answer.
func wantDrawable(t *testing.T, tiling *solve.Tiling) {
	t.Helper()
	b := tiling.Board()
	hole, hasHole := b.Hole()
	owned := map[solve.TileID]int{}
	for i := range b.Rows() * b.Cols() {
		s := solve.Square{Row: i / b.Cols(), Col: i % b.Cols()}
		if owned[tiling.At(s)]++; (tiling.At(s) == solve.Hole) != (hasHole && s == hole) {
			t.Fatalf("the board and the grid disagree on a hole at %v", s)
		}
	}
	for id := solve.TileID(1); int(id) <= tiling.Len(); id++ {
		l := tiling.Tromino(id)
		squares := l.Squares()
		stray := slices.ContainsFunc(squares[:], func(s solve.Square) bool { return tiling.At(s) != id })
		if l.Shape != solve.Irregular && (stray || owned[id] != 3) || !tiling.SubBoard(id).Contains(l.Corner) ||
			tiling.Level(id) >= tiling.Levels() {
			t.Fatalf("tile %d is %v on %d squares, at level %d", id, l, owned[id], tiling.Level(id))
		}
	}
	for _, f := range tiling.Faults() {
		if slices.ContainsFunc(f.Squares, func(s solve.Square) bool { return !b.Contains(s) }) ||
			strings.Contains(f.Message(solve.FromOne), "%!") {
			t.Fatalf("%s at %v", f.Message(solve.FromOne), f.Squares)
		}
	}
}

func TestGridFaults(t *testing.T) {
	for _, c := range []struct {
		rows    string
		options solve.GridOptions
		want    string
	}{
		{rows: "7"},
		{rows: "112/122"},
		{rows: "1120/1022/3004/3344"},
		{rows: "1122/1302/2331/2211"},
		{rows: "111/222", want: "not-an-l 0,0 0,1 0,2 not-an-l 1,0 1,1 1,2"},
		{rows: "11/11", want: "no-hole not-an-l 0,0 0,1 1,0 1,1"},
		{rows: "2233/2103/4115/4452", want: "not-an-l 2,3 not-an-l 3,2 not-an-l 3,3"},
		{rows: "00/00", want: "uncovered 0,0 0,1 1,0 1,1"},
		{rows: "00/00", options: solve.GridOptions{Hole: &solve.Square{}}, want: "uncovered 0,1 1,0 1,1"},
		{rows: "0022/0192/0113/0033", want: "uncovered 0,0 0,1 1,0 2,0 3,0 3,1"},
		{rows: "0220/1123/1433/4405", want: "uncovered 0,0 uncovered 0,3 uncovered 3,2 not-an-l 3,3"},
		{rows: "0233/2913/4115/4455", options: solve.GridOptions{Names: map[int]string{9: "#"}},
			want: "uncovered 0,0 not-an-l 0,1 not-an-l 1,0"},
		{rows: "01/11", options: solve.GridOptions{Hole: &solve.Square{Row: 1}}, want: "wrong-hole 0,0 1,0"},
		{rows: "01/11", options: solve.GridOptions{Hole: &solve.Square{Row: -1}}, want: "wrong-hole 0,0"},
		{rows: "01/11", options: solve.GridOptions{Names: map[int]string{1: "."}}, want: "uncovered 0,1 1,0 1,1"},
		{rows: "4433/4203/2221/2211", options: solve.GridOptions{Shapes: true}},
		{rows: "02/22", options: solve.GridOptions{Shapes: true}, want: "wrong-shape 0,1 1,0 1,1"},
	} {
		tiling, err := solve.TilingFromGrid(answerGrid(c.rows), &c.options)
		if got := faultSummary(tiling.Faults()); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.rows, got, err, c.want)
		}
		wantDrawable(t, tiling)
	}
}

func TestIDsFollowTheAnswer(t *testing.T) {
	for rows, want := range map[string]string{"9933/9703/4775/4455": "34579", "9933/9703/3779/3399": "93739"} {
		tiling, _ := solve.TilingFromGrid(answerGrid(rows), nil)
		got := ""
		for id := range solve.TileID(5) {
			got += tiling.Label(id + 1)
		}
		if got != want || !tiling.Recursive() {
			t.Errorf("%s: labels %s, recursive %t", rows, got, tiling.Recursive())
		}
	}
}

func TestOnlyDivideAndConquerIsRecursive(t *testing.T) {
	tiling, _ := solve.TilingFromGrid(
		answerGrid("01223445/11233455/66778899/61728394/11223344/55667788/59617283/99112233"), nil)
	if len(tiling.Faults()) > 0 || tiling.Recursive() || tiling.Level(1) != 2 {
		t.Errorf("faults %v, recursive %t, level %d", tiling.Faults(), tiling.Recursive(), tiling.Level(1))
	}
}

func TestListFaults(t *testing.T) {
	b, _ := solve.NewBoard(2, 2, solve.Square{})
	right := solve.Tromino{Corner: solve.Square{Row: 1, Col: 1}, Shape: solve.LacksTopLeft}
	for want, tiles := range map[string][]solve.Tromino{
		"":                      {right},
		"uncovered 0,1 1,0 1,1": nil,
		"wrong-hole 1,1 0,0":    {{Shape: solve.LacksBottomRight}},
		"off-board": {right,
			{Corner: solve.Square{Row: math.MaxInt, Col: math.MinInt}, Shape: solve.LacksTopLeft}},
		"covered-twice 1,1 covered-twice 1,0 covered-twice 0,1": {right, right},
		"off-board 1,1 1,0 uncovered 0,1":                       {{Corner: right.Corner, Shape: solve.LacksBottomLeft}},
		"not-an-l 1,1 uncovered 0,1 1,0":                        {{Corner: right.Corner, Shape: 9}},
	} {
		tiling, err := solve.TilingFromList(b, tiles)
		if got := faultSummary(tiling.Faults()); err != nil || got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
		wantDrawable(t, tiling)
	}
}

func TestAnyAnswerCanBeDrawn(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		rows, cols := 1+dice.IntN(8), 1+dice.IntN(8)
		square := func() solve.Square { return solve.Square{Row: dice.IntN(rows+2) - 1, Col: dice.IntN(cols+2) - 1} }
		grid, tiles := make([][]int, rows), make([]solve.Tromino, dice.IntN(12))
		for i := range rows * cols {
			grid[i/cols] = append(grid[i/cols], dice.IntN(5)-1)
		}
		for i := range tiles {
			tiles[i] = solve.Tromino{Corner: square(), Shape: solve.Shape(dice.IntN(6))}
		}
		b, _ := solve.NewBoard(rows, cols)
		listed, _ := solve.TilingFromList(b, tiles)
		wantDrawable(t, listed)
		for _, o := range []*solve.GridOptions{nil, {Shapes: true}, {Hole: new(square())}} {
			tiling, _ := solve.TilingFromGrid(grid, o)
			wantDrawable(t, tiling)
		}
	}
}

func TestPlacementFaults(t *testing.T) {
	plain, _ := solve.NewPuzzle(4, &solve.PuzzleOptions{Blocked: []solve.Square{{Col: 2}}})
	double, _ := solve.NewPuzzle(4, &solve.PuzzleOptions{Double: true})
	placed, _ := solve.NewPuzzle(4, &solve.PuzzleOptions{Placed: []solve.Queen{{Square: solve.Square{Col: 2}}}})
	for _, c := range []struct {
		puzzle  *solve.Puzzle
		columns [][]int
		want    string
	}{
		{plain, [][]int{{1, 3, 0, 2}}, ""},
		{double, [][]int{{1, 3, 0, 2}, {2, 0, 3, 1}}, ""},
		{plain, [][]int{{2, 0, 3, 1}}, "blocked-square 0,2"},
		{plain, [][]int{{1, 3, 0, 1}}, "attack 0,1 3,1 attack 2,0 3,1 attack 1,3 3,1"},
		{plain, [][]int{{1, 3, solve.NoColumn, 2}}, "missing-queen 2,0 2,1 2,2 2,3"},
		{plain, [][]int{{1, 3, 4, 2}}, "off-board"},
		{placed, [][]int{{1, 3, 0, 2}}, "missing-queen 0,2"},
		{double, [][]int{{1, 3, 0, 2}, {1, 3, 0, 2}},
			"shared-square 0,1 shared-square 1,3 shared-square 2,0 shared-square 3,2"},
	} {
		placement, err := solve.PlacementFromColumns(c.puzzle, c.columns...)
		if got := faultSummary(placement.Faults()); err != nil || got != c.want {
			t.Errorf("%v: got %q, %v; want %q", c.columns, got, err, c.want)
		}
	}
}

func TestEveryAttackedQueenIsNamed(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	puzzle, _ := solve.NewPuzzle(6, &solve.PuzzleOptions{Double: true})
	for range 1000 {
		var queens []solve.Queen
		for _, i := range dice.Perm(36)[:dice.IntN(10)] {
			queens = append(queens, solve.Queen{
				Square: solve.Square{Row: i / 6, Col: i % 6}, Color: solve.White + solve.Color(dice.IntN(2)),
			})
		}
		placement, _ := solve.NewPlacement(puzzle, queens)
		for _, q := range queens {
			named := slices.ContainsFunc(placement.Faults(), func(f solve.Fault) bool {
				return f.Code == solve.Attack && slices.Contains(f.Squares, q.Square)
			})
			if named != slices.ContainsFunc(queens, q.Attacks) {
				t.Fatalf("%v among %v: named %t", q, queens, named)
			}
		}
	}
}

func TestHopelessAnswersAreCapped(t *testing.T) {
	for side, more := range map[int]bool{64: false, 300: true} {
		grid := make([][]int, side)
		var queens []solve.Queen
		for i := range side * side {
			grid[i/side] = append(grid[i/side], i+1)
			queens = append(queens, solve.Queen{Square: solve.Square{Row: i / side, Col: i % side}})
		}
		puzzle, _ := solve.NewPuzzle(side, nil)
		tiling, _ := solve.TilingFromGrid(grid, nil)
		placement, _ := solve.NewPlacement(puzzle, queens)
		if tiling.MoreFaults() != more || placement.MoreFaults() != more || len(tiling.Faults()) > 1<<16 {
			t.Errorf("side %d: more is %t and %t", side, tiling.MoreFaults(), placement.MoreFaults())
		}
	}
}

func TestAnswersThatMakeNoSense(t *testing.T) {
	puzzle, _ := solve.NewPuzzle(4, nil)
	failed := func(_ any, err error) bool { return err != nil }
	got := []bool{
		failed(solve.TilingFromGrid[int](nil, nil)), failed(solve.TilingFromGrid(answerGrid("11/1"), nil)),
		failed(solve.TilingFromList(solve.Board{}, nil)), failed(solve.NewPlacement(nil, nil)),
		failed(solve.NewPlacement(puzzle, []solve.Queen{{Color: 7}})),
		failed(solve.PlacementFromColumns(nil, nil)), failed(solve.PlacementFromColumns(puzzle)),
		!(*solve.Tiling)(nil).MoreFaults(), !new(solve.Placement).MoreFaults(),
	}
	if slices.Contains(got, false) {
		t.Error(got)
	}
}
