package job

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// Queens is the subject of a queens problem's solutions: by default, one.
func Queens(ctx context.Context, j *Job) (*Result, error) {
	puzzle, err := j.queensProblem(ctx)
	if err != nil {
		return nil, err
	}
	s := &search{Job: j, puzzle: puzzle}
	r := s.result(ctx)
	r.board, r.postscript = square(puzzle.N()), func() { s.postscript(ctx) }
	return r, nil
}

func (j *Job) queensProblem(ctx context.Context) (*solve.Puzzle, error) {
	given, err := j.readProblem(ctx)
	if err != nil {
		return nil, err
	}
	if given.Start != nil {
		return nil, words.About(InputName(j.ProblemFile), words.ProblemIsATiling)
	}
	puzzle, err := j.newPuzzle(j.Size, given.Puzzle)
	if err := cmp.Or(err, checkSeed(j.RandomBlocks != nil, j.Seed)); err != nil || j.RandomBlocks == nil {
		return puzzle, err
	}
	if j.NoneBlocked {
		return nil, words.NoneBlockedButSome.For("ReadOptions.NoneBlocked")
	}
	return puzzle.RandomlyBlocked(ctx, *j.RandomBlocks, j.Seed)
}

// readProblem returns what the problem's file says, which without a file is nothing.
func (j *Job) readProblem(ctx context.Context) (*notation.ReadOptions, error) {
	if j.ProblemFile == "" {
		return &notation.ReadOptions{}, nil
	}
	how := &notation.BoardOptions{N: j.Size.Rows, BlockedSymbol: j.BlockedSymbol, Encoding: j.Encoding}
	return ReadNamed(j, j.ProblemFile, func(r io.Reader) (*notation.ReadOptions, error) {
		problem, err := notation.ReadProblem(ctx, r, how)
		if err != nil && words.Of(err).Resembles(words.NotAProblem) {
			return nil, words.Besides(words.Because(err), words.WriteTheProblem.For("--empty"))
		}
		return problem, err
	})
}

// newPuzzle adds the request's own terms to those of the puzzle that was read, which may be nil.
func (j *Job) newPuzzle(size Size, read *solve.Puzzle) (*solve.Puzzle, error) {
	n, err := size.side()
	if err != nil {
		return nil, err
	}
	n = cmp.Or(read.N(), n)
	terms := solve.PuzzleOptions{Double: j.Double || read.Double(), Turns: j.Turns}
	if j.Turns != solve.RowByRow && !terms.Double {
		return nil, words.TurnsNeedDouble.For("--turns")
	}
	if terms.Blocked, err = j.locateAll(j.Blocks, square(n)); err != nil {
		return nil, err
	}
	if terms.Placed, err = j.locateQueens(square(n), terms.Double); err != nil {
		return nil, err
	}
	terms.Blocked = append(slices.Collect(read.Blocked()), terms.Blocked...)
	terms.Placed = append(read.Start().Queens(), terms.Placed...)
	if j.NoneBlocked && len(terms.Blocked) > 0 {
		return nil, words.NoneBlockedButSome.For("ReadOptions.NoneBlocked")
	}
	return solve.NewPuzzle(n, &terms)
}

func (j *Job) locateQueens(board Size, double bool) (queens []solve.Queen, err error) {
	for _, p := range j.Placed {
		at, err := j.locateAll(p.Spots, board)
		if err != nil {
			return nil, err
		}
		queen := p.Make(at)
		if double && queen.Color == solve.Plain {
			return nil, words.PlaceNeedsColor(cmp.Or(p.Spots[0].Chess, j.Options.Base.Name(queen.Square))).For("--place")
		}
		queens = append(queens, queen)
	}
	return queens, nil
}

func (r *Request) placedSpots() (spots []Spot) {
	for _, p := range r.Placed {
		spots = append(spots, p.Spots...)
	}
	return spots
}
