// Package symmetry rotates and reflects a square board.
package symmetry

// A Map is one of the eight rotations and reflections of a square. Each of its bits stands for one of the
// basic maps below, and they are applied from the lowest bit up.
type Map uint8

// The maps that all others are made of.
const (
	Identity    Map = 0
	FlipColumns Map = 1
	FlipRows    Map = 2
	Transpose   Map = 4
)

// Maps is the number of maps. Every Map is less.
const Maps Map = 8

// Inverse returns the map that undoes m. Only the two quarter turns are not their own inverses.
func (m Map) Inverse() Map {
	if m == Transpose|FlipColumns || m == Transpose|FlipRows {
		return m ^ FlipColumns ^ FlipRows
	}
	return m
}

// Apply returns where the map takes a square on a board of side n.
func (m Map) Apply(row, col, n int) (int, int) {
	if m&FlipColumns != 0 {
		col = n - 1 - col
	}
	if m&FlipRows != 0 {
		row = n - 1 - row
	}
	if m&Transpose != 0 {
		return col, row
	}
	return row, col
}

// A Group is the set of maps that leave something unchanged. It includes Identity.
type Group []Map

// Where returns the group of all maps for which keeps returns true.
func Where(keeps func(Map) bool) Group {
	group := Group{Identity}
	for m := Identity + 1; m < Maps; m++ {
		if keeps(m) {
			group = append(group, m)
		}
	}
	return group
}
