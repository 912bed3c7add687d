package render_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

func ExampleTiling() {
	ctx := context.Background()
	board, err := solve.NewBoard(8, 8, solve.Square{Row: 2, Col: 2})
	if err != nil {
		log.Fatal(err)
	}
	tiling, err := solve.Tile(ctx, board)
	if err != nil {
		log.Fatal(err)
	}
	figure, err := render.Tiling(tiling, &render.Options{Width: render.Cm(8), Caption: "k = 3"})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := figure.Encode(ctx, &file, render.PDF); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, %d px wide\n", file.Bytes()[:8], figure.Size().X)
	// Output: %PDF-1.4, 945 px wide
}

// This example draws a grid of tile ids, and gets the result as an image.Image.
func ExampleFigure_Image() {
	tiling, err := solve.TilingFromGrid([][]int{{0, 1}, {1, 1}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	figure, err := render.Tiling(tiling, &render.Options{Cell: render.Px(50), Bare: true})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := figure.Image(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %x\n", picture.Bounds(), picture.At(75, 75))
	// Output: (0,0)-(100,100) {fd e4 96 ff}
}

func ExampleQueens() {
	puzzle, err := solve.NewPuzzle(8, &solve.PuzzleOptions{Double: true, Blocked: []solve.Square{{Row: 1, Col: 1}}})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	figure, err := render.Queens(solution, &render.Options{Width: render.Px(600), Theme: render.Print})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(figure.Size().X)
	// Output: 600
}

func ExampleAnimation_EncodeGIF() {
	ctx := context.Background()
	puzzle, err := solve.NewPuzzle(4, nil)
	if err != nil {
		log.Fatal(err)
	}
	trace, err := render.TraceSearch(puzzle, &solve.SearchOptions{By: solve.ByTry})
	if err != nil {
		log.Fatal(err)
	}
	animation, err := trace.Animate(ctx, nil, &render.Options{Cell: render.Px(60), Narrate: true})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := animation.EncodeGIF(ctx, &file, nil); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, %d frames\n", file.Bytes()[:6], animation.Len())
	// Output: GIF89a, 31 frames
}

func ExampleTrace_WriteOutline() {
	puzzle, err := solve.NewPuzzle(4, nil)
	if err != nil {
		log.Fatal(err)
	}
	trace, err := render.TraceSearch(puzzle, nil)
	if err != nil {
		log.Fatal(err)
	}
	if err := trace.WriteOutline(context.Background(), os.Stdout, 3, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1. start
	//   2. queen on (1, 1)
	//     3. queen on (2, 3) [dead end]
	//     4. queen on (2, 4) [continues below]
	//   5. queen on (1, 2)
	//     6. queen on (2, 4) [continues below]
}

func ExampleLesson() {
	figure, err := render.Lesson(context.Background(), render.DivideLesson, nil, &render.Options{Width: render.Cm(12)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(figure.Size().X)
	// Output: 1417
}
