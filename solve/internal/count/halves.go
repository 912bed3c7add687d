package count

import (
	"context"
	"math/bits"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// joinHalves counts N queens by meeting in the middle. For each way to share the
// columns between the top and the bottom half, it lists the placements of both
// halves and counts the pairs that have no diagonal in common.
func (p Problem) joinHalves(ctx context.Context) (uint64, error) {
	board := p.Boards[0]
	n := len(board)
	cut := (n + 1) / 2
	top, bottom := newHalf(ctx, board, 0, cut, cut), newHalf(ctx, board, cut, n, cut)
	splits := board.splits(cut, p.Group)
	return sum(ctx, len(splits), p.Progress, func() task {
		j := newJoiner(n)
		var above, below []diagonals
		return func(job int) uint64 {
			split := splits[job]
			if above = top.placements(split.top, above[:0]); len(above) == 0 {
				return 0
			}
			below = bottom.placements(split.top^(1<<n-1), below[:0])
			return split.weight * j.join(above, below)
		}
	})
}

// A split is the columns of the top half's queens.
type split struct {
	top    mask
	weight uint64 // how many splits have the same count, by symmetry
}

// splits returns one split of each class, under those maps of the group
// that take halves to halves.
func (b Board) splits(cut int, group symmetry.Group) []split {
	n, above, below := len(b), b[:cut].columns(), b[cut:].columns()
	var splits []split
	images := make([]mask, 0, len(group))
	for top := range mask(1) << n {
		if bits.OnesCount32(uint32(top)) != cut || top&^above != 0 || top|below != 1<<n-1 {
			continue
		}
		images = images[:0]
		for _, m := range group {
			image := top
			if m&symmetry.FlipColumns != 0 {
				image = mask(bits.Reverse32(uint32(image)) >> (32 - n))
			}
			if m&symmetry.FlipRows != 0 {
				image ^= 1<<n - 1
			}
			keepsCut := m&symmetry.Transpose == 0 && (m&symmetry.FlipRows == 0 || 2*cut == n)
			if keepsCut && !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
		if top == slices.Min(images) {
			splits = append(splits, split{top, uint64(len(images))})
		}
	}
	return splits
}

// columns returns the columns that have a free square.
func (b Board) columns() (all mask) {
	for _, row := range b {
		all |= row
	}
	return all
}

// A half is two bands of rows.
type half struct{ upper, lower band }

func newHalf(ctx context.Context, b Board, from, to, cut int) *half {
	middle := (from + to) / 2
	return &half{newBand(ctx, b, from, middle, cut), newBand(ctx, b, middle, to, cut)}
}

// placements appends the half's placements that use exactly these columns.
func (h *half) placements(columns mask, found []diagonals) []diagonals {
	var choose func(upper, from mask, more int)
	choose = func(upper, from mask, more int) {
		if more == 0 {
			found = appendUnions(found, h.upper.on(upper), h.lower.on(columns^upper))
			return
		}
		for spare := bits.OnesCount32(uint32(from)) - more; spare >= 0; spare-- {
			lowest := from & -from
			from ^= lowest
			choose(upper|lowest, from, more-1)
		}
	}
	choose(0, columns, h.upper.rows)
	return found
}

// appendUnions appends the union of each disjoint pair. It writes every union
// and moves on by 0 or 1, because a branch here could not be predicted.
func appendUnions(found, these, those []diagonals) []diagonals {
	size := len(found)
	found = slices.Grow(found, len(these)*len(those))
	found = found[:cap(found)]
	for _, a := range these {
		for _, b := range those {
			found[size] = a | b
			keep := 0
			if a&b == 0 {
				keep = 1
			}
			size += keep
		}
	}
	return found[:size]
}
