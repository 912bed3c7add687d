package cover

import (
	"context"
	"math/big"
)

// minSquares is the least number of squares by which Counter.MaxStates is divided. It bounds the memory.
const minSquares = 100

// countByFrontiers counts the tilings that a symmetry keeps; the zero motion keeps them all. It goes from cell to
// cell, and keeps the number of ways to reach each frontier: the set of later cells that are covered already.
// A cell is a square together with its images, which such a tiling covers alike.
func (c Counter) countByFrontiers(ctx context.Context, m motion) (*big.Int, error) {
	cells, stock := newCells(c.Region, m), c.Pieces.fullStock()
	maxFrontiers := c.MaxStates / max(c.Region.area, minSquares)
	now, next := &frontiers{}, &frontiers{}
	now.reset(len(stock)+1, 1, 1)
	now.add(append(stock, 0), []uint64{1})
	for cell := range cells.squares {
		if cell%(len(cells.squares)/100+1) == 0 {
			c.Progress(float64(cell) / float64(len(cells.squares)))
		}
		moves, keyWords := cells.moves(c.Pieces, cell), now.keyWords
		for _, move := range moves {
			keyWords = max(keyWords, len(stock)+len(move.covers))
		}
		// Each move leads to a frontier from at most one other, and so does passing over a covered cell.
		next.reset(keyWords, now.wordsForSums(len(moves)+1), now.len)
		key := make([]uint64, keyWords)
		for i := range now.len {
			if i%1024 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			if next.addSuccessors(now, i, moves, key, len(stock)); next.len > maxFrontiers {
				return nil, ErrTooManyStates
			}
		}
		if now, next = next, now; now.len == 0 {
			return new(big.Int), nil
		}
	}
	return now.onlyNumber(), nil
}

// addSuccessors adds the ways of one frontier to all that it can become at the next cell. A key begins with
// stockWords words of stock. Its other bits are the cells from the present one on, and key is a buffer for one.
func (f *frontiers) addSuccessors(from *frontiers, i int, moves []move, key []uint64, stockWords int) {
	old, ways := from.entry(i)
	covered, oldCovered := key[stockWords:], old[stockWords:]
	if oldCovered[0]&1 != 0 {
		moves = noMove
	}
	for i := range moves {
		m := &moves[i]
		if overlap(oldCovered, m.covers) || m.used != 0 && old[m.field.word]&m.field.mask < m.used {
			continue
		}
		for w := range key {
			key[w] = 0
			if w < len(old) {
				key[w] = old[w]
			}
		}
		key[m.field.word] -= m.used
		for w, word := range m.covers {
			covered[w] |= word
		}
		for w := range len(covered) - 1 {
			covered[w] = covered[w]>>1 | covered[w+1]<<63
		}
		covered[len(covered)-1] >>= 1
		f.add(key, ways)
	}
}

func overlap(a, b []uint64) bool {
	for w := range min(len(a), len(b)) {
		if a[w]&b[w] != 0 {
			return true
		}
	}
	return false
}

// A move lays a tile together with its images.
type move struct {
	covers []uint64 // bit 0 is the cell where the move begins
	field  stockField
	used   uint64 // what it takes from the word of the stock that has that field
}

// noMove is all that can be done at a cell that is covered already.
var noMove = []move{{}}
