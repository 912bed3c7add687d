package solve_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// A plainTiling is a list of tiles, each with its squares in reading order.
type plainTiling [][]solve.Square

func compareSquares(a, b solve.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// problemOf makes a board from a drawing, in which # is a square, o a hole, and a slash ends a row.
func problemOf(t failer, drawing, pieces string, once bool) solve.Board {
	t.Helper()
	var mask [][]bool
	var holes []solve.Square
	for row, line := range strings.Split(drawing, "/") {
		mask = append(mask, make([]bool, len(line)))
		for col, c := range line {
			if mask[row][col] = c != '.'; c == 'o' {
				holes = append(holes, solve.Square{Row: row, Col: col})
			}
		}
	}
	b, err := solve.BoardFromMask(mask, holes...)
	if err != nil {
		t.Fatalf("%s: %v", drawing, err)
	}
	list, err := solve.ParsePolyominoes(pieces)
	if err == nil {
		b, err = b.WithPieces(list, once)
	}
	if err != nil {
		t.Fatalf("%s: %v", pieces, err)
	}
	return b
}

// drawingOf draws the squares that pass the test, with holes at the given pairs of row and column.
func drawingOf(rows, cols int, inside func(row, col int) bool, holes ...int) string {
	drawing := []byte(strings.Repeat(strings.Repeat(".", cols)+"/", rows))
	for i := range rows * cols {
		if inside(i/cols, i%cols) {
			drawing[i+i/cols] = '#'
		}
	}
	for hole := range slices.Chunk(holes, 2) {
		drawing[hole[0]*(cols+1)+hole[1]] = 'o'
	}
	return string(drawing[:len(drawing)-1])
}

func rectangle(rows, cols int, holes ...int) string {
	return drawingOf(rows, cols, func(int, int) bool { return true }, holes...)
}

func aztecDiamond(order int, holes ...int) string {
	fromMiddle := func(i int) int { return max(i-order, order-1-i) }
	inside := func(row, col int) bool { return fromMiddle(row)+fromMiddle(col) < order }
	return drawingOf(2*order, 2*order, inside, holes...)
}

// squaresToCover returns them in reading order.
func squaresToCover(b solve.Board) (squares []solve.Square) {
	empty := solve.EmptyTiling(b)
	for i := range b.Rows() * b.Cols() {
		if s := (solve.Square{Row: i / b.Cols(), Col: i % b.Cols()}); b.Contains(s) && empty.At(s) != solve.Hole {
			squares = append(squares, s)
		}
	}
	return squares
}

// turned returns the squares' images under one of the eight turns and mirrors, in reading order.
// Turn 4 is the transposition.
func turned(squares []solve.Square, turn int, shift solve.Square) (images []solve.Square) {
	for _, s := range squares {
		if turn&1 != 0 {
			s.Row = -s.Row
		}
		if turn&2 != 0 {
			s.Col = -s.Col
		}
		if turn&4 != 0 {
			s.Row, s.Col = s.Col, s.Row
		}
		images = append(images, solve.Square{Row: s.Row + shift.Row, Col: s.Col + shift.Col})
	}
	slices.SortFunc(images, compareSquares)
	return images
}

// plainTilings lists the tilings in the documented order, by backtracking with no pruning. It stops after limit.
func plainTilings(b solve.Board, limit int) (all []plainTiling) {
	squares, turn := squaresToCover(b), 0
	if len(squares) > 0 {
		transposed, last := turned(squares, 4, solve.Square{}), len(squares)-1
		if transposed[last].Row-transposed[0].Row > squares[last].Row-squares[0].Row {
			squares, turn = transposed, 4
		}
	}
	free, left := map[solve.Square]bool{}, map[solve.Polyomino]int{}
	setFree := func(squares []solve.Square, to bool) {
		for _, s := range squares {
			free[s] = to
		}
	}
	setFree(squares, true)
	pieces, once := b.Pieces()
	var shapes [][]solve.Square
	var pieceOf []solve.Polyomino
	for _, p := range pieces {
		if left[p]++; left[p] == 1 {
			for _, o := range p.Orientations() {
				shapes, pieceOf = append(shapes, o.Squares()), append(pieceOf, p)
			}
		}
	}
	var extend func(laid plainTiling)
	extend = func(laid plainTiling) {
		first := slices.IndexFunc(squares, func(s solve.Square) bool { return free[s] })
		if first < 0 {
			if !once || len(laid) == len(pieces) {
				all = append(all, slices.Clone(laid))
			}
			return
		}
		for i, shape := range shapes {
			tile := turned(shape, 0, solve.Square{Row: squares[first].Row, Col: squares[first].Col - shape[0].Col})
			isTaken := func(s solve.Square) bool { return !free[s] }
			if len(all) >= limit || once && left[pieceOf[i]] == 0 || slices.ContainsFunc(tile, isTaken) {
				continue
			}
			setFree(tile, false)
			left[pieceOf[i]]--
			extend(append(laid, turned(tile, turn, solve.Square{})))
			left[pieceOf[i]]++
			setFree(tile, true)
		}
	}
	extend(nil)
	return all
}

// firstOfEachClass drops the tilings that a symmetry of the region and its holes makes of an earlier one.
func firstOfEachClass(b solve.Board, all []plainTiling) (unique []plainTiling) {
	squares, holes, seen := squaresToCover(b), slices.Collect(b.Holes()), map[string]bool{}
	region := turned(append(squares, holes...), 0, solve.Square{})
	for _, tiling := range all {
		if seen[tiling.image(0, solve.Square{})] {
			continue
		}
		unique = append(unique, tiling)
		for turn := range 8 {
			first := turned(region, turn, solve.Square{})[0]
			shift := solve.Square{Row: region[0].Row - first.Row, Col: region[0].Col - first.Col}
			if slices.Equal(turned(region, turn, shift), region) && slices.Equal(turned(holes, turn, shift), holes) {
				seen[tiling.image(turn, shift)] = true
			}
		}
	}
	return unique
}

// image returns a text that is the same for any order of the tiles.
func (p plainTiling) image(turn int, shift solve.Square) string {
	var tiles []string
	for _, tile := range p {
		tiles = append(tiles, fmt.Sprint(turned(tile, turn, shift)))
	}
	slices.Sort(tiles)
	return strings.Join(tiles, "")
}

// checkedTiles reads the tiles off the squares, and fails unless they cover the board with its pieces.
func checkedTiles(t failer, tiling *solve.Tiling) plainTiling {
	t.Helper()
	tiles := make(plainTiling, tiling.Len())
	for _, s := range squaresToCover(tiling.Board()) {
		if tiling.At(s) <= solve.Hole {
			t.Fatalf("%v is not covered", s)
		}
		tiles[tiling.At(s)-1] = append(tiles[tiling.At(s)-1], s)
	}
	shapes := map[solve.Polyomino]int{}
	for i, squares := range tiles {
		shape, topLeft := tiling.Polyomino(solve.TileID(i + 1))
		if !slices.Equal(turned(shape.Squares(), 0, topLeft), squares) {
			t.Fatalf("tile %d is %v at %v, but lies on %v", i+1, shape, topLeft, squares)
		}
		shapes[shape]++
	}
	pieces, once := tiling.Board().Pieces()
	for shape, used := range shapes {
		for range used {
			i := slices.Index(pieces, shape.Orientations()[0])
			if i < 0 {
				t.Fatalf("%v is not among the pieces, or is used too often", shape)
			} else if !once {
				break
			}
			pieces = slices.Delete(pieces, i, i+1)
		}
	}
	return tiles
}

func tilingCount(t testing.TB, b solve.Board, unique bool) string {
	t.Helper()
	total, err := b.Count(t.Context(), &solve.CountOptions{Unique: unique})
	if err != nil {
		t.Fatal(err)
	}
	return total.String()
}
