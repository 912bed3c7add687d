package sift

import (
	"slices"

	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
)

// isProblem takes a first board that is the problem given, or that is mostly 1 and
// otherwise 0, if queens or a count follow it. It may come again: typed, then echoed.
func isProblem(f *File) func(place) bool {
	none := func(place) bool { return false }
	i := slices.IndexFunc(f.passages, func(p passage) bool { return p.Width() > 2 && len(p.Block) > 1 && !p.All(table.Sentence) })
	if i < 0 || f.NoQueens || f.passages[i].rule != nil {
		return none
	}
	p := &f.passages[i]
	n := len(p.Cells()[0])
	board := p.Cells()[:min(n, len(p.Cells()))]
	if len(board) < n || !repeats(p.Cells(), board) || !f.queensFollow(i) {
		return none
	}
	blocked, err := form.BlockedSquares(f.page, board, "")
	if err != nil {
		return none
	}
	puzzle, err := solve.NewPuzzle(n, &solve.PuzzleOptions{Double: f.Double, Blocked: blocked})
	given := f.Puzzle.N() == n && slices.Equal(blocked, slices.Collect(f.Puzzle.Blocked()))
	mostlyOnes := form.IsProblem(board)
	if err != nil || !given && !mostlyOnes {
		return none
	}
	f.Problem, f.ProblemSpan = puzzle, p.Span()
	return func(p place) bool { return p.index == i || mostlyOnes && repeats(p.Cells(), board) }
}

// repeats reports whether a table is the board, once or several times over.
func repeats(t, board table.Table) bool {
	copies := slices.Collect(slices.Chunk(t, len(board)))
	return slice.All(copies, func(part table.Table) bool { return slices.EqualFunc(part, board, slices.Equal) })
}

// queensFollow reports whether there is something after passage i, and no tiling.
func (f *File) queensFollow(i int) bool {
	rest, remarks := f.passages[i+1:], f.page.Remarks
	wordsFollow := len(remarks) > 0 && remarks[len(remarks)-1].Line > f.passages[i].Span().Last
	isTiling := func(p passage) bool { return mayBeAnswer(&p) && !p.IsQueens() && !form.IsProblem(p.Cells()) }
	return (len(rest) > 0 || wordsFollow) && !slices.ContainsFunc(rest, isTiling)
}
