package solve

import (
	"bytes"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// hasUnequalColors looks for a pattern in which every tile that fits on the board covers all colours equally,
// while the squares to cover do not. No sum of such tiles can then be the board.
func (p coverProblem) hasUnequalColors() error {
	var fitting []Polyomino // from small to large, as the shapes are
	for i, shape := range p.shapes {
		if p.Fits(i) {
			fitting = append(fitting, shape)
		}
	}
	if len(fitting) == 0 { // any pattern would do, and none would explain anything
		return nil
	}
	// A tile that covers all colours equally has at least as many squares as there are colours.
	for pattern := range patternsUpTo(fitting[0].Len()) {
		if !slice.All(fitting, pattern.colorsEqually) {
			continue
		}
		if counts := p.board.countColors(pattern); !allEqual(counts) {
			return &Error{Kind: NoSolution, Pattern: pattern, text: p.explainColoring(pattern, counts)}
		}
	}
	return nil
}

// patternsUpTo yields the patterns that have at most so many colours, the simplest first.
func patternsUpTo(most int) iter.Seq[Pattern] {
	return func(yield func(Pattern) bool) {
		for colors := 2; colors <= most; colors++ {
			kinds := []patternLines{diagonals, antidiagonals, alongRows, alongColumns}
			if colors == 2 { // with two colours, both kinds of diagonal make a chessboard
				kinds = []patternLines{chequer, alongRows, alongColumns}
			}
			for _, lines := range kinds {
				if !yield(Pattern{lines, colors}) {
					return
				}
			}
		}
	}
}

// colorsEqually reports whether a shape has equally many squares of each colour. That does not depend on where it
// lies, because moving it adds the same number to the colour of each of its squares.
func (p Pattern) colorsEqually(shape Polyomino) bool {
	counts := make([]int, p.colors)
	for i := range shape.Len() {
		counts[p.At(shape.square(i), 0)]++
	}
	return allEqual(counts)
}

func allEqual(counts []int) bool { return slices.Min(counts) == slices.Max(counts) }

// countColors returns how many of the squares to cover have each colour. Along a row, a pattern repeats after as
// many squares as it has colours, so only that many need to be looked at in each run of free squares.
func (b Board) countColors(p Pattern) []int {
	counts, mask := make([]int, p.colors), b.maskBytes()
	for row := range b.rows {
		line := mask[row*b.cols:][:b.cols]
		for col := 0; col < b.cols; col++ {
			run := b.cols - col - len(bytes.TrimLeft(line[col:], string(freeSquare)))
			for i := range min(run, p.colors) {
				counts[p.At(Square{row, col + i}, b.rows)] += (run - i + p.colors - 1) / p.colors
			}
			col += run
		}
	}
	return counts
}

// explainColoring words the proof. It calls the colours what a figure's legend calls them.
func (p coverProblem) explainColoring(pattern Pattern, counts []int) words.Message {
	covers, name := p.whatEachTileCovers(pattern), pattern.String()
	if pattern == Chequer() {
		return words.ChequerProof(covers, counts[0], counts[1], name)
	}
	var squares words.List
	for color, count := range counts {
		squares = append(squares, words.CountOfColor(count, words.NumberedColor(color+1)))
	}
	last := len(squares) - 1
	return words.ColoringProof(name, covers, squares[:last], squares[last])
}

func (p coverProblem) whatEachTileCovers(pattern Pattern) words.Message {
	first, last := p.shapes[0], p.shapes[len(p.shapes)-1]
	switch {
	case !slice.All(p.shapes, pattern.colorsEqually):
		return words.CoversEquallyWhereItFits
	case first.Len() != last.Len():
		return words.CoversEqually
	}
	piece, isNamed := words.PieceNamed(first.Name())
	if !isNamed || first.Name() != last.Name() {
		piece = words.AnyPiece
	}
	if each := first.Len() / pattern.colors; each > 1 {
		return words.CoversSeveralOfEach(piece, each)
	}
	return words.CoversOneOfEach(piece)
}
