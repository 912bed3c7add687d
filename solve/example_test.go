package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/boardfig/boardfig/solve"
)

func ExampleTile() {
	board, err := solve.NewBoard(4, 4, solve.Square{Row: 0, Col: 1})
	if err != nil {
		log.Fatal(err)
	}
	tiling, err := solve.Tile(context.Background(), board)
	if err != nil {
		log.Fatal(err)
	}
	for row := range board.Rows() {
		var ids []solve.TileID
		for col := range board.Cols() {
			ids = append(ids, tiling.At(solve.Square{Row: row, Col: col}))
		}
		fmt.Println(ids)
	}
	// Output:
	// [2 0 3 3]
	// [2 2 1 3]
	// [4 1 1 5]
	// [4 4 5 5]
}

func ExampleBoard_Tilings() {
	ctx := context.Background()
	dominoes, _ := solve.ParsePolyominoes("domino")
	board, _ := solve.NewBoard(2, 3)
	board, _ = board.WithPieces(dominoes, false)
	for tiling, err := range board.Tilings(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		var ids [2][3]solve.TileID
		for row := range board.Rows() {
			for col := range board.Cols() {
				ids[row][col] = tiling.At(solve.Square{Row: row, Col: col})
			}
		}
		fmt.Println(ids)
	}
	// Output:
	// [[1 2 3] [1 2 3]]
	// [[1 2 2] [1 3 3]]
	// [[1 1 3] [2 2 3]]
}

func ExampleBoard_Count() {
	pentominoes, _ := solve.ParsePolyominoes("pentominoes")
	board, _ := solve.NewBoard(3, 20)
	board, _ = board.WithPieces(pentominoes, true)
	all, _ := board.Count(context.Background(), nil)
	unique, _ := board.Count(context.Background(), &solve.CountOptions{Unique: true})
	fmt.Println(all, "tilings,", unique, "of them unique")
	// Output: 8 tilings, 2 of them unique
}

func ExampleTiling_Steps() {
	ctx := context.Background()
	board, _ := solve.NewBoard(4, 4, solve.Square{Row: 0, Col: 1})
	tiling, _ := solve.Tile(ctx, board)
	for step, err := range tiling.Steps(ctx, solve.ByTile) {
		if err != nil {
			log.Fatal(err)
		}
		if id := solve.TileID(step.Number); id > 0 {
			sub := tiling.SubBoard(id)
			fmt.Printf("tile %d goes in the %d×%d at %v\n", id, sub.Rows, sub.Cols, sub.TopLeft)
		}
	}
	// Output:
	// tile 1 goes in the 4×4 at {0 0}
	// tile 2 goes in the 2×2 at {0 0}
	// tile 3 goes in the 2×2 at {0 2}
	// tile 4 goes in the 2×2 at {2 0}
	// tile 5 goes in the 2×2 at {2 2}
}

func ExamplePuzzle_Solve() {
	puzzle, err := solve.NewPuzzle(8, &solve.PuzzleOptions{Blocked: []solve.Square{{Row: 0, Col: 0}}})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Columns(solve.Plain))
	// Output: [1 3 5 7 2 0 6 4]
}

func ExamplePuzzle_Solutions() {
	puzzle, _ := solve.NewPuzzle(4, &solve.PuzzleOptions{Double: true})
	for solution, err := range puzzle.Solutions(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution.Columns(solve.White), solution.Columns(solve.Black))
	}
	// Output:
	// [1 3 0 2] [2 0 3 1]
	// [2 0 3 1] [1 3 0 2]
}

func ExamplePuzzle_Count() {
	puzzle, _ := solve.NewPuzzle(8, nil)
	for _, options := range []*solve.CountOptions{nil, {Unique: true}} {
		count, err := puzzle.Count(context.Background(), options)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(count)
	}
	// Output:
	// 92
	// 12
}

func ExamplePuzzle_Steps() {
	puzzle, _ := solve.NewPuzzle(4, nil)
	for step, err := range puzzle.Steps(context.Background(), nil) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Action == solve.TakenBack {
			fmt.Println("step", step.Number, "takes back", step.Queen.Square)
		}
		if step.Solved {
			fmt.Println("step", step.Number, "reaches", step.Placement().Columns(solve.Plain))
		}
	}
	// Output:
	// step 3 takes back {1 2}
	// step 6 takes back {2 1}
	// step 7 takes back {1 3}
	// step 8 takes back {0 0}
	// step 12 reaches [1 3 0 2]
}
