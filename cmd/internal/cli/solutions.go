package cli

import (
	"context"
	"io"
	"iter"
	"math/big"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// readSolutionFlags completes and checks the flags that choose among a problem's solutions.
func (r *request) readSolutionFlags() error {
	r.all = r.all || r.limit > 0
	switch {
	case r.unique && !r.count && !r.all && r.solution == 0:
		return words.UniqueAlone
	case r.blockedSymbol != "" && r.problemFile == "":
		return words.NeedsBoardFile("--blocked-symbol")
	}
	return nil
}

// A solver finds the solutions of one problem. They are placements of queens, or tilings.
type solver[S any] struct {
	one            func(context.Context) (S, error)
	nth, nthUnique func(context.Context, int) (S, error)
	all, allUnique func(context.Context) iter.Seq2[S, error]
}

// A solutionFinder finds the solutions that a call asks for with --solution, --all, --limit and --unique.
type solutionFinder[S comparable] struct {
	*call
	solver solver[S]
	found  S // zero until chosenSolution has run
}

// chosenSolution returns the one solution that is asked for. It searches only the first time that it is called.
func (f *solutionFinder[S]) chosenSolution(ctx context.Context) (none S, err error) {
	if f.found != none {
		return f.found, nil
	}
	f.begin(words.Searching)
	switch {
	case f.solution == 0:
		f.found, err = f.solver.one(ctx)
	case f.unique:
		f.found, err = f.solver.nthUnique(ctx, f.solution)
	default:
		f.found, err = f.solver.nth(ctx, f.solution)
	}
	return f.found, err
}

// solutions yields the solutions that --all and --limit ask for, or an error if there are none.
func (f *solutionFinder[S]) solutions(ctx context.Context) iter.Seq2[S, error] {
	return func(yield func(S, error) bool) {
		f.begin(words.Searching)
		all, seen := f.solver.all, 0
		if f.unique {
			all = f.solver.allUnique
		}
		for s, err := range all(ctx) {
			seen++
			if !yield(s, err) || err != nil || seen == f.limit {
				return
			}
		}
		if seen == 0 {
			yield(f.solver.one(ctx)) // its error says why there is no solution
		}
	}
}

// firstSolutions returns at most n of the solutions that are asked for.
func (f *solutionFinder[S]) firstSolutions(ctx context.Context, n int) (first []S, _ error) {
	for s, err := range f.solutions(ctx) {
		if err != nil {
			return nil, err
		}
		if first = append(first, s); len(first) == n {
			break
		}
	}
	return first, nil
}

// gallerySolutions returns the solutions that are asked for, or an error if there are more than most.
func (f *solutionFinder[S]) gallerySolutions(ctx context.Context, most int) ([]S, error) {
	solutions, err := f.firstSolutions(ctx, most+1)
	if len(solutions) > most {
		return nil, galleryTooLarge(most)
	}
	return solutions, err
}

func galleryTooLarge(most int) error { return words.TooManySolutions(words.Limit(most)).For("--limit") }

// A counter counts the solutions of one problem, and writes their number.
type counter struct {
	count func(context.Context, *solve.CountOptions) (*big.Int, error)
	write func(io.Writer, *big.Int, *notation.WriteOptions) error
	terms words.List // what the problem has besides its size
}

// A solutionCount is the result of --count.
type solutionCount struct {
	resultInfo
	*call
	counter counter
	number  *big.Int // nil until total has run
}

func (c *call) newSolutionCount(info resultInfo, counter counter) *solutionCount {
	info.whyNoSteps = words.HasNoSteps("--count")
	return &solutionCount{resultInfo: info, call: c, counter: counter}
}

// total counts the solutions, the first time that it is called.
func (s *solutionCount) total(ctx context.Context) (*big.Int, error) {
	if s.number == nil {
		n, err := s.counter.count(ctx, &solve.CountOptions{Unique: s.unique, Progress: s.begin(words.Counting)})
		if err != nil {
			return nil, err
		}
		s.number = n
	}
	return s.number, nil
}

func (s *solutionCount) writeText(ctx context.Context, w io.Writer, o *notation.WriteOptions) error {
	n, err := s.total(ctx)
	if err != nil {
		return err
	}
	return s.counter.write(w, n, o)
}

func (*solutionCount) figure(context.Context, *render.Options) (*render.Figure, error) {
	return nil, words.CountIsNoPicture.For("--count")
}

// description says what is counted.
func (s *solutionCount) description() words.Message {
	kind := words.CountOfAll
	if s.unique {
		kind = words.CountOfUnique
	}
	return words.Counted(kind, words.Size(s.board), s.counter.terms)
}
