package cli

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A givenQueen is a queen that --place puts on the board before the search.
type givenQueen struct {
	at    spot
	color solve.Color
}

// parseQueen reads "R,C" or "R,C:COLOR".
func parseQueen(s string) (givenQueen, error) {
	at, color, err := parseSpotAnd(s, spelled(solve.White, solve.Black).parse)
	return givenQueen{at, color}, err
}

// parsePlainQueen reads "R,C" alone.
func parsePlainQueen(s string) (givenQueen, error) {
	at, err := parseSpot(s)
	return givenQueen{at: at}, err
}

// blockValue is the value of --block: a square, "none" or, if it is allowed, "random:M".
func (r *request) blockValue(mayBeRandom bool) *value {
	squares := repeated(&r.blocked, parseSpot)
	return &value{repeats: true, choices: []string{"none"}, set: func(s string) error {
		switch count, isRandom := strings.CutPrefix(normalize(s), "random"); {
		case normalize(s) == "none":
			r.noneBlocked = true
		case isRandom && mayBeRandom:
			n, err := atLeast(0)(strings.TrimPrefix(count, ":"))
			if err != nil {
				return words.WriteRandomBlocks
			}
			r.randomBlocked = new(n + *cmp.Or(r.randomBlocked, new(0)))
		default:
			return squares.set(s)
		}
		return nil
	}}
}

func (c *call) readQueensArgs() error {
	if err := cmp.Or(c.resolveSize(c.args), c.readSolutionFlags()); err != nil {
		return err
	}
	if c.size == (Size{}) && c.problemFile == "" {
		return words.QueensNeedSize
	}
	return nil
}

func (c *call) computeQueens(ctx context.Context) (result, error) {
	puzzle, err := c.queensPuzzle(ctx)
	if err != nil {
		return nil, err
	}
	info := boardInfo(notation.QueensKind, square(puzzle.N()))
	switch {
	case c.count:
		return c.newSolutionCount(info, queensCounter(puzzle)), nil
	case c.empty:
		info.whyNoSteps, info.marksConflicts = words.HasNoSteps("--empty"), true
		start := puzzle.Start()
		faults := start.Faults()
		info.isSolved = len(start.Queens()) == puzzle.N()*len(puzzle.Colors()) && len(faults) == 0
		if !c.style.Plain {
			info.faults = faults
		}
		return &knownBoards{resultInfo: info, placements: []*solve.Placement{start}}, nil
	}
	return c.newSearch(info, puzzle), nil
}

func (c *call) queensPuzzle(ctx context.Context) (*solve.Puzzle, error) {
	fromFile, err := c.readProblem(ctx, false)
	if err != nil {
		return nil, err
	}
	if fromFile.Start != nil {
		return nil, words.About(fileio.InputName(c.problemFile), words.ProblemIsATiling)
	}
	puzzle, err := c.newPuzzle(c.size, fromFile.Puzzle)
	if err := cmp.Or(err, c.checkSeed(c.randomBlocked != nil)); err != nil || c.randomBlocked == nil {
		return puzzle, err
	}
	if c.noneBlocked {
		return nil, words.NoneBlockedButSome.For("ReadOptions.NoneBlocked")
	}
	return puzzle.RandomlyBlocked(ctx, *c.randomBlocked, c.seed)
}

// readProblem reads the file of --board or --problem. Without such a file it returns empty options.
// A board that is not JSON is read either as a region to cover, or as a board for queens.
func (c *call) readProblem(ctx context.Context, asRegion bool) (*notation.ReadOptions, error) {
	if c.problemFile == "" {
		return &notation.ReadOptions{}, nil
	}
	how := &notation.BoardOptions{N: c.size.Rows, BlockedSymbol: c.blockedSymbol, Encoding: c.encoding}
	how.Region = asRegion
	return fileio.Parse(c.files, c.problemFile, func(r io.Reader) (*notation.ReadOptions, error) {
		problem, err := notation.ReadProblem(ctx, r, how)
		if err != nil && words.Of(err).Resembles(words.NotAProblem) {
			return nil, words.Besides(words.Because(err), words.WriteTheProblem.For("--empty"))
		}
		if err != nil && c.command.id&readers != 0 && isAboutShape(words.Of(err)) {
			return nil, words.Besides(words.Because(err), words.RegionNeedsPieces.For("--pieces"))
		}
		return problem, err
	})
}

// isAboutShape reports whether a message says that a queens board is not square.
func isAboutShape(m words.Message) bool {
	var lines words.Lines
	return m.Resembles(words.RaggedRow(lines, 0, lines, 0)) || m.Resembles(words.BoardNotSquare(lines, 0, 0))
}

// newPuzzle combines the flags with the puzzle that was read from a file, which may be nil.
func (r *request) newPuzzle(size Size, fromFile *solve.Puzzle) (*solve.Puzzle, error) {
	n, err := size.side()
	if err != nil {
		return nil, err
	}
	n = cmp.Or(fromFile.N(), n)
	o := solve.PuzzleOptions{Double: r.double || fromFile.Double(), Turns: r.turns}
	if r.turns != solve.RowByRow && !o.Double {
		return nil, words.TurnsNeedDouble.For("--turns")
	}
	if o.Blocked, err = locateAll(r.blocked, square(n), r.style.Base); err != nil {
		return nil, err
	}
	if o.Placed, err = r.locateQueens(square(n), o.Double); err != nil {
		return nil, err
	}
	o.Blocked = append(slices.Collect(fromFile.Blocked()), o.Blocked...)
	o.Placed = append(fromFile.Start().Queens(), o.Placed...)
	if r.noneBlocked && len(o.Blocked) > 0 {
		return nil, words.NoneBlockedButSome.For("ReadOptions.NoneBlocked")
	}
	return solve.NewPuzzle(n, &o)
}

// locateQueens returns the queens of --place on a board.
func (r *request) locateQueens(board Size, double bool) (located []solve.Queen, _ error) {
	for _, q := range r.placed {
		at, err := q.at.locate(board, r.style.Base)
		if err != nil {
			return nil, err
		}
		if double && q.color == solve.Plain {
			return nil, words.PlaceNeedsColor(cmp.Or(q.at.chessName, r.style.Base.Name(at))).For("--place")
		}
		located = append(located, solve.Queen{Square: at, Color: q.color})
	}
	return located, nil
}
