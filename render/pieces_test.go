package render_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/solve"
)

// lettered returns the tiling of a grid of letters. Rows are parted by spaces, # is outside, 0 a hole and . empty.
func lettered(rows string) *solve.Tiling {
	var grid [][]int
	names := map[int]string{}
	for row := range strings.FieldsSeq(rows) {
		grid = append(grid, nil)
		for _, label := range row {
			if label == '0' {
				label = 0
			} else {
				names[int(label)] = string(label)
			}
			grid[len(grid)-1] = append(grid[len(grid)-1], int(label))
		}
	}
	return must(solve.TilingFromGrid(grid, &solve.GridOptions{AnyPieces: true, Names: names}))
}

const (
	aztecDiamond = "##aa## #bccd# ebffdg eh0iig #hjj0# ##kk##"
	pentominoes  = "UUXIIIIINNNFTWYYYYZV UXXXPPLNNFFFTWWYZZZV UUXPPPLLLLFTTTWWZVVV"
)

// scattered returns a grid of two labels, whose pieces have many shapes and sizes.
func scattered(seed uint64, rows, cols int) *solve.Tiling {
	dice, grid := rand.New(rand.NewPCG(seed, 0)), make([][]int, rows)
	for row := range grid {
		for range cols {
			grid[row] = append(grid[row], 1+dice.IntN(2))
		}
	}
	return must(solve.TilingFromGrid(grid, &solve.GridOptions{AnyPieces: true}))
}

const bareCell = 10

// squareColors paints a bare tiling on magenta, and returns the colour in the middle of each square.
func squareColors(t *testing.T, tiles *solve.Tiling) func(solve.Square) color.RGBA {
	o := &render.Options{Cell: render.Px(bareCell), Bare: true, Background: render.RGB(255, 0, 255)}
	picture := paint(t, must(render.Tiling(tiles, o)))
	return func(s solve.Square) color.RGBA {
		return picture.RGBAAt(s.Col*bareCell+bareCell/2, s.Row*bareCell+bareCell/2)
	}
}

func eachSquare(b solve.Board, visit func(solve.Square)) {
	for i := range b.Rows() * b.Cols() {
		visit(at(i/b.Cols(), i%b.Cols()))
	}
}

func TestColourFollowsOrientationOrPiece(t *testing.T) {
	for grid, kindOf := range map[string]func(solve.Polyomino) string{
		aztecDiamond:          solve.Polyomino.String,
		"aaab cddb ceeb cfff": solve.Polyomino.String,
		pentominoes:           solve.Polyomino.Name,
		"aabbb acdde ccffe":   solve.Polyomino.Name,
	} {
		tiles := lettered(grid)
		colorOf, colors, kinds := squareColors(t, tiles), map[string]color.RGBA{}, map[color.RGBA]string{}
		eachSquare(tiles.Board(), func(s solve.Square) {
			shape, _ := tiles.Polyomino(tiles.At(s))
			if shape.Len() == 0 {
				return
			}
			kind, c := kindOf(shape), colorOf(s)
			if own, seen := colors[kind]; seen && own != c || kinds[c] != "" && kinds[c] != kind {
				t.Errorf("%s: %v has the colour %v, which does not stand for %s alone", grid, s, c, kind)
			}
			colors[kind], kinds[c] = c, kind
		})
	}
}

func TestLsKeepTheirColoursOnAnyRegion(t *testing.T) {
	tiles := lettered("aabb# a##b# c##d# ccdd0")
	colorOf, want := squareColors(t, tiles), must((&render.Options{}).TileColors())
	for id := solve.TileID(1); id <= 4; id++ {
		l := tiles.Tromino(id)
		if c := colorOf(l.Corner); render.RGB(c.R, c.G, c.B) != want[l.Shape-solve.LacksTopLeft] {
			t.Errorf("shape %d has the colour %v", l.Shape, c)
		}
	}
}

// The grids are wide enough for some pieces that are too large to be drawn as one shape.
func TestAmongManyPiecesNeighboursDiffer(t *testing.T) {
	long := lettered(strings.Repeat("a", 200) + " " + strings.Repeat("b", 199) + "c")
	for _, tiles := range []*solve.Tiling{scattered(1, 12, 30), scattered(2, 90, 90), long} {
		colorOf := squareColors(t, tiles)
		eachSquare(tiles.Board(), func(s solve.Square) {
			for _, next := range []solve.Square{at(s.Row+1, s.Col), at(s.Row, s.Col+1)} {
				if tiles.Board().Contains(next) && (tiles.At(next) == tiles.At(s)) != (colorOf(next) == colorOf(s)) {
					t.Fatalf("%v and %v have the tiles %d and %d, and the colours %v and %v",
						s, next, tiles.At(s), tiles.At(next), colorOf(s), colorOf(next))
				}
			}
		})
	}
}

func TestTheOutsideIsNotDrawnAndTheBorderFollowsTheRegion(t *testing.T) {
	const cell = 20
	magenta, ink := color.RGBA{255, 0, 255, 255}, color.RGBA{0x14, 0x18, 0x1f, 255}
	tiles := lettered("##..# #.#.. ..a#0 #.a.#")
	picture := paint(t, must(render.Tiling(tiles, &render.Options{
		Cell: render.Px(cell), Bare: true, Background: render.RGB(255, 0, 255),
		Shades: []render.Shade{{From: at(0, 0), To: at(3, 4)}},
	})))
	eachSquare(tiles.Board(), func(s solve.Square) {
		box, inside := image.Rect(0, 0, cell, cell).Add(image.Pt(s.Col*cell, s.Row*cell)), tiles.Board().Contains(s)
		for i := range (cell - 2) * (cell - 2) {
			if c := picture.RGBAAt(box.Min.X+1+i%(cell-2), box.Min.Y+1+i/(cell-2)); (c == magenta) == inside {
				t.Fatalf("%v shows %v", s, c)
			}
		}
		edge := picture.RGBAAt(box.Min.X, box.Min.Y+cell/2)
		if inside != tiles.Board().Contains(at(s.Row, s.Col-1)) && edge != ink {
			t.Errorf("the left edge of %v is %v", s, edge)
		}
	})
}

func TestTheTilingsOfOneBoardAreCalledSolutions(t *testing.T) {
	for grids, want := range map[[2]string]bool{
		{"aa bb", "ab ab"}: true, {"aa bb", "a. a."}: false, {"aa bb", "aa 00"}: false,
	} {
		first, second := diagram.Tiling{Tiles: lettered(grids[0])}, diagram.Tiling{Tiles: lettered(grids[1])}
		if got := diagram.AreSolutions([]diagram.Position{first, second}); got != want {
			t.Errorf("%q: %v", grids, got)
		}
	}
}
