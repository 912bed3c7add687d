package render_test

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/boardfig/boardfig/render"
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

func at(row, col int) solve.Square { return solve.Square{Row: row, Col: col} }

func tiling(t testing.TB, rows, cols int, hole ...solve.Square) *solve.Tiling {
	return must(solve.Tile(t.Context(), must(solve.NewBoard(rows, cols, hole...))))
}

func puzzle(n int, o *solve.PuzzleOptions) *solve.Puzzle { return must(solve.NewPuzzle(n, o)) }

func solution(t testing.TB, n int, o *solve.PuzzleOptions) *solve.Placement {
	return must(puzzle(n, o).Solve(t.Context()))
}

func encode(t testing.TB, f *render.Figure, format render.Format) []byte {
	t.Helper()
	var data bytes.Buffer
	check(t, f.Encode(t.Context(), &data, format))
	return data.Bytes()
}

func paint(t testing.TB, f *render.Figure) *image.RGBA { return toRGBA(must(f.Image(t.Context()))) }

func toRGBA(src image.Image) *image.RGBA {
	dst := image.NewRGBA(src.Bounds())
	draw.Draw(dst, dst.Rect, src, dst.Rect.Min, draw.Src)
	return dst
}

func readPNG(path string) *image.RGBA {
	return toRGBA(must(png.Decode(bytes.NewReader(must(os.ReadFile(path))))))
}

// unlike returns how many pixels of a differ from b's by more than the given
// levels in some channel. b may be larger.
func unlike(a, b *image.RGBA, levels int) (count int) {
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		rowA := a.Pix[a.PixOffset(a.Rect.Min.X, y):][:4*a.Rect.Dx()]
		rowB := b.Pix[b.PixOffset(a.Rect.Min.X, y):][:4*a.Rect.Dx()]
		if bytes.Equal(rowA, rowB) {
			continue
		}
		for i := 0; i < len(rowA); i += 4 {
			for c := i; c < i+4; c++ {
				if d := int(rowA[c]) - int(rowB[c]); d > levels || d < -levels {
					count++
					break
				}
			}
		}
	}
	return count
}

// need skips a test on a machine that lacks something, unless skips are forbidden.
func need(t *testing.T, have bool, what string) {
	t.Helper()
	if !have && os.Getenv("BOARDFIG_NO_SKIP") != "" {
		t.Fatalf("%s is missing, and BOARDFIG_NO_SKIP is set", what)
	}
	if !have {
		t.Skipf("%s is not installed", what)
	}
}

func needChineseFont(t *testing.T) {
	_, err := render.Tiling(tiling(t, 1, 1, at(0, 0)), &render.Options{Caption: "棋"})
	need(t, err == nil, "a Chinese font")
}

func TestMain(m *testing.M) {
	// A fixed seed makes the property tests repeat; -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
