package solve_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

func noise(random *rand.Rand, rows, cols, labels int) [][]int {
	grid := make([][]int, rows)
	for row := range grid {
		for range cols {
			grid[row] = append(grid[row], 1+random.IntN(labels))
		}
	}
	return grid
}

// In any grid, two neighbours are one tile exactly if they share a label. Each tile's shape lies on its squares,
// and with named pieces the tiles without a shape are those at fault.
func TestPiecesAreTheSquaresThatShareALabel(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	named, _ := solve.ParsePolyominoes("monomino,domino,T4,l-tromino")
	for range 200 {
		grid := noise(random, 1+random.IntN(7), 1+random.IntN(7), 2+random.IntN(3))
		tiling, err := solve.TilingFromGrid(grid, &solve.GridOptions{AnyPieces: true})
		judged, _ := solve.TilingFromGrid(grid, &solve.GridOptions{Pieces: named})
		if err != nil || len(tiling.Faults()) > 0 {
			t.Fatal(grid, err, tiling.Faults())
		}
		covered, wrong := 0, 0
		for id := range solve.TileID(tiling.Len()) {
			p, topLeft := tiling.Polyomino(id + 1)
			for _, s := range p.Squares() {
				s = solve.Square{Row: topLeft.Row + s.Row, Col: topLeft.Col + s.Col}
				for _, next := range []solve.Square{s, {Row: s.Row + 1, Col: s.Col}, {Row: s.Row, Col: s.Col + 1}} {
					same := tiling.Board().Contains(next) && grid[next.Row][next.Col] == grid[s.Row][s.Col]
					if same != (tiling.At(next) == id+1) {
						t.Fatalf("%v: tile %d is wrong at %v", grid, id+1, next)
					}
				}
			}
			covered += p.Len()
			if !slices.Contains([]string{"monomino", "domino", "T4", "l-tromino"}, p.Name()) {
				p, wrong = solve.Polyomino{}, wrong+1
			}
			if got, _ := judged.Polyomino(id + 1); got != p {
				t.Fatalf("%v: tile %d is %v, want %v", grid, id+1, got, p)
			}
		}
		if covered != len(grid)*len(grid[0]) || len(judged.Faults()) != wrong {
			t.Fatalf("%v: %d squares are covered, with the faults %v", grid, covered, judged.Faults())
		}
	}
}

func TestNamingTheLGivesTheTextbooksTiling(t *testing.T) {
	b, _ := solve.NewBoard(8, 8, solve.Square{Row: 5, Col: 1})
	want, _ := solve.Tile(t.Context(), b)
	grid := make([][]solve.TileID, 8)
	for i := range 64 {
		grid[i/8] = append(grid[i/8], want.At(solve.Square{Row: i / 8, Col: i % 8}))
	}
	l, _ := solve.ParsePolyominoes("l-tromino")
	for _, o := range []solve.GridOptions{{Pieces: l}, {AnyPieces: true}, {Board: b}} {
		got, err := solve.TilingFromGrid(grid, &o)
		if err != nil || got.Board() != b || !got.Recursive() || got.Levels() != want.Levels() {
			t.Errorf("%+v: got %v, %v", o, got.Board(), err)
		}
	}
}

func TestTooManyShapesAreRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 2))
	for _, labels := range []int{1, 2} {
		_, err := solve.TilingFromGrid(noise(random, 400, 400, labels), &solve.GridOptions{AnyPieces: true})
		if e, ok := errors.AsType[*solve.Error](err); !ok || e.Limit != solve.MaxShapeSquares {
			t.Errorf("%d labels: got %v", labels, err)
		}
	}
}
