package notation_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

func ExampleRead() {
	output := "Enter k: 2\n[2, 2, 3, 3]\n[2, 1, -1, 3]\n[4, 1, 1, 5]\n[4, 4, 5, 5]\nDone\n"
	answers, err := notation.Read(context.Background(), strings.NewReader(output), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answers.Reading())
	fmt.Println(answers.Tilings()[0].Recursive())
	// Output:
	// 4×4 tile grid, lines 2–5, hole at 2,3
	// true
}

func ExampleAnswers_Check() {
	ctx := context.Background()
	answers, err := notation.Read(ctx, strings.NewReader("2 4 1 4\n"), nil)
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := answers.Check(ctx)
	if err != nil {
		log.Fatal(err)
	}
	verdict.File = "a.txt"
	for _, format := range []notation.Format{notation.Text, notation.JSON} {
		if err := notation.WriteVerdict(os.Stdout, verdict, &notation.WriteOptions{Format: format}); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// a.txt: 1 fault
	//   attack: the queens at 2,4 and 4,4 attack each other along a column
	// {"version":1,"file":"a.txt","valid":false,"kind":"queens","faults":[{"code":"attack","squares":[[1,3],[3,3]],"message":"the queens at 2,4 and 4,4 attack each other along a column","answer":1}],"reading":"4\u00d74 column list, counted from 1, line 1"}
}

func ExampleReadBoard() {
	n, blocked, err := notation.ReadBoard(context.Background(), strings.NewReader("3\n1 0 1\n1 1 1\n1 1 0\n"), nil)
	fmt.Println(n, blocked, err)
	// Output: 3 [{0 1} {2 2}] <nil>
}

func ExampleWritePlacements() {
	puzzle, err := solve.NewPuzzle(4, nil)
	if err != nil {
		log.Fatal(err)
	}
	err = notation.WritePlacements(os.Stdout, puzzle, puzzle.Solutions(context.Background()),
		&notation.WriteOptions{Format: notation.List})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 2 4 1 3
	// 3 1 4 2
}
