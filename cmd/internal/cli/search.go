package cli

import (
	"context"
	"io"
	"iter"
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
	*call
	puzzle *solve.Puzzle
	found  *solve.Placement // nil until findSolution has run
}

// findSolution finds the one solution that is asked for, unless it is found already.
func (s *search) findSolution(ctx context.Context) (err error) {
	if s.found != nil {
		return nil
	}
	s.begin(words.Searching)
	switch {
	case s.solution == 0:
		s.found, err = s.puzzle.Solve(ctx)
	case s.unique:
		s.found, err = s.puzzle.UniqueSolution(ctx, s.solution)
	default:
		s.found, err = s.puzzle.Solution(ctx, s.solution)
	}
	return err
}

// solutions yields the solutions that --all and --limit ask for, or an error if there are none.
func (s *search) solutions(ctx context.Context) iter.Seq2[*solve.Placement, error] {
	return func(yield func(*solve.Placement, error) bool) {
		s.begin(words.Searching)
		all, seen := s.puzzle.Solutions(ctx), 0
		if s.unique {
			all = s.puzzle.UniqueSolutions(ctx)
		}
		for p, err := range all {
			seen++
			if !yield(p, err) || err != nil || seen == s.limit {
				return
			}
		}
		if seen == 0 {
			yield(s.puzzle.Solve(ctx)) // its error says why there is no solution
		}
	}
}

func (s *search) writeText(ctx context.Context, w io.Writer, o *notation.WriteOptions) error {
	if s.all {
		return notation.WritePlacements(w, s.puzzle, s.solutions(ctx), o)
	}
	if err := s.findSolution(ctx); err != nil {
		return err
	}
	return notation.WritePlacement(w, s.found, o)
}

func (s *search) figure(ctx context.Context, o *render.Options) (*render.Figure, error) {
	if s.all {
		return s.gallery(ctx, o)
	}
	if err := s.findSolution(ctx); err != nil {
		return nil, err
	}
	return render.Queens(s.found, o)
}

func (s *search) gallery(ctx context.Context, o *render.Options) (*render.Figure, error) {
	tooMany := words.TooManySolutions(render.MaxPanels).For("--limit")
	if s.limit == 0 && s.surelyOverfillsGallery() {
		return nil, tooMany
	}
	var solutions []*solve.Placement
	for p, err := range s.solutions(ctx) {
		if err != nil {
			return nil, err
		}
		solutions = append(solutions, p)
		if len(solutions) > render.MaxPanels {
			return nil, tooMany
		}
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

// A solutionCount is the result of --count.
type solutionCount struct {
	resultInfo
	*call
	puzzle  *solve.Puzzle
	counted bool
	number  uint64
}

// total counts the solutions, the first time that it is called.
func (s *solutionCount) total(ctx context.Context) (_ uint64, err error) {
	if !s.counted {
		s.number, err = s.puzzle.Count(ctx, &solve.CountOptions{Unique: s.unique, Progress: s.begin(words.Counting)})
		s.counted = err == nil
	}
	return s.number, err
}

func (s *solutionCount) writeText(ctx context.Context, w io.Writer, o *notation.WriteOptions) error {
	n, err := s.total(ctx)
	if err != nil {
		return err
	}
	return notation.WriteCount(w, s.puzzle, n, o)
}

func (*solutionCount) figure(context.Context, *render.Options) (*render.Figure, error) {
	return nil, words.CountIsNoPicture.For("--count")
}

// description says what is counted.
func (s *solutionCount) description() words.Message {
	kind, terms := words.CountOfAll, words.List{words.CountedQueens(s.puzzle.N())}
	if s.unique {
		kind = words.CountOfUnique
	}
	if s.puzzle.Double() {
		terms[0] = words.CountedDouble(s.puzzle.N())
	}
	if placed := len(s.puzzle.Start().Queens()); placed > 0 {
		terms = append(terms, words.CountedPlaced(placed))
	}
	if blocked := len(slices.Collect(s.puzzle.Blocked())); blocked > 0 {
		terms = append(terms, words.CountedBlocked(blocked))
	}
	return words.Counted(kind, words.Size(s.board), terms)
}
