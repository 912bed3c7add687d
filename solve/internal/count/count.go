// Package count counts the solutions of N queens and 2n queens.
//
// Both counts are numbers of disjoint pairs. A solution of N queens is a top half
// and a bottom half that share no column and no diagonal; a solution of 2n queens
// is two of N queens that share no square. One query tries 512 partners at once.
package count

import (
	"context"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// A mask has a bit for each column.
type mask uint32

// A Board has, for each row, the columns where a queen may stand.
type Board []mask

// NewBoard returns the board with these free squares, given row by row.
func NewBoard(n int, free []bool) Board {
	b := make(Board, n)
	for i := range free {
		if free[i] {
			b[i/n] |= 1 << (i % n)
		}
	}
	return b
}

// A Problem is a board whose solutions are to be counted. The side is at most 20, or 16 with two colours.
type Problem struct {
	Boards   []Board        // one for each colour: one or two
	Group    symmetry.Group // maps that keep every board
	Progress func(done float64)
}

// Solutions returns the number of solutions.
func (p Problem) Solutions(ctx context.Context) (uint64, error) {
	if len(p.Boards) == 1 {
		return p.joinHalves(ctx)
	}
	return p.pairUp(ctx, p.Group, func(b Board) []solution { return b.classes(ctx, p.Group) })
}

// Classes counts the solutions, taking those that the group maps onto each other as one. By Burnside's lemma,
// that is the mean number of solutions that a map of the group leaves unchanged.
func (p Problem) Classes(ctx context.Context) (uint64, error) {
	total, err := p.Solutions(ctx)
	if err != nil {
		return 0, err
	}
	p.Progress = func(float64) {} // what remains takes no time in comparison
	for _, m := range p.Group[1:] {
		kept, err := p.keptBy(ctx, m)
		if err != nil {
			return 0, err
		}
		total += kept
	}
	return total / uint64(len(p.Group)), nil
}

func (p Problem) keptBy(ctx context.Context, m symmetry.Map) (uint64, error) {
	if len(p.Boards) == 1 {
		var kept uint64
		p.Boards[0].symmetric(ctx, m, func([]uint8) { kept++ })
		return kept, ctx.Err()
	}
	return p.pairUp(ctx, symmetry.Group{symmetry.Identity}, func(b Board) (kept []solution) {
		b.symmetric(ctx, m, func(columns []uint8) { kept = append(kept, newSolution(columns)) })
		return kept
	})
}

// pairUp counts the disjoint pairs of a white and a black solution. list gives a
// board's solutions, one of each class under the group.
func (p Problem) pairUp(ctx context.Context, group symmetry.Group, list func(Board) []solution) (uint64, error) {
	pairs := pairing{n: len(p.Boards[0]), group: group, alike: slices.Equal(p.Boards[0], p.Boards[1])}
	white := list(p.Boards[0])
	pairs.black = white
	if !pairs.alike {
		pairs.black = list(p.Boards[1])
	}
	pairs.makeQueries(ctx, white)
	return sum(ctx, pairs.blocks(), p.Progress, func() task { return pairs.newTask(ctx) })
}
