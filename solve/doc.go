// Package solve covers boards with L-trominoes and places queens.
//
// [Tile] covers a [Board] and returns a [Tiling]. A [Puzzle] is a queens
// problem: it finds, lists and counts its solutions, each a [Placement]. Both
// give their steps as iterators. A Tiling or a Placement can also hold an answer
// from elsewhere, right or wrong, and name its faults.
//
// Rows and columns count from 0, from the top left. Results never change once
// made, so goroutines may share them.
package solve
