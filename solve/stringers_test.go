package solve_test

import (
	"fmt"

	"github.com/boardfig/boardfig/solve"
)

func ExampleAction_String() {
	fmt.Printf("%v; %v; %v; %v; %v; %v; %v\n", solve.TakenBack, solve.Black, solve.LacksBottomRight, solve.BySolution, solve.Unsafe, solve.OverLimit, solve.Color(9))
	// Output: taken back; black; lacks bottom right; solution; unsafe; over a limit; 9
}
