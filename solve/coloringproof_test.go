package solve_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// whyNoTiling returns the reason that Tile gives, or the zero Error if it finds a tiling.
func whyNoTiling(t *testing.T, b solve.Board) *solve.Error {
	t.Helper()
	_, err := solve.Tile(t.Context(), b)
	if err == nil {
		return &solve.Error{}
	}
	why, ok := errors.AsType[*solve.Error](err)
	if !ok || why.Kind != solve.NoSolution {
		t.Fatal(err)
	}
	return why
}

// plainPlacements lists every way to lay one piece on the board.
func plainPlacements(b solve.Board) (all [][]solve.Square) {
	squares := squaresToCover(b)
	isOutside := func(s solve.Square) bool { return !slices.Contains(squares, s) }
	pieces, _ := b.Pieces()
	for _, piece := range pieces {
		for turn := range 8 {
			first := turned(piece.Squares(), turn, solve.Square{})[0]
			for _, s := range squares {
				tile := turned(piece.Squares(), turn, solve.Square{Row: s.Row - first.Row, Col: s.Col - first.Col})
				if !slices.ContainsFunc(tile, isOutside) {
					all = append(all, tile)
				}
			}
		}
	}
	return all
}

func plainColorCounts(b solve.Board, p solve.Pattern, squares []solve.Square) []int {
	counts := make([]int, p.Colors())
	for _, s := range squares {
		counts[p.At(s, b.Rows())]++
	}
	return counts
}

// plainProofs returns every pattern of up to six colours that proves that the board has no tiling.
func plainProofs(b solve.Board, placements [][]solve.Square) (proofs []solve.Pattern) {
	names := []string{"chequer"}
	for colors := 2; colors <= 6; colors++ {
		for _, kind := range []string{"rows", "columns", "diagonals", "antidiagonals"} {
			names = append(names, fmt.Sprint(kind, ":", colors))
		}
	}
	for _, name := range names {
		p, _ := solve.ParsePattern(name)
		isUnequal := func(squares []solve.Square) bool {
			return len(slices.Compact(plainColorCounts(b, p, squares))) > 1
		}
		if len(placements) > 0 && isUnequal(squaresToCover(b)) && !slices.ContainsFunc(placements, isUnequal) {
			proofs = append(proofs, p)
		}
	}
	return proofs
}

func TestANamedColoringIsATrueProofAndNoneIsMissed(t *testing.T) {
	r, named := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	lists := []string{
		"domino", "straight-tromino", "l-tromino", "I4", "O4", "L4", "T4", "I5", "###/###", "domino,I4", "O4,S4",
		"straight-tromino,######", "domino,I5", "domino,domino,O4,I4", "straight-tromino,straight-tromino,###/###",
	}
	for range 3000 {
		rows, cols, pieces := 1+r.IntN(6), 2+r.IntN(5), lists[r.IntN(len(lists))]
		inside := func(row, col int) bool { return row+col == 0 || r.IntN(12) > 0 }
		drawing := drawingOf(rows, cols, inside, []int{rows - 1, cols - 1}[:2*r.IntN(2)]...)
		b := problemOf(t, drawing, pieces, strings.Count(pieces, ",") > 1)
		why, placements := whyNoTiling(t, b), plainPlacements(b)
		name, said := fmt.Sprint(pieces, " on ", drawing), why.Error()
		proofs := plainProofs(b, placements)
		if why.Pattern.Colors() == 0 {
			if len(proofs) > 0 && !strings.Contains(said, " to cover, and ") { // a wrong area is the simpler reason
				t.Fatalf("%s: %v is a proof, but the reason is %q", name, proofs[0], said)
			}
			continue
		}
		if !slices.Contains(proofs, why.Pattern) || len(plainTilings(b, 1)) > 0 {
			t.Fatalf("%s: %v proves nothing", name, why.Pattern)
		}
		named[strings.Split(why.Pattern.String(), ":")[0]]++
		for color, count := range plainColorCounts(b, why.Pattern, squaresToCover(b)) {
			want := fmt.Sprintf(" %d of colour %d", count, color+1)
			if why.Pattern == solve.Chequer() {
				want = fmt.Sprintf(" %d %s", count, []string{"light", "dark"}[color])
			}
			if !strings.Contains(said, want) {
				t.Fatalf("%s: %q lacks %q", name, said, want)
			}
		}
		for _, tile := range placements {
			each := strings.Replace(fmt.Sprint(len(tile)/why.Pattern.Colors(), " squares"), "1 squares", "one square", 1)
			if !strings.Contains(said, "covers "+each) && !strings.Contains(said, "covers equally many") {
				t.Fatalf("%s: %q is not true of %v", name, said, tile)
			}
		}
	}
	if len(named) < 5 {
		t.Errorf("some kinds of pattern were never named: %v", named)
	}
}

func TestTheWordingOfProofsByColoring(t *testing.T) {
	for _, c := range []struct{ drawing, pieces, english, chinese string }{
		{
			rectangle(100, 100, 0, 0, 99, 99), "domino",
			"each domino covers one square of each colour, but the board has 4998 light and 5000 dark; " +
				"draw this with solve.EmptyTiling and Options.Fill chequer",
			"每块多米诺骨牌都盖住每种颜色各一格，但棋盘上浅色有 4998 格，深色有 5000 格",
		},
		{
			rectangle(8, 8, 0, 7), "straight-tromino",
			"diagonals:3, each straight tromino covers one square of each colour, " +
				"but the board has 22 of colour 1, 21 of colour 2 and 20 of colour 3",
			"颜色 1 有 22 格、颜色 2 有 21 格、颜色 3 有 20 格",
		},
		{rectangle(3, 4), "O4", "rows:2, each piece covers 2 squares of each colour", "每种颜色各 2 格"},
		{rectangle(4, 4, 0, 0, 3, 3), "domino,I4", "each piece covers equally many", "每块骨牌盖住的各色方格都一样多"},
		{rectangle(4, 4, 0, 0, 3, 3), "domino,I5", "wherever a piece fits, it covers equally many", "任何放得下的位置"},
		// No domino fits, so a colouring would explain nothing.
		{"#./.#", "domino", "separate part", "不相连"},
	} {
		b := problemOf(t, c.drawing, c.pieces, false)
		why := whyNoTiling(t, b)
		for language, want := range map[solve.Language]string{solve.English: c.english, solve.Chinese: c.chinese} {
			if said := language.Explain(why, solve.FromOne); !strings.Contains(said, want) {
				t.Errorf("%q lacks %q", said, want)
			}
		}
		if count := tilingCount(t, b, false); count != "0" {
			t.Errorf("%s: %s tilings", c.english, count)
		}
	}
}
