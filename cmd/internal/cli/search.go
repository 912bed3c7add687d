package cli

import (
	"context"
	"io"
	"math/big"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A search is one solution of a puzzle or, with --all, several. Its steps are those of backtracking.
// It has no solve method, because the steps can be shown even if there is no solution.
type search struct {
	resultInfo
	solutionFinder[*solve.Placement]
	puzzle *solve.Puzzle
}

func (c *call) newSearch(info resultInfo, p *solve.Puzzle) *search {
	s := &search{resultInfo: info, puzzle: p}
	s.call, s.hasPanels = c, c.all
	s.solver = solver[*solve.Placement]{
		one: p.Solve, nth: p.Solution, nthUnique: p.UniqueSolution, all: p.Solutions, allUnique: p.UniqueSolutions,
	}
	return s
}

func (s *search) writeText(ctx context.Context, w io.Writer, o *notation.WriteOptions) error {
	if s.all {
		return notation.WritePlacements(w, s.puzzle, s.solutions(ctx), o)
	}
	found, err := s.chosenSolution(ctx)
	if err != nil {
		return err
	}
	return notation.WritePlacement(w, found, o)
}

func (s *search) figure(ctx context.Context, o *render.Options) (*render.Figure, error) {
	if s.all {
		return s.gallery(ctx, o)
	}
	found, err := s.chosenSolution(ctx)
	if err != nil {
		return nil, err
	}
	return render.Queens(found, o)
}

func (s *search) gallery(ctx context.Context, o *render.Options) (*render.Figure, error) {
	if s.limit == 0 && s.surelyOverfillsGallery() {
		return nil, galleryTooLarge(render.MaxPanels)
	}
	solutions, err := s.gallerySolutions(ctx, render.MaxPanels)
	if err != nil {
		return nil, err
	}
	return render.QueensGallery(solutions, o)
}

// surelyOverfillsGallery reports whether the board is sure to have more solutions than a
// gallery holds. Finding even the first of them in order could take years.
func (s *search) surelyOverfillsGallery() bool {
	for range s.puzzle.Blocked() {
		return false
	}
	return !s.puzzle.SolvesInOrder() && len(s.placed) == 0
}

func (s *search) searchOptions(by solve.Unit) *solve.SearchOptions {
	return &solve.SearchOptions{By: by, Solution: max(s.solution, s.limit), All: s.all, Unique: s.unique}
}

func (s *search) trace(context.Context) (*render.Trace, error) {
	if !s.puzzle.SolvesInOrder() && !s.all && s.solution == 0 {
		return nil, words.NotFoundByBacktracking
	}
	return render.TraceSearch(s.puzzle, s.searchOptions(s.by))
}

func (s *search) boardAt(ctx context.Context, step int) (result, error) {
	return placementAt(s.puzzle.Steps(ctx, s.searchOptions(s.by)), step)
}

// noteIfUnsolved adds a note if the steps are shown to the end, and never reach the solution that was asked for.
func (s *search) noteIfUnsolved(ctx context.Context) {
	stopsEarly := s.selection.Count > 0 || len(s.listedSteps) > 0 || s.treeLevels > 0 ||
		s.step != nil && *s.step != render.LastStep
	if stopsEarly {
		return
	}
	last, err := findSearchStep(s.puzzle.Steps(ctx, s.searchOptions(solve.BySolution)), render.LastStep)
	switch {
	case err != nil:
	case last.Solutions == 0:
		s.note(words.SearchEndsUnsolved)
	case last.Solutions < s.solution:
		s.note(words.SearchEndsEarly(last.Solutions, s.solution))
	}
}

func queensCounter(p *solve.Puzzle) counter {
	terms := words.List{words.CountedQueens(p.N())}
	if p.Double() {
		terms[0] = words.CountedDouble(p.N())
	}
	if placed := len(p.Start().Queens()); placed > 0 {
		terms = append(terms, words.CountedPlaced(placed))
	}
	if blocked := len(slices.Collect(p.Blocked())); blocked > 0 {
		terms = append(terms, words.CountedBlocked(blocked))
	}
	return counter{
		terms: terms,
		count: func(ctx context.Context, o *solve.CountOptions) (*big.Int, error) {
			n, err := p.Count(ctx, o)
			return new(big.Int).SetUint64(n), err
		},
		write: func(w io.Writer, n *big.Int, o *notation.WriteOptions) error {
			return notation.WriteCount(w, p, n.Uint64(), o)
		},
	}
}
