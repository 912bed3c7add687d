package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A search turns the flags of the queens command into its result.
type search struct {
	*app
	*queensFlags
	puzzle *solve.Puzzle
	steps  *stepFlags
	traced bool // an output shows steps
}

func (s *search) result(ctx context.Context) *result {
	var r *result
	switch {
	case s.count:
		return s.countResult(ctx)
	case s.empty:
		r = placementResult(func() (*solve.Placement, error) { return s.puzzle.Start(), nil })
		r.whyNoSteps = "--empty has none"
		return r
	case s.all:
		r = s.allResult(ctx)
	default:
		r = placementResult(sync.OnceValues(func() (*solve.Placement, error) {
			s.console.beginTask("searching")
			switch {
			case s.solution == 0:
				return s.puzzle.Solve(ctx)
			case s.unique:
				return s.puzzle.UniqueSolution(ctx, s.solution)
			}
			return s.puzzle.Solution(ctx, s.solution)
		}))
	}
	r.trace = func() (*render.Trace, error) {
		if !s.puzzle.SolvesInOrder() && !s.all && s.solution == 0 {
			return nil, errors.New("past the limit of 20 queens (12 with --double) the solution is not found by plain backtracking, so it has no steps; " +
				"to see backtracking begin, give --all with --steps :100, or with --tree --depth 1")
		}
		s.traced = true
		return render.TraceSearch(s.puzzle, s.options(s.steps.by))
	}
	r.stepText = searchStepText(s.puzzle.Steps(ctx, s.options(s.steps.by)))
	return r
}

func (s *search) options(by solve.Unit) *solve.SearchOptions {
	return &solve.SearchOptions{By: by, Solution: max(s.solution, s.limit), All: s.all, Unique: s.unique}
}

func findSearchStep(steps iter.Seq2[solve.SearchStep, error], n int) (solve.SearchStep, error) {
	return findStep(steps, n, func(s solve.SearchStep) (int, bool) { return s.Number, s.Last })
}

func searchStepText(steps iter.Seq2[solve.SearchStep, error]) func(int) (textWriter, error) {
	return func(n int) (textWriter, error) {
		step, err := findSearchStep(steps, n)
		return func(w io.Writer, o *notation.WriteOptions) error {
			return notation.WritePlacement(w, step.Placement(), o)
		}, err
	}
}

func placementResult(placement func() (*solve.Placement, error)) *result {
	return &result{
		kind: notation.QueensKind,
		text: func(w io.Writer, o *notation.WriteOptions) error {
			p, err := placement()
			if err != nil {
				return err
			}
			return notation.WritePlacement(w, p, o)
		},
		picture: func(o *render.Options) (*render.Figure, error) {
			p, err := placement()
			if err != nil {
				return nil, err
			}
			return render.Queens(p, o)
		},
	}
}

func (s *search) countResult(ctx context.Context) *result {
	count := sync.OnceValues(func() (uint64, error) {
		return s.puzzle.Count(ctx, &solve.CountOptions{Unique: s.unique, Progress: s.console.beginTask("counting")})
	})
	return &result{
		kind:       notation.QueensKind,
		whyNoSteps: "--count has none",
		text: func(w io.Writer, o *notation.WriteOptions) error {
			n, err := count()
			if err != nil {
				return err
			}
			return notation.WriteCount(w, s.puzzle, n, o)
		},
		picture: func(*render.Options) (*render.Figure, error) {
			return nil, errors.New("--count gives a number, not a picture; write it to .txt or .json, or draw the solutions with --all")
		},
	}
}

func (s *search) allResult(ctx context.Context) *result {
	return &result{
		kind:   notation.QueensKind,
		panels: true,
		text: func(w io.Writer, o *notation.WriteOptions) error {
			return notation.WritePlacements(w, s.puzzle, s.solutions(ctx), o)
		},
		picture: func(o *render.Options) (*render.Figure, error) {
			tooMany := fmt.Errorf("the gallery is past the limit of %d boards; keep the first ones with --limit, or list them as text", render.MaxPanels)
			if s.limit == 0 && s.isPlainAndLarge() {
				return nil, tooMany
			}
			var solutions []*solve.Placement
			for p, err := range s.solutions(ctx) {
				if err != nil {
					return nil, err
				}
				if solutions = append(solutions, p); len(solutions) > render.MaxPanels {
					return nil, tooMany
				}
			}
			return render.QueensGallery(solutions, o)
		},
	}
}

// isPlainAndLarge reports whether the board is sure to have more solutions than a
// gallery holds. Finding even the first of them in order could take years.
func (s *search) isPlainAndLarge() bool {
	for range s.puzzle.Blocked() {
		return false
	}
	return !s.puzzle.SolvesInOrder() && len(s.places) == 0
}

// solutions are those that --all and --limit ask for. Having none is an error.
func (s *search) solutions(ctx context.Context) iter.Seq2[*solve.Placement, error] {
	return func(yield func(*solve.Placement, error) bool) {
		s.console.beginTask("searching")
		all, seen := s.puzzle.Solutions(ctx), 0
		if s.unique {
			all = s.puzzle.UniqueSolutions(ctx)
		}
		for p, err := range all {
			if seen++; !yield(p, err) || err != nil || seen == s.limit {
				return
			}
		}
		if seen == 0 {
			yield(s.puzzle.Solve(ctx)) // which says why
		}
	}
}

// remark tells what a result that is still one leaves unsaid: conflicts in a
// position, or that the search shown has failed.
func (s *search) remark(ctx context.Context) {
	if s.empty {
		faults := s.puzzle.Start().Faults()
		s.console.warnOf(len(faults), func(i int) string { return faults[i].Message(s.base) })
	}
	if !s.traced || s.steps.isCutShort() {
		return
	}
	last, err := findSearchStep(s.puzzle.Steps(ctx, s.options(solve.BySolution)), render.LastStep)
	switch {
	case err != nil:
	case last.Solutions == 0:
		s.console.note("the search ends without a solution")
	case last.Solutions < s.solution:
		s.console.note("the search ends after solution %d, and never reaches solution %d", last.Solutions, s.solution)
	}
}
