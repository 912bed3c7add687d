package count

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// batch is how many queries are made or answered between looks at the context.
const batch = 1 << 14

// A pairing counts the pairs of a white and a black solution that share no
// square. The black ones go into blocks, whole classes at a time, so one white
// solution can ask for all of its class.
type pairing struct {
	n     int
	group symmetry.Group
	black []solution // the first of each class
	alike bool       // white has the same solutions as black

	queries  []query // the first of each white class
	patterns []pattern
}

// A pattern is the queens of a few neighbouring rows: an earlier pattern and one
// queen more. Pattern 0 has none.
type pattern struct {
	before uint16
	square uint8
}

func squareAt(row int, col uint8) uint8 { return uint8(row)*maxDoubleSide + col }

// makeQueries makes the queries, and numbers the patterns that occur in them.
func (p *pairing) makeQueries(ctx context.Context, white []solution) {
	p.patterns = []pattern{{}}
	p.queries = make([]query, len(white))
	// A pattern's successors, by column. Those of pattern 0 are by square.
	var starts [maxDoubleSide * maxDoubleSide]uint16
	next := make([][maxDoubleSide]uint16, 1)
	var class []solution
	for i, s := range white {
		if i%batch == 0 && ctx.Err() != nil {
			return
		}
		class = s.class(p.n, p.group, class[:0])
		q := &p.queries[i]
		q.weight = uint16(len(class))
		for row, col := range s[:p.n] {
			id := &q.patterns[row*parts/p.n]
			successor := &next[*id][col]
			if *id == 0 {
				successor = &starts[squareAt(row, col)]
			}
			if *successor == 0 {
				*successor = uint16(len(p.patterns))
				p.patterns = append(p.patterns, pattern{*id, squareAt(row, col)})
				next = append(next, [maxDoubleSide]uint16{})
			}
			*id = *successor
		}
	}
}

func (p *pairing) classesPerBlock() int { return blockSize / len(p.group) }

func (p *pairing) blocks() int {
	return (len(p.black) + p.classesPerBlock() - 1) / p.classesPerBlock()
}

// newTask returns a task whose jobs are the blocks.
func (p *pairing) newTask(ctx context.Context) task {
	table := make([]bitmap, len(p.patterns))
	var block []solution
	partners := func(queries []query) (total uint64) {
		for some := range slices.Chunk(queries, batch) {
			if ctx.Err() != nil {
				break
			}
			total += disjoint(table, len(block), some)
		}
		return total
	}
	return func(job int) uint64 {
		from := job * p.classesPerBlock()
		to := min(from+p.classesPerBlock(), len(p.black))
		block = block[:0]
		for _, s := range p.black[from:to] {
			block = s.class(p.n, p.group, block)
		}
		p.index(block, table)
		if !p.alike {
			return partners(p.queries)
		}
		// Swapping the colours gives the pairs with later blocks for nothing.
		return 2*partners(p.queries[:from]) + partners(p.queries[from:to])
	}
}

// index fills the table for a block of black solutions.
func (p *pairing) index(block []solution, table []bitmap) {
	var holders [maxDoubleSide * maxDoubleSide]bitmap
	for i, s := range block {
		for row, col := range s[:p.n] {
			holders[squareAt(row, col)].set(i)
		}
	}
	for id := 1; id < len(table); id++ {
		table[id].union(&table[p.patterns[id].before], &holders[p.patterns[id].square])
	}
}
