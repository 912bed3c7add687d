package solve_test

import (
	"fmt"
	"log"

	"github.com/boardfig/boardfig/solve"
)

// A grid is judged against the pieces that it should have. A short row leaves squares outside the region.
func ExampleTilingFromGrid_pieces() {
	dominoes, err := solve.ParsePolyominoes("domino")
	if err != nil {
		log.Fatal(err)
	}
	grid := [][]int{
		{1, 1},
		{2, 3, 3, 3},
		{2, 4, 4, 0},
	}
	t, err := solve.TilingFromGrid(grid, &solve.GridOptions{Pieces: dominoes})
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range t.Faults() {
		fmt.Println(fault.Code+":", fault.Message(solve.FromOne))
	}

	t, err = solve.TilingFromGrid(grid, &solve.GridOptions{AnyPieces: true})
	if err != nil {
		log.Fatal(err)
	}
	pieces, _ := t.Board().Pieces()
	fmt.Println(len(t.Faults()), "faults with the pieces", pieces)
	// Output:
	// wrong-piece: tile 3 is not one of the given pieces: it has 3 squares, 2,2 2,3 2,4
	// 0 faults with the pieces [## ###]
}
