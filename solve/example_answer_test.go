package solve_test

import (
	"fmt"
	"log"

	"github.com/boardfig/boardfig/solve"
)

func ExampleTilingFromGrid() {
	tiling, err := solve.TilingFromGrid([][]int{
		{2, 2, 3, 3},
		{2, 1, 0, 3},
		{4, 1, 1, 5},
		{4, 4, 4, 5},
	}, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range tiling.Faults() {
		fmt.Println(fault.Message(solve.FromOne))
	}
	// Output:
	// tile 4 is not an L: it has 4 squares, 3,1 4,1 4,2 4,3
	// tile 5 is not an L: it has 2 squares, 3,4 4,4
}

func ExamplePlacementFromColumns() {
	puzzle, err := solve.NewPuzzle(5, nil)
	if err != nil {
		log.Fatal(err)
	}
	placement, err := solve.PlacementFromColumns(puzzle, []int{0, 2, 4, 3, 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range placement.Faults() {
		fmt.Println(fault.Message(solve.FromOne))
	}
	// Output:
	// the queens at 1,1 and 4,4 attack each other along a diagonal
	// the queens at 3,5 and 4,4 attack each other along a diagonal
}
