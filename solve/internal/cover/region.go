package cover

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// A Square has the same fields as solve.Square, which this package cannot import.
type Square = struct{ Row, Col int }

func plus(a, b Square) Square { return Square{a.Row + b.Row, a.Col + b.Col} }

func minus(a, b Square) Square { return Square{a.Row - b.Row, a.Col - b.Col} }

func compareSquares(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// A Region is a set of squares. It keeps a bit for each square of its bounding box, row by row. An empty column
// lies between the rows, and an empty row above and below them, so every square has four neighbouring indexes.
type Region struct {
	corner     Square // the top left of the bounding box
	rows, cols int
	area       int
	squares    bitset
}

// NewRegion returns the region of the squares, none of which may come twice. It reads them two times.
func NewRegion[S ~Square](squares iter.Seq[S]) *Region {
	r, far := &Region{}, Square{-1, -1}
	for square := range squares {
		s := Square(square)
		if r.area++; r.area == 1 {
			r.corner, far = s, s
		}
		r.corner = Square{min(r.corner.Row, s.Row), min(r.corner.Col, s.Col)}
		far = Square{max(far.Row, s.Row), max(far.Col, s.Col)}
	}
	r.rows, r.cols = far.Row-r.corner.Row+1, far.Col-r.corner.Col+1
	r.squares = newBitset(r.size())
	for s := range squares {
		r.squares.flip(r.index(Square(s)))
	}
	return r
}

// Area returns the number of squares.
func (r *Region) Area() int { return r.area }

// First returns the first square in reading order. The region must have one.
func (r *Region) First() Square { return r.square(r.squares.next(0)) }

// stride is the difference between the indexes of a square and the one below it.
func (r *Region) stride() int { return r.cols + 1 }

// size is more than the index of any square or neighbour.
func (r *Region) size() int { return (r.rows+2)*r.stride() + 1 }

func (r *Region) index(s Square) int {
	return (s.Row-r.corner.Row+1)*r.stride() + s.Col - r.corner.Col + 1
}

func (r *Region) square(i int) Square {
	return Square{i/r.stride() - 1 + r.corner.Row, i%r.stride() - 1 + r.corner.Col}
}

func (r *Region) neighbours(i int) [4]int {
	return [...]int{i + 1, i + r.stride(), i - 1, i - r.stride()}
}

func (r *Region) has(s Square) bool {
	inBox := uint(s.Row-r.corner.Row) < uint(r.rows) && uint(s.Col-r.corner.Col) < uint(r.cols)
	return inBox && r.squares.has(r.index(s))
}

// indexes yields the squares' indexes in reading order.
func (r *Region) indexes(yield func(int) bool) {
	for w, word := range r.squares {
		for ; word != 0; word &= word - 1 {
			if !yield(64*w + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// all yields the squares in reading order.
func (r *Region) all(yield func(Square) bool) {
	for i := range r.indexes {
		if !yield(r.square(i)) {
			return
		}
	}
}

// narrowView returns the map after which the region's rows are no longer than its columns.
func (r *Region) narrowView() symmetry.Map {
	if r.cols > r.rows {
		return symmetry.Transpose
	}
	return symmetry.Identity
}

// moved returns the region's image.
func (r *Region) moved(m motion) *Region {
	if m == (motion{}) {
		return r
	}
	return NewRegion(func(yield func(Square) bool) {
		r.all(func(s Square) bool { return yield(m.apply(s)) })
	})
}

// flood takes the squares that are connected to start out of unseen. It returns their indexes from near to far,
// in the memory of reached.
func (r *Region) flood(start int, unseen bitset, reached []int32) []int32 {
	unseen.flip(start)
	reached = append(reached[:0], int32(start))
	for done := 0; done < len(reached); done++ {
		for _, next := range r.neighbours(int(reached[done])) {
			if unseen.has(next) {
				unseen.flip(next)
				reached = append(reached, int32(next))
			}
		}
	}
	return reached
}

// byDistance returns the indexes of a connected region by their distance from its first square.
func (r *Region) byDistance() []int32 {
	return r.flood(r.squares.next(0), slices.Clone(r.squares), make([]int32, 0, r.area))
}

// Parts yields the connected parts, in the order of their first squares.
func (r *Region) Parts() iter.Seq[*Region] {
	return func(yield func(*Region) bool) {
		if r.area > 0 && r.area == r.rows*r.cols {
			yield(r)
			return
		}
		unseen, reached := slices.Clone(r.squares), make([]int32, 0, r.area)
		for start := range r.indexes {
			if !unseen.has(start) {
				continue
			}
			part := r
			if reached = r.flood(start, unseen, reached); len(reached) < r.area {
				part = r.subset(reached)
			}
			if !yield(part) {
				return
			}
		}
	}
}

func (r *Region) subset(indexes []int32) *Region {
	return NewRegion(func(yield func(Square) bool) {
		for _, i := range indexes {
			if !yield(r.square(int(i))) {
				return
			}
		}
	})
}
