package render_test

import (
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// must is for the calls that set a test up; a panic fails it with their place.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tiling(t testing.TB, rows, cols int, hole ...solve.Square) *solve.Tiling {
	return must(solve.Tile(t.Context(), must(solve.NewBoard(rows, cols, hole...))))
}
