package notation_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

var files = flag.Int("files", 4000, "how many generated files to try")

// A sample is a generated file, with the problem as a marker would give it.
type sample struct {
	text    string
	options notation.ReadOptions
	damage  string // "" for a right answer
}

// textbook is the textbook's program. Its bug, if any, is one that students make.
func textbook(side, holeRow, holeCol int, bug string, where int) grid {
	g := mapped(make([]int, side), func(int, int) []int { return slices.Repeat([]int{-1}, side) })
	g[holeRow][holeCol] = 0
	count := 0
	var cover func(top, left, row, col, size int)
	cover = func(top, left, row, col, size int) {
		if size == 1 || size == 2 && bug == "stops early" {
			return
		}
		count++
		id, half := count, size/2
		for q := range 4 {
			subTop, subLeft := top+q/2*half, left+q%2*half
			r, c, own := top+half-1+q/2, left+half-1+q%2, bug != "" && q == where
			holds := row >= subTop && row < subTop+half && col >= subLeft && col < subLeft+half
			switch {
			case holds && (!own || bug != "test never holds"):
				r, c = row, col
			case own && bug == "square not written", bug == "centres not written" && size > 2:
			case own && bug == "wrong offset":
				g[r][min(c+1, side-1)] = id
			case bug == "shared counter":
				g[r][c] = count
			default:
				g[r][c] = id
			}
			if own && bug == "wrong special square" {
				r, c = row, col
			}
			if !own || bug != "call left out" {
				cover(subTop, subLeft, r, c, half)
			}
		}
	}
	cover(0, 0, holeRow, holeCol, side)
	return g
}

var bugs = []string{
	"stops early", "test never holds", "square not written", "centres not written", "wrong offset", "shared counter",
	"wrong special square", "call left out",
}

// covers is the plain judge: every id is on one L, and the hole is where it should be.
func (g grid) covers(holeRow, holeCol int) bool {
	squares := map[int][][2]int{}
	for row, ids := range g {
		for col, id := range ids {
			squares[id] = append(squares[id], [2]int{row, col})
		}
	}
	for id, s := range squares {
		if id > 0 && (len(s) != 3 || s[2][0]-s[0][0] != 1 ||
			max(s[0][1], s[1][1], s[2][1])-min(s[0][1], s[1][1], s[2][1]) != 1) {
			return false
		}
	}
	return squares[-1] == nil && len(squares[0]) == 1 && g[holeRow][holeCol] == 0
}

func tilingSample(r *rand.Rand, damaged bool) sample {
	side := oneOf(r, 4, 4, 8, 8, 16)
	row, col := r.IntN(side), r.IntN(side)
	right := textbook(side, row, col, "", 0)
	g, s := right.clone(), sample{
		options: notation.ReadOptions{Rows: side, Cols: side, Hole: &solve.Square{Row: row, Col: col}},
	}
	if damaged {
		s.damage = oneOf(r, "square changed", "tile lost", "row lost", "cell lost", "row doubled", "bug", "bug")
	}
	echo := fmt.Sprintf(oneOf(r, "%d\n%d %d", "%d %d %d"), side, row+1, col+1)
	id := 2 + r.IntN(right.tiles()-1)
	at := right.squaresOf(id)[r.IntN(3)]
	switch s.damage {
	case "square changed":
		g[at[0]][at[1]] = id - 1
		s.text = surrounded(r, echo, printTable(r, idCells(r, g)))
	case "tile lost":
		for _, square := range right.squaresOf(id) {
			g[square[0]][square[1]] = -1
		}
		s.text = surrounded(r, echo, printTiling(r, g, right))
	case "bug":
		s.damage = oneOf(r, bugs...)
		if g = textbook(side, row, col, s.damage, r.IntN(4)); g.covers(row, col) {
			s.damage = ""
		}
		s.text = surrounded(r, echo, printTable(r, g.labelled(oneOf(r, "0", "-1"), "0", strconv.Itoa)))
	case "":
		s.text = surrounded(r, echo, printTiling(r, g, right))
	default:
		cells := idCells(r, g)
		switch s.damage {
		case "row lost":
			cells = slices.Delete(cells, at[0], at[0]+1)
		case "row doubled":
			cells = slices.Insert(cells, at[0], cells[at[0]])
		default:
			cells[at[0]] = slices.Delete(cells[at[0]], at[1], at[1]+1)
		}
		s.text = surrounded(r, echo, printTable(r, cells))
	}
	return s
}

func allSolutions(n int, start []int) (all [][]int) {
	if len(start) == n {
		return [][]int{slices.Clone(start)}
	}
	for col := range n {
		safe := true
		for row, other := range start {
			safe = safe && other != col && other-col != len(start)-row && col-other != len(start)-row
		}
		if safe {
			all = append(all, allSolutions(n, append(start, col))...)
		}
	}
	return all
}

func queensSample(r *rand.Rand, damaged bool) sample {
	n := 4 + r.IntN(5)
	all := allSolutions(n, nil)
	listed, total := all[:min(len(all), 1+r.IntN(4))], oneOf(r, "", strconv.Itoa(len(all)))
	s := sample{options: notation.ReadOptions{Rows: n, Cols: n}}
	if damaged {
		s.damage = oneOf(r, "queen moved", "queen moved", "rows exchanged", "row lost", "listed twice", "wrong total",
			"wrong total")
	}
	i, row := r.IntN(len(listed)), r.IntN(n)
	switch s.damage {
	case "queen moved":
		listed[i][row] = (listed[i][row] + 1 + r.IntN(n-1)) % n
	case "rows exchanged":
		listed[i][row], listed[i][(row+1)%n] = listed[i][(row+1)%n], listed[i][row]
		if slices.ContainsFunc(allSolutions(n, nil), func(s []int) bool { return slices.Equal(s, listed[i]) }) {
			listed[i][row] = listed[i][(row+1)%n]
		}
	case "row lost":
		listed[i] = slices.Delete(listed[i], row, row+1)
	case "listed twice":
		listed = slices.Insert(slices.Clone(listed), i, listed[i])
	case "wrong total":
		total = oneOf(r, strconv.Itoa(len(all)+1), strconv.Itoa(2*len(all)+7), "-"+strconv.Itoa(len(all)), "0",
			strconv.Itoa(len(all))+".5")
	}
	if s.text = printQueens(r, listed); total != "" {
		s.text += totalLine(r, total)
	}
	s.text = surrounded(r, strconv.Itoa(n), s.text)
	return s
}

// generated returns the same file for a seed on every machine. Half are damaged, and
// half of the right ones come without their problem.
func generated(seed int) sample {
	r := rand.New(rand.NewPCG(uint64(seed), 12))
	s := []func(*rand.Rand, bool) sample{tilingSample, queensSample}[seed%2](r, seed%4 > 1)
	if seed%8 < 2 {
		s.options = notation.ReadOptions{}
	}
	return s
}

// outcome is v for valid, f for faulty or u for unreadable, with the reading or the reason.
func outcome(t *testing.T, s sample) (byte, string) {
	answers, err := notation.Read(t.Context(), strings.NewReader(s.text), &s.options)
	var verdict notation.Verdict
	if err == nil {
		verdict, err = answers.Check(t.Context())
	}
	switch {
	case err != nil:
		return 'u', err.Error()
	case verdict.Valid():
		return 'v', verdict.Reading
	}
	return 'f', verdict.Reading + ": " + verdict.Faults[0].Message
}

// Every right file must pass, and no damaged one may.
func TestTheCorpus(t *testing.T) {
	outcomes := map[string]int{}
	for seed := range *files {
		s := generated(seed)
		got, why := outcome(t, s)
		right := s.damage == ""
		outcomes[fmt.Sprintf("right=%t %c", right, got)]++
		if right != (got == 'v') {
			t.Errorf("seed %d (%q): %c: %s\n%s", seed, s.damage, got, why, s.text[:min(len(s.text), 600)])
		}
	}
	t.Log(outcomes)
}

// A student learns nothing from an error, so these must be judged, and fail.
func TestTheTextbooksProgramWithABug(t *testing.T) {
	for _, bug := range bugs {
		for n := range 4 * (4*4 + 8*8) {
			side, square := 4, n/4
			if square >= 16 {
				side, square = 8, square-16
			}
			hole := solve.Square{Row: square / side, Col: square % side}
			g := textbook(side, hole.Row, hole.Col, bug, n%4)
			rows := mapped(g.labelled([]string{"0", "-1"}[square%2], "0", strconv.Itoa),
				func(_ int, row []string) string { return strings.Join(row, " ") })
			s := sample{
				text: strings.Join(rows, "\n"), options: notation.ReadOptions{Rows: side, Cols: side, Hole: &hole},
			}
			if got, why := outcome(t, s); (got == 'v') != g.covers(hole.Row, hole.Col) || got == 'u' {
				t.Fatalf("%s: %c: %s\n%s", bug, got, why, s.text)
			}
		}
	}
}
