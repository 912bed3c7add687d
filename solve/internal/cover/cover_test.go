package cover

import (
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func regionWhere(rows, cols int, inside func(i int) bool) *Region {
	var squares []Square
	for i := range rows * cols {
		if inside(i) {
			squares = append(squares, Square{i / cols, i % cols})
		}
	}
	return NewRegion(slices.Values(squares))
}

func isCovering(p Problem, tiles []Tile) bool {
	var squares []Square
	for _, t := range tiles {
		squares = slices.AppendSeq(squares, p.Pieces.squaresOf(t))
	}
	slices.SortFunc(squares, compareSquares)
	return slices.Equal(squares, slices.Collect(p.Region.all))
}

func straightPiece(length int) *Pieces {
	var across, down []Square
	for i := range length {
		across, down = append(across, Square{0, i}), append(down, Square{i, 0})
	}
	return NewPieces([][][]Square{{across, down}}, nil)
}

// Every set of squares on a 4×4 board is compared with the sets that can be built by adding Ls.
func TestEverySetOfSquaresOnFourByFour(t *testing.T) {
	var tileable [1 << 16]bool
	tileable[0] = true
	for set := range tileable {
		for _, topLeft := range []int{0, 1, 2, 4, 5, 6, 8, 9, 10} {
			for _, lacking := range []int{0, 1, 4, 5} {
				if tile := (0b110011 &^ (1 << lacking)) << topLeft; tileable[set] && set&tile == 0 {
					tileable[set|tile] = true
				}
			}
		}
		p := Problem{Region: regionWhere(4, 4, func(i int) bool { return set>>i&1 != 0 }), Pieces: LTrominoes()}
		tiles, outcome := p.First(1000)
		if outcome == GaveUp || (outcome == Covered) != tileable[set] || tileable[set] && !isCovering(p, tiles) {
			t.Fatalf("%016b: outcome %d, tiles %v", bits.Reverse16(uint16(set)), outcome, tiles)
		}
	}
}

func TestASearchGivesUpAtItsLimit(t *testing.T) {
	twoByThree := Problem{Region: regionWhere(2, 3, func(int) bool { return true }), Pieces: LTrominoes()}
	if _, outcome := twoByThree.First(1); outcome != GaveUp {
		t.Errorf("one step for two tiles has the outcome %d", outcome)
	}
}

// On a small region the search answers before the sweep or the matching gets a turn, so they are called directly.
func TestTheSweepAndTheMatchingAgreeWithTheSearch(t *testing.T) {
	r, outcomes := rand.New(rand.NewPCG(1, 2)), map[Outcome]int{}
	for range 1500 {
		pieces := []*Pieces{LTrominoes(), straightPiece(2), straightPiece(3)}[r.IntN(3)]
		for part := range regionWhere(3+r.IntN(8), 3+r.IntN(8), func(int) bool { return r.IntN(14) > 0 }).Parts() {
			if !pieces.CanMakeArea(part.area) {
				continue
			}
			p := Problem{Region: part, Pieces: pieces}
			_, want := p.First(Unlimited)
			outcomes[want]++
			w := newSweep(part, pieces)
			if got := w.run(t.Context(), Unlimited); got != want || got == Covered && !isCovering(p, w.tiles()) {
				t.Fatalf("%v: the sweep has the outcome %d, want %d", slices.Collect(part.all), got, want)
			}
			if !pieces.areDominoes() {
				continue
			}
			m := newMatching(part)
			if got := m.complete(t.Context()); got != want || got == Covered && !isCovering(p, m.tiles()) {
				t.Fatalf("%v: the matching has the outcome %d, want %d", slices.Collect(part.all), got, want)
			}
		}
	}
	if min(outcomes[Covered], outcomes[Impossible]) < 100 {
		t.Errorf("the outcomes are too much alike: %v", outcomes)
	}
}

func TestACountBySearchStopsAtItsLimit(t *testing.T) {
	lying, standing := []Square{{0, 0}, {0, 1}}, []Square{{0, 0}, {1, 0}}
	pieces := NewPieces([][][]Square{{{{0, 0}}}, {lying, standing}}, []int{1, 1})
	p := Problem{regionWhere(1, 3, func(int) bool { return true }), pieces, regionWhere(0, 0, nil)}
	if total, err := (Counter{p, 100, func(float64) {}}).Tilings(t.Context()); err != nil || total.Int64() != 2 {
		t.Errorf("got %v, %v", total, err)
	}
	if _, err := (Counter{p, 1, func(float64) {}}).Tilings(t.Context()); !errors.Is(err, ErrTooManyStates) {
		t.Errorf("got %v", err)
	}
}
