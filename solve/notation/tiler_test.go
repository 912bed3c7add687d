package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A tiler is a student's backtracking program, which puts a tile on the first free square.
type tiler struct {
	grid           [][]int
	filler, first  int
	printsTakeBack bool
	printed        []string
	laid           []int // tiles on each board printed
}

func (p *tiler) print(tiles int) {
	text := ""
	for _, row := range p.grid {
		text += strings.Trim(fmt.Sprint(row), "[]") + "\n"
	}
	p.printed, p.laid = append(p.printed, text), append(p.laid, tiles)
}

func (p *tiler) cover(from, tiles int) bool {
	n := len(p.grid)
	free := func(r, c int) bool { return r < n && c >= 0 && c < n && p.grid[r][c] == p.filler }
	for from < n*n && !free(from/n, from%n) {
		from++
	}
	if from == n*n {
		return true
	}
	r, c := from/n, from%n
	for _, d := range [][4]int{{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}} {
		if !free(r+d[0], c+d[1]) || !free(r+d[2], c+d[3]) {
			continue
		}
		set := func(v int) { p.grid[r][c], p.grid[r+d[0]][c+d[1]], p.grid[r+d[2]][c+d[3]] = v, v, v }
		set(p.first + tiles)
		p.print(tiles + 1)
		if p.cover(from, tiles+1) {
			return true
		}
		set(p.filler)
		if p.printsTakeBack {
			p.print(tiles)
		}
	}
	return false
}

func TestATilerThatBacktracksHasAPositionForEachBoard(t *testing.T) {
	const side = 4
	for _, style := range []struct{ filler, hole, first int }{{0, -1, 1}, {-1, 0, 1}, {-1, -2, 0}, {0, 99, 1}} {
		for i := range 2 * side * side {
			p := &tiler{filler: style.filler, first: style.first, printsTakeBack: i%2 == 0}
			hole := solve.Square{Row: i / 2 / side, Col: i / 2 % side}
			for range side {
				p.grid = append(p.grid, []int{p.filler, p.filler, p.filler, p.filler})
			}
			p.grid[hole.Row][hole.Col] = style.hole
			p.cover(0, 0)
			text := strings.Join(p.printed, "\n")
			answers, err := notation.Read(t.Context(), strings.NewReader(text), nil)
			if err != nil {
				t.Fatalf("%s%v", text, err)
			}
			verdict, err := answers.Check(t.Context())
			if err != nil || !verdict.Valid() || len(answers.Tilings()) != 1 {
				t.Fatalf("%s%v %v", text, verdict, err)
			}
			positions := answers.TilingPositions()
			if straight := len(p.printed) == side*side/3; straight != (positions == nil) ||
				!straight && len(positions) != len(p.printed) {
				t.Fatalf("%s%d positions", text, len(positions))
			}
			for j, position := range positions {
				if position.Len() != p.laid[j] || len(position.Faults()) > 0 || position.At(hole) != solve.Hole {
					t.Fatalf("%sposition %d has %d tiles and %v", text, j, position.Len(), position.Faults())
				}
			}
		}
	}
}
