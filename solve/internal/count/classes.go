package count

import (
	"bytes"
	"context"
	"slices"

	"github.com/boardfig/boardfig/solve/internal/symmetry"
)

// maxDoubleSide lets a byte name a square.
const maxDoubleSide = 16

// A solution is the column of each row's queen, for one colour of 2n queens.
type solution [maxDoubleSide]uint8

func newSolution(columns []uint8) (s solution) {
	copy(s[:], columns)
	return s
}

// class appends the solution's distinct images, itself first.
func (s solution) class(n int, group symmetry.Group, images []solution) []solution {
	first := len(images)
	images = append(images, s)
	for _, m := range group[1:] {
		var image solution
		for row, col := range s[:n] {
			r, c := m.Apply(row, int(col), n)
			image[r] = uint8(c)
		}
		if !slices.Contains(images[first:], image) {
			images = append(images, image)
		}
	}
	return images
}

// classes returns the first solution of each class, in backtracking order. It
// ends early with the context.
func (b Board) classes(ctx context.Context, group symmetry.Group) []solution {
	n := len(b)
	var firsts, images []solution
	keepFirst := func(columns []uint8) {
		s := newSolution(columns)
		images = s.class(n, group, images[:0])
		if !slices.ContainsFunc(images, func(image solution) bool { return bytes.Compare(image[:], s[:]) < 0 }) {
			firsts = append(firsts, s)
		}
	}
	left := slices.Clone(b)
	for col := range n {
		pinned := slices.Clone(left)
		pinned[0] &= 1 << col
		pinned.placements(ctx, keepFirst)
		// Every class with a queen on this square, or on an image of it, is now found.
		for _, m := range group {
			r, c := m.Apply(0, col, n)
			left[r] &^= 1 << c
		}
	}
	return firsts
}
