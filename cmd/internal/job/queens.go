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

// A QueensBoard is the board of a queens problem.
type QueensBoard struct {
	Double      bool
	Blocks      []Spot
	NoneBlocked bool
	Turns       solve.Turns
	// Input names a board to read, or is "". The two after it tell how.
	Input                   string
	BlockedSymbol, Encoding string
}

// A Placed queen stands in every solution.
type Placed struct {
	Spot  Spot
	Color solve.Color
}

// Queens asks for a queens problem's solutions: by default, one.
type Queens struct {
	Size   Size // may be left to the board's input
	Board  QueensBoard
	Placed []Placed
	// RandomBlocks, if not nil, is how many more squares to block, as follows from the seed.
	RandomBlocks *int
	Seed         string

	Count, All, Unique, Empty bool
	Solution, Limit           int
}

func (q *Queens) result(ctx context.Context, c call, steps *Steps) (*result, error) {
	puzzle, err := q.puzzle(ctx, c)
	if err != nil {
		return nil, err
	}
	s := &search{call: c, Queens: q, puzzle: puzzle, steps: steps}
	r := s.wanted(ctx)
	r.board, r.remark = square(puzzle.N()), func() { s.remark(ctx) }
	return r, nil
}

func (q *Queens) puzzle(ctx context.Context, c call) (*solve.Puzzle, error) {
	given, err := q.Board.read(ctx, c, q.Size)
	if err != nil {
		return nil, err
	}
	if given.Start != nil {
		return nil, words.About(InputName(q.Board.Input), words.ProblemIsATiling)
	}
	puzzle, err := q.Board.puzzle(c, q.Size, given.Puzzle, q.Placed)
	switch err = cmp.Or(err, checkSeed(q.RandomBlocks != nil, q.Seed)); {
	case err != nil || q.RandomBlocks == nil:
		return puzzle, err
	case q.Board.NoneBlocked:
		return nil, words.NoneBlockedButSome.For("ReadOptions.NoneBlocked")
	}
	return puzzle.RandomlyBlocked(ctx, *q.RandomBlocks, q.Seed)
}

// read returns the problem in the board's input, or no options if it has none.
func (b *QueensBoard) read(ctx context.Context, c call, size Size) (problem *notation.ReadOptions, err error) {
	if b.Input == "" {
		return &notation.ReadOptions{}, nil
	}
	how := &notation.BoardOptions{N: size.Rows, BlockedSymbol: b.BlockedSymbol, Encoding: b.Encoding}
	err = Read(c, b.Input, func(r io.Reader) (err error) {
		problem, err = notation.ReadProblem(ctx, r, how)
		if err != nil && words.Of(err).Resembles(words.NotAProblem) {
			return words.Besides(words.Because(err), words.WriteTheProblem.For("Request.Empty"))
		}
		return err
	})
	if err != nil {
		return nil, words.About(InputName(b.Input), err)
	}
	return problem, nil
}

// puzzle adds the board's own terms to those of the puzzle that was read, which may be nil.
func (b *QueensBoard) puzzle(c call, size Size, read *solve.Puzzle, placed []Placed) (*solve.Puzzle, error) {
	n, err := size.side()
	if err != nil {
		return nil, err
	}
	n = cmp.Or(read.N(), n)
	terms := solve.PuzzleOptions{Double: b.Double || read.Double(), Turns: b.Turns}
	if b.Turns != solve.RowByRow && !terms.Double {
		return nil, words.TurnsNeedDouble.For("PuzzleOptions.Turns")
	}
	if terms.Blocked, err = c.locateAll(b.Blocks, square(n)); err != nil {
		return nil, err
	}
	if terms.Placed, err = c.locateQueens(placed, square(n), terms.Double); err != nil {
		return nil, err
	}
	terms.Blocked = append(slices.Collect(read.Blocked()), terms.Blocked...)
	terms.Placed = append(read.Start().Queens(), terms.Placed...)
	if b.NoneBlocked && len(terms.Blocked) > 0 {
		return nil, words.NoneBlockedButSome.For("ReadOptions.NoneBlocked")
	}
	return solve.NewPuzzle(n, &terms)
}

func (c call) locateQueens(placed []Placed, board Size, double bool) (queens []solve.Queen, err error) {
	for _, p := range placed {
		s, err := p.Spot.locate(board, c.base)
		if err != nil {
			return nil, err
		}
		if double && p.Color == solve.Plain {
			return nil, words.PlaceNeedsColor(cmp.Or(p.Spot.Chess, c.base.Name(s))).For("Request.Placed")
		}
		queens = append(queens, solve.Queen{Square: s, Color: p.Color})
	}
	return queens, nil
}
