// Package cover searches for a way to cover any set of squares with L-trominoes. It is the only
// such search: the solvers use it to finish a tiling, and the reader to test a misshapen region.
package cover

// A Square has the same fields as solve.Square, which this package cannot import.
type Square = struct{ Row, Col int }

// A Tile is a tromino that the search has placed.
type Tile struct {
	First Square // its first square in reading order
	Lacks int    // the square that its 2×2 block lacks, from 0 to 3 in reading order
}

// An Outcome says how a search ended.
type Outcome uint8

// The outcomes.
const (
	Impossible Outcome = iota // it is proved that no tiling exists
	Covered                   // a tiling was found
	GaveUp                    // the search reached its limit of steps
)

// Unlimited lets a search run until it has an answer. Such a search remembers its failures in a table
// that doubles with each column, so the squares must span few columns: 16×16 squares take 2 MB.
const Unlimited = -1

// Search covers the squares, which must be in reading order. It gives up after maxSteps steps.
func Search[S ~Square](squares []S, maxSteps int) ([]Tile, Outcome) {
	if len(squares)%3 != 0 {
		return nil, Impossible
	}
	s := search{covered: make(bitset, len(squares)/64+2), stepsLeft: maxSteps}
	index := make(map[Square]int, len(squares))
	for i, square := range squares {
		index[Square(square)] = i
	}
	for _, square := range squares {
		s.addMoves(Square(square), index)
	}
	if maxSteps == Unlimited {
		s.failed = make(bitset, len(squares)<<s.reach/64+2)
	}
	outcome := s.from(0)
	return s.tiles, outcome
}

// otherSquares gives, for each value of Tile.Lacks, where a tile's other two squares lie from its first.
var otherSquares = [4][2]Square{{{1, -1}, {1, 0}}, {{1, 0}, {1, 1}}, {{0, 1}, {1, 1}}, {{0, 1}, {1, 0}}}

// A move is a tile that fits among the squares, with the indexes of its second and third square.
type move struct {
	tile          Tile
	second, third int
}

// A search backtracks: it tries each tile that begins on the first free square, and goes on from there.
type search struct {
	moves     [][]move // by the index of their first square
	covered   bitset   // by index; only bits after the first free square are kept up to date
	tiles     []Tile
	stepsLeft int

	// Tiles placed so far cover nothing more than reach squares past the first free one. So that square
	// and the next reach bits are the whole state, and failed has a bit for each state that led nowhere.
	reach  int
	failed bitset // nil if the steps are limited
}

func (s *search) addMoves(first Square, index map[Square]int) {
	var moves []move
	for lacks := 3; lacks >= 0; lacks-- {
		offsets := otherSquares[lacks]
		second, hasSecond := index[Square{first.Row + offsets[0].Row, first.Col + offsets[0].Col}]
		third, hasThird := index[Square{first.Row + offsets[1].Row, first.Col + offsets[1].Col}]
		if hasSecond && hasThird {
			moves = append(moves, move{Tile{first, lacks}, second, third})
			s.reach = max(s.reach, third-index[first]-1)
		}
	}
	s.moves = append(s.moves, moves)
}

// from covers the squares from index i on.
func (s *search) from(i int) Outcome {
	for i < len(s.moves) && s.covered.has(i) {
		i++
	}
	if i == len(s.moves) {
		return Covered
	}
	state := 0
	switch {
	case s.failed != nil:
		state = i<<s.reach | int(s.covered.bitsFrom(i+1)&(1<<s.reach-1))
		if s.failed.has(state) {
			return Impossible
		}
	case s.stepsLeft == 0:
		return GaveUp
	default:
		s.stepsLeft--
	}
	for _, m := range s.moves[i] {
		if s.covered.has(m.second) || s.covered.has(m.third) {
			continue
		}
		s.covered.flip(m.second)
		s.covered.flip(m.third)
		s.tiles = append(s.tiles, m.tile)
		if outcome := s.from(i + 1); outcome != Impossible {
			return outcome
		}
		s.tiles = s.tiles[:len(s.tiles)-1]
		s.covered.flip(m.second)
		s.covered.flip(m.third)
	}
	if s.failed != nil {
		s.failed.flip(state)
	}
	return Impossible
}

// A bitset needs one spare word at its end, which bitsFrom reads.
type bitset []uint64

func (b bitset) has(i int) bool { return b[i/64]>>(i%64)&1 != 0 }

func (b bitset) flip(i int) { b[i/64] ^= 1 << (i % 64) }

// bitsFrom returns the 64 bits that start at i.
func (b bitset) bitsFrom(i int) uint64 { return b[i/64]>>(i%64) | b[i/64+1]<<(64-i%64) }
