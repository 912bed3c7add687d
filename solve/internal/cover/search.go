package cover

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// Unlimited is more steps than any search can take.
const Unlimited = math.MaxInt64 / 2

// A search backtracks: it tries each shape that can begin on the first free square, and goes on from there.
// It keeps its own stack, so it can stop and go on later, and a region may have millions of tiles.
type search struct {
	view   motion  // what the search does to the region, so that it can always go row by row
	region *Region // after that motion
	pieces *Pieces
	shapes []searchShape
	tables []fitTable // one for every 64 shapes

	free  bitset   // the squares that are not covered, and the index end
	end   int      // an index past all that a tile can reach
	stock []uint64 // the pieces that are left, if they are limited
	stack []placed
	at    int   // the first free square
	from  int   // the first shape that has not been tried there
	steps int64 // how many tiles have been tried

	// Only the next few words of free can differ between two visits to a square. With the square and the stock,
	// they are the key of the position.
	failed     failures
	key        []uint64
	lastFailed int  // no failure is remembered at a later square than this
	solved     int  // the positions with fewer tiles than this have led to a tiling
	forgets    bool // failures are not worth remembering

	// needed are the squares that must be covered, if some need not be. The last shape then stands for leaving
	// a square uncovered.
	needed bitset
	// matching, if there is one, keeps a search with dominoes out of all positions that have no tiling.
	matching *matching
}

// A searchShape is a shape as offsets from the index of its first square.
type searchShape struct {
	squares pattern
	around  pattern // the later squares that touch it; empty if a square alone can be covered
	field   stockField
	// siblings are the shapes of the same piece, as bits for the table of its first shape and the next table.
	table    int
	siblings [2]uint64
}

type placed struct{ at, shape int32 }

func newSearch(r *Region, pieces *Pieces, view symmetry.Map) *search {
	s := &search{view: motion{Map: view}, pieces: pieces, stock: pieces.fullStock()}
	s.region = r.moved(s.view)
	reach := s.addShapes()
	s.end = s.region.size() + s.region.stride() + reach + 64
	s.free = newBitset(s.end)
	copy(s.free, s.region.squares)
	s.free.flip(s.end)
	s.at = s.free.next(0)
	s.key = make([]uint64, 1+len(s.stock)+reach/64+1)
	s.stack = make([]placed, 0, r.area/pieces.smallest)
	return s
}

// addShapes returns the largest offset in any shape.
func (s *search) addShapes() (reach int) {
	offsets := make([][]int, len(s.pieces.shapes))
	s.shapes = make([]searchShape, len(offsets), len(offsets)+1)
	for i := range s.shapes {
		own, shape := &s.shapes[i], &s.pieces.shapes[i]
		isOutOfReach := func(q Square) bool { return q.Row >= s.region.rows || max(q.Col, -q.Col) >= s.region.cols }
		if slices.ContainsFunc(shape.squares, isOutOfReach) {
			continue
		}
		// A shape cannot wrap round to the next row, because it would cross the region's empty column.
		var around []int
		for _, q := range shape.squares {
			offset := q.Row*s.region.stride() + q.Col
			offsets[i], reach = append(offsets[i], offset), max(reach, offset)
			around = append(around, offset+1, max(offset-1, 1), offset+s.region.stride())
		}
		if own.squares = newPattern(offsets[i], 64); s.pieces.smallest > 1 {
			own.around = newPattern(around, 62)
		}
	}
	for group := range slices.Chunk(offsets, 64) {
		s.tables = append(s.tables, newFitTable(group))
	}
	if s.pieces.copies != nil {
		s.linkSiblings()
	}
	return reach
}

func (s *search) linkSiblings() {
	s.tables = append(s.tables, fitTable{}) // so that every table with shapes has a next one
	for i := range s.shapes {
		own, shape := &s.shapes[i], &s.pieces.shapes[i]
		own.field, own.table = s.pieces.fields[shape.piece], i/64
		for _, image := range shape.images {
			own.table = min(own.table, int(image.Shape)/64)
		}
		for _, image := range shape.images {
			own.siblings[int(image.Shape)/64-own.table] |= 1 << (image.Shape % 64)
		}
		own.siblings[0] &= s.tables[own.table].allowed
		own.siblings[1] &= s.tables[own.table+1].allowed
	}
}

// coverOnly lets the search leave all but the given squares uncovered. It must come before the first step.
func (s *search) coverOnly(needed []Square) {
	s.needed = newBitset(s.end)
	for _, square := range needed {
		s.needed.flip(s.region.index(s.view.apply(square)))
	}
	s.shapes = append(s.shapes, searchShape{squares: pattern{{0, 1}}})
}

// layFirst uses up a limited piece for a tile that stays where it is. It must come before the first step.
func (s *search) layFirst(t Tile) {
	s.free.flipAll(s.region.index(t.First()), s.shapes[t.Shape].squares)
	s.takeFromStock(&s.shapes[t.Shape])
	s.at = s.free.next(0)
}

// next goes on to the next tiling. It gives up after about maxSteps more steps, or when the context ends.
func (s *search) next(ctx context.Context, maxSteps int64) Outcome {
	const stepsBetweenChecks = 4096
	for last := s.steps + maxSteps; s.steps < last && ctx.Err() == nil; {
		if outcome := s.run(ctx, min(last, s.steps+stepsBetweenChecks)); outcome != GaveUp {
			return outcome
		}
	}
	return GaveUp
}

func (s *search) run(ctx context.Context, lastStep int64) Outcome {
	for s.steps < lastStep {
		if s.at == s.end && s.from == 0 {
			s.from, s.solved = 1, len(s.stack)+1
			return Covered
		}
		if s.at != s.end && s.advance(ctx) {
			continue
		}
		if len(s.stack) == 0 {
			return Impossible
		}
		s.takeBack()
	}
	return GaveUp
}

// advance lays the next tile that is worth trying on the first free square, and reports whether there is one.
func (s *search) advance(ctx context.Context) bool {
	isNew := s.from == 0
	if isNew && s.at <= s.lastFailed && s.failed.has(s.position()) {
		return false
	}
	for t := s.from >> 6; t < len(s.tables); t++ {
		shapes := s.tables[t].fitting(s.free, s.at) & (math.MaxUint64 << max(s.from-64*t, 0))
		for ; shapes != 0; shapes &= shapes - 1 {
			if s.try(ctx, 64*t+bits.TrailingZeros64(shapes)) {
				return true
			}
		}
	}
	if skip := len(s.shapes) - 1; s.needed != nil && s.from <= skip && !s.needed.has(s.at) {
		s.free.flip(s.at)
		s.push(skip)
		return true
	}
	if !isNew && !s.forgets && len(s.stack) >= s.solved {
		s.failed.add(s.position())
		s.lastFailed = max(s.lastFailed, s.at)
	}
	return false
}

// try lays a shape that fits, unless it is plain that this leads nowhere.
func (s *search) try(ctx context.Context, shape int) bool {
	s.steps++
	own := &s.shapes[shape]
	if s.needed != nil && !s.needed.hasAny(s.at, own.squares) {
		return false
	}
	s.free.flipAll(s.at, own.squares)
	if s.isolatesSquare(own.around) || s.matching != nil && !s.matching.force(ctx, s.free, s.at, shape) {
		s.free.flipAll(s.at, own.squares)
		return false
	}
	if own.field.one != 0 {
		s.takeFromStock(own)
	}
	s.push(shape)
	return true
}

func (s *search) takeFromStock(own *searchShape) {
	if s.stock[own.field.word] -= own.field.one; s.stock[own.field.word]&own.field.mask == 0 {
		s.tables[own.table].allowed &^= own.siblings[0]
		s.tables[own.table+1].allowed &^= own.siblings[1]
	}
}

func (s *search) push(shape int) {
	s.stack = append(s.stack, placed{int32(s.at), int32(shape)})
	s.at, s.from = s.free.next(s.at), 0
}

// isolatesSquare reports whether a square of the pattern must be covered, but has no free neighbour.
func (s *search) isolatesSquare(around pattern) bool {
	stride := s.region.stride()
	for _, c := range around {
		i := s.at + c.start
		row := s.free.bitsFrom(i - 1)
		alone := c.mask & (row >> 1) &^ (row | row>>2 | s.free.bitsFrom(i-stride) | s.free.bitsFrom(i+stride))
		if alone != 0 && (s.needed == nil || alone&s.needed.bitsFrom(i) != 0) {
			return true
		}
	}
	return false
}

func (s *search) takeBack() {
	last := s.stack[len(s.stack)-1]
	s.stack, s.solved = s.stack[:len(s.stack)-1], min(s.solved, len(s.stack))
	s.at, s.from = int(last.at), int(last.shape)+1
	own := &s.shapes[last.shape]
	s.free.flipAll(s.at, own.squares)
	if own.field.one != 0 {
		s.stock[own.field.word] += own.field.one
		s.tables[own.table].allowed |= own.siblings[0]
		s.tables[own.table+1].allowed |= own.siblings[1]
	}
}

// position returns the key of the present position. The next call overwrites it.
func (s *search) position() []uint64 {
	s.key[0] = uint64(s.at)
	words := s.key[1+copy(s.key[1:], s.stock):]
	for i := range words {
		words[i] = s.free.bitsFrom(s.at + 64*i)
	}
	return s.key
}

// tiles returns the tiles that have been laid, on the region as it was given.
func (s *search) tiles() []Tile {
	tiles, back := make([]Tile, 0, len(s.stack)), motion{Map: s.view.Inverse()}
	for _, p := range s.stack {
		if int(p.shape) < len(s.pieces.shapes) {
			tiles = append(tiles, s.pieces.move(tileAt(s.region.square(int(p.at)), int(p.shape)), back))
		}
	}
	return tiles
}
