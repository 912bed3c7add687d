package job

import (
	"context"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A search turns a request for queens into its result.
type search struct {
	*Job
	puzzle *solve.Puzzle
	traced bool // an output shows steps
}

func (s *search) result(ctx context.Context) *Result {
	var r *Result
	switch {
	case s.Count:
		return s.countResult(ctx)
	case s.Empty:
		r = placementResult(known(s.puzzle.Start()))
		r.whyNoSteps, r.conflicts = words.HasNoSteps("--empty"), true
		r.solved = func() bool {
			start := s.puzzle.Start()
			return len(start.Queens()) == s.puzzle.N()*len(s.puzzle.Colors()) && len(start.Faults()) == 0
		}
		return r
	case s.All:
		r = s.allResult(ctx)
	default:
		r = placementResult(sync.OnceValues(func() (*solve.Placement, error) {
			s.Begin(words.Searching)
			switch {
			case s.Solution == 0:
				return s.puzzle.Solve(ctx)
			case s.Unique:
				return s.puzzle.UniqueSolution(ctx, s.Solution)
			}
			return s.puzzle.Solution(ctx, s.Solution)
		}))
	}
	r.trace = func() (*render.Trace, error) {
		if !s.puzzle.SolvesInOrder() && !s.All && s.Solution == 0 {
			return nil, words.NotFoundByBacktracking
		}
		s.traced = true
		return render.TraceSearch(s.puzzle, s.options(s.By))
	}
	r.stepText = searchStepText(s.puzzle.Steps(ctx, s.options(s.By)))
	return r
}

func (s *search) options(by solve.Unit) *solve.SearchOptions {
	return &solve.SearchOptions{By: by, Solution: max(s.Solution, s.Limit), All: s.All, Unique: s.Unique}
}

func findSearchStep(steps iter.Seq2[solve.SearchStep, error], n int) (solve.SearchStep, error) {
	return findStep(steps, n, func(s solve.SearchStep) (int, bool) { return s.Number, s.Last })
}

func searchStepText(steps iter.Seq2[solve.SearchStep, error]) func(int) (textFunc, error) {
	return func(n int) (textFunc, error) {
		step, err := findSearchStep(steps, n)
		return func(w io.Writer, o *notation.WriteOptions) error {
			return notation.WritePlacement(w, step.Placement(), o)
		}, err
	}
}

func placementResult(get func() (*solve.Placement, error)) *Result {
	return &Result{kind: notation.QueensKind, text: textOf(get, notation.WritePlacement), picture: pictureOf(get, render.Queens)}
}

func (s *search) countResult(ctx context.Context) *Result {
	count := sync.OnceValues(func() (uint64, error) {
		return s.puzzle.Count(ctx, &solve.CountOptions{Unique: s.Unique, Progress: s.Begin(words.Counting)})
	})
	return &Result{
		kind:       notation.QueensKind,
		whyNoSteps: words.HasNoSteps("--count"),
		count: func() (Count, error) {
			n, err := count()
			return Count{n, s.whatIsCounted()}, err
		},
		text: textOf(count, func(w io.Writer, n uint64, o *notation.WriteOptions) error {
			return notation.WriteCount(w, s.puzzle, n, o)
		}),
		picture: func(*render.Options) (*render.Figure, error) {
			return nil, words.CountIsNoPicture.For("--count")
		},
	}
}

func (s *search) whatIsCounted() words.Message {
	kind, terms := words.CountOfAll, words.List{words.CountedQueens(s.puzzle.N())}
	if s.Unique {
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
	return words.Counted(kind, words.Size(square(s.puzzle.N())), terms)
}

func (s *search) allResult(ctx context.Context) *Result {
	return &Result{
		kind:   notation.QueensKind,
		panels: true,
		text: func(w io.Writer, o *notation.WriteOptions) error {
			return notation.WritePlacements(w, s.puzzle, s.solutions(ctx), o)
		},
		picture: func(o *render.Options) (*render.Figure, error) {
			tooMany := words.TooManySolutions(render.MaxPanels).For("--limit")
			if s.Limit == 0 && s.surelyOverfillsGallery() {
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
		},
	}
}

// surelyOverfillsGallery reports whether the board is sure to have more solutions than a
// gallery holds. Finding even the first of them in order could take years.
func (s *search) surelyOverfillsGallery() bool {
	for range s.puzzle.Blocked() {
		return false
	}
	return !s.puzzle.SolvesInOrder() && len(s.Placed) == 0
}

// solutions are those that All and Limit ask for. Having none is an error.
func (s *search) solutions(ctx context.Context) iter.Seq2[*solve.Placement, error] {
	return func(yield func(*solve.Placement, error) bool) {
		s.Begin(words.Searching)
		all, seen := s.puzzle.Solutions(ctx), 0
		if s.Unique {
			all = s.puzzle.UniqueSolutions(ctx)
		}
		for p, err := range all {
			seen++
			if !yield(p, err) || err != nil || seen == s.Limit {
				return
			}
		}
		if seen == 0 {
			yield(s.puzzle.Solve(ctx)) // which says why
		}
	}
}

// postscript warns, once the outputs are written, of conflicts in a position or of a search that has failed.
func (s *search) postscript(ctx context.Context) {
	if s.Empty && !s.Options.Plain {
		faults := s.puzzle.Start().Faults()
		s.warnOfFaults(len(faults), false, func(i int, l solve.Language) string { return faults[i].MessageIn(l, s.Options.Base) })
	}
	if !s.traced || s.endsEarly() {
		return
	}
	last, err := findSearchStep(s.puzzle.Steps(ctx, s.options(solve.BySolution)), render.LastStep)
	switch {
	case err != nil:
	case last.Solutions == 0:
		s.Note(words.SearchEndsUnsolved)
	case last.Solutions < s.Solution:
		s.Note(words.SearchEndsEarly(last.Solutions, s.Solution))
	}
}
