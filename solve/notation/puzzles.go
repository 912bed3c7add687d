package notation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation/internal/classify"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/hint"
)

// A puzzleCache hands out one Puzzle for each problem that a file answers.
type puzzleCache struct {
	*ReadOptions
	echoed *solve.Puzzle // the problem that the file repeats, if any
	known  map[string]*solve.Puzzle
}

func newPuzzleCache(o *ReadOptions) puzzleCache {
	return puzzleCache{ReadOptions: o, known: map[string]*solve.Puzzle{}}
}

// puzzleFor returns the problem given if the position is of its size, and
// otherwise the one that the position itself shows.
func (b *puzzleCache) puzzleFor(p *form.Position) (*solve.Puzzle, error) {
	given := cmp.Or(b.Puzzle, b.echoed)
	if p.N != given.N() {
		given = nil
	}
	terms := solve.PuzzleOptions{Double: p.Double}
	if given == nil && !b.NoneBlocked {
		terms.Blocked = p.Blocked
	}
	key := fmt.Sprint(p.N, terms.Double, terms.Blocked)
	if known := b.known[key]; known != nil {
		return known, nil
	}
	if given != nil && !b.NoneBlocked {
		terms.Blocked = slices.Collect(given.Blocked())
	}
	// An answer of the wrong size has that fault, and the placed queens may be off its board.
	if b.Rows == 0 || b.Rows == p.N {
		terms.Placed = slices.Concat(given.Start().Queens(), b.Given.queens())
	}
	puzzle, err := given, error(nil)
	if given == nil || given.Double() != p.Double || len(b.Given.queens()) > 0 || b.NoneBlocked {
		puzzle, err = solve.NewPuzzle(p.N, &terms)
	}
	b.known[key] = puzzle
	return puzzle, err
}

// ownBlocked counts a puzzle's blocked squares if they come from the file, not from the options.
func (b *puzzleCache) ownBlocked(p *solve.Puzzle) int {
	if p.N() == b.Puzzle.N() {
		return 0
	}
	return len(slices.Collect(p.Blocked()))
}

func (b *puzzleCache) place(p *form.Position) (*solve.Placement, error) {
	puzzle, err := b.puzzleFor(p)
	if err != nil {
		return nil, err
	}
	placement, err := solve.NewPlacement(puzzle, p.Queens)
	p.Queens = nil // a million solutions should not be held twice
	return placement, err
}

// take puts what the stages have found on its problems' boards.
func (a *Answers) take(found classify.Result) (err error) {
	a.echoed, a.puzzles.echoed = found.ProblemSpan, found.Problem
	a.entries = make([]entry, len(found.Answers))
	for i, next := range found.Answers {
		a.entries[i] = entry{form: Form(next.Form.Family), lines: next.Span, base: next.Base, tiling: next.Tiling}
		if len(next.Cells) <= hint.MaxReplayedSide {
			a.entries[i].cells = next.Cells
		}
		if next.Queens == nil {
			continue
		}
		if a.entries[i].placement, err = a.puzzles.place(next.Queens); err != nil {
			return err
		}
	}
	a.tilingSearch = found.TilingSearch
	a.search = make([]*solve.Placement, len(found.Search))
	for i, p := range found.Search {
		if a.search[i], err = a.puzzles.place(p); err != nil {
			return err
		}
	}
	if a.options.readsRegions() {
		return a.takeTilingTotals(found.Totals)
	}
	for _, t := range found.Totals {
		puzzle, err := a.puzzleOf(t)
		if err != nil {
			return err
		}
		a.totals = append(a.totals, total{t, puzzle})
	}
	return nil
}

func (a *Answers) puzzleOf(t classify.Total) (*solve.Puzzle, error) {
	switch o := &a.options; {
	case t.Answer > 0:
		return a.entries[t.Answer-1].placement.Puzzle(), nil
	case t.N >= 1 && t.N <= solve.MaxQueens:
		return a.puzzles.puzzleFor(&form.Position{N: t.N, Double: o.Double})
	case o.Rows != 0 && o.Rows == o.Cols:
		return a.puzzles.puzzleFor(&form.Position{N: o.Rows, Double: o.Double})
	}
	return nil, errs.Ambiguous(words.CountWithoutProblem(words.Line(int(t.Line))).For("ReadOptions.Rows"))
}
