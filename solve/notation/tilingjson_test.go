package notation

import (
	"image/color"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve"
)

// randomProblem returns a small region with up to two holes, and pieces for it.
func randomProblem(t *testing.T, dice *rand.Rand) solve.Board {
	mask := make([][]bool, 2+dice.IntN(3))
	var inside []solve.Square
	for row := range mask {
		for col := range 2 + dice.IntN(4) {
			if mask[row] = append(mask[row], col == 0 || dice.IntN(8) > 0); mask[row][col] {
				inside = append(inside, solve.Square{Row: row, Col: col})
			}
		}
	}
	dice.Shuffle(len(inside), func(i, j int) { inside[i], inside[j] = inside[j], inside[i] })
	b, err := solve.BoardFromMask(mask, inside[:dice.IntN(3)]...)
	if err != nil {
		t.Fatal(err)
	}
	lists := []string{"l-tromino", "domino", "monomino,domino", "trominoes", "domino,domino,L3", "T4,monomino,L3"}
	pieces, _ := solve.ParsePolyominoes(lists[dice.IntN(len(lists))])
	if b, err = b.WithPieces(pieces, dice.IntN(4) == 0); err != nil {
		t.Fatal(err)
	}
	return b
}

func areEqualTilings(a, b *solve.Tiling) bool {
	for row := range a.Board().Rows() {
		for col := range a.Board().Cols() {
			s := solve.Square{Row: row, Col: col}
			pieceA, atA := a.Polyomino(a.At(s))
			pieceB, atB := b.Polyomino(b.At(s))
			if a.At(s) != b.At(s) || pieceA != pieceB || atA != atB {
				return false
			}
		}
	}
	return a.Board() == b.Board()
}

func TestAnyTilingReadsBackFromJSON(t *testing.T) {
	dice, compared := rand.New(rand.NewPCG(3, 4)), 0
	for range 1500 {
		b := randomProblem(t, dice)
		tilings := []*solve.Tiling{solve.EmptyTiling(b)}
		if whole, err := solve.Tile(t.Context(), b); err == nil {
			for step := range whole.Steps(t.Context(), solve.ByTile) {
				tilings = append(tilings, &step.Tiling)
			}
		}
		var text strings.Builder
		if err := WriteTilings(&text, tilings, &WriteOptions{Format: JSON}); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(text.String(), `{"version":1,`) != b.IsTextbook() {
			t.Fatalf("wrong version: %s", &text)
		}
		a, err := Read(t.Context(), strings.NewReader(text.String()), &ReadOptions{Unfinished: true})
		if err != nil || len(a.Tilings()) != len(tilings) {
			t.Fatalf("%v\n%s", err, &text)
		}
		for i, got := range a.Tilings() {
			if compared++; !b.IsTextbook() && (!areEqualTilings(got, tilings[i]) || len(got.Faults()) > 0) {
				t.Fatalf("line %d of\n%s reads as\n%s%v", i+1, &text, written(t, a, JSON), got.Faults())
			}
		}
	}
	if compared < 3000 {
		t.Errorf("only %d tilings were compared", compared)
	}
}

func TestJSONOfRegionsIsJudged(t *testing.T) {
	const problem = `{"version":2,"kind":"tiling","rows":2,"cols":3,"region":["110","111"],"holes":[[1,2]],` +
		`"pieces":["##"],"once":false,`
	const right = problem + `"grid":[[1,2,null],[1,2,0]]}`
	trominoes, _ := solve.ParsePolyominoes("trominoes")
	for name, c := range map[string]struct {
		text    string
		options ReadOptions
		valid   bool
	}{
		"right":             {text: right, valid: true},
		"any pieces":        {text: right, options: ReadOptions{AnyPieces: true}, valid: true},
		"the same hole":     {text: right, options: ReadOptions{Hole: &solve.Square{Row: 1, Col: 2}}, valid: true},
		"another hole":      {text: right, options: ReadOptions{Hole: &solve.Square{}}},
		"no hole":           {text: right, options: ReadOptions{NoHole: true}},
		"other pieces":      {text: right, options: ReadOptions{Pieces: trominoes}},
		"another size":      {text: right, options: ReadOptions{Rows: 3, Cols: 3}},
		"a wrong piece":     {text: problem + `"grid":[[1,1,null],[1,1,0]]}`},
		"a tile outside":    {text: problem + `"grid":[[1,2,2],[1,3,3]]}`},
		"a count":           {text: problem + `"unique":false,"count":2}`, valid: true},
		"a wrong count":     {text: problem + `"unique":false,"count":18446744073709551618}`},
		"a count of others": {text: problem + `"count":2}`, options: ReadOptions{Pieces: trominoes}},
		"a count, no hole":  {text: problem + `"count":2}`, options: ReadOptions{NoHole: true}},
		"a count, resized":  {text: problem + `"unique":false,"count":2}`, options: ReadOptions{Rows: 3, Cols: 3}},
	} {
		if _, v, err := check(t, c.text, &c.options); err != nil || v.Valid() != c.valid {
			t.Errorf("%s: %v, %v", name, v.Faults, err)
		}
	}
	for _, c := range []struct{ from, to, says string }{
		{`"110"`, `"11"`, `"region"`}, {`"110"`, `"1x0"`, `"region"`}, {`["##"]`, `[]`, `"pieces"`},
		{`["##"]`, `["#.#"]`, "joined"}, {`[[1,2]]`, `[[0,2]]`, "outside"}, {`"version":2`, `"version":3`, "newer"},
		{`"once":false`, `"count":-1`, "count"},
	} {
		_, _, err := check(t, strings.Replace(right, c.from, c.to, 1), nil)
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("with %s: %v", c.to, err)
		}
	}
}

func TestAPieceOfAnySizeReadsBackFromJSON(t *testing.T) {
	grid := [][]int{make([]int, solve.MaxPiece+1), {2}}
	for i := range grid[0] {
		grid[0][i] = 1
	}
	tiling, err := solve.TilingFromGrid(grid, &solve.GridOptions{AnyPieces: true})
	var text strings.Builder
	if err != nil || WriteTiling(&text, tiling, &WriteOptions{Format: JSON}) != nil {
		t.Fatal(err)
	}
	if a, v, err := check(t, text.String(), nil); err != nil || !v.Valid() || !areEqualTilings(a.Tilings()[0], tiling) {
		t.Errorf("%v, %v", v.Faults, err)
	}
}

func TestACountOfTilingsNeedsItsBoardAndNumber(t *testing.T) {
	b, _ := solve.NewBoard(2, 3)
	var text strings.Builder
	if WriteTilingCount(&text, solve.Board{}, big.NewInt(1), false, nil) == nil ||
		WriteTilingCount(&text, b, nil, false, nil) == nil || WriteTilingSeq(&text, nil, nil) == nil || text.Len() > 0 {
		t.Errorf("wrote %q", &text)
	}
}

func TestNeighbouringDominoesDifferOnATerminal(t *testing.T) {
	b, _ := solve.NewBoard(2, 6)
	dominoes, _ := solve.ParsePolyominoes("domino")
	b, _ = b.WithPieces(dominoes, false)
	palette := Palette{Shapes: [4]color.Color{color.White, color.Black, color.Gray{Y: 140}, color.Gray{Y: 200}}}
	for tiling, err := range b.Tilings(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		escapes := palette.escapes(tiling)
		for i := range 12 {
			s := solve.Square{Row: i / 6, Col: i % 6}
			for _, next := range []solve.Square{{Row: s.Row + 1, Col: s.Col}, {Row: s.Row, Col: s.Col + 1}} {
				own, other := tiling.At(s), tiling.At(next)
				if other > 0 && own != other && escapes[own] == escapes[other] {
					t.Fatalf("tiles %d and %d have one colour", own, other)
				}
			}
		}
	}
}
