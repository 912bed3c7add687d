package cover

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// Pieces are different polyominoes, each in all its orientations.
type Pieces struct {
	shapes   []shape
	smallest int // the least number of squares in a piece
	extent   int // the most rows or columns that a piece spans

	// copies says how often each piece is used. It is nil if they may be used any number of times.
	copies []int
	// A stock is a few words that say how many copies of each piece are left. fields says where.
	fields []stockField
}

// A shape is a piece in one orientation.
type shape struct {
	squares []Square // in reading order, relative to the first
	piece   int
	images  [symmetry.Maps]Tile // what each map makes of the tile that begins on 0,0
}

// A stockField is the bits of a stock that hold one piece's number.
type stockField struct {
	word      int
	one, mask uint64 // the lowest bit, and all of them
}

// NewPieces takes all the orientations of each piece, with their squares in reading order. The search tries them
// in the given order. If copies is not nil, it says how often each piece must be used.
func NewPieces[S ~Square](pieces [][][]S, copies []int) *Pieces {
	p := &Pieces{smallest: len(pieces[0][0]), copies: copies}
	for piece, orientations := range pieces {
		first := len(p.shapes)
		for _, given := range orientations {
			squares := slice.Map(given, func(s S) Square { return minus(Square(s), Square(given[0])) })
			p.shapes = append(p.shapes, shape{squares: squares, piece: piece})
			p.smallest, p.extent = min(p.smallest, len(squares)), max(p.extent, squares[len(squares)-1].Row+1)
		}
		p.findImages(first)
	}
	word, shift := 0, 0
	for _, n := range copies {
		width := bits.Len(uint(n))
		if shift+width > 64 {
			word, shift = word+1, 0
		}
		p.fields = append(p.fields, stockField{word, 1 << shift, (1<<width - 1) << shift})
		shift += width
	}
	return p
}

// LTrominoes returns the L-tromino as a piece that may be repeated. Its shapes lack the bottom right, the bottom
// left, the top right and the top left, in that order.
var LTrominoes = sync.OnceValue(func() *Pieces {
	return NewPieces([][][]Square{{
		{{0, 0}, {0, 1}, {1, 0}}, {{0, 0}, {0, 1}, {1, 1}}, {{0, 0}, {1, 0}, {1, 1}}, {{0, 1}, {1, 0}, {1, 1}},
	}}, nil)
})

// findImages fills in the images of the last piece, whose shapes begin at first.
func (p *Pieces) findImages(first int) {
	own := p.shapes[first:]
	for i := range own {
		for m := range symmetry.Maps {
			squares := slice.Map(own[i].squares, motion{Map: m}.apply)
			slices.SortFunc(squares, compareSquares)
			relative := slice.Map(squares, func(s Square) Square { return minus(s, squares[0]) })
			image := slices.IndexFunc(own, func(s shape) bool { return slices.Equal(s.squares, relative) })
			own[i].images[m] = tileAt(squares[0], first+image)
		}
	}
}

// fullStock returns the stock before any piece is used. It is empty if the pieces are not limited.
func (p *Pieces) fullStock() (stock []uint64) {
	for piece, field := range p.fields {
		if field.word == len(stock) {
			stock = append(stock, 0)
		}
		stock[field.word] += uint64(p.copies[piece]) * field.one
	}
	return stock
}

// CanMakeArea reports whether the area is a sum of the pieces' sizes, if each may be taken any number of times.
func (p *Pieces) CanMakeArea(area int) bool {
	// Copies of the smallest piece fill the rest, so it is enough to know the least sum with each remainder.
	least := slices.Repeat([]int{area + 1}, p.smallest)
	least[0] = 0
	for improved := true; improved && least[area%p.smallest] > area; {
		improved = false
		for _, sum := range least {
			for i := range p.shapes {
				if next := sum + len(p.shapes[i].squares); next < least[next%p.smallest] {
					least[next%p.smallest], improved = next, true
				}
			}
		}
	}
	return least[area%p.smallest] <= area
}

func (p *Pieces) areDominoes() bool { return p.smallest == 2 && len(p.shapes) == 2 }

func (p *Pieces) squaresOf(t Tile) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for _, s := range p.shapes[t.Shape].squares {
			if !yield(plus(t.First(), s)) {
				return
			}
		}
	}
}

// tilesOn yields every tile that covers the square, and whose squares are all allowed.
func (p *Pieces) tilesOn(square Square, allowed func(Square) bool) iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for i := range p.shapes {
			squares := p.shapes[i].squares
			for _, own := range squares {
				first := minus(square, own)
				fits := slice.All(squares, func(s Square) bool { return allowed(plus(first, s)) })
				if fits && !yield(tileAt(first, i)) {
					return
				}
			}
		}
	}
}
