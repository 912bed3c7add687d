package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// randomProblem lays random pieces in a box, so that most regions have a tiling. Some regions are mirrored or
// turned to make them symmetric, and some are then damaged.
func randomProblem(r *rand.Rand) (drawing, pieces string, once bool) {
	sets := []string{
		"domino", "l-tromino", "straight-tromino", "trominoes", "T4", "L4,O4", "U5,domino", "monomino,S4",
		"tetrominoes", "tetrominoes,pentominoes",
	}
	rows, cols := 1+r.IntN(6), 1+r.IntN(6)
	turn := r.IntN(12) // from 8 on, there is no symmetry
	if turn&4 != 0 {
		cols = rows
	}
	pieces, once = sets[r.IntN(len(sets))], r.IntN(3) == 0
	list, _ := solve.ParsePolyominoes(pieces)
	box, inside, laid := solve.Region{Rows: rows, Cols: cols}, map[solve.Square]bool{}, []string{}
	for range 40 {
		shapes := list[r.IntN(len(list))].Orientations()
		shape := shapes[r.IntN(len(shapes))]
		tile := turned(shape.Squares(), 0, solve.Square{Row: r.IntN(rows), Col: r.IntN(cols)})
		for range 4 {
			isTaken := func(s solve.Square) bool { return inside[s] || !box.Contains(s) }
			if !slices.ContainsFunc(tile, isTaken) {
				laid = append(laid, shape.String())
				for _, s := range tile {
					inside[s] = true
				}
			}
			if turn < 8 {
				corner := turned([]solve.Square{{Row: rows - 1, Col: cols - 1}}, turn, solve.Square{})[0]
				tile = turned(tile, turn, solve.Square{Row: max(-corner.Row, 0), Col: max(-corner.Col, 0)})
			}
		}
	}
	if once && len(laid) > 0 {
		pieces = strings.Join(laid, ",")
	}
	var holes []int
	if len(inside) == 0 || r.IntN(3) == 0 {
		holes = []int{r.IntN(rows), r.IntN(cols)}
		inside[solve.Square{Row: r.IntN(rows), Col: r.IntN(cols)}] = true
	}
	isInside := func(row, col int) bool { return inside[solve.Square{Row: row, Col: col}] }
	return drawingOf(rows, cols, isInside, holes...), pieces, once
}

func TestRandomRegionsAgreeWithAPlainBacktracker(t *testing.T) {
	const tooMany = 300
	r, tiled, symmetric := rand.New(rand.NewPCG(1, 31)), 0, 0
	for range 1000 {
		drawing, pieces, once := randomProblem(r)
		b := problemOf(t, drawing, pieces, once)
		name, all := fmt.Sprint(drawing, " ", pieces, " ", once), plainTilings(b, tooMany)
		if one, err := solve.Tile(t.Context(), b); err == nil {
			checkedTiles(t, one)
			tiled++
		} else if len(all) > 0 || !hasNoSolution(err) {
			t.Fatalf("%s: %v", name, err)
		}
		if len(all) == tooMany {
			continue
		}
		unique := firstOfEachClass(b, all)
		if len(unique) < len(all) {
			symmetric++
		}
		wantTilings(t, name, b, false, all)
		wantTilings(t, name, b, true, unique)
	}
	if tiled < 500 || tiled > 900 || symmetric < 100 {
		t.Errorf("the regions are too much alike: %d can be tiled, and %d have symmetric tilings", tiled, symmetric)
	}
}

func wantTilings(t *testing.T, name string, b solve.Board, unique bool, want []plainTiling) {
	t.Helper()
	list := b.Tilings
	if unique {
		list = b.UniqueTilings
	}
	got := gather(t, list(t.Context()))
	if count := tilingCount(t, b, unique); len(got) != len(want) || count != strconv.Itoa(len(want)) {
		t.Fatalf("%s, unique %v: %d listed and %s counted, want %d", name, unique, len(got), count, len(want))
	}
	for i, tiling := range got {
		if tiles := checkedTiles(t, tiling); len(tiles) > 0 && !reflect.DeepEqual(tiles, want[i]) {
			t.Fatalf("%s, unique %v: tiling %d is %v, want %v", name, unique, i+1, tiles, want[i])
		}
	}
}

// These regions reach what small random ones do not: all eight symmetries, and rows of more than 64 squares.
func TestSpecialRegionsAgreeWithAPlainBacktracker(t *testing.T) {
	corners := func(row, col int) bool { return min(row, 69-row) < 3 && col < 2 || row < 2 && col > 66 }
	comb := func(row, col int) bool { return row == 0 || col == 0 || row == 1 && col > 66 }
	for _, c := range []struct {
		drawing, pieces string
		once            bool
	}{
		{rectangle(4, 4), "domino", false}, {rectangle(6, 6), "l-tromino", false}, {aztecDiamond(3), "domino", false},
		{rectangle(5, 5, 2, 2), "domino", false}, {rectangle(4, 4), "tetrominoes", false},
		{rectangle(3, 3), "monomino,domino", false}, {rectangle(4, 4), "L4,L4,domino,domino,O4", true},
		{rectangle(3, 5), "U5,U5,X5", true}, {rectangle(3, 3), "monomino,domino,trominoes", true},
		{"o", "domino", false}, {drawingOf(70, 70, corners), "trominoes", false},
		{drawingOf(70, 70, comb), "domino", false},
	} {
		b := problemOf(t, c.drawing, c.pieces, c.once)
		all := plainTilings(b, 1000)
		if len(all) == 0 {
			t.Errorf("%v has no tiling to compare", c)
		}
		wantTilings(t, fmt.Sprint(c), b, false, all)
		wantTilings(t, fmt.Sprint(c), b, true, firstOfEachClass(b, all))
	}
}

func TestPublishedCountsOfTilings(t *testing.T) {
	for _, c := range []struct {
		drawing, pieces string
		once, unique    bool
		want            string
	}{
		{rectangle(8, 8, 0, 0), "l-tromino", false, false, "30355"}, // Ruby Quiz 33
		{rectangle(5, 9), "l-tromino", false, false, "384"},         // OEIS A351322
		{rectangle(9, 9), "l-tromino", false, false, "1193600"},
		{rectangle(8, 12), "l-tromino", false, false, "29986082"},
		{rectangle(8, 8), "domino", false, false, "12988816"}, // OEIS A004003
		{rectangle(16, 16), "domino", false, false, "2444888770250892795802079170816"},
		{rectangle(8, 8), strings.Repeat("domino,", 32), true, false, "12988816"},
		{rectangle(8, 9), "straight-tromino", false, false, "8133"}, // OEIS A251072
		{aztecDiamond(8), "domino", false, false, "68719476736"},    // 2^(n(n+1)/2)
		{rectangle(8, 8, 0, 0, 7, 7), "domino", false, false, "0"},
		{rectangle(3, 20), "pentominoes", true, true, "2"}, // Polyform Puzzler
		{rectangle(6, 10), "pentominoes", true, true, "2339"},
		{rectangle(8, 8, 3, 3, 3, 4, 4, 3, 4, 4), "pentominoes", true, true, "65"},
	} {
		if got := tilingCount(t, problemOf(t, c.drawing, c.pieces, c.once), c.unique); got != c.want {
			t.Errorf("%s on %s: got %s, want %s", c.pieces, c.drawing, got, c.want)
		}
	}
}

func TestLongCountsAreExact(t *testing.T) {
	before, fibonacci := big.NewInt(1), big.NewInt(1)
	for range solve.MaxSide - 1 {
		before, fibonacci = fibonacci, before.Add(before, fibonacci)
	}
	strip := problemOf(t, rectangle(2, solve.MaxSide), "domino", false)
	if got := tilingCount(t, strip, false); got != fibonacci.String() {
		t.Errorf("got %s, want %s", got, fibonacci)
	}
}

// Row by row, the frontier of a thin ring is as long as its side. A count of its classes must not be refused.
func TestARingIsCountedAlongItself(t *testing.T) {
	ring := drawingOf(90, 90, func(row, col int) bool { return min(row, col, 89-row, 89-col) < 2 })
	b := problemOf(t, ring, "domino", false)
	all, _ := new(big.Int).SetString(tilingCount(t, b, false), 10)
	classes, _ := new(big.Int).SetString(tilingCount(t, b, true), 10)
	if ratio := all.Div(all, classes); ratio.Int64() != 7 { // a few tilings are symmetric
		t.Errorf("a class has %v tilings", ratio)
	}
}

func TestACountOutOfReachIsRefused(t *testing.T) {
	_, err := boardWith(t, 60, 60).Count(t.Context(), nil)
	if e, ok := errors.AsType[*solve.Error](err); !ok || e.Kind != solve.OverLimit || e.Limit != solve.MaxCountStates {
		t.Errorf("got %v", err)
	}
}

type largeProblem struct{ name, drawing, pieces string }

func largeProblems() []largeProblem {
	lOfLs := drawingOf(64, 64, func(row, col int) bool { return row >= 32 || col < 32 })
	legs := drawingOf(90, 61, func(row, col int) bool { return row < 30 || col < 20 || col > 39 }, 80, 5, 70, 50, 3, 3)
	twoParts := drawingOf(31, 63, func(_, col int) bool { return col != 31 }, 7, 9, 20, 40)
	return []largeProblem{
		{"Aztec diamond", aztecDiamond(50), "domino"},
		{"Aztec diamond with holes", aztecDiamond(50, 40, 45, 60, 52), "domino"},
		{"two holes", rectangle(100, 100, 10, 10, 80, 31), "domino"},
		{"L of Ls", lOfLs, "l-tromino"},
		{"four holes", rectangle(64, 64, 3, 3, 10, 50, 40, 17, 63, 62), "l-tromino"},
		{"two legs", legs, "l-tromino"},
		{"two parts", twoParts, "l-tromino"},
		{"straight", rectangle(30, 30), "straight-tromino"},
		{"straight with holes", rectangle(30, 30, 4, 4, 13, 20, 22, 9), "straight-tromino"},
		{"T4", rectangle(16, 16), "T4"},
		{"T4 wide", rectangle(40, 60), "T4"},
		{"L4", rectangle(30, 36), "L4"},
		{"P5", rectangle(35, 33), "P5"},
		{"pentominoes", rectangle(41, 41, 20, 20), "pentominoes"},
		{"wide", rectangle(5, 4000, 0, 0, 4, 3999), "l-tromino"},
		{"tall", rectangle(4000, 5, 0, 0, 3999, 4), "l-tromino"},
	}
}

func TestLargeRegionsAreTiled(t *testing.T) {
	for _, p := range largeProblems() {
		t.Run(p.name, func(t *testing.T) {
			checkedTiles(t, tilingOf(t, problemOf(t, p.drawing, p.pieces, false)))
		})
	}
}

func TestLargeRegionsOfDominoesAreListed(t *testing.T) {
	for _, drawing := range []string{aztecDiamond(30), rectangle(40, 40, 10, 10, 30, 21)} {
		seen := map[string]bool{}
		for tiling, err := range problemOf(t, drawing, "domino", false).Tilings(t.Context()) {
			if err != nil {
				t.Fatal(err)
			}
			if seen[checkedTiles(t, tiling).image(0, solve.Square{})] = true; len(seen) == 5 {
				break
			}
		}
		if len(seen) != 5 {
			t.Errorf("there are only %d tilings", len(seen))
		}
	}
}

func TestNoTilingIsProved(t *testing.T) {
	const advice = "; change the region, the holes or the pieces"
	const searched = "a search has ruled out every way to lay the pieces"
	for _, c := range []struct {
		drawing, pieces string
		once            bool
		why             string
	}{
		{rectangle(99, 99), "domino", false,
			"the region has 9801 squares to cover, and pieces of 2 squares cannot add up to that"},
		{rectangle(1, 11), "pentominoes,T4", false,
			"the region has 11 squares to cover, and pieces of 4, 5 squares cannot add up to that"},
		{rectangle(8, 8), "pentominoes", true, "the region has 64 squares to cover, and the pieces have 60 in all"},
		{"##.###..#", "domino", false,
			"the separate part of the region at 1,4 has 3 squares, and pieces of 2 squares cannot add up to that"},
		// The colours are equal, but 99,50 and 99,52 both need the square between them.
		{rectangle(100, 100, 99, 49, 98, 50, 99, 53, 98, 52, 0, 3, 0, 7, 0, 11, 0, 15), "domino", false, searched},
		{rectangle(10, 10), "T4", false, searched},
		{rectangle(8, 8, 4, 4, 3, 6, 6, 1, 4, 0), "straight-tromino", false, searched},
		{rectangle(4, 5), "tetrominoes", true, searched},
		{rectangle(60, 60, 59, 30, 58, 30, 59, 32, 58, 32, 0, 0, 9, 9), "l-tromino", false, searched},
	} {
		b := problemOf(t, c.drawing, c.pieces, c.once)
		_, err := solve.Tile(t.Context(), b)
		wantError(t, err, solve.NoSolution, "there is no tiling: "+c.why+advice)
		if listed := gather(t, b.Tilings(t.Context())); len(listed) > 0 {
			t.Errorf("%s: %d tilings are listed", c.why, len(listed))
		}
	}
}

func TestTilingSearchesEndWithTheirContext(t *testing.T) {
	hard := problemOf(t, rectangle(30, 30), "Y5", false)
	_, tileErr := solve.Tile(endingAfter(t, 200), hard)
	_, countErr := boardWith(t, 12, 12).Count(endingAfter(t, 20), nil)
	_, onceErr := problemOf(t, rectangle(6, 10), "pentominoes", true).Count(endingAfter(t, 20), nil)
	listErr := lastError(problemOf(t, rectangle(8, 8), "domino", false).Tilings(endingAfter(t, 200)))
	for i, err := range []error{tileErr, countErr, onceErr, listErr, lastError(hard.Tilings(endingAfter(t, 200)))} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("case %d: got %v", i, err)
		}
	}
}

func TestCountingTilingsReportsItsProgress(t *testing.T) {
	for _, b := range []solve.Board{boardWith(t, 6, 6), problemOf(t, rectangle(3, 20), "pentominoes", true)} {
		var seen []float64
		o := solve.CountOptions{Unique: true, Progress: func(done float64) { seen = append(seen, done) }}
		if _, err := b.Count(t.Context(), &o); err != nil || len(seen) < 3 || !slices.IsSorted(seen) ||
			slices.Index(seen, 1) != len(seen)-1 {
			t.Errorf("progress %v, error %v", seen, err)
		}
	}
}

func TestASearchedTilingHasOneLevelOfSteps(t *testing.T) {
	tiling := tilingOf(t, problemOf(t, rectangle(3, 20), "pentominoes", true))
	byTile := gather(t, tiling.Steps(t.Context(), solve.ByTile))
	byLevel := gather(t, tiling.Steps(t.Context(), solve.ByLevel))
	if len(byTile) != 13 || len(byLevel) != 2 {
		t.Fatalf("%d steps by tile, and %d by level", len(byTile), len(byLevel))
	}
	for _, step := range byTile {
		isCovered := func(s solve.Square) bool { return step.Tiling.At(s) != solve.Uncovered }
		if left := slices.DeleteFunc(squaresToCover(tiling.Board()), isCovered); len(left) != 60-5*step.Number {
			t.Errorf("step %d leaves %d squares", step.Number, len(left))
		}
	}
}

func TestOnlyTheTextbooksBoardTakesListedTiles(t *testing.T) {
	b := problemOf(t, rectangle(2, 4, 0, 0, 1, 3), "l-tromino", false)
	_, completeErr := solve.Complete(t.Context(), solve.EmptyTiling(b))
	_, listErr := solve.TilingFromList(b, nil)
	_, soFarErr := solve.TilingSoFar(b, nil)
	for i, err := range []error{completeErr, listErr, soFarErr} {
		if e, ok := errors.AsType[*solve.Error](err); !ok || e.Kind != solve.BadInput {
			t.Errorf("case %d: got %v", i, err)
		}
	}
}
